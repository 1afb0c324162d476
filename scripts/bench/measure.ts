import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

/** A Node program to time, as a whole process. */
export interface Program {
  /** The script and its arguments. */
  args: readonly string[]
  /** Runs before each start, outside the timing. */
  prepare?: () => void
  /** In milliseconds. A longer run is stopped with `TooSlow`. */
  limit?: number
}

export interface Measurement {
  milliseconds: number
  baselineMilliseconds: number
  /** The median of the ratios within pairs. */
  ratio: number
  peakMiB: number
}

export interface Setting {
  repository: string
  /** A folder for scratch files, which is also the programs' home. */
  scratch: string
  runs: number
}

export class TooSlow extends Error {}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2
}

/** Runs the two in turn, so that a slow spell of the machine hits both. The untimed first run warms every cache. */
export function measure(program: Program, baseline: Program, setting: Setting): Measurement {
  time(program, setting)
  const pairs = Array.from({ length: setting.runs }, (_, run) => {
    if (run % 2 === 0) return { own: time(program, setting), base: time(baseline, setting) }
    return { base: time(baseline, setting), own: time(program, setting) }
  })
  return {
    milliseconds: median(pairs.map(({ own }) => own)),
    baselineMilliseconds: median(pairs.map(({ base }) => base)),
    ratio: median(pairs.map(({ own, base }) => own / base)),
    peakMiB: peakMiB(program, setting),
  }
}

/** The peak resident size, from a run of its own, because the probe takes time to load. */
function peakMiB(program: Program, setting: Setting): number {
  const probe = path.join(setting.scratch, 'peak.cjs')
  const report = path.join(setting.scratch, 'peak.txt')
  const write = `require('node:fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`
  fs.writeFileSync(probe, `process.on('exit', () => ${write})`)
  fs.rmSync(report, { force: true })
  time({ ...program, args: ['--require', probe, ...program.args] }, setting)
  return Number(fs.readFileSync(report, 'utf8')) / 1024
}

function time({ args, prepare, limit }: Program, { repository, scratch }: Setting): number {
  prepare?.()
  const env = { PATH: process.env.PATH, HOME: scratch, TMPDIR: scratch }
  const start = performance.now()
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd: repository,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: Infinity,
    timeout: limit,
  })
  const elapsed = performance.now() - start
  if (error && 'code' in error && error.code === 'ETIMEDOUT') throw new TooSlow()
  // Linters exit with 1 for findings, but so does Node when it crashes.
  const output = `${String(stdout)}${String(stderr)}`
  if (!error && (status === 0 || (status === 1 && output !== '' && !/^Node\.js v\d/m.test(output)))) return elapsed
  throw new Error(`${args.join(' ')} failed: ${error?.message ?? output.slice(-2000)}`)
}
