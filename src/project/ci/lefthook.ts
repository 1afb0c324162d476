import type { KeyPath } from '../../text/yaml.ts'
import { dig } from '../../util/collections.ts'
import { asString, entriesOf, itemsOf } from '../data-file.ts'
import type { Project } from '../project.ts'
import { readFirst, type Step } from './step.ts'

const FILES = ['lefthook.yml', 'lefthook.yaml', '.lefthook.yml', '.lefthook.yaml', '.config/lefthook.yml']
const FILE_LIST = / ?\{(?:staged_|push_|all_)?files\}/g

export function lefthookSteps(project: Project, hooks = ['pre-commit', 'pre-push']): Step[] {
  const file = readFirst(project, FILES)
  if (!file) return []
  /** A hook, a group and a job all may hold further jobs. */
  const walk = (job: unknown, keys: KeyPath, root: string): Step[] => {
    if (!job || dig(job, 'skip') === true) return []
    const folder = project.tree.resolve('', asString(dig(job, 'root')) ?? root)
    const script = asString(dig(job, 'run'))?.replace(FILE_LIST, '')
    return [
      ...(script ? [{ source: file.source, offset: file.offsetOf([...keys, 'run']), folder, script }] : []),
      ...entriesOf(dig(job, 'commands')).flatMap(([name, each]) => walk(each, [...keys, 'commands', name], folder)),
      ...itemsOf(dig(job, 'jobs')).flatMap((each, index) => walk(each, [...keys, 'jobs', index], folder)),
      ...walk(dig(job, 'group'), [...keys, 'group'], folder),
    ]
  }
  return hooks.flatMap((hook) => walk(dig(file.value, hook), [hook], ''))
}
