// A guide as sections of blocks that can move.
import type { Document } from '../../markdown/document.ts'
import { managedBlocks } from '../../prose/extract/generated.ts'
import { instructions } from '../../prose/extract/instructions.ts'
import { POINTER } from '../../prose/lexicon/split.ts'
import type { Measure } from '../../repository/caps.ts'
import type { InstructionFile, Repository } from '../../repository/repository.ts'
import { floorIndex, type Range } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import { groupBy } from '../../util/collections.ts'
import type { Element } from '../elements.ts'
import { meaningOf } from '../meaning.ts'
import { movableBlocks, type MovableBlock } from '../movable-blocks.ts'
import { joinParts } from './parts.ts'
import { rankBlocks, Tier, type Rank } from './rank.ts'

export type Size = Record<Measure, number>

export interface Block extends MovableBlock, Rank, Range {
  index: number
  /** With the blank lines after it. */
  size: Size
  /** Blocks of one region lie in the same elements and the same suppressed ranges. */
  region: number
  /** Blocks of one part move together. */
  part: number
}

/** Indexes are into the outline's blocks, and ends are exclusive. */
export interface Section {
  /** Nothing for the file itself. */
  heading: Block | undefined
  /** The heading's text, without markup. */
  name: string
  parent: Section | undefined
  children: Section[]
  start: number
  bodyEnd: number
  end: number
}

export interface Outline {
  source: Source
  document: Document
  blocks: Block[]
  /** The elements that are too long to move whole. A page repeats their tags. */
  wrappers: Element[]
  /** In the order of the text, after one for the file itself. */
  sections: Section[]
}

/** A longer lead-in, of over a fifth of its list, moves with the whole list, since a cut list has it on both sides. */
const MAX_LEAD_IN = 300
const MAX_ELEMENT = 8000
const RANGE_COMMENT = /^\s*agentsmd-check-(disable|enable|disable-file)(?:\s|$)/

export const isComment = ({ units, depth, kind }: MovableBlock): boolean =>
  units.length === 0 && depth === 0 && kind !== 'definition'

/** Joins the blocks that must stay together beyond what `movableBlocks` knows. */
function joinBound(text: string, document: Document, blocks: readonly MovableBlock[]): MovableBlock[] {
  const starts = blocks.map(({ start }) => start)
  const lastWhile = (from: number, test: (block: MovableBlock) => boolean): number => {
    let last = from
    for (let next = blocks[last + 1]; next && test(next); next = blocks[last + 1]) last++
    return last
  }
  const reach = blocks.map(({ kind, start, text: own }, index) => {
    const last = kind === 'lead-in' ? lastWhile(index, (next) => next.kind === 'item') : index
    const whole = (starts[last + 1] ?? text.length) - start
    // A page reports nothing in a lead-in that it repeats, so a suppression there would be unused.
    return own.includes('<!--') || own.length > Math.max(MAX_LEAD_IN, whole / 5) ? last : index
  })
  const bind = (first: number, last: number): void => void (reach[first] = Math.max(reach[first] ?? 0, last))
  // A heading inside an element or a list also stands over the text after that.
  for (const { start, sectionEnd } of document.headings) {
    const index = floorIndex(starts, start)
    if (!blocks[index]?.depth)
      bind(
        index,
        lastWhile(index, (next) => next.start < sectionEnd && next.kind !== 'definition'),
      )
  }
  const marks = document.comments.filter((comment) => RANGE_COMMENT.test(comment.text))
  marks.forEach(({ start, text: words }, index) => {
    const next = marks[index + 1]
    if (!next || !words.includes('-disable') || words.includes('-file') || !next.text.includes('-enable')) return
    const [first, last] = [floorIndex(starts, start), floorIndex(starts, next.start)]
    if (last <= lastWhile(first, ({ depth }) => depth === 0)) bind(first, last)
  })
  const joined: MovableBlock[] = []
  for (let first = 0, last = 0; first < blocks.length; first = ++last) {
    let hasLeadIn = false
    for (let at = first; at <= last; at++) {
      last = Math.max(last, reach[at] ?? 0)
      hasLeadIn ||= blocks[at]?.kind !== 'item'
      // A list goes with a lead-in that is joined to other text.
      if (at === last && at > first && hasLeadIn && blocks[at + 1]?.kind === 'item') last++
    }
    const run = blocks.slice(first, last + 1)
    const [head, tail] = [run[0], run.at(-1)]
    if (!head || !tail) continue
    if (head === tail) joined.push(head)
    else {
      joined.push({
        ...head,
        kind: head.kind === 'item' ? 'item' : 'text',
        key: tail.key,
        text: text.slice(head.start, tail.start + tail.text.length),
        units: run.flatMap(({ units }) => units),
        uses: run.flatMap(({ uses }) => uses),
        defines: run.flatMap(({ defines }) => defines),
      })
    }
  }
  return joined
}

