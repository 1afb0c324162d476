import { BASELINE_NAME, readBaseline } from '../engine/baseline.ts'
import { findCause } from '../engine/blame.ts'
import { hunkFinder } from '../engine/hunks.ts'
import { check, repositoryOf, type Outcome } from '../engine/check.ts'
import { inOrder, knownIn, subtract, type Known, type Occurrence } from '../engine/occurrence.ts'
import type { Repository } from '../repository/repository.ts'
import { lazy } from '../util/lazy.ts'
import { UsageError } from '../util/usage-error.ts'
import { messageOf } from '../util/wording.ts'
import { quietly } from '../tree/disk.ts'
import { isWithin } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import type { Workspace } from './workspace.ts'

/** The ways to name the commits that a result is compared with. */
export interface BaseOptions {
  /** Return only the findings that are new since the merge base of this revision and HEAD. */
  base?: string
  /** Like `base`, but this revision itself is compared, so a shallow clone needs no history in between. */
  since?: string
  /** For hooks: lint the index, and return what the commit introduces; with nothing staged, everything. */
  preCommit?: boolean
}

/** The commit that `base` or `since` names. */
export function commitOf(workspace: Workspace, { base, since }: BaseOptions): string | undefined {
  const ref = base ?? since
  if (ref === undefined) return undefined
  if (workspace.setup.machine.home !== undefined)
    throw new UsageError('a revision holds no home folder, so --base cannot go with --home')
  const git = workspace.checkout('comparing with a revision').git('comparing with a revision')
  return (base === undefined ? git.commitOf(ref) : undefined) ?? git.mergeBase(ref)
}

export function basesOf(workspace: Workspace, options: BaseOptions): string[] {
  const commit = commitOf(workspace, options)
  if (commit !== undefined) return [commit]
  return options.preCommit ? workspace.checkout('a hook').git('a hook').parentsOfStaged() : []
}

/** A commit does not hold the files of its submodules, so it cannot tell what is new in them. */
export const isInSubmodule = (commit: Tree, path: string): boolean =>
  commit.store.nestedRepositories().some((folder) => isWithin(folder, path))

/** A partial clone can have a commit without the content of its files. */
export class IncompleteBase extends UsageError {}

/** The files of a base commit, with the line ends that `now` has. */
export function openBase(workspace: Workspace, commit: string, now: Tree): Tree {
  const checkout = workspace.checkout('a base')
  try {
    return checkout.commit(commit, now)
  } catch (error) {
    throw new IncompleteBase(`the base's files cannot be listed (${messageOf(error)}); clone without a filter`)
  }
}

/** Call it after both trees were read. A file that failed would otherwise count as having been empty. */
export function demandComplete(base: Tree, now: Tree): void {
  const missing = [...base.failures.keys()].find((path) => !now.failures.has(path))
  if (missing !== undefined)
    throw new IncompleteBase(
      `git lacks ${missing} as the base has it, and a lint never fetches; clone without a filter`,
    )
}

export const baselineText = (tree: Tree): string | undefined => tree.source(BASELINE_NAME)?.text

/** An earlier state of the files. Its findings may come from a record, so the rest is worked out on request. */
export interface Base {
  tree: Tree
  known: () => { open: readonly Known[]; accepted: readonly Known[] }
  repository: () => Repository
}

export const knownFindings = ({ repository: { tree }, occurrences, accepted }: Outcome): ReturnType<Base['known']> => ({
  open: knownIn(tree, occurrences),
  accepted: knownIn(tree, accepted),
})

/** Today's baseline applies to both sides, or what it accepts would excuse a second fault of the same kind. */
export function lintedBase({ setup }: Workspace, before: Tree, now: Tree): Base {
  const outcome = lazy(() => check(before, { ...setup, onProgress: undefined }, readBaseline(now)))
  return { tree: before, known: () => knownFindings(outcome()), repository: () => outcome().repository }
}

/** Those of `candidates` that an earlier commit, or an earlier state of the files, does not have. */
function newSinceOne(
  workspace: Workspace,
  outcome: Outcome,
  earlier: string | Base,
  candidates: readonly Occurrence[],
): Occurrence[] {
  const { tree } = outcome.repository
  const base = typeof earlier === 'string' ? lintedBase(workspace, openBase(workspace, earlier, tree), tree) : earlier
  const [before, known] = [base.tree, base.known()]
  demandComplete(before, tree)
  const comparable = candidates.filter(({ at }) => !isInSubmodule(before, at.path))
  const newAmong = (some: Occurrence[], old: readonly Known[]): Occurrence[] => {
    const { matches } = subtract(some, old, tree, before)
    return some.filter((each) => {
      const isNew = each.isNew?.(base.repository(), matches.get(each)?.path) ?? !matches.has(each)
      if (isNew === 'minor' && each.severity === 'error') each.severity = 'warning'
      return isNew
    })
  }
  const accepted = new Set(outcome.accepted)
  const open = comparable.filter((each) => !accepted.has(each))
  // A change that writes the baseline accepts the findings as they are now.
  const excused = baselineText(before) === baselineText(tree) ? comparable.filter((each) => accepted.has(each)) : []
  const fresh = [...newAmong(open, known.open), ...newAmong(excused, known.accepted)]
  if (fresh.length === 0) return fresh
  const formerPaths = [...base.repository().files, ...base.repository().onDemandFiles].map(({ path }) => path)
  const diff = { tree, hunksIn: hunkFinder(before, tree, formerPaths) }
  for (const each of fresh) each.cause ??= findCause(diff, each)
  return fresh
}

/** The occurrences that none of `bases` has. One that the baseline accepts is among them if its rule sees a new fault in it. */
export function newSince(workspace: Workspace, outcome: Outcome, bases: readonly (string | Base)[]): Occurrence[] {
  let fresh = [...outcome.occurrences, ...outcome.accepted.filter(({ isNew }) => isNew)]
  for (const earlier of bases) {
    if (fresh.length > 0) fresh = newSinceOne(workspace, outcome, earlier, fresh)
  }
  return fresh.sort(inOrder)
}

/** The accepted occurrences whose value was not there when the baseline was committed. */
export function replacedValues(workspace: Workspace, { accepted, repository }: Outcome): Occurrence[] {
  const hidden = accepted.filter(({ hidesValue }) => hidesValue)
  const checkout = hidden.length > 0 ? quietly(() => workspace.checkout('a baseline')) : undefined
  if (!checkout?.gitFolder) return []
  const { tree } = repository
  const unknown = (): [] => {
    tree.notices.add(
      'This partial clone lacks the files as they were when the baseline was committed, so a credential that has replaced an accepted one may be missed.',
    )
    return []
  }
  const commit = checkout.git('a baseline').tryRun('rev-list', '-1', 'HEAD', '--', BASELINE_NAME)?.trim()
  if (commit === '' || !checkout.git('a baseline').commitOf('HEAD')) return []
  const before = commit === undefined ? undefined : quietly(() => checkout.commit(commit))
  if (!before) return unknown()
  // An uncommitted baseline accepts the values as they are.
  if (baselineText(before) !== baselineText(tree) && before.failures.size === 0) return []
  const base = repositoryOf(before, workspace.setup)
  const replaced = hidden.filter(({ at, isNew }) => !isInSubmodule(before, at.path) && isNew?.(base, at.path))
  return replaced.length > 0 && before.failures.size > 0 ? unknown() : replaced
}
