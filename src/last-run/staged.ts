// Most commits touch nothing that a run reads. The pre-commit hook then prints its last verdict.
import { Git } from '../tree/git.ts'
import { folderOf } from '../tree/paths.ts'
import { allChanges, changesSince, type ChangeList } from '../tree/scan.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy } from '../util/collections.ts'
import { dependenciesOf, isAffected, type Dependencies } from './dependencies.ts'
import { Records } from './records.ts'
import { stagedChange, stagedSince } from './staged-change.ts'

interface StagedRun {
  /** With `staged`, the index that was read. */
  commit: string
  staged: ChangeList
  dependencies: Dependencies
  filesByFolder: [folder: string, files: number][]
  /** What the hook prints where nothing is new. */
  verdict: string
}

const recordsIn = (root: string): Records<StagedRun> => new Records(root, 'staged-runs')

/** `tree` is the index, after the run that `key` names has read it. */
export function recordStagedRun(tree: Tree, key: string, verdict: string): void {
  const git = new Git(tree.root)
  const commit = git.commitOf('HEAD')
  const staged = commit && stagedSince(git, commit)?.files
  const dependencies = dependenciesOf(tree)
  if (!staged || !dependencies) return
  const filesByFolder = Array.from(groupBy(tree.store.files(), folderOf), ([folder, files]): [string, number] => [
    folder,
    files.length,
  ])
  recordsIn(tree.root).write(key, { commit, staged: [...staged], dependencies, filesByFolder, verdict })
}

/** The last run's verdict, if HEAD and the index would both give a run the answers that it got. */
export function stagedVerdict(root: string, key: string): string | undefined {
  const run = recordsIn(root).read(key)
  const git = new Git(root)
  const change = run && stagedChange(git)
  const now = run && change?.files.size ? stagedSince(git, run.commit)?.files : undefined
  if (!run || !change || !now) return undefined
  const filesByFolder = new Map(run.filesByFolder)
  const affected = isAffected(run.dependencies, allChanges(changesSince(new Map(run.staged), now), change.files), {
    keepsFolder: (folder, paths) => (filesByFolder.get(folder) ?? 0) > paths.length,
    // Both sides hold what earlier commits did to a word, so only this change can make a finding new.
    mayMove: (word) => change.lines.includes(word),
  })
  return affected ? undefined : run.verdict
}