/** For each file, the lines of its imports, working or not. A page's imports would load nothing. */
export function importLines({ contexts }: Repository): Map<string, number[]> {
  const places = contexts.flatMap(({ files, problems }) => [
    ...files.flatMap(({ broughtBy }) => broughtBy ?? []),
    ...problems.flatMap(({ kind, at }) => (kind === 'import' ? [at] : [])),
  ])
  return new Map([...groupBy(places, ({ path }) => path)].map(([path, all]) => [path, all.map(({ line }) => line)]))
}

/** No text before the offset `from` moves. */
export function outlineOf(
  repository: Repository,
  file: InstructionFile,
  imports: readonly number[],
  from = 0,
): Outline {
  const { source, document } = file
  const { text } = source
  const wrappers = meaningOf(text, document).elements.filter(({ start, end }) => end - start > MAX_ELEMENT)
  const plain = joinBound(text, document, movableBlocks(text, document, wrappers))
  const starts = plain.map(({ start }) => start)
  const ranges = starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }))
  const ranks = rankBlocks(text, document, repository.analyse(file, instructions), ranges)
  const pinned = new Set(imports.map((line) => floorIndex(starts, source.lineRange(line).start)))
  const managed = managedBlocks(text).map(({ start, end }) => ({ start, end: end + 1 }))
  for (const { start, end } of [...managed, ...document.unparsed])
    for (let index = floorIndex(starts, start); index <= floorIndex(starts, end - 1); index++) pinned.add(index)
  const marks = groupBy(
    document.comments.flatMap(({ start, text: words }) => {
      const verb = RANGE_COMMENT.exec(words)?.[1]
      return verb ? [{ start, verb }] : []
    }),
    ({ start }) => floorIndex(starts, start),
  )
  const borders = new Set(
    [...wrappers, ...managed].flatMap(({ start, end }) => [floorIndex(starts, start), floorIndex(starts, end - 1)]),
  )
  let region = 0
  let lead: Rank | undefined
  const blocks = plain.map((block, index): Block => {
    const end = ranges[index]?.end ?? text.length
    const verbs = marks.get(index)?.map(({ verb }) => verb) ?? []
    const isBalanced = !borders.has(index) && /^(?:disable enable ?)*$/.test(verbs.join(' '))
    if (!isBalanced) region++
    const isPointer = block.units.some((unit) => POINTER.test(unit.text))
    const isPinned = pinned.has(index) || block.start < from || !isBalanced || isPointer || block.defines.length > 0
    const own = ranks[index] ?? { tier: Tier.pinned, weight: 1, force: 'none' }
    let rank = isPinned ? { ...own, tier: Tier.pinned } : own
    if (block.kind !== 'item') lead = block.kind === 'lead-in' ? rank : undefined
    else if (lead && lead.tier > rank.tier)
      rank = { ...rank, tier: lead.tier, weight: Math.max(rank.weight, lead.weight) }
    const byte = source.byteOfLineAt(end) - source.byteOfLineAt(block.start)
    const line = source.lineOf(end) - source.lineOf(block.start)
    return { ...block, ...rank, end, index, size: { byte, line }, region, part: index }
  })
  joinParts(blocks)
  return { source, document, blocks, wrappers, sections: sectionsOf(blocks, document) }
}

function sectionsOf(blocks: readonly Block[], { headings }: Document): Section[] {
  const headingStarts = headings.map(({ start }) => start)
  const all = blocks.length
  const file: Section = {
    heading: undefined,
    name: '',
    parent: undefined,
    children: [],
    start: 0,
    bodyEnd: all,
    end: all,
  }
  const sections = [file]
  for (const heading of blocks.filter(({ depth }) => depth > 0)) {
    const { index, depth, start } = heading
    let parent = sections.at(-1) ?? file
    parent.bodyEnd = index
    for (; parent.parent && (parent.heading?.depth ?? 0) >= depth; parent = parent.parent) parent.end = index
    const name = headings[floorIndex(headingStarts, start + 3)]?.text ?? ''
    const section = { heading, name, parent, children: [], start: index + 1, bodyEnd: all, end: all }
    parent.children.push(section)
    sections.push(section)
  }
  return sections
}
