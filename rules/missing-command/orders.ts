import type { Project } from '../../src/project/project.ts'
import type { Task, TaskCommand } from '../../src/project/tasks.ts'
import { instructions } from '../../src/prose/extract/instructions.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { groupBy } from '../../src/util/collections.ts'
import { guideFor } from '../shared/guide.ts'
import { addToSentence } from './fix.ts'
import { commandsFor, describeCommands, isOnPage, placesInCi } from './suggest.ts'

const DOING: Record<Task, string> = {
  test: 'run the tests',
  lint: 'lint',
  build: 'build',
  format: 'format the code',
  typecheck: 'check types',
}
/** With more, the command depends on the change, and no one of them belongs in the sentence. */
const MAX_COMMANDS = 3

/** Sentences that order a check for which the guide has no command. */
export function unansweredOrders(repository: Repository, file: InstructionFile): Report[] {
  const open = repository.analyse(file, taskMentions).demands.flatMap((demand) => {
    const guide = guideFor(repository, file.scope.folder)
    if (!repository.analyse(file, instructions)[demand.statement] || guide.gives(demand.task)) return []
    const commands = commandsFor(repository, file, demand.task)
    const isAnswered = commands.every((command) => demand.namesTool && isBareTool(guide.project, command))
    return isAnswered ? [] : { demand, commands }
  })
  return [...groupBy(open, ({ demand }) => demand.statement).values()].flatMap((sentence) => {
    const fix = addToSentence(
      file,
      sentence[0].demand,
      sentence.flatMap(({ commands }) => commands),
    )
    return sentence.map(({ demand, commands }) => ({
      at: file.source.place(demand),
      message: `The instructions say to ${DOING[demand.task]} but never give the command`,
      help: `name it: ${describeCommands(commands, file)}`,
      related: placesInCi(commands),
      key: `${demand.task} ${file.source.text.slice(demand.start, demand.end)}`,
      group: `${demand.task} ${commands[0]?.source}`,
      ...((demand.namesTool || isOnPage(repository, demand.task)) && { severity: 'note' }),
      ...(sentence.every((each) => each.commands.length <= MAX_COMMANDS) && { fix }),
    }))
  })
}

/** It adds nothing to the tool's name. */
const isBareTool = (project: Project, { command, folder }: TaskCommand): boolean =>
  project
    .follow(command, folder)
    .every(({ args, variables }) => [...args, ...variables].every((word) => word === '.' || word === 'run'))
