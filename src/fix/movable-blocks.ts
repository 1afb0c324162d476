import { NONE, type Document, type Passage } from '../markdown/document.ts'
import { bodyStartOf } from '../markdown/front-matter.ts'
import { floorIndex, type Range } from '../text/position.ts'
import { groupBy } from '../util/collections.ts'
import { meaningOf, RULER, titleOf, type ContentUnit } from './meaning.ts'

/** A stretch of Markdown that can be moved on its own, with all that belongs to it: its code, sub-items, exceptions. */
export interface MovableBlock {
  /** Where it starts in its file. */
  start: number
  /** `lead-in`: what the items after it depend on. */
  kind: 'title' | 'heading' | 'lead-in' | 'item' | 'text' | 'definition'
  /** Of a title or heading; 0 for any other block. */
  depth: number
  /** As written, without the white space after it. */
  text: string
  /** Equal for blocks that differ only in spacing or list markers. */
  key: string
  units: readonly ContentUnit[]
  /** Link and footnote labels. */
  uses: readonly string[]
  defines: readonly string[]
  /** The key of the block that it was written after. */
  follows: string | undefined
  /** No blank line parts it from that block. */
  touches: boolean
  /** For an item, the key of its lead-in. */
  lead: string | undefined
}

type Mark = Pick<MovableBlock, 'kind' | 'depth'>
const TEXT: Mark = { kind: 'text', depth: 0 }

/** Nothing where more than indentation stands before `offset`. */
function lineStartAt(text: string, offset: number): number | undefined {
  const indent = /(?:^|\n)( {0,3})$/.exec(text.slice(Math.max(0, offset - 4), offset))?.[1]
  const start = offset - (indent?.length ?? 0)
  return start === 0 || text[start - 1] === '\n' ? start : undefined
}

function nextTextAt(text: string, offset: number): number {
  const nextText = /\S/g
  nextText.lastIndex = offset
  return nextText.exec(text)?.index ?? text.length
}

/** A ruler right under a heading is part of it. */
const pastRuler = (text: string, offset: number): number =>
  offset + (/^\s*[-*_]{3,} *(?=\n|$)/.exec(text.slice(offset, offset + 100))?.[0].length ?? 0)

/** The top-level passages that may open a block. `bound` marks the offsets within atomic ranges. */
function openingPassages(text: string, { passages }: Document, bound: Uint8Array): Passage[] {
  let previous: Passage | undefined
  return passages.filter((passage) => {
    const { start, kind, leadIn, heading, parent, quoted } = passage
    if (parent !== NONE || quoted || kind === 'row') return false
    // A list stays with a lead-in that is bound to earlier text. So does one that has none only for the list before it.
    const followsList =
      kind === 'item' &&
      previous?.kind === 'item' &&
      previous.heading === heading &&
      previous.leadIn !== leadIn &&
      !RULER.test(text.slice(previous.end, start))
    if (!followsList) previous = passage
    return !followsList && !bound[passages[leadIn]?.start ?? NONE]
  })
}

/** Where an element's tags and the text after them start, if a blank line sets them apart. */
function tagBorders(text: string, { start, end }: Range): number[] {
  const afterTags = [start, end].map((tag) => nextTextAt(text, text.indexOf('\n\n', tag) + 1 || text.length))
  return [start, text.lastIndexOf('<', end - 1), ...afterTags].filter((offset) => text.startsWith('\n\n', offset - 2))
}

/** The offsets at which blocks start. */
function marksIn(text: string, document: Document, opened: readonly Range[]): Map<number, Mark> {
  const { headings, comments } = document
  const { atomicRanges, references } = meaningOf(text, document)
  const marks = new Map([[bodyStartOf(text), TEXT]])
  const bound = new Uint8Array(text.length + 1)
  for (const { start, end } of atomicRanges.filter((range) => !opened.includes(range))) bound.fill(1, start + 1, end)
  const mark = (offset: number, as: Mark): void => {
    const start = lineStartAt(text, offset)
    if (start !== undefined && !bound[offset]) marks.set(start, as)
  }
  for (const { start, kind } of openingPassages(text, document, bound))
    mark(start, kind === 'item' ? { kind, depth: 0 } : TEXT)
  for (const { start } of references.definitions) mark(start, { kind: 'definition', depth: 0 })
  const borders = [
    ...references.definitions.map(({ end }) => nextTextAt(text, end)),
    ...opened.flatMap((element) => tagBorders(text, element)),
  ]
  for (const offset of borders.filter((each) => each < text.length && !marks.has(each))) mark(offset, TEXT)
  const title = titleOf(document)
  for (const heading of headings) {
    const { start, end, depth } = heading
    mark(start, { kind: heading === title ? 'title' : 'heading', depth })
    const next = nextTextAt(text, pastRuler(text, end))
    const nextLine = text.lastIndexOf('\n', next) + 1
    if (nextLine > end && next < text.length && !marks.has(nextLine)) mark(nextLine, TEXT)
  }
  // A comment, such as a suppression, belongs to the block after it. Before a heading it stands alone.
  for (const { start, end } of comments.filter((each) => each.block && !bound[each.start]).reverse()) {
    const next = lineStartAt(text, nextTextAt(text, end)) ?? NONE
    const following = marks.get(next)
    const joins = following?.depth === 0 && following.kind !== 'definition'
    if (joins) marks.delete(next)
    mark(start, joins ? following : TEXT)
  }
  return marks
}

export const endsWithRuler = (text: string): boolean => RULER.test(text.slice(text.lastIndexOf('\n') + 1))

