import { headingsAbove, NONE, type Passage } from '../markdown/document.ts'
import type { InstructionFile } from '../repository/repository.ts'
import type { Range } from '../text/position.ts'
import { groupBy } from '../util/collections.ts'
import { meaningOf } from './meaning.ts'

export interface Deletion extends Range {
  /** No item of its list stays on both sides of it, so it is no step between two others. */
  safe: boolean
}

const listKey = ({ heading, leadIn, parent }: Passage): string => `${heading} ${leadIn} ${parent}`

/** The passages that nothing else depends on, and that are not the last of a list with a lead-in. */
function deletable({ source, document }: InstructionFile, unwanted: ReadonlySet<Passage>): Passage[] {
  const { passages, statements, codeBlocks, links } = document
  const holders = new Set([...passages, ...codeBlocks].flatMap(({ parent, leadIn }) => [parent, leadIn]))
  for (const { statement } of links) holders.add(statements[statement]?.passage ?? NONE)
  const atomic = new Uint8Array(source.text.length)
  for (const { start, end } of meaningOf(source.text, document).atomicRanges) atomic.fill(1, start, end)
  const staying = new Set(passages.filter((passage) => !unwanted.has(passage)).map(listKey))
  return passages.filter((passage, index) => {
    const { start, end, kind, quoted, leadIn, parent } = passage
    if (!unwanted.has(passage) || holders.has(index) || atomic[start] || quoted || kind === 'row') return false
    if ((leadIn !== NONE || parent !== NONE) && !staying.has(listKey(passage))) return false
    const indent = source.text.slice(source.lineRange(source.lineOf(start)).start, start)
    return !/\S/.test(indent) && !/@|<!--/.test(source.text.slice(start, end))
  })
}

/** For each of `unwanted` that can go: its lines, or its whole section where nothing else stands in it. */
export function deletionsIn(file: InstructionFile, unwanted: ReadonlySet<Passage>): Map<Passage | undefined, Deletion> {
  const { source, document } = file
  const chosen = deletable(file, unwanted)
  const deleted = new Uint8Array(source.text.length)
  for (const passage of chosen)
    for (const { start, end } of [passage, ...headingsAbove(document, passage.heading)]) deleted.fill(1, start, end)
  const emptied = new Set(
    document.headings.filter(({ start, sectionEnd }) =>
      [...source.text.slice(start, sectionEnd).matchAll(/[^\s*_-]/g)].every(({ index }) => deleted[start + index]),
    ),
  )
  const rangeOf = (passage: Passage): Range => {
    const section = headingsAbove(document, passage.heading).findLast((heading) => emptied.has(heading))
    const start = source.lineRange(source.lineOf((section ?? passage).start)).start
    const end =
      section?.sectionEnd ?? Math.min(source.text.length, source.lineRange(source.lineOf(passage.end)).end + 1)
    if (source.text.slice(start - 2, start) !== '\n\n') return { start, end }
    // One of the blank lines around it goes too.
    return end === source.text.length
      ? { start: start - 1, end }
      : { start, end: end + Number(source.text[end] === '\n') }
  }
  const staying = groupBy(
    document.passages.filter(({ kind, start }) => kind === 'item' && !deleted[start]),
    listKey,
  )
  const isBetween = (passage: Passage): boolean => {
    const items = staying.get(listKey(passage))
    return items !== undefined && items[0].start < passage.start && passage.start < (items.at(-1)?.start ?? 0)
  }
  return new Map(chosen.map((passage) => [passage, { ...rangeOf(passage), safe: !isBetween(passage) }]))
}
