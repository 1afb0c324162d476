import { groupBy } from '../../util/collections.ts'
import { endsWithRuler, gapBetween } from '../movable-blocks.ts'
import type { Replacement } from '../relink.ts'
import type { Block, Outline } from './outline.ts'

const finalRuler = ({ depth, text }: Block): string | undefined =>
  depth === 0 && text.includes('\n') && endsWithRuler(text) ? text.slice(text.lastIndexOf('\n') + 1) : undefined

/** A ruler after a section's last block separates sections, so it stays in the guide. */
export const withoutFinalRuler = (block: Block, text = block.text): string =>
  finalRuler(block) === undefined ? text : text.slice(0, text.lastIndexOf('\n')).trimEnd()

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
    const kept = before && (ruler === undefined ? before.text : withoutFinalRuler(before))
    const inserted = [...added.map(({ line }) => line), ...(ruler === undefined ? [] : [ruler])]
    const start = before
      ? source.lineRange(source.lineOf(before.start + (kept?.length ?? 0))).end
      : (blocks[0]?.start ?? 0)
    const isTight =
      before?.kind === 'lead-in' && next?.lead === before.key && removed[0]?.touches && !/^\s*\d/.test(next.text)
    const text =
      inserted.length > 0
        ? `${before ? '\n\n' : ''}${inserted.join('\n\n')}\n${next ? '\n' : ''}`
        : before
          ? `\n${next && !isTight ? gapBetween(before, next) : ''}`
          : ''
    return [{ start, end: next?.start ?? source.text.length, text }]
  })
}
