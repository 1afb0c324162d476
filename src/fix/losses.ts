import { offsetOfCut, type Context, type Delivery, type Scope } from '../agents/context.ts'
import { isProse } from '../agents/imports/failed-import.ts'
import type { World } from '../agents/tool.ts'
import type { Repository } from '../agents/repository.ts'
import { scopeContains, scopeKey } from '../engine/scopes.ts'
import { groupBy } from '../text/collections.ts'
import type { Change } from '../text/fix.ts'
import type { Range } from '../text/position.ts'
import { quote } from '../text/wording.ts'
import { folderLabel } from '../tree/paths.ts'

interface Held extends Range {
  text: string
  scope: Scope
}

/** The statements and code blocks of a file that arrive whole. */
function heldIn(world: World, file: Delivery): Held[] {
  const { source, scope } = file
  if (file.via !== 'name' && !isProse(source.path)) return [{ start: 0, end: 0, text: source.text, scope }]
  const { statements, codeBlocks, unparsed } = world.documentOf(source)
  const verbatim = [...codeBlocks.map(({ content }) => content), ...unparsed]
  const all = [
    ...statements,
    ...verbatim.map(({ start, end }) => ({ start, end, text: source.text.slice(start, end) })),
  ]
  const cut = offsetOfCut(file)
  return all.flatMap(({ start, end, text }) =>
    end <= cut ? [{ start, end, text: text.replace(/\s+/g, ' ').trim(), scope }] : [],
  )
}

const stays = (before: Delivery, after: Delivery): boolean =>
  before.source.text === after.source.text &&
  before.cutAt === after.cutAt &&
  scopeKey(before.scope) === scopeKey(after.scope)

/** An edit within one line rewords a statement on purpose. */
function isReworded({ source }: Delivery, held: Held, changes: readonly Change[]): boolean {
  const [first, last] = [source.lineOf(held.start), source.lineOf(held.end)]
  return changes.some(
    (change) =>
      change.kind === 'edit' &&
      change.at.path === source.path &&
      change.text.trim() !== '' &&
      change.at.line === change.at.endLine &&
      first <= change.at.line &&
      change.at.line <= last,
  )
}

function lossIn(
  worlds: [World, World],
  before: Context,
  after: Context,
  changes: readonly Change[],
): string | undefined {
  const byPath = groupBy(after.files, ({ path }) => path)
  const touched = before.files.filter((file) => !byPath.get(file.path)?.some((other) => stays(file, other)))
  if (touched.length === 0) return undefined
  const kept = groupBy(
    after.files.flatMap((file) => heldIn(worlds[1], file)),
    ({ text }) => text,
  )
  for (const file of touched) {
    const isKept = ({ text, scope }: Held): boolean =>
      kept.get(text)?.some((other) => scopeContains(other.scope, scope) || scopeKey(other.scope) === scopeKey(scope)) ??
      false
    const lost = heldIn(worlds[0], file).find((held) => !isKept(held) && !isReworded(file, held, changes))
    const start = before.cwd === '' ? '' : ` started in ${folderLabel(before.cwd)}`
    if (lost)
      return `${before.tool.name}${start} would lose ${quote(lost.text, 60)} (${file.path}:${file.source.lineOf(lost.start)})`
  }
  return undefined
}

/**
 * The first rule that some tool has in `before` and not in `after`, in words. It judges a start at the root with reads,
 * and every start folder for tools that load nothing on a read. `after` must model all tools of `before`.
 */
export function firstLoss(before: Repository, after: Repository, changes: readonly Change[]): string | undefined {
  const keyOf = ({ tool, cwd }: Context): string => `${tool.id} ${cwd}`
  const counterparts = new Map(after.contexts.map((context) => [keyOf(context), context]))
  for (const context of before.contexts) {
    const other = context.cwd === '' || !context.tool.loadsOnRead ? counterparts.get(keyOf(context)) : undefined
    const loss = other && lossIn([before.world, after.world], context, other, changes)
    if (loss) return loss
  }
  return undefined
}
