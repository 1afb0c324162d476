// The job that a command of CI belongs to. Only a GitHub workflow tells its system and secrets.
import type { CiCommand } from '../../project/ci/index.ts'
import { readYamlFile } from '../../project/ci/step.ts'
import { entriesOf, itemsOf } from '../../project/data-file.ts'
import type { Project } from '../../project/project.ts'
import { dig, stringsOf } from '../../util/collections.ts'

export interface JobCommand extends CiCommand {
  /** The same for all commands of one job. */
  job: string
  /** Set where it does not run on Linux. */
  system: 'Windows' | 'macOS' | undefined
  /** The variables that CI fills from its secrets. */
  secrets: string[]
}

const SYSTEM_TEST = /(?:== *|(?<!! *)(?:startsWith|contains)\([^,]*, *)'(windows|macos)/i

export function withJob(project: Project, ci: CiCommand): JobCommand {
  const { path, line } = ci.at
  const file = path.startsWith('.github/workflows/') ? readYamlFile(project, path) : undefined
  const startsAbove = (...keys: (string | number)[]): boolean =>
    file !== undefined && file.source.lineOf(file.offsetOf(keys)) <= line
  const [id = '', job] = entriesOf(dig(file?.value, 'jobs')).findLast(([key]) => startsAbove('jobs', key)) ?? []
  const step = itemsOf(dig(job, 'steps')).findLast((_, index) => startsAbove('jobs', id, 'steps', index))
  const condition = stringsOf(dig(step, 'if')).join('')
  const runner = stringsOf(dig(job, 'runs-on')).join(' ')
  const host = (/\|\|/.test(condition) ? undefined : SYSTEM_TEST.exec(condition)?.[1]) ?? runner
  const system = /ubuntu|linux/i.test(host) ? '' : host.toLowerCase()
  return {
    ...ci,
    job: `${path} ${id}`,
    system: system.includes('windows') ? 'Windows' : system.includes('macos') ? 'macOS' : undefined,
    secrets: ci.variables.flatMap((each) => /^(\w+)=\$\{\{ *secrets\.(?!GITHUB_TOKEN)/.exec(each)?.[1] ?? []),
  }
}
