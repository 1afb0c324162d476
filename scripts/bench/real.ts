// Real repositories, with their history and skills. Each is timed in a clone, and so stays as it is.
import fs from 'node:fs'
import path from 'node:path'
import { getOrInsert } from '../../src/util/collections.ts'
import { UsageError } from '../../src/util/usage-error.ts'
import { count } from '../../src/util/wording.ts'
import { runGit } from './git.ts'
import { measure, median, timeAlone, type Program, type Setting } from './measure.ts'
import type { Plan } from './plan.ts'
import { afterEdit, asHook, coldRun, printReview, withoutEvidence } from './programs.ts'
import { duration, table } from './report.ts'

function timesIn(repository: string, { cli, others, runs, scratch }: Plan): [run: string, milliseconds: number][] {
  const setting: Setting = { repository, scratch, runs }
  const alone = (program: Program): number => {
    runGit(repository, 'reset', '--quiet', '--hard')
    return timeAlone(program, setting)
  }
  const cold = measure(coldRun(cli), withoutEvidence(cli, repository, scratch), setting)
  return [
    ['No cache', cold?.milliseconds ?? Infinity],
    ['Of that, history and the source search', cold ? cold.milliseconds - cold.baselineMilliseconds : Infinity],
    ['One instruction file changed', alone(afterEdit(cli, repository))],
    ['Hook, source file changed', alone(asHook(cli, repository))],
    ['Printing a review of the code', alone(printReview(cli))],
    ...others.map(([name, program]): [string, number] => [name, alone(program)]),
  ]
}

export function timeReal(plan: Plan, folder: string): string {
  const names = fs.readdirSync(folder).filter((name) => fs.existsSync(path.join(folder, name, '.git')))
  if (names.length === 0) throw new UsageError(`${folder} holds no git checkout.`)
  const byRun = new Map<string, { name: string; milliseconds: number }[]>()
  for (const name of names) {
    const clone = path.join(plan.scratch, 'clone')
    runGit(plan.scratch, 'clone', '--quiet', '--shared', path.join(folder, name), clone)
    const times = timesIn(clone, plan)
    console.error(`${name}: ${times.map(([, milliseconds]) => duration(milliseconds)).join(', ')}`)
    for (const [run, milliseconds] of times) getOrInsert(byRun, run, () => []).push({ name, milliseconds })
    fs.rmSync(clone, { recursive: true })
  }
  const rows = [...byRun].map(([run, times]) => {
    const worst = times.reduce((a, b) => (b.milliseconds > a.milliseconds ? b : a))
    return [run, duration(median(times.map((each) => each.milliseconds))), duration(worst.milliseconds), worst.name]
  })
  return table([`Run, on ${count(names.length, 'repository', 'repositories')}`, 'Median', 'Worst', 'Worst in'], rows)
}