/** Cuts a text into blocks. Joined, they give the text after its front matter. `opened`: elements to cut within. */
export function movableBlocks(text: string, document: Document, opened: readonly Range[] = []): MovableBlock[] {
  const marks = [...marksIn(text, document, opened)].sort(([a], [b]) => a - b)
  const starts = marks.map(([start]) => start)
  const { units, references } = meaningOf(text, document)
  const byBlock = <T extends Range>(all: readonly T[]): Map<number, T[]> =>
    groupBy(all, ({ start }) => floorIndex(starts, start))
  const [content, uses, definitions] = [byBlock(units), byBlock(references.uses), byBlock(references.definitions)]
  const blocks: MovableBlock[] = []
  let touches = false
  marks.forEach(([start, mark], index) => {
    const piece = text.slice(start, starts[index + 1])
    const trimmed = piece.trimEnd()
    const key = trimmed
      .replace(/^[ \t]*[-*+][ \t]/gm, '- ')
      .replace(/\s+/g, ' ')
      .trim()
    if (key === '') return
    const before = blocks.at(-1)
    if (mark.kind === 'item' && before?.kind === 'text' && leadsOn(before)) before.kind = 'lead-in'
    const lead = mark.kind === 'item' ? leadAfter(before) : undefined
    blocks.push({
      ...mark,
      start,
      text: trimmed,
      key,
      units: content.get(index) ?? [],
      uses: uses.get(index)?.map(({ id }) => id) ?? [],
      defines: definitions.get(index)?.map(({ label }) => label.id) ?? [],
      follows: before?.key,
      touches,
      lead,
    })
    touches = piece.slice(trimmed.length).split('\n').length <= 2
  })
  return blocks
}

/** Whether items after it would be read as its list. */
const leadsOn = ({ text, kind }: MovableBlock): boolean =>
  kind !== 'definition' && !endsWithRuler(text) && !/^@\S+$/.test(text)

function leadAfter(block: MovableBlock | undefined): string | undefined {
  if (!block || block.depth > 0 || !leadsOn(block)) return undefined
  return block.kind === 'item' ? block.lead : block.key
}

/** A heading says something alone only where it was written over nothing. */
const standsAlone = ({ depth, kind, text, units }: MovableBlock): boolean =>
  depth > 0 ? units.length > 0 : kind !== 'lead-in' || !/[:：][*_]*$/.test(text)

/** The blocks less those that `drop` picks. A heading stays while its section has anything, a lead-in while its list has. */
export function withoutBlocks<B extends MovableBlock>(blocks: readonly B[], drop: (block: B) => boolean): B[] {
  const kept: B[] = []
  /** Headings of a smaller depth than this still have something to stand over. */
  let wanted = 0
  let itemKept = false
  for (const block of blocks.toReversed()) {
    const isNeeded: boolean = block.depth > 0 ? block.depth < wanted : block.kind === 'lead-in' && itemKept
    const keep: boolean = isNeeded || (standsAlone(block) && !drop(block))
    itemKept = block.lead !== undefined && (itemKept || keep)
    if (!keep) continue
    kept.push(block)
    wanted = block.depth || Infinity
  }
  return kept.reverse()
}

/** Whether a block would take on a context that it did not have, unless a ruler stands before it. */
function needsRuler(before: MovableBlock, block: MovableBlock): boolean {
  if (before.depth > 0 || block.depth > 0 || endsWithRuler(before.text)) return false
  if (block.kind === 'item' && block.lead !== leadAfter(before)) return true
  const hasSteps = [before, block].some(({ units }) => units[0]?.isStep)
  if (block.kind === 'item' && before.kind === 'item' && hasSteps) return true
  if (block.follows === before.key) return false
  return block.units[0]?.dependsOnPrevious === true || before.units.some(({ actsAsHeading }) => actsAsHeading)
}

/** What stands between two blocks, after the first one's line break. */
export function gapBetween(before: MovableBlock, block: MovableBlock): string {
  if (needsRuler(before, block)) return '\n---\n\n'
  if (block.follows === before.key) return block.touches ? '' : '\n'
  const areItems = block.kind === 'item' && before.kind === 'item' && !before.text.includes('\n\n')
  return areItems && (block.touches || before.touches) ? '' : '\n'
}

/** Ends with a line break. A blank line parts two blocks, unless they touched before or are items of a tight list. */
export const joinBlocks = (blocks: readonly MovableBlock[]): string =>
  blocks
    .map((block, index) => {
      const before = blocks[index - 1]
      return `${before ? gapBetween(before, block) : ''}${block.text}\n`
    })
    .join('')

/** Tells whether a block stands in `others` with the same words and in the same context. */
export function standsIn(others: readonly MovableBlock[]): (block: MovableBlock) => boolean {
  const texts = new Set(others.map(({ key }) => key))
  const counts = groupBy(
    others.flatMap(({ units }) => units.flatMap(({ keys }) => keys)),
    (key) => key,
  )
  return ({ key, units }) =>
    texts.has(key) && units.every(({ keys, copies }) => keys.some((each) => (counts.get(each)?.length ?? 0) >= copies))
}

/** `blocks`, then those definitions among `all` that they use and lack. */
export function withDefinitions<B extends MovableBlock>(blocks: readonly B[], all: readonly B[]): B[] {
  const complete = new Set(blocks)
  const byLabel = groupBy(
    all.flatMap((block) => block.defines.map((id) => ({ id, block }))),
    ({ id }) => id,
  )
  // The loop also visits what it adds: a footnote may use a label.
  for (const { uses } of complete) {
    for (const id of uses) {
      const block = byLabel.get(id)?.[0].block
      if (block?.kind === 'definition') complete.add(block)
    }
  }
  return [...complete]
}
