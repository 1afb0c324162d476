import os from 'node:os'
import { count, thousands } from '../../src/util/wording.ts'
import { OTHERS_LIMIT_MS } from './other-linters.ts'

/** A run that was stopped counts as endless. */
export const duration = (milliseconds: number): string =>
  milliseconds === Infinity ? `over ${duration(OTHERS_LIMIT_MS)}` : `${thousands(Math.round(milliseconds))} ms`

export const table = (header: readonly string[], rows: readonly string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

export function method(runs: number): string {
  const machine = `${count(os.availableParallelism(), 'core')} of ${os.cpus()[0]?.model ?? os.arch()}`
  return `Medians of ${count(runs, 'run')}; Node ${process.version}, ${os.type()}, ${machine}.`
}
