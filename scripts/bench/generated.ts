// Generated repositories, which are the same on every machine.
import path from 'node:path'
import { duration, table } from './report.ts'
import { ensureRepository, type Shape } from './repository.ts'
import { timeUses, type Plan } from './time-uses.ts'

export const SHAPES = {
  small: { packages: 4, paths: 3000, bytes: 10_000, bridged: true },
  medium: { packages: 20, paths: 5000, bytes: 4096, bridged: true },
  large: { packages: 200, paths: 20_000, bytes: 4096, bridged: false },
  huge: { packages: 2000, paths: 200_000, bytes: 4096, bridged: false },
} satisfies Record<string, Shape>

export type Size = keyof typeof SHAPES

/** The repositories are made in `folder`, or found there. */
export async function timeGenerated(plan: Plan, sizes: readonly Size[], folder: string): Promise<string> {
  const rows = plan.uses.map(({ name }) => [name])
  for (const size of sizes) {
    const repository = path.join(folder, size)
    ensureRepository(repository, SHAPES[size])
    for (const [index, { milliseconds, peakMiB }] of (await timeUses(plan, repository)).entries())
      rows[index]?.push(duration(milliseconds) + (peakMiB ? `, ${Math.round(peakMiB)} MiB` : ''))
  }
  return table(['Run', ...sizes], rows)
}
