// Chooses the text to move, for all limits at once.
import { holdsProse } from '../../agents/prose-file.ts'
import type { Measure } from '../../repository/caps.ts'
import { isGenerated } from '../../repository/copies.ts'
import { isPageAboutAgents } from '../../repository/pages-about-agents.ts'
import type { InstructionFile, Repository } from '../../repository/repository.ts'
import type { Source } from '../../text/source.ts'
import { folderOf, isOutside } from '../../tree/paths.ts'
import { getOrInsert, groupBy, sum, unique } from '../../util/collections.ts'
import { editBlocker } from '../obstacles.ts'
import { candidates, LONG_PAGE, shortened, tierOf, weightOf, type Move } from './candidates.ts'
import { isOver, limitsOf, needsRoom, type Limit } from './limits.ts'
import { importLines, outlineOf, type Block, type Outline, type Size } from './outline.ts'
import { Tier } from './rank.ts'

export interface GuidePlan {
  outline: Outline
  /** The guide, and its copies in the same folder, which change with it. */
  paths: string[]
  /** In the order of the text. */
  moves: Move[]
}

export interface SplitPlan {
  guides: GuidePlan[]
  /** The files of limits that need room which may not change, each with the reason. */
  blocked: Map<string, string>
}

/**
 * Each phase moves text up to a tier, for the limits that are fuller than `from`, down to `to`. A page must save `least`
 * of the limit. Orders move only for a limit that was passed, and not for the last few per cent of room.
 */
const PHASES = [
  { tier: Tier.reference, from: 0.88, to: 0.88, least: 1 / 40 },
  { tier: Tier.orders, from: 0.98, to: 0.88, least: 1 / 60 },
  { tier: Tier.essential, from: 1, to: 0.98, least: 1 / 200 },
] as const
type Phase = (typeof PHASES)[number]

/** A move that is cut down to what is needed still takes this many bytes. */
const MIN_PART = 1000
/** A move is weighed against at most this many limits, so that the work grows with the input and no faster. */
const MAX_WEIGHED = 32

/** A move, with what it adds to the moves that it would replace. */
interface Option {
  move: Move
  replaces: Move[]
  saving: Size
  cost: number
}

/** A limit while moves are chosen. */
interface Load {
  limit: Limit
  size: number
  target: number
  /** A tool that loads a guide twice has it here twice. */
  guides: Guide[]
}

class Guide {
  readonly outline: Outline
  readonly paths: string[]
  readonly loads: Load[] = []
  /** Those of `loads` that are above their target. */
  readonly open = new Set<Load>()
  readonly moves = new Set<Move>()
  /** Text that more starts load is needed more widely. */
  readonly reach: number
  /** A section moves whole where that takes at most this many bytes too much. */
  readonly tolerance: number
  readonly #owners = new Map<Block, Move>()
  #tier = 0
  #options: Option[] | undefined

  constructor(outline: Outline, paths: string[], starts: number) {
    this.outline = outline
    this.paths = paths
    this.tolerance = Math.min(4000, outline.source.bytes / 4)
    this.reach = 1 + Math.log2(starts) / 3
  }

  /** Starts a phase. */
  begin(tier: number): void {
    this.#tier = tier
    this.#options = undefined
    this.open.clear()
  }

