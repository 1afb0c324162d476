import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { quietly } from './disk.ts'
import type { Git, PartialOutput } from './git.ts'

const SIZE_CHECK_MS = 20

/**
 * Like `Git.runPartial`, but git goes on while this thread is busy. A pipe would fill up, so it writes to a file without
 * a name. Nothing where that fails: the caller then runs git the usual way.
 */
export async function runInBackground(
  git: Git,
  args: readonly string[],
  input: string,
  maxBytes: number,
): Promise<PartialOutput | undefined> {
  const path = join(tmpdir(), `agentsmd-check-${randomUUID()}`)
  const file = quietly(() => openSync(path, 'wx+', 0o600))
  if (file === undefined) return undefined
  let timer: NodeJS.Timeout | undefined
  try {
    unlinkSync(path)
    const [argv, options] = git.command(args)
    const child = spawn('git', argv, { ...options, stdio: ['pipe', file, 'ignore'] })
    // The exit code tells of a git that stopped reading.
    child.stdin?.on('error', () => {}).end(input)
    timer = setInterval(() => fstatSync(file).size > maxBytes && child.kill(), SIZE_CHECK_MS)
    await once(child, 'close')
    const { size } = fstatSync(file)
    if (child.exitCode !== 0 && size <= maxBytes) return undefined
    const output = Buffer.allocUnsafe(Math.min(size, maxBytes))
    return { output: output.subarray(0, readSync(file, output, { position: 0 })), complete: size <= maxBytes }
  } catch {
    return undefined
  } finally {
    clearInterval(timer)
    closeSync(file)
  }
}
