import { checksGating, missingKinds } from '../../src/project/compare-gates.ts'
import { toLocalCommand } from '../../src/project/routine.ts'
import { projectOf } from '../../src/project/project.ts'
import { TASK_LABELS, TASKS, type Task, type TaskCommand } from '../../src/project/tasks.ts'
import { instructions } from '../../src/prose/extract/instructions.ts'
import { says } from '../../src/prose/tokenize/phrases.ts'
import { taskMentions, type Demand } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { isOutside } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { isForbidden } from '../shared/forbidden-commands.ts'
import {
  causeOf,
  isHooked,
  delegatedAround,
  runsAround,
  filesAround,
  runsOf,
  spellCommand,
} from '../shared/guide-commands.ts'
import { addBeside, addSection, addToSentence } from './fix.ts'

const DOING: Record<Task, string> = {
  test: 'run the tests',
  lint: 'lint',
  build: 'build',
  format: 'format the code',
  typecheck: 'check types',
}
/** With more, the command depends on the change, and no one of them belongs in the sentence. */
const MAX_COMMANDS = 3
/** What an agent needs first, where CI does not say. */
const ESSENTIAL: readonly Task[] = ['test', 'lint', 'build']
/** A shorter file is a pointer or a memo. */
const MIN_GUIDE_STATEMENTS = 10
const MANIFEST = '{ "scripts": { "test": "vitest run" } }\n'

export default defineRule({
  id: 'missing-command',
  severity: 'warning',
  summary: 'The instructions never give the command for building, testing or linting, though the project defines one.',
  why: `An agent that is told to "run the tests" has to search for the command or guess it, and a guess may be the wrong
package manager, a watch mode that never ends, or half of the suite. The rule reports:

- a sentence that orders a test, lint, format, type check or build, where no file for that folder gives the command;
- a list of commands that has none for a kind of check that [gates](../ecosystems.md#what-gates-a-pull-request) the same code;
- instructions with no command for testing or linting at all.

It gives the command of CI, else that of the nearest manifest, else those of the manifests one folder down. It is a note
where the text names the tool, a linked page or a git hook has the command, or nothing orders or gates the check.`,
  limits: ['A script that runs no tool that we know is judged by its name.'],
  fixes: 'With `--unsafe`, writes the command into the sentence or the list.',
  examples: [
    {
      title: 'Tests are demanded without their command',
      files: { 'AGENTS.md': '- Run the tests before every commit.\n', 'package.json': MANIFEST },
      findings: ['AGENTS.md:1:3 The instructions say to run the tests but never give the command'],
    },
    {
      title: 'The command is given',
      files: { 'AGENTS.md': '- Run `npm test` before every commit.\n', 'package.json': MANIFEST },
      findings: [],
    },
  ],
  yieldsTo: ['ci-mismatch'],
  check(repository) {
    const files = repository.files.filter(({ path }) => !isOutside(path))
    // What arrives through an import may be written for people.
    const guides = files.filter(({ via }) => via === 'name')
    const unanswered = guides.flatMap((file) => unansweredDemands(repository, file))
    return [
      ...(unanswered.length > 0 ? unanswered : noCommandAtAll(repository, files)),
      ...omittedGates(repository, guides, unanswered),
    ]
  },
  collapse: inPlaces,
})

function unansweredDemands(repository: Repository, file: InstructionFile): Report[] {
  const open = repository.analyse(file, taskMentions).demands.flatMap((demand) => {
    if (
      !repository.analyse(file, instructions)[demand.statement] ||
      filesAround(repository, file).some((other) => gives(repository, other, demand.task))
    )
      return []
    const commands = commandsFor(repository, file, demand.task)
    return commands.length > 0 && !isPlainTool(repository, demand, commands) ? { demand, commands } : []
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
      help: `name it: ${describe(commands, file)}`,
      related: commands.flatMap(({ at }) => (at ? { at, label: 'CI runs this' } : [])),
      key: `${demand.task} ${file.source.text.slice(demand.start, demand.end)}`,
      group: `${demand.task} ${commands[0]?.source}`,
      ...((demand.namesTool || isOnPage(repository, demand.task)) && { severity: 'note' }),
      ...(commands.length <= MAX_COMMANDS && { fix }),
    }))
  })
}

