// The lints whose output `main.ts` can print again.
import { judge } from '../api/filter-results.ts'
import { lint, type LintOptions } from '../api/lint.ts'
import { checkCommit, checkScan } from '../api/recorded-lint.ts'
import type { LintResult } from '../engine/result.ts'
import { recordStagedRun } from '../last-run/staged.ts'
import { silencedLines } from '../report/silenced.ts'
import { formatCleanCommit } from '../report/text.ts'
import { scanCheckout, type Scan } from '../tree/scan.ts'
import { emit } from './output.ts'
import { currentRepository, runKey } from './run-key.ts'

/** Prints a result and sets the exit code. Returns what it printed. */
type Report = (result: LintResult) => string

let earlierScan: Scan | undefined

export function adoptScan(scan: Scan | undefined): void {
  earlierScan = scan
}

/** Whether the repository around the working directory alone decides the result. */
const isSelfContained = ({ cache, config, home, fetch, base, paths = [] }: LintOptions): boolean =>
  cache !== false &&
  config === undefined &&
  !home &&
  !fetch &&
  base === undefined &&
  paths.every((path) => path === '.')

export async function runPreCommit(options: LintOptions, report: Report): Promise<void> {
  const { result, tree, isClean, notices } = await checkCommit(options)
  const verdict = formatCleanCommit(notices)
  // The verdict is kept for later commits, which silence nothing.
  if (isClean) emit(`${formatCleanCommit([...silencedLines(result), ...notices])}\n`)
  else report(result)
  if (isSelfContained(options)) recordStagedRun(tree, runKey(), verdict)
}

/** For a lint that writes to stdout alone. */
export async function runRecorded(options: LintOptions, report: Report): Promise<void> {
  const root = isSelfContained(options) && !options.staged && !options.preCommit ? currentRepository() : undefined
  const scan = root === undefined ? undefined : (earlierScan ?? (await scanCheckout(root)))
  if (!scan) return void report(await lint(options))
  const { workspace, outcome, record } = await checkScan(scan, options)
  const stdout = report(judge(workspace, outcome, []))
  workspace.close()
  record(runKey(), { stdout, exitCode: Number(process.exitCode ?? 0) })
}
