import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

type Command = readonly [program: string, ...args: string[]]

/** A program to time, as a whole process. */
export interface Program {
  command: Command
  env?: Record<string, string>
  input?: string
  /** In milliseconds. A longer run is stopped, and counts as endless. */
  limit?: number
}

export interface Setting {
  /** The bundle to time. */
  cli: string
  repository: string
  /** A folder for scratch files, which is also the programs' home. */
  scratch: string
}

export interface Sample {
  milliseconds: number
  peakMiB?: number
}

export const node = (...args: string[]): Command => [process.execPath, ...args]

export const environment = (scratch: string): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  HOME: scratch,
  TMPDIR: scratch,
})

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2
}

export function timeProgram({ command, env, input, limit }: Program, { repository, scratch }: Setting): Sample {
  const [program, ...args] = command
  const start = performance.now()
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: repository,
    env: { ...environment(scratch), ...env },
    input,
    maxBuffer: Infinity,
    timeout: limit,
  })
  const milliseconds = performance.now() - start
  if (error && 'code' in error && error.code === 'ETIMEDOUT') return { milliseconds: Infinity }
  // Linters exit with 1 for findings, but so does Node when it crashes. A hook that fails says so and exits with 0.
  const output = `${String(stdout)}${String(stderr)}`
  const isBroken = /^Node\.js v\d|agentsmd-check did not run/m.test(output)
  // `init` has done all its work when it finds that the result would not fit.
  const isRefusal = output.includes('the change would cause an error')
  if (!error && !isBroken && (status === 0 || isRefusal || (status === 1 && output !== ''))) return { milliseconds }
  throw new Error(`${command.join(' ')} failed in ${repository}: ${error?.message ?? output.slice(-2000)}`)
}

/** Runs a script in Node, which also reports its peak resident size. */
export function timeWithMemory(args: readonly string[], setting: Setting): Sample {
  const probe = path.join(setting.scratch, 'peak.cjs')
  const report = path.join(setting.scratch, 'peak.txt')
  const write = `require('node:fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`
  fs.writeFileSync(probe, `process.on('exit', () => ${write})`)
  const sample = timeProgram({ command: node('--require', probe, ...args) }, setting)
  return { ...sample, peakMiB: Number(fs.readFileSync(report, 'utf8')) / 1024 }
}
