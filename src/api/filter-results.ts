import type { Outcome } from '../engine/check.ts'
import { inOrder, type Occurrence } from '../engine/occurrence.ts'
import { buildResult, type LintResult } from '../engine/result.ts'
import { isWithin } from '../tree/paths.ts'
import { listOf } from '../util/wording.ts'
import { lintedBase, newSince, openBase, replacedValues } from './bases.ts'
import { noteUnlinted } from './named-paths.ts'
import { findSilenced } from './silenced.ts'
import type { Workspace } from './workspace.ts'

const involvedPaths = (occurrence: Occurrence): string[] =>
  [occurrence, ...(occurrence.related ?? [])].map(({ at }) => at.path)

/** The occurrences that have a place in the paths that were asked about, and none in a file that we could not get. */
export function touching({ tree, paths }: Workspace, occurrences: readonly Occurrence[]): readonly Occurrence[] {
  const judged = occurrences.filter((each) => !involvedPaths(each).some((path) => tree.unfetched.has(path)))
  if (paths.length === 0 || paths.includes('')) return judged
  const wanted = paths.flatMap((path) => [path, tree.realPath(path) ?? path])
  const isWanted = (path: string): boolean => wanted.some((each) => isWithin(each, path))
  return judged.filter((each) => involvedPaths(each).some(isWanted))
}

/** The outcome in which the baseline no longer accepts any of `refused`. */
function withoutAccepting(outcome: Outcome, refused: readonly Occurrence[]): Outcome {
  const reported = new Set([...outcome.occurrences, ...refused])
  const accepted = outcome.accepted.filter((each) => !reported.has(each))
  return { ...outcome, occurrences: [...reported].sort(inOrder), accepted }
}

function noteUnfetched({ repository: { tree } }: Outcome): void {
  if (tree.unfetched.size === 0) return
  tree.notices.add(
    `Not checked: ${listOf([...tree.unfetched].sort(), 3)}, which this partial clone lacks, and a lint never fetches; ` +
      'check out without a filter such as blob:none, which a sparse checkout may imply.',
  )
}

/** The result for the paths that were asked about, less what any of `bases` already had. */
export function judge(workspace: Workspace, checked: Outcome, bases: readonly string[]): LintResult {
  const today = withoutAccepting(checked, replacedValues(workspace, checked))
  const trees = bases.map((commit) => openBase(workspace, commit, today.repository.tree))
  const fresh =
    trees.length === 0
      ? undefined
      : newSince(
          workspace,
          today,
          trees.map((tree) => lintedBase(workspace, tree, today.repository.tree)),
        )
  const outcome = withoutAccepting(today, fresh ?? [])
  noteUnlinted(workspace, outcome)
  noteUnfetched(outcome)
  const shown = touching(workspace, outcome.occurrences)
  // What a merge brings from one side is not its own edit.
  const [base] = trees.length === 1 ? trees : []
  const silenced = base ? findSilenced(workspace, outcome, base, (some) => touching(workspace, some)) : []
  return { ...buildResult(outcome, workspace.setup, shown, fresh && touching(workspace, fresh)), silenced }
}
