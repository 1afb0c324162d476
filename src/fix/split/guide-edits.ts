import { groupBy } from '../../util/collections.ts'
import { endsWithRuler, gapBetween } from '../movable-blocks.ts'
import type { Replacement } from '../relink.ts'
import type { Block, Outline } from './outline.ts'

const finalRuler = ({ depth, text }: Block): string | undefined =>
  depth === 0 && text.includes('\n') && endsWithRuler(text) ? text.slice(text.lastIndexOf('\n') + 1) : undefined

/** A ruler after a section's last block separates sections, so it stays in the guide. */
export const withoutFinalRuler = (block: Block, text = block.text): string =>
  finalRuler(block) === undefined ? text : text.slice(0, text.lastIndexOf('\n')).trimEnd()

/** What stands between the end of `before` and the start of `next`, in place of `removed`. */
function filling(
  before: Block | undefined,
  removed: readonly Block[],
  next: Block | undefined,
  lines: string[],
): string {
  if (lines.length > 0) return `${before ? '\n\n' : ''}${lines.join('\n\n')}\n${next ? '\n' : ''}`
  if (!before || !next) return before ? '\n' : ''
  // Only a numbered list needs a blank line after its lead-in.
  const isTight =
    before.kind === 'lead-in' && next.lead === before.key && removed[0]?.touches && !/^\s*\d/.test(next.text)
  return isTight ? '\n' : `\n${gapBetween(before, next)}`
}

/** The edits that leave only `staying`, and add each of `lines` after the block at its index. */
export function guideEdits(
  { source, blocks }: Outline,
  staying: readonly Block[],
  lines: readonly { after: number; line: string }[],
): Replacement[] {
  const linesAfter = groupBy(lines, ({ after }) => after)
  return [undefined, ...staying].flatMap((before, at) => {
    const next = staying[at]
    const [first, end] = [before?.index ?? -1, next?.index ?? blocks.length]
    const added = Array.from({ length: end - first }, (_, step) => linesAfter.get(first + step) ?? []).flat()
    const removed = blocks.slice(first + 1, end)
    if (added.length + removed.length === 0) return []
    const last = removed.at(-1) ?? before
    const ruler = last && next?.depth !== 0 ? finalRuler(last) : undefined
    const text = filling(before, removed, next, [...added.map(({ line }) => line), ...(ruler ? [ruler] : [])])
    const kept = before && before.start + (ruler ? withoutFinalRuler(before) : before.text).length
    const start = kept === undefined ? (blocks[0]?.start ?? 0) : source.lineRange(source.lineOf(kept)).end
    return [{ start, end: next?.start ?? source.text.length, text }]
  })
}
