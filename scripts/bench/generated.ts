// Generated repositories: the same on every machine, so that ratios compare.
import path from 'node:path'
import { thousands } from '../../src/util/wording.ts'
import { runGit } from './git.ts'
import { measure, peakMiB, type Program, type Setting } from './measure.ts'
import { afterEdit, asHook, bundleBaseline, coldRun, NODE_ALONE, splitting } from './programs.ts'
import { duration, table } from './report.ts'
import { ensureRepository, type Shape } from './repository.ts'
import type { Plan } from './plan.ts'

export const SHAPES = {
  small: { packages: 4, paths: 3000, bytes: 10_000, bridged: true },
  medium: { packages: 20, paths: 5000, bytes: 4096, bridged: true },
  large: { packages: 500, paths: 50_000, bytes: 4096, bridged: false },
  huge: { packages: 5000, paths: 500_000, bytes: 4096, bridged: false },
} satisfies Record<string, Shape>

export type Size = keyof typeof SHAPES

/** The repositories are made in `folder`, or found there. */
export function timeGenerated({ cli, others, runs, scratch }: Plan, sizes: readonly Size[], folder: string): string {
  const baseline = bundleBaseline(scratch)
  const rows = sizes.flatMap((size) => {
    const repository = path.join(folder, size)
    const setting: Setting = { repository, scratch, runs }
    const row = (name: string, program: Program, against: Program): string[] => {
      console.error(`${size}: timing ${name}`)
      runGit(repository, 'reset', '--quiet', '--hard')
      const timed = measure(program, against, setting)
      if (!timed) return [size, name, duration(Infinity), '', '']
      const ratio = `${timed.ratio.toFixed(2)} × ${against === baseline ? 'baseline' : 'Node alone'}`
      const peak = peakMiB(program, setting)
      return [size, name, duration(timed.milliseconds), ratio, peak ? `${thousands(Math.round(peak))} MiB` : '']
    }
    console.error(`${size}: preparing the repository`)
    ensureRepository(repository, SHAPES[size])
    return [
      row('No cache', coldRun(cli), baseline),
      row('One instruction file changed', afterEdit(cli, repository), baseline),
      row('Hook, source file changed', asHook(cli, repository), NODE_ALONE),
      row('`split`, every chain over', splitting(cli, SHAPES[size].bytes, scratch), baseline),
      ...others.map(([name, program]) => row(name, program, baseline)),
    ]
  })
  return table(['Repository', 'Run', 'Time', 'Ratio', 'Peak memory'], rows)
}
