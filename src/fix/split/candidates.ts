// The moves that a guide allows.
import { groupBy, sum } from '../../util/collections.ts'
import { withoutBlocks } from '../movable-blocks.ts'
import { isComment, type Block, type Outline, type Section, type Size } from './outline.ts'
import { bytesIn, runsBy } from './parts.ts'
import { Tier } from './rank.ts'

/** Text that goes to one page, and leaves one line in `section`. */
export interface Move {
  section: Section
  /** All under the heading; blocks before the first subsection; or some of the subsections. */
  kind: 'section' | 'blocks' | 'subsections'
  /** In order. The guide loses these, and the page also repeats their headings and lead-ins. */
  blocks: Block[]
  /** Less the line that is left. */
  saving: Size
  cost: number
}

/** About what the line that is left takes, apart from the heading's words and the page's folder. */
const POINTER_BYTES = 120
/** What one more page costs, in bytes of reference text. One with orders is a further duty to read. */
const PAGE_COST = { reference: 1500, orders: 6000 }
/** A section is cut only to move or to keep this many bytes in one piece, or an eighth of a small guide. */
const MIN_CUT = 2000
/** The same, where essential text is all that is left to move. */
const MIN_LAST_CUT = 300
const SHORT_SECTION = 1300
/** An agent reads a page whole, so a longer one is better cut at its subsections. */
export const LONG_PAGE = 16_000

export const weightOf = (blocks: readonly Block[]): number => sum(blocks, ({ size, weight }) => size.byte * weight)

/** The highest among its blocks. A heading has none of its own. */
export const tierOf = ({ blocks }: Pick<Move, 'blocks'>): number =>
  blocks.reduce((most, { tier, units }) => (units.length > 0 ? Math.max(most, tier) : most), 0)

const minCut = ({ source }: Outline): number => Math.min(MIN_CUT, source.bytes / 8)

/** The file itself, or its only heading of the highest level. */
const isTop = ({ parent }: Section): boolean => !parent || (!parent.parent && parent.children.length === 1)

function moveOf({ source, blocks: all }: Outline, section: Section, kind: Move['kind'], blocks: Block[]): Move {
  const name = Buffer.byteLength(section.name.slice(0, 50))
  const pointer = POINTER_BYTES + 3 * name + source.path.length + (section.children.length > 0 ? 60 : 0)
  const bytes = bytesIn(blocks)
  const isTorn = kind === 'blocks' && bytes < bytesIn(content(all, section.start, section.bodyEnd))
  const isLong = kind !== 'blocks' && bytes > LONG_PAGE
  // Short sections at the top have no common subject.
  const penalty = kind === 'subsections' ? (isTop(section) ? 3 : isLong ? 2 : 1.3) : isTorn ? 2 : isLong ? 1.6 : 1
  return {
    section,
    kind,
    blocks,
    saving: { byte: bytes - pointer, line: sum(blocks, ({ size }) => size.line) - 2 },
    cost: PAGE_COST[tierOf({ blocks }) > Tier.reference ? 'orders' : 'reference'] + penalty * weightOf(blocks),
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
    const least = tier === Tier.essential ? Math.min(MIN_LAST_CUT, minCut(outline)) : minCut(outline)
    const lists = new Map(
      runsBy(body, ({ kind }) => kind === 'item').flatMap((list) => list.map((each) => [each, list])),
    )
    const runs = runsBy(
      body.filter(canGo),
      (block, before) => block.index === before.index + 1 || lists.get(block) === lists.get(before),
    ).filter((run) => body.every(canGo) || bytesIn(run) >= least)
    const moves = [blocksMove(outline, section, new Set(runs.flat()))]
    if (children.length === 0) return moves
    const whole = isTop(section) ? [] : content(blocks, start, end)
    if (whole.every(canGo)) moves.push(moveOf(outline, section, 'section', whole))
    const free = children
      .map((child) => content(blocks, child.start - 1, child.end))
      .filter((each) => each.every(canGo))
    // One subsection that must stay does not scatter the rest over many pages.
    if (!isTop(section) && free.length >= children.length * 0.7 && free.length < children.length)
      moves.push(moveOf(outline, section, 'subsections', [...(body.every(canGo) ? body : []), ...free.flat()]))
    const short = free.filter((each) => bytesIn(each) < SHORT_SECTION)
    if (short.length >= (isTop(section) ? 10 : 3)) moves.push(moveOf(outline, section, 'subsections', short.flat()))
    return moves
  })
}

/**
 * The move, less as much as fits into `room`: essential text first, then its start, so that the section still opens as
 * it did. Nothing where it cannot be cut. `mustGo` holds blocks back.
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
  const tops = new Set(section.children.map(({ heading }) => heading))
  const parts = runsBy(blocks, (block, before) =>
    kind === 'blocks' ? block.part === before.part || before.kind === 'lead-in' : !tops.has(block),
  )
  const isEssential = (part: Block[]): boolean => kind === 'blocks' && part.every(({ tier }) => tier === Tier.essential)
  if (!parts.every(isEssential)) for (const part of parts.filter(isEssential)) keep(part)
  const rest = parts.filter((part) => !part.every((block) => mustGo(block) || staying.has(block)))
  const cut = rest.find((part) => !keep(part))?.[0]
  // A long list is cut only where that keeps a good part of it.
  const lists = runsBy(blocks, (block) => block.kind === 'item')
  const kept = lists.find((list) => cut && list.includes(cut))?.filter((block) => staying.has(block)) ?? []
  if (bytesIn(kept) < minCut(outline)) for (const block of kept) if (block.tier < Tier.essential) staying.delete(block)
  const going = blocks.filter((block) => !staying.has(block))
  if (staying.size === 0 || going.length === 0) return undefined
  return kind === 'blocks' ? blocksMove(outline, section, new Set(going)) : moveOf(outline, section, kind, going)
}
