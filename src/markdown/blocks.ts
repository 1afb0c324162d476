import { NONE, type Document } from './document.ts'
import { bodyStartOf } from './front-matter.ts'

/** A stretch of Markdown that can be moved on its own: a heading, a paragraph or a top-level list item, with all that belongs to it. */
export interface Block {
  /** As written, with the blank lines after it. */
  text: string
  /** Equal for blocks that differ only in spacing or list markers. */
  key: string
  /** The key of the heading whose section it starts or lies in; empty under the title. */
  under: string
  /** Of a heading; 0 for any other block. */
  depth: number
  /** A paragraph that the list items after it depend on. */
  leads: boolean
  item: boolean
}

/** Cuts a text into blocks. Joined, they give the text after its front matter. */
export function blocksOf(text: string, document: Document): Block[] {
  const lineStart = (offset: number): number => (offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1)
  const marks = new Map<number, Pick<Block, 'depth' | 'leads' | 'item'>>()
  const plain = { depth: 0, leads: false, item: false }
  const mark = (start: number, kind = plain): void => {
    if (/^ {0,3}$/.test(text.slice(lineStart(start), start))) marks.set(lineStart(start), kind)
  }
  marks.set(bodyStartOf(text), plain)
  let previous = document.passages[NONE]
  for (const passage of document.passages) {
    if (passage.parent !== NONE || passage.quoted) continue
    const afterHeading = (document.headings[passage.heading]?.start ?? -1) > (previous?.start ?? -1)
    // Numbered steps, and the rows of a table, make sense only together.
    const continues = passage.kind === 'row' || (passage.ordered && previous?.ordered && !afterHeading)
    if (!continues)
      mark(passage.start, { depth: 0, leads: passage.followedBy === 'list', item: passage.kind === 'item' })
    previous = passage
  }
  for (const { start, end, depth } of document.headings) {
    mark(start, { ...plain, depth })
    const next = /\n\s*?^(?=.*\S)/my
    next.lastIndex = end
    if (next.test(text) && !marks.has(next.lastIndex)) marks.set(next.lastIndex, plain)
  }
  // A comment, such as a suppression, belongs to the block after it.
  for (const { start, end, block } of document.comments.toReversed()) {
    const next = end + text.slice(end, end + 64).search(/\S|$/)
    const kind = block ? marks.get(lineStart(next)) : undefined
    if (kind && lineStart(next) >= end && marks.delete(lineStart(next))) mark(start, kind)
  }
  let under = ''
  const sorted = [...marks].sort(([a], [b]) => a - b)
  return sorted.flatMap(([start, kind], index) => {
    const piece = text.slice(start, sorted[index + 1]?.[0])
    const key = piece
      .replace(/^[ \t]*[-*+][ \t]/gm, '- ')
      .replace(/\s+/g, ' ')
      .trim()
    if (kind.depth > 0)
      under = kind.depth === 1 && under === '' && start <= (document.headings[0]?.start ?? 0) ? '' : key
    return key === '' ? [] : [{ text: piece, key, under, ...kind }]
  })
}

/** The blocks less those that `drop` picks. A heading stays while its section has anything, a lead-in while its list has. */
export function withoutBlocks(blocks: readonly Block[], drop: (block: Block) => boolean): Block[] {
  const kept: Block[] = []
  /** The depths of headings that still have something to stand over. */
  let wanted = 0
  let itemKept = false
  for (const block of blocks.toReversed()) {
    const keep: boolean =
      block.depth > 0 ? block.depth < wanted : !drop(block) || (block.leads && !block.item && itemKept)
    itemKept = block.item && (itemKept || keep)
    if (keep) kept.push(block)
    if (keep) wanted = block.depth > 0 ? block.depth : Infinity
  }
  return kept.reverse()
}

/** Ends with a line break. Only items of one list follow each other without a blank line. */
export function joinBlocks(blocks: readonly Block[]): string {
  const pieces = blocks.map(({ text, item }, index) => {
    const tight = item && blocks[index + 1]?.item && !/\n\s*\n$/.test(text.slice(-8))
    return `${text.trimEnd()}\n${tight || index === blocks.length - 1 ? '' : '\n'}`
  })
  return pieces.join('')
}
