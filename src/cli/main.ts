#!/usr/bin/env node
// People wait for a lint many times an hour, so this answers before the linter is even loaded, where it can.
import { isHookCall, runHook } from '../hooks/respond.ts'
import { stagedVerdict } from '../last-run/staged.ts'
import { isUpToDate, workingTreeRuns, type Output } from '../last-run/working-tree.ts'
import { scanCheckout, type Scan } from '../tree/scan.ts'
import { currentRepository, runKey } from './run-key.ts'

const args = process.argv.slice(2)
let scan: Scan | undefined

/** Only a run that can be repeated leaves a record, so the arguments need no parsing here. */
async function recordedOutput(): Promise<Output | undefined> {
  const root = currentRepository()
  if (root === undefined) return undefined
  if (args.includes('--pre-commit')) {
    const verdict = stagedVerdict(root, runKey())
    return verdict === undefined ? undefined : { stdout: `${verdict}\n`, exitCode: 0 }
  }
  const run = workingTreeRuns(root).read(runKey())
  scan = run && (await scanCheckout(root))
  return run && scan && isUpToDate(run, scan) ? run.output : undefined
}

function print({ stdout, exitCode }: Output): void {
  process.exitCode = exitCode
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe.
    if (error.code === 'EPIPE') return
    console.error(`agentsmd-check: cannot write the output: ${error.message}`)
    process.exitCode = 2
  })
  process.stdout.write(stdout)
}

// All output is written by then, and Node would go on to free its heap piece by piece.
process.once('beforeExit', () => process.exit())

if (isHookCall(args)) print({ stdout: await runHook(args[2], args[3]), exitCode: 0 })
else {
  const output = await recordedOutput().catch(() => undefined)
  if (output) print(output)
  else await (await import('./full-run.ts')).runProgram(scan)
}
