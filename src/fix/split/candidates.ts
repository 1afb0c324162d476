// The moves that a guide allows.
import { groupBy, sum, unique } from '../../util/collections.ts'
import { withoutBlocks } from '../movable-blocks.ts'
import { isComment, type Block, type Outline, type Section, type Size } from './outline.ts'
import { Tier } from './rank.ts'

/** Text that goes to one page, and leaves one line in `section`. */
export interface Move {
  section: Section
  /** All under the heading; blocks before the first subsection; or subsections too short for a page each. */
  kind: 'section' | 'blocks' | 'subsections'
  /** In order. The guide loses these, and the page also repeats their headings and lead-ins. */
  blocks: Block[]
  /** Less the line that is left. */
  saving: Size
  cost: number
}

/** About what the line that is left takes, apart from the heading's words and the page's folder. */
const POINTER_BYTES = 110
/** What one more page costs, in bytes of reference text. */
const PAGE_COST = 1500
/** Shorter runs of blocks are not picked out from among those that stay. */
const MIN_RUN = 300
const MIN_CUT = 1500
const SHORT_SECTION = 1300
/** An agent reads a page whole, so a longer one is better cut at its subsections. */
export const LONG_PAGE = 16_000

export const weightOf = (blocks: readonly Block[]): number => sum(blocks, ({ size, weight }) => size.byte * weight)

/** The highest among its blocks. A heading has none of its own. */
export const tierOf = ({ blocks }: Move): number =>
  blocks.reduce((most, { tier, units }) => (units.length > 0 ? Math.max(most, tier) : most), 0)

const bytesIn = (blocks: readonly Block[]): number => sum(blocks, ({ size }) => size.byte)

/** The file itself, or its only heading of the highest level. */
const isTop = ({ parent }: Section): boolean => !parent || (!parent.parent && parent.children.length === 1)

function moveOf({ source, blocks: all }: Outline, section: Section, kind: Move['kind'], blocks: Block[]): Move {
  const name = Buffer.byteLength(section.name.slice(0, 50))
  const pointer = POINTER_BYTES + 3 * name + source.path.length + (section.children.length > 0 ? 60 : 0)
  const bytes = bytesIn(blocks)
  const isTorn = kind === 'blocks' && bytes < bytesIn(content(all, section.start, section.bodyEnd))
  const isLong = kind === 'section' && bytes > LONG_PAGE
  // Short sections at the top have no common subject.
  const penalty = kind === 'subsections' ? (isTop(section) ? 3 : 1.3) : isTorn || isLong ? 1.6 : 1
  return {
    section,
    kind,
    blocks,
    saving: { byte: bytes - pointer, line: sum(blocks, ({ size }) => size.line) - 2 },
    cost: PAGE_COST + penalty * weightOf(blocks),
  }
}

/** Without the definitions, which serve the whole file, and without comments at the end, which belong to what follows. */
function content(blocks: readonly Block[], start: number, end: number): Block[] {
  const range = blocks.slice(start, end).filter(({ kind }) => kind !== 'definition')
  const last = range.findLastIndex((block) => !isComment(block))
  return range[last]?.depth ? range : range.slice(0, last + 1)
}

/** The move of `chosen` out of a section's body. A lead-in goes once its list is gone. */
function blocksMove(outline: Outline, section: Section, chosen: ReadonlySet<Block>): Move {
  const body = content(outline.blocks, section.start, section.bodyEnd)
  const staying = new Set(withoutBlocks(body, (block) => block.kind === 'lead-in' || chosen.has(block)))
  return moveOf(
    outline,
    section,
    'blocks',
    body.filter((block) => !staying.has(block)),
  )
}

function runsOf(body: readonly Block[], test: (block: Block) => boolean): Block[][] {
  const runs: Block[][] = [[]]
  for (const block of body) {
    if (test(block)) runs.at(-1)?.push(block)
    else runs.push([])
  }
  return runs
}

