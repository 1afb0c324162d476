import { repositoryOf, type Setup } from '../../engine/check.ts'
import { PAGE_OPENING } from '../../prose/lexicon/split.ts'
import type { Repository } from '../../repository/repository.ts'
import type { Fix } from '../../text/fix.ts'
import { child, foldersDownTo, nameOf } from '../../tree/paths.ts'
import type { Draft } from '../draft.ts'
import { lossInMove } from '../losses.ts'
import { bestTrial, fixBlocker, type FixPlanOptions } from '../plan.ts'
import { linkedFragments } from './anchors.ts'
import { pageFolder, pagePaths } from './names.ts'
import { splitFix, type Page } from './pages.ts'
import { planSplit, type GuidePlan } from './plan.ts'

/** Sizes are estimated, so a round may fall a little short. The last one finds nothing to move. */
const MAX_ROUNDS = 5

export interface SplitOutcome {
  draft: Draft
  before: Repository
  after: Repository
  pages: (Page & { guide: GuidePlan })[]
  /** The files that needed to shrink and may not change, each with the reason. */
  blocked: Map<string, string>
}

type Frozen = FixPlanOptions['frozen']

interface Prepared {
  guide: GuidePlan
  pages: Page[]
  fix: Fix
}

/** Gives the guides of one round their pages. */
class PageWriter {
  readonly #repository: Repository
  readonly #folder: string
  readonly #frozen: Frozen
  readonly #linked: Map<string, Set<string>>
  /** In lower case, since some file systems tell no difference. */
  readonly #taken = new Set<string>()

  constructor(repository: Repository, guides: readonly GuidePlan[], folder: string, frozen: Frozen) {
    this.#repository = repository
    this.#folder = folder
    this.#frozen = frozen
    this.#linked = linkedFragments(
      repository.tree,
      guides.flatMap(({ paths }) => paths),
    )
  }

  /** The fix that splits a guide, or why there can be none. A page that a killed run has written is used again. */
  prepare(guide: GuidePlan, reuse = true): Prepared | string {
    const { tree, fileAt } = this.#repository
    const folder = pageFolder(guide.outline.source.path, this.#folder)
    const file = foldersDownTo(folder).find((path) => tree.has(path) && !tree.isFolder(path))
    if (file !== undefined) return `${file} is not a folder; choose another with --folder`
    const isOrphan = (path: string): boolean =>
      reuse && !fileAt(path) && PAGE_OPENING.test(tree.source(path)?.text ?? '')
    const existing = tree.list(folder).map((name) => child(folder, name))
    const used = new Set(existing.flatMap((path) => (isOrphan(path) ? [] : path.toLowerCase())))
    const pages: Page[] = []
    for (const move of guide.moves) {
      const free = this.#freePath(pagePaths(guide.outline, move, folder), used)
      if ('why' in free) return free.why
      used.add(free.path.toLowerCase())
      pages.push({ move, path: free.path })
    }
    const fragments = new Set(guide.paths.flatMap((path) => [...(this.#linked.get(nameOf(path)) ?? [])]))
    const fix = splitFix(tree, guide, pages, fragments)
    const written = fix.changes.filter((change) => change.kind === 'create').filter(({ path }) => tree.has(path))
    if (written.some(({ path, text }) => !tree.source(path)?.isOf(Buffer.from(text)))) return this.prepare(guide, false)
    for (const { path } of pages) this.#taken.add(path.toLowerCase())
    const changes = fix.changes.filter((change) => change.kind !== 'create' || !written.includes(change))
    return { guide, pages, fix: { ...fix, changes } }
  }

  #freePath(paths: Generator<string, never>, used: ReadonlySet<string>): { path: string } | { why: string } {
    const { tree, skips } = this.#repository
    const objections: string[] = []
    // One name may be ignored by chance. Several are for their folder's sake.
    while (objections.length < 3) {
      const path = paths.next().value
      if (used.has(path.toLowerCase()) || this.#taken.has(path.toLowerCase())) continue
      const why = tree.isIgnored(path)
        ? `git would ignore ${path}`
        : skips(path)
          ? `${path} would not be linted`
          : this.#frozen(path)
      if (why === undefined) return { path }
      objections.push(why)
    }
    return { why: `${objections[0]}; choose another folder with --folder` }
  }
}

/** Moves text to pages in memory until every limit has room, or nothing more can move. */
export function splitGuides(start: Draft, setup: Setup, folder: string, frozen: Frozen): SplitOutcome {
  const before = repositoryOf(start.tree, setup)
  const refused = new Map<string, string>()
  const options = { unsafe: false, frozen }
  const pages: SplitOutcome['pages'] = []
  for (let [draft, after, round] = [start, before, 1]; ;) {
    const { guides, blocked } = planSplit(after, (path) => refused.get(path) ?? frozen(path))
    if (guides.length === 0 || round > MAX_ROUNDS) return { draft, before, after, pages, blocked }
    const writer = new PageWriter(after, guides, folder, frozen)
    const fixes = new Map<Fix, Prepared>()
    const known = refused.size
    const refuse = ({ paths }: GuidePlan, why: string): void => {
      for (const path of paths) refused.set(path, why.includes(path) ? why : `${path} stays as it is: ${why}`)
    }
    for (const guide of guides) {
      const prepared = writer.prepare(guide)
      const why = typeof prepared === 'string' ? prepared : fixBlocker(draft, prepared.fix, options)
      if (why !== undefined) refuse(guide, why)
      else if (typeof prepared !== 'string') fixes.set(prepared.fix, prepared)
    }
    const dropped = new Map<Fix, string>()
    // The guard would find these too, but only by a lint for each halving of the fixes.
    const { tree } = draft.with([...fixes.keys()].flatMap(({ changes }) => changes))
    for (const [fix, { guide }] of fixes) {
      const why = lossInMove(after, tree, fix)
      if (why !== undefined) refuse(guide, why)
    }
    const trial = refused.size > known ? undefined : bestTrial(draft, setup, [...fixes.keys()], dropped, options)
    for (const [fix, { guide }] of fixes) {
      const why = dropped.get(fix)
      if (why !== undefined) refuse(guide, why)
    }
    // Other files may have to give what a refused one cannot.
    if (!trial || refused.size > known) continue
    for (const { guide, pages: own } of fixes.values()) pages.push(...own.map((page) => ({ ...page, guide })))
    draft = trial.draft
    after = repositoryOf(draft.tree, setup)
    round++
  }
}
