import { readBaseline } from '../engine/baseline.ts'
import { check, type Outcome } from '../engine/check.ts'
import { knownIn, subtract, type Occurrence } from '../engine/occurrence.ts'
import { resultOf, type LintResult } from '../engine/result.ts'
import { UsageError } from '../text/usage-error.ts'
import { isWithin } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { openWorkspace, type CommonOptions, type Workspace } from './workspace.ts'

export interface LintOptions extends CommonOptions {
  /** The repository around these is read, and the findings that touch them are returned. By default, all. */
  paths?: readonly string[]
  /** Lint the index: exactly what will be committed. */
  staged?: boolean
  /** Return only the findings that are new since the merge base of this revision and HEAD. */
  base?: string
  /** Like `base`, but this revision itself is compared, so a shallow clone needs no history in between. */
  since?: string
  /** For hooks: lint the index, and return what the commit introduces; with nothing staged, everything. */
  preCommit?: boolean
}

/** Lints the instructions of a repository. Rejects with a `UsageError` for bad options or config. */
export async function lint(options: LintOptions = {}): Promise<LintResult> {
  const workspace = await openWorkspace(options, options.paths ?? [], options.staged || options.preCommit)
  const bases = basesOf(workspace, options)
  const result = judge(workspace, check(workspace.tree, workspace.setup, readBaseline(workspace.tree)), bases)
  workspace.close()
  return result
}

/** The commit that `base` or `since` names. */
export function commitOf(
  workspace: Workspace,
  { base, since }: Pick<LintOptions, 'base' | 'since'>,
): string | undefined {
  const ref = base ?? since
  if (ref === undefined) return undefined
  if (workspace.setup.machine.home !== undefined)
    throw new UsageError('a revision holds no home folder, so --base cannot go with --home')
  const git = workspace.checkout('comparing with a revision').git('comparing with a revision')
  return (base === undefined ? git.commitOf(ref) : undefined) ?? git.mergeBase(ref)
}

export function basesOf(workspace: Workspace, options: LintOptions): string[] {
  const commit = commitOf(workspace, options)
  if (commit !== undefined) return [commit]
  return options.preCommit ? workspace.checkout('a hook').git('a hook').parentsOfStaged() : []
}

/** The occurrences that have a place in the paths that were asked about. */
export function touching({ tree, paths }: Workspace, occurrences: readonly Occurrence[]): readonly Occurrence[] {
  if (paths.length === 0 || paths.includes('')) return occurrences
  const wanted = paths.flatMap((path) => [path, tree.realPath(path) ?? path])
  const isWanted = (path: string): boolean => wanted.some((each) => isWithin(each, path))
  return occurrences.filter((each) => [each, ...(each.related ?? [])].some(({ at }) => isWanted(at.path)))
}

/** A commit does not hold the files of its submodules, so it cannot tell what is new in them. */
export const isInSubmodule = (commit: Tree, path: string): boolean =>
  commit.store.nestedRepositories().some((folder) => isWithin(folder, path))

/** A partial clone can have a commit without the content of its files. */
export class IncompleteBase extends UsageError {}

/** Call it after both trees were read. A file that failed would otherwise count as having been empty. */
export function demandComplete(base: Tree, now: Tree): void {
  const missing = [...base.failures.keys()].find((path) => !now.failures.has(path))
  if (missing !== undefined)
    throw new IncompleteBase(`git lacks ${missing} as the base has it, and cannot fetch it; clone without a filter`)
}

/** The occurrences that none of `bases` has. */
export function newSince(workspace: Workspace, outcome: Outcome, bases: readonly string[]): readonly Occurrence[] {
  const setup = { ...workspace.setup, onProgress: undefined }
  let fresh = outcome.occurrences
  for (const commit of bases) {
    if (fresh.length === 0) break
    const before = workspace.checkout('a base').commit(commit)
    // Today's baseline applies to both sides, or what it accepts would excuse a second fault of the same kind.
    const known = knownIn(before, check(before, setup, readBaseline(workspace.tree)).occurrences)
    demandComplete(before, outcome.repository.tree)
    const comparable = fresh.filter(({ at }) => !isInSubmodule(before, at.path))
    fresh = subtract(comparable, known, outcome.repository.tree, before).fresh
  }
  return fresh
}

/** The result for the paths that were asked about, less what any of `bases` already had. */
export function judge(workspace: Workspace, outcome: Outcome, bases: readonly string[]): LintResult {
  const shown = touching(workspace, outcome.occurrences)
  const fresh = bases.length === 0 ? shown : touching(workspace, newSince(workspace, outcome, bases))
  return resultOf(outcome, workspace.setup, shown, fresh)
}
