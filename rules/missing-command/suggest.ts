import { projectOf } from '../../src/project/project.ts'
import type { Task, TaskCommand } from '../../src/project/tasks.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Related } from '../../src/rule/rule.ts'
import { unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { isForbidden } from '../shared/forbidden-commands.ts'
import { spellCommand } from '../shared/guide.ts'

export const commandsFor = (repository: Repository, file: InstructionFile, task: Task): TaskCommand[] =>
  projectOf(repository.tree)
    .checksFor(task, file.scope.folder)
    .filter(({ command }) => !isForbidden(repository, file, command))

export const describeCommands = (commands: readonly TaskCommand[], { scope }: InstructionFile): string =>
  `${listOf(unique(commands.map((each) => spellCommand(each, scope.folder))), 5)}, from ${listOf(unique(commands.map(({ source }) => source)), 3)}`

export const placesInCi = (commands: readonly TaskCommand[]): Related[] =>
  unique(commands.flatMap(({ at }) => at ?? [])).map((at) => ({ at, label: 'CI runs this' }))

/** Whether a linked page or a skill of the project's own gives the command. */
export const isOnPage = (repository: Repository, task: Task): boolean =>
  repository.onDemandFiles.some(
    (file) => !file.installed && repository.analyse(file, taskMentions).given.includes(task),
  )