/** The moves that take no text above `tier`. They overlap. */
export function candidates(outline: Outline, tier: number): Move[] {
  const { blocks, sections } = outline
  return sections.flatMap((section) => {
    const { start, bodyEnd, end, children } = section
    const body = content(blocks, start, bodyEnd)
    // The line that links to a page must stand in the region of the page's text.
    const [main] = [
      ...groupBy(
        body.filter((block) => block.tier < Tier.pinned),
        (block) => block.region,
      ).values(),
    ].sort((a, b) => bytesIn(b) - bytesIn(a))
    const region = (main?.[0] ?? section.heading)?.region ?? 0
    const canGo = (block: Block): boolean =>
      block.region === region && block.tier <= (block.depth > 0 && block.units.length === 0 ? Tier.essential : tier)
    const runs = runsOf(body, canGo).filter((run) => run.length === body.length || bytesIn(run) >= MIN_RUN)
    const moves = [blocksMove(outline, section, new Set(runs.flat()))]
    if (children.length === 0) return moves
    const whole = isTop(section) ? [] : content(blocks, start, end)
    if (whole.every(canGo)) moves.push(moveOf(outline, section, 'section', whole))
    const short = children
      .map((child) => content(blocks, child.start - 1, child.end))
      .filter((each) => bytesIn(each) < SHORT_SECTION && each.every(canGo))
    if (short.length >= (isTop(section) ? 10 : 3)) moves.push(moveOf(outline, section, 'subsections', short.flat()))
    return moves
  })
}

/** A move's subsections, or its paragraphs and lists, each list with its lead-in. */
function wholeParts({ section, kind, blocks }: Move): Block[][] {
  const tops = new Set(section.children.map(({ heading }) => heading))
  const parts: Block[][] = []
  for (const block of blocks) {
    const last = parts.at(-1)
    const continues =
      kind === 'blocks' ? block.kind === 'item' && last?.at(-1)?.index === block.index - 1 : !tops.has(block)
    if (last && continues) last.push(block)
    else parts.push([block])
  }
  return parts
}

/**
 * The move, less as much as fits into `room`: orders first, then its start, so that the section still opens as it did.
 * Nothing where it cannot be cut. `mustGo` holds blocks back.
 */
export function shortened(
  outline: Outline,
  move: Move,
  room: Size,
  mustGo: (block: Block) => boolean = () => false,
): Move | undefined {
  const { section, kind, blocks } = move
  if (kind === 'section') return undefined
  const left = { ...room }
  const staying = new Set<Block>()
  const keep = (run: readonly Block[]): boolean => {
    const size = { byte: bytesIn(run), line: sum(run, (block) => block.size.line) }
    if (size.byte > left.byte || size.line > left.line || run.some(mustGo)) return false
    left.byte -= size.byte
    left.line -= size.line
    for (const block of run) staying.add(block)
    return true
  }
  const runs = wholeParts(move)
  const firsts = new Map(runs.flatMap((run) => run.map((block) => [block, run[0]])))
  const keepOne = (block: Block): boolean => {
    const first = firsts.get(block)
    return keep(unique([first?.kind === 'lead-in' ? first : block, block]).filter((each) => !staying.has(each)))
  }
  const lowest = blocks.reduce((least, { tier }) => Math.min(least, tier), Infinity)
  const orders = kind === 'blocks' ? blocks.filter((block) => block.tier > lowest && block.kind !== 'lead-in') : []
  for (const block of orders.sort((a, b) => b.tier - a.tier)) keepOne(block)
  for (const run of runs.filter((each) => !each.every(mustGo))) {
    if (keep(run.filter((block) => !staying.has(block)))) continue
    // A list is cut only where that keeps a good part of it.
    if (kind === 'blocks' && left.byte >= Math.min(MIN_CUT, outline.source.bytes / 8)) run.every(keepOne)
    break
  }
  const going = blocks.filter((block) => !staying.has(block))
  if (staying.size === 0 || going.length === 0) return undefined
  return kind === 'blocks' ? blocksMove(outline, section, new Set(going)) : moveOf(outline, section, kind, going)
}
