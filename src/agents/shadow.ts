import type { Source } from '../text/source.ts'
import { nameOf } from '../tree/paths.ts'
import type { LoadedFile, Problem } from './context.ts'
import type { Details, Session } from './session.ts'

/** Whether a file says more than headings, comments and `@path` lines, which a tool without imports sends as they are. */
function hasRules({ environment }: Session, source: Source): boolean {
  if (source.partial) return true
  const { passages, codeBlocks, unparsed } = environment.documentOf(source)
  const saysSomething = passages.some(({ text }) => /[\p{L}\d]/u.test(text.replace(/(?<!\S)@\S+|^\S+\.md$/g, '')))
  // The parser gives no passage for the text of an HTML block.
  const inHtml = /^ {0,3}<[a-z]/im.test(source.text.replace(/<!--[^]*?(?:-->|$)/g, ''))
  return saysSomething || inHtml || codeBlocks.length + unparsed.length > 0
}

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
  if (!hasRules(session, source) && hasRules(session, other)) {
    const why = /^\W*@/m.test(source.text) ? ': its @paths are not expanded' : ''
    return {
      fault: 'no rule',
      describe: (tools) => `${chosen} hides ${path} from ${tools}, and gives no rule in its place${why}`,
      help: `delete ${chosen}, or put the text itself into it`,
    }
  }
  return {
    fault: 'override',
    describe: (tools) => `${chosen} replaces ${path} for ${tools}, rather than adding to it`,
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

/** Sends the first of `names` that is a file in `folder`, unless it has been sent, and passes the others over. */
export function sendFirstOf(
  session: Session,
  folder: string,
  names: readonly string[],
  details: Details,
): LoadedFile | undefined {
  const [path, ...others] = session.existing(folder, names).filter((each) => session.tree.isFile(each))
  const source = path === undefined ? undefined : session.tree.source(path)
  if (path === undefined || !source) return undefined
  reportShadowed(session, path, source, others)
  return session.withText(path) && !session.hasSent(source.path) ? session.send(path, source, details) : undefined
}
