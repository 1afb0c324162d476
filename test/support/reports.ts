import { lint } from '../../src/index.ts'

/** What a rule yields on a repository in memory, fixes included, before the engine makes findings of it. */
export async function reportsOf(rule, files) {
  const reports = []
  const check = (repository, options) => {
    reports.push(...rule.check(repository, options))
    return []
  }
  await lint({ files, customRules: [{ ...rule, id: 'observed', check }], rules: ['observed'] })
  return reports
}