  /** `bytes`: the most that any limit needs. A move that is far larger is also offered in part. */
  options(bytes: number): Option[] {
    const all = (this.#options ??= candidates(this.outline, this.#tier).flatMap((move) => this.#option(move)))
    const large = all.filter(({ saving }) => saving.byte > 2 * bytes + this.tolerance)
    const parts = large.flatMap(({ move, saving }) => {
      const room = { byte: saving.byte - Math.max(bytes, MIN_PART), line: Infinity }
      return shortened(this.outline, move, room, (block) => this.#owners.has(block)) ?? []
    })
    return [...all, ...parts.flatMap((move) => this.#option(move))]
  }

  take({ move, replaces }: Pick<Option, 'move' | 'replaces'>): void {
    for (const old of replaces) this.drop(old)
    this.moves.add(move)
    for (const block of move.blocks) this.#owners.set(block, move)
    this.#account(move, -1)
    const overlaps = ({ section }: Move): boolean =>
      section.start <= move.section.end && move.section.start <= section.end
    this.#options = this.#options?.flatMap((each) => (overlaps(each.move) ? this.#option(each.move) : [each]))
  }

  drop(move: Move): void {
    this.moves.delete(move)
    for (const block of move.blocks) this.#owners.delete(block)
    this.#account(move, 1)
  }

  #account({ saving }: Move, sign: number): void {
    for (const load of this.loads) load.size += sign * saving[load.limit.measure]
  }

  #option(move: Move): Option[] {
    const shared = groupBy(move.blocks, (block) => this.#owners.get(block))
    const replaces = [...shared.keys()].filter((other) => other !== undefined)
    if (!shared.has(undefined) || replaces.some((other) => shared.get(other)?.length !== other.blocks.length)) return []
    if (replaces.length > 1 && move.saving.byte > LONG_PAGE) return []
    const gain = (measure: Measure): number => move.saving[measure] - sum(replaces, ({ saving }) => saving[measure])
    const cost = Math.max(weightOf(shared.get(undefined) ?? []), move.cost - sum(replaces, (other) => other.cost))
    return [{ move, replaces, saving: { byte: gain('byte'), line: gain('line') }, cost }]
  }
}

/** The limits that a guide's text still has to shrink for, and by how much. */
function excesses(guide: Guide): { excess: number; limit: Limit }[] {
  const sample = []
  for (const load of guide.open) {
    if (load.size <= load.target) guide.open.delete(load)
    else if (sample.push({ excess: load.size - load.target, limit: load.limit }) === MAX_WEIGHED) break
  }
  return sample
}

/** Takes the move that removes the most excess for its cost. A parent's move counts for each child that it spares. */
function takeBest({ guides, limit }: Load, { least }: Phase): boolean {
  let best: { guide: Guide; option: Option; score: number } | undefined
  for (const guide of guides) {
    const { bytes, lineCount } = guide.outline.source
    const inBytes = (amount: number, measure: Measure): number =>
      measure === 'byte' ? amount : (amount * bytes) / lineCount
    const open = excesses(guide)
    const most = Math.max(...open.map((each) => inBytes(each.excess, each.limit.measure)))
    for (const option of guide.options(most)) {
      if (
        option.saving[limit.measure] <= 0 ||
        option.move.saving[limit.measure] < least * Math.min(limit.max, LONG_PAGE * 2)
      )
        continue
      const benefit = sum(open, ({ excess, limit: { measure } }) =>
        inBytes(Math.min(excess, option.saving[measure]), measure),
      )
      const score = benefit / (option.cost * guide.reach)
      if (!best || score > best.score) best = { guide, option, score }
    }
  }
  best?.guide.take(best.option)
  return best !== undefined
}

/** How much a guide may grow again before one of its limits passes `share`. */
function roomIn({ loads }: Guide, share: (load: Load) => number): Size {
  const room = { byte: Infinity, line: Infinity }
  for (const [load, { length: times }] of groupBy(loads, (each) => each)) {
    const { measure, max } = load.limit
    room[measure] = Math.min(room[measure], (share(load) * max - load.size) / times)
  }
  return room
}

/** Takes back what later moves have made needless, the costliest first. */
function prune(loads: readonly Load[], guides: readonly Guide[]): void {
  const [reference, orders] = PHASES
  const taken = guides.flatMap((guide) =>
    [...guide.moves].map((move) => ({ guide, move, hasOrders: tierOf(move) > Tier.reference })),
  )
  taken.sort((a, b) => tierOf(b.move) - tierOf(a.move) || b.move.cost - a.move.cost)
  // Orders do not move for a limit that is passed all the same.
  const spared = new Set(loads.filter(({ size, limit }) => size > limit.max || !isOver(limit)))
  for (const { guide, move, hasOrders } of taken) {
    const room = roomIn(guide, (load) => (hasOrders ? (spared.has(load) ? Infinity : orders.from) : reference.to))
    if (move.saving.byte <= room.byte && move.saving.line <= room.line) guide.drop(move)
  }
  for (const { guide, move, hasOrders } of taken.filter((each) => each.guide.moves.has(each.move))) {
    const shorter = shortened(
      guide.outline,
      move,
      roomIn(guide, () => reference.to),
    )
    if (
      shorter &&
      shorter.saving.byte > 0 &&
      move.saving.byte - shorter.saving.byte >= guide.tolerance / (hasOrders ? 4 : 1)
    )
      guide.take({ move: shorter, replaces: [move] })
  }
}

function fill(loads: readonly Load[], guides: readonly Guide[], phase: Phase): void {
  const active = loads
    .filter(({ limit, size }) => size > limit.max * phase.from && (phase.tier === Tier.reference || isOver(limit)))
    .sort((a, b) => b.size / b.limit.max - a.size / a.limit.max)
  for (const guide of guides) guide.begin(phase.tier)
  for (const load of active) {
    load.target = load.limit.max * phase.to
    for (const guide of load.guides) guide.open.add(load)
  }
  for (const load of active) while (load.size > load.target && takeBest(load, phase));
}

function choose(loads: readonly Load[], guides: readonly Guide[]): void {
  // A move that is taken back may have held reference text, which can then go by itself.
  for (const phases of [PHASES, PHASES.slice(0, 1)]) {
    for (const phase of phases) fill(loads, guides, phase)
    prune(loads, guides)
  }
}

/** A file that a budget drops for every tool is not among the repository's files. */
function fileOf({ fileAt, environment }: Repository, source: Source): InstructionFile {
  const { path } = source
  const mdast: InstructionFile['mdast'] = { type: 'root', children: [] }
  const scope = { folder: folderOf(path) }
  return (
    fileAt(path) ?? { path, source, via: 'name', tools: [], scope, mdast, document: environment.documentOf(source) }
  )
}

/** Where the text starts that a copy shares with a guide. A copy may have its own title and opening, unless a move could change those. */
function sharedFrom(
  { source: { text }, document }: InstructionFile,
  { source: copy }: InstructionFile,
): number | undefined {
  if (copy.text === text) return 0
  const start = document.headings[1]?.start ?? text.length
  if (start > text.length / 4 || !copy.text.endsWith(text.slice(start))) return undefined
  const openings = text.slice(0, start) + copy.text.slice(0, start - text.length)
  return /\]\(#|\]:/.test(openings) ? undefined : start
}

function blockerOf(repository: Repository, file: InstructionFile): string | undefined {
  const { path, via } = file
  if (repository.skips(path)) return `${path} is not linted`
  if (!holdsProse(via, path)) return `${path} is not prose`
  if (isPageAboutAgents(repository, path))
    return `${path} is documentation about agents, so rename it and no tool loads it`
  const blocker = editBlocker(repository.tree, path)
  return (
    blocker ??
    (!isOutside(path) && isGenerated(repository, file) ? `${path} is generated, so change its source` : undefined)
  )
}

/** `frozen` gives further reasons why a file may not change. */
export function planSplit(
  repository: Repository,
  frozen: (path: string) => string | undefined = () => undefined,
): SplitPlan {
  const limits = limitsOf(repository)
  const blocked = new Map<string, string>()
  const starts = groupBy(
    limits.flatMap(({ sources }) => sources),
    (source) => source,
  )
  const imports = importLines(repository)
  const siblings = groupBy(repository.files, ({ path }) => folderOf(path))
  const bySource = new Map<Source, Guide | undefined>()
  const guideOf = (source: Source): Guide | undefined =>
    getOrInsert(bySource, source, () => {
      const whyNot = (file: InstructionFile): string | undefined => frozen(file.path) ?? blockerOf(repository, file)
      const file = fileOf(repository, source)
      const why = whyNot(file)
      if (why !== undefined) return void blocked.set(source.path, why)
      const copies = (siblings.get(folderOf(source.path)) ?? []).filter(
        (other) => other !== file && sharedFrom(file, other) !== undefined && whyNot(other) === undefined,
      )
      const paths = [file, ...copies].map(({ path }) => path)
      const outline = outlineOf(
        repository,
        file,
        paths.flatMap((path) => imports.get(path) ?? []),
        Math.max(0, ...copies.map((copy) => sharedFrom(file, copy) ?? 0)),
      )
      const guide = new Guide(outline, paths, starts.get(source)?.length ?? 1)
      for (const copy of copies) bySource.set(copy.source, guide)
      return guide
    })
  const loads = limits.filter(needsRoom).flatMap((limit): Load[] => {
    const guides = limit.sources.flatMap((source) => guideOf(source) ?? [])
    const movable = guides.flatMap(({ outline }) => outline.blocks.filter(({ tier }) => tier < Tier.pinned))
    // Where the text that must stay is too much by itself, no move is worth making.
    const isHopeless = limit.size - sum(movable, ({ size }) => size[limit.measure]) > limit.max
    const isForPage = isPageAboutAgents(repository, limit.sources.at(-1)?.path ?? '')
    return isHopeless || isForPage ? [] : [{ limit, size: limit.size, target: limit.max, guides }]
  })
  for (const load of loads) for (const guide of load.guides) guide.loads.push(load)
  const guides = unique(loads.flatMap((load) => load.guides))
  choose(loads, guides)
  const inOrder = (a: Move, b: Move): number => (a.blocks[0]?.index ?? 0) - (b.blocks[0]?.index ?? 0)
  return {
    guides: guides.flatMap(({ outline, paths, moves }) =>
      moves.size > 0 ? [{ outline, paths, moves: [...moves].sort(inOrder) }] : [],
    ),
    blocked,
  }
}
