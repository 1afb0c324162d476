import path from 'node:path'
import { runGit } from './git.ts'
import { median, node, timeProgram, type Sample, type Setting } from './measure.ts'
import { duration } from './report.ts'

/** One row of a table. */
export interface Use {
  name: string
  /** Sets the repository up, outside the timing, and runs once. */
  time(setting: Setting): Sample | Promise<Sample>
}

export interface Plan extends Omit<Setting, 'repository'> {
  uses: readonly Use[]
  runs: number
}

/** The median for each use. They take turns, so that a slow spell of the machine hits all. */
export async function timeUses({ uses, runs, ...plan }: Plan, repository: string): Promise<Sample[]> {
  const setting = { ...plan, repository }
  const head = runGit(repository, 'rev-parse', 'HEAD').trim()
  const samples = uses.map((): Sample[] => [])
  // This fills the caches of the disk, of compiled code and of the repository.
  timeProgram({ command: node(plan.cli) }, setting)
  for (let run = 0; run < runs; run++) {
    for (const [index, use] of uses.entries()) {
      try {
        const sample = await use.time(setting)
        samples[index]?.push(sample)
        console.error(`${path.basename(repository)}: ${use.name}: ${duration(sample.milliseconds)}`)
      } finally {
        runGit(repository, 'add', '--all')
        runGit(repository, 'reset', '--quiet', '--hard', head)
      }
    }
  }
  return samples.map((own) => ({
    milliseconds: median(own.map(({ milliseconds }) => milliseconds)),
    peakMiB: median(own.map(({ peakMiB = 0 }) => peakMiB)),
  }))
}
