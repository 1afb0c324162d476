import { repositoryOf, type Setup } from '../../engine/check.ts'
import type { Repository } from '../../repository/repository.ts'
import type { Fix } from '../../text/fix.ts'
import { foldersDownTo, nameOf } from '../../tree/paths.ts'
import type { Draft } from '../draft.ts'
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

/** Names the pages of one guide, or says why it can have none. `taken` has the paths given so far, in lower case. */
function namePages(
  repository: Repository,
  guide: GuidePlan,
  option: string,
  taken: Set<string>,
  frozen: Frozen,
): Page[] | string {
  const { tree } = repository
  const folder = pageFolder(guide.outline.source.path, option)
  const file = foldersDownTo(folder).find((path) => tree.has(path) && !tree.isFolder(path))
  if (file !== undefined) return `${file} is not a folder; choose another with --folder`
  for (const name of tree.list(folder)) taken.add(`${folder}/${name}`.replace(/^\//, '').toLowerCase())
  const objection = (path: string): string | undefined =>
    frozen(path) ??
    (tree.isIgnored(path)
      ? `git would ignore ${path}`
      : repository.skips(path)
        ? `${path} would not be linted`
        : undefined)
  const pages: Page[] = []
  for (const move of guide.moves) {
    const objections: string[] = []
    for (const path of pagePaths(guide.outline, move, folder)) {
      if (taken.has(path.toLowerCase())) continue
      const why = objection(path)
      if (why === undefined) {
        taken.add(path.toLowerCase())
        pages.push({ move, path })
        break
      }
      // One name may be ignored by chance. Several are for their folder's sake.
      if (objections.push(why) === 3) return `${objections[0]}; choose another folder with --folder`
    }
  }
  return pages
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
    const linked = linkedFragments(
      draft.tree,
      guides.flatMap(({ paths }) => paths),
    )
    const taken = new Set<string>()
    const fixes = new Map<Fix, { guide: GuidePlan; named: Page[] }>()
    const known = refused.size
    const refuse = ({ paths }: GuidePlan, why: string): void => {
      for (const path of paths) refused.set(path, why.includes(path) ? why : `${path} stays as it is: ${why}`)
    }
    for (const guide of guides) {
      const named = namePages(after, guide, folder, taken, frozen)
      if (typeof named === 'string') {
        refuse(guide, named)
        continue
      }
      const fragments = new Set(guide.paths.flatMap((path) => [...(linked.get(nameOf(path)) ?? [])]))
      const fix = splitFix(draft.tree, guide, named, fragments)
      const blocker = fixBlocker(draft, fix, options)
      if (blocker === undefined) fixes.set(fix, { guide, named })
      else refuse(guide, blocker)
    }
    const dropped = new Map<Fix, string>()
    const trial = refused.size > known ? undefined : bestTrial(draft, setup, [...fixes.keys()], dropped, options)
    for (const [fix, { guide }] of fixes) {
      const why = dropped.get(fix)
      if (why !== undefined) refuse(guide, why)
    }
    // Other files may have to give what a refused one cannot.
    if (!trial || refused.size > known) continue
    for (const { guide, named } of fixes.values()) pages.push(...named.map((page) => ({ ...page, guide })))
    draft = trial.draft
    after = repositoryOf(draft.tree, setup)
    round++
  }
}