/** The checks of CI for which a guide that lists its commands has none. */
function omittedGates(
  repository: Repository,
  files: readonly InstructionFile[],
  demanded: readonly Report[],
): Report[] {
  const project = projectOf(repository.tree)
  const guides = files.flatMap((file) => {
    const own = repository
      .analyse(file, taskMentions)
      .commands.flatMap((command) => runsOf(repository, file, command).map((run) => ({ command, run })))
    const kinds = unique(own.flatMap(({ run }) => run.tasks[0] ?? [])).length
    return kinds > 1 ? { file, own, kinds } : []
  })
  const told = new Set<string>()
  return guides
    .sort((a, b) => a.file.scope.folder.length - b.file.scope.folder.length || b.kinds - a.kinds)
    .flatMap(({ file, own }) => {
      const checks = checksGating(
        project,
        own.map(({ run }) => run),
      ).filter(({ gate }) => !gate.isHook)
      return missingKinds(project, checks, runsAround(repository, file)).flatMap((check): Report[] => {
        const { gate, task, run } = check
        const cause = causeOf(check)
        const isSettled =
          delegatedAround(repository, file).includes(task) || isForbidden(repository, file, gate.command)
        const neighbour = own.find((each) => each.run.language === run.language)?.command
        if (!neighbour || isSettled || told.has(cause) || demanded.some(({ key }) => key?.startsWith(task))) return []
        told.add(cause)
        const command = toLocalCommand(gate)
        return [
          {
            at: file.source.place(neighbour),
            message: `The instructions give no command for ${TASK_LABELS[task]}, which CI runs on ${run.language} code`,
            help: `add ${describe([command], file)}`,
            related: [{ at: gate.at, label: 'CI runs this' }],
            key: cause,
            causes: [cause],
            fix: addBeside(file, neighbour, task, command),
            ...((isHooked(repository, file, check) || isOnPage(repository, task)) && { severity: 'note' }),
          },
        ]
      })
    })
}

function gives(repository: Repository, file: InstructionFile, task: Task): boolean {
  const { given, commands } = repository.analyse(file, taskMentions)
  return (
    given.includes(task) ||
    commands.some((command) => runsOf(repository, file, command).some(({ tasks }) => tasks.includes(task)))
  )
}

/** Whether a linked page or a skill of the project's own gives the command. */
const isOnPage = (repository: Repository, task: Task): boolean =>
  repository.onDemandFiles.some(
    (file) => !file.installed && repository.analyse(file, taskMentions).given.includes(task),
  )

const commandsFor = (repository: Repository, file: InstructionFile, task: Task): TaskCommand[] =>
  projectOf(repository.tree)
    .checksFor(task, file.scope.folder)
    .filter(({ command }) => !isForbidden(repository, file, command))

/** The sentence names the tool, and the project's command adds nothing to that. */
const isPlainTool = ({ tree }: Repository, { namesTool }: Demand, commands: readonly TaskCommand[]): boolean =>
  namesTool &&
  commands.every(({ command, folder }) =>
    projectOf(tree)
      .follow(command, folder)
      .every(({ args, variables }) => [...args, ...variables].every((word) => word === '.' || word === 'run')),
  )

const describe = (commands: readonly TaskCommand[], { scope }: InstructionFile): string =>
  `${listOf(unique(commands.map((each) => spellCommand(each, scope.folder))), 5)}, from ${listOf(unique(commands.map(({ source }) => source)), 3)}`

function noCommandAtAll(repository: Repository, files: readonly InstructionFile[]): Report[] {
  if (files.some((file) => gives(repository, file, 'test') || gives(repository, file, 'lint'))) return []
  // Text that we could not read may hold commands.
  if (files.some(({ source, document }) => source.partial || document.unparsed.length > 0)) return []
  const [main] = files
    .filter(({ via, scope }) => via === 'name' && scope.folder === '' && !scope.globs && !scope.onRequest)
    .filter(({ document }) => document.statements.some(({ text }) => !text.startsWith('@')))
    .sort((a, b) => b.source.textBytes - a.source.textBytes)
  if (!main) return []
  // A file that sends the agent on to pages or skills is slim on purpose.
  if (isOnPage(repository, 'test') || isOnPage(repository, 'lint')) return []
  // The commands may be in a misplaced file, which is another rule's fault to report.
  const misplaced = projectOf(repository.tree)
    .paths.endingWith('AGENTS.md')
    .filter((path) => !repository.isReceived(path))
  if (misplaced.some((path) => path.startsWith('.'))) return []
  const byTask = TASKS.map((task): [Task, TaskCommand[]] => [
    task,
    files.some((file) => gives(repository, file, task))
      ? []
      : commandsFor(repository, main, task).filter(({ at }) => at ?? ESSENTIAL.includes(task)),
  ])
  const commands = byTask.flatMap(([, own]) => own)
  const gated = commands.flatMap(({ at }) => (at ? { at, label: 'CI runs this' } : []))
  const isRouting = says(main.source.text, 'routing')
  const anyCommand = files.some((file) => repository.analyse(file, taskMentions).anyCommand)
  if (
    !byTask.some(([task, own]) => task !== 'build' && own.length > 0) ||
    (gated.length === 0 && (isRouting || anyCommand))
  )
    return []
  const isSure = gated.length > 1 && !isRouting && main.document.statements.length >= MIN_GUIDE_STATEMENTS
  return [
    {
      at: main.source.top,
      ...(!isSure && { severity: 'note' }),
      related: gated,
      message: `The instructions give no command for ${anyCommand ? '' : 'building, '}testing or linting`,
      help: `add ${describe(commands, main)}`,
      fix: addSection(main, byTask),
      key: 'no command',
      wholeFile: true,
    },
  ]
}
