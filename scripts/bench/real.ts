// Real repositories, with their history and skills. Each is timed in a clone, and so stays as it is.
import fs from 'node:fs'
import path from 'node:path'
import { UsageError } from '../../src/util/usage-error.ts'
import { count } from '../../src/util/wording.ts'
import { runGit } from './git.ts'
import { median } from './measure.ts'
import { duration, table } from './report.ts'
import { timeUses, type Plan } from './time-uses.ts'

export async function timeReal(plan: Plan, folder: string): Promise<string> {
  const names = fs.readdirSync(folder).filter((name) => fs.existsSync(path.join(folder, name, '.git')))
  if (names.length === 0) throw new UsageError(`${folder} holds no git checkout.`)
  const columns = plan.uses.map((): number[] => [])
  for (const name of names) {
    const clone = path.join(plan.scratch, name)
    runGit(plan.scratch, 'clone', '--quiet', '--shared', path.join(folder, name), clone)
    for (const [index, { milliseconds }] of (await timeUses(plan, clone)).entries()) columns[index]?.push(milliseconds)
    fs.rmSync(clone, { recursive: true })
  }
  const rows = plan.uses.map(({ name }, index) => {
    const times = columns[index] ?? []
    const worst = Math.max(...times)
    return [name, duration(median(times)), duration(worst), names[times.indexOf(worst)] ?? '']
  })
  return table([`Run, on ${count(names.length, 'repository', 'repositories')}`, 'Median', 'Worst', 'Worst in'], rows)
}
