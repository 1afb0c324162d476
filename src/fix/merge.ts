import { getOrInsert } from '../util/collections.ts'
import { standsIn, withoutBlocks, type MovableBlock } from './movable-blocks.ts'
import { retitled, titleSubjectOf } from './title.ts'

interface Section {
  heading: MovableBlock | undefined
  body: MovableBlock[]
  subsections: Section[]
}

function outlineOf(blocks: readonly MovableBlock[]): Section {
  const top: Section = { heading: undefined, body: [], subsections: [] }
  const open: Section[] = []
  for (const block of blocks) {
    while (block.depth > 0 && (open.at(-1)?.heading?.depth ?? 0) >= block.depth) open.pop()
    const parent = open.at(-1) ?? top
    if (block.depth > 0) {
      const section = { heading: block, body: [], subsections: [] }
      parent.subsections.push(section)
      open.push(section)
    } else parent.body.push(block)
  }
  return top
}

const flattened = ({ heading, body, subsections }: Section): MovableBlock[] => [
  ...(heading ? [heading] : []),
  ...body,
  ...subsections.flatMap(flattened),
]

/** A heading over nothing is a rule, and no namesake of a heading over something. */
function nameOf({ heading }: Section): string {
  const { depth = 0, key = '', units = [] } = heading ?? {}
  return `${units.length} ${depth === 1 ? titleSubjectOf(key) : key.toLowerCase()}`
}

/** The items that open a section depend on no lead-in, so they must stay ahead of every paragraph. */
function parted(body: readonly MovableBlock[]): Record<'opening' | 'rest', MovableBlock[]> {
  const end = body.findIndex(({ kind }) => kind !== 'item')
  return end === -1 ? { opening: [...body], rest: [] } : { opening: body.slice(0, end), rest: body.slice(end) }
}

/** The items that only `other` has and that precede a shared item of their list, by that item's key. */
function insertions(other: readonly MovableBlock[], isShared: (block: MovableBlock) => boolean) {
  const before = new Map<string, MovableBlock[]>()
  let pending: MovableBlock[] = []
  for (const block of other) {
    if (block.kind === 'item' && !isShared(block)) pending.push(block)
    else {
      if (block.kind === 'item') getOrInsert(before, `${block.lead} ${block.key}`, () => []).push(...pending)
      pending = []
    }
  }
  return before
}

function absorb(into: Section, other: Section): void {
  // Order can matter in any list, so a merged list keeps that of both.
  const isShared = standsIn(into.body)
  const before = insertions(other.body, isShared)
  const body = into.body.flatMap((block) => [...(before.get(`${block.lead} ${block.key}`)?.splice(0) ?? []), block])
  const inserted = new Set(body)
  const rest = withoutBlocks(other.body, (block) => isShared(block) || inserted.has(block))
  const [own, added] = [parted(body), parted(rest)]
  into.body = [...own.opening, ...added.opening, ...own.rest, ...added.rest]
  const byName = new Map(into.subsections.map((section) => [nameOf(section), section]))
  for (const section of other.subsections) {
    const namesake = byName.get(nameOf(section))
    // Two sections of one name in one file stay two.
    byName.delete(nameOf(section))
    if (namesake) absorb(namesake, section)
    else into.subsections.push(section)
  }
  // After a higher heading, a deeper one would become its subsection.
  into.subsections.sort((a, b) => (b.heading?.depth ?? 0) - (a.heading?.depth ?? 0))
}

/** A title that only says what kind of file it stands over. */
export const isMereTitle = ({ kind, key }: MovableBlock): boolean =>
  kind === 'title' && titleSubjectOf(retitled(key)) === ''

/** `first`, with what `second` adds at the end of the sections of the same name. A title that says something stays over its text. */
export function mergeBlocks(first: readonly MovableBlock[], second: readonly MovableBlock[]): MovableBlock[] {
  if (first.length === 0) return [...second]
  const titles = [...first, ...second].filter(({ depth }) => depth === 1)
  // A file that opens with a mere title keeps it on top, also of text that came without one.
  const [opening, next] = first
  const staysOnTop = opening !== undefined && isMereTitle(opening) && next !== undefined && next.depth !== 1
  const shared = staysOnTop || titles.every(isMereTitle) ? titles.filter(isMereTitle) : []
  const untitled = (blocks: readonly MovableBlock[]): Section =>
    outlineOf(blocks.filter((block) => !shared.includes(block)))
  const outline = untitled(first)
  absorb(outline, untitled(second))
  return [...shared.slice(0, 1), ...flattened(outline)]
}
