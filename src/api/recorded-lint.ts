// Runs that leave a record, so that a later one can be skipped or can take this one as its base.
import { BASELINE_NAME, readBaseline } from '../engine/baseline.ts'
import { checkFirst, type Outcome } from '../engine/check.ts'
import type { LintResult } from '../engine/result.ts'
import { isSource } from '../history/source-files.ts'
import { dependenciesOf, type Dependencies } from '../last-run/dependencies.ts'
import { unchangedWords, workingTreeRuns, type Output } from '../last-run/working-tree.ts'
import { reuseScan } from '../tree/checkout.ts'
import type { Scan } from '../tree/scan.ts'
import type { Tree } from '../tree/tree.ts'
import { digest } from '../util/digest.ts'
import { basesOf, knownFindings } from './bases.ts'
import { judge } from './filter-results.ts'
import type { LintOptions } from './lint.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

export interface CommitCheck {
  result: LintResult
  /** The staged files, with what was read of them. */
  tree: Tree
  /** A commit is in the making, and has no new finding. */
  isClean: boolean
  /** Those of the result's that bear on a commit. What history lacks concerns only older findings. */
  notices: string[]
}

/** As `lint` with `preCommit`, and what the hook needs to answer for later commits too. */
export async function checkCommit(options: LintOptions): Promise<CommitCheck> {
  const workspace = await openWorkspace(options, options.paths ?? [], true)
  const { tree, setup } = workspace
  const bases = basesOf(workspace, options)
  const result = judge(workspace, await checkFirst(tree, setup, readBaseline(tree)), bases)
  workspace.close()
  const notices = result.notices.filter((notice) => !setup.history.notices.includes(notice))
  return { result, tree, isClean: bases.length > 0 && result.findings.length === 0, notices }
}

export interface ScanCheck {
  workspace: Workspace
  outcome: Outcome
  /** Names all that decides a base's findings, apart from its own files. */
  setupHash: string
  /** Call it once the tree has been read for the last time. Returns what the run depends on, if that is known. */
  record: (key: string, output?: Output) => Dependencies | undefined
}

/** Runs the rules on the working tree that was scanned. */
export async function checkScan(scan: Scan, options: LintOptions): Promise<ScanCheck> {
  reuseScan(scan)
  const workspace = await openWorkspace(options, options.paths ?? [])
  const { tree, setup } = workspace
  const last = tree.reads.beyondGit ? undefined : workingTreeRuns(tree.root).latest(({ base }) => base !== undefined)
  for (const [word, holder] of last ? unchangedWords(last, scan, isSource) : []) tree.knownWords.set(word, holder)
  const outcome = await checkFirst(tree, setup, readBaseline(tree))
  const rules = setup.rules.map(({ id, summary }) => [id, summary])
  const baseline = tree.source(BASELINE_NAME)?.text
  const setupHash = digest(JSON.stringify([scan.fingerprint.head, options.since, setup.policy.config, rules, baseline]))
  const record: ScanCheck['record'] = (key, output) => {
    const base = options.rules || options.tools ? undefined : { ...knownFindings(outcome), setup: setupHash }
    const dependencies = dependenciesOf(tree)
    if (dependencies)
      workingTreeRuns(tree.root).write(key, { fingerprint: scan.fingerprint, dependencies, base, output })
    return dependencies
  }
  return { workspace, outcome, setupHash, record }
}
