import { trimmedBody } from '../markdown/front-matter.ts'
import type { Source } from '../text/source.ts'
import { nameOf } from '../tree/paths.ts'
import { listOf } from '../util/wording.ts'
import { hasRules, pointsAt } from './content.ts'
import type { Problem } from './context.ts'
import type { Session } from './session.ts'

type Verdict = Pick<Problem, 'fault' | 'describe' | 'help' | 'severity' | 'fix'>

function classify(session: Session, chosen: string, source: Source, path: string, other: Source): Verdict | undefined {
  const isOverride = nameOf(chosen) === session.tool.override
  if (source.blank) {
    const changes = [{ kind: 'delete' as const, path: chosen }]
    return {
      fault: 'blank',
      describe: (tools) => `${chosen} is blank, yet it hides ${path} from ${tools}`,
      help: isOverride ? `delete ${chosen}` : `move the text of ${path} into ${chosen}, or delete ${chosen}`,
      fix: isOverride ? { title: `delete the blank ${chosen}`, safe: true, changes } : undefined,
    }
  }
  if (!isOverride) return undefined
  if (!hasRules(session.environment, source) && hasRules(session.environment, other)) {
    const why = /^\W*@/m.test(source.text) ? ': its @paths are not expanded' : ''
    return {
      fault: 'no rule',
      describe: (tools) => `${chosen} hides ${path} from ${tools}, and gives no rule in its place${why}`,
      help: `delete ${chosen}, or put the text itself into it`,
    }
  }
  return {
    fault: 'override',
    describe: (tools) => `${chosen} replaces ${path} for ${tools}`,
    help: `if both should apply, move its lines into ${path}`,
    severity: 'note',
  }
}

/** Notes the files that lose to `chosen` where a tool takes only the first name that exists. */
export function reportShadowed(session: Session, chosen: string, source: Source, others: readonly string[]): void {
  for (const path of others) {
    const other = session.tree.source(path)
    if (!other || other.blank || other === source) continue
    session.skip({ path, reason: `${chosen} takes its place`, cause: 'chosen', by: chosen })
    const verdict = classify(session, chosen, source, path, other)
    if (!verdict) continue
    const related = [{ at: other.top, label: 'not loaded' }]
    return session.report({ ...verdict, kind: 'shadow', at: session.tree.topOf(chosen), target: path, related })
  }
}

/** Whether the agent still gets the text of `hidden`: it can follow a pointer, and a copy or a pointer back loses nothing. */
function isCoveredBy(session: Session, chosen: Source, hidden: Source, name: string): boolean {
  if (chosen === hidden || chosen.text.includes(name) || chosen.text.includes(trimmedBody(hidden.text))) return true
  return !hasRules(session.environment, hidden) || pointsAt(session.environment, hidden, nameOf(chosen.path))
}

/** Warns that a tool's own or preferred file hides others that have text of their own. */
export const warnOfHidden =
  (help: (chosen: string, hidden: string) => string, only = /./) =>
  (session: Session, chosen: string, others: readonly string[]): void => {
    const { tree } = session
    const source = tree.source(chosen)
    const lost = others.flatMap((path) => {
      const hidden = only.test(path) ? tree.source(path) : undefined
      const name = nameOf(path) === nameOf(chosen) ? `../${nameOf(path)}` : nameOf(path)
      return source && hidden && !isCoveredBy(session, source, hidden, name) ? [{ path, hidden }] : []
    })
    const [first] = lost
    if (!first) return
    const paths = listOf(
      lost.map(({ path }) => path),
      2,
    )
    session.report({
      kind: 'shadow',
      at: tree.topOf(chosen),
      fault: 'first name',
      describe: (tools) => `${chosen} hides ${paths} from ${tools}`,
      help: help(chosen, first.path),
      severity: 'warning',
      target: first.path,
      related: lost.map(({ hidden }) => ({ at: hidden.top, label: 'not loaded' })),
    })
  }
