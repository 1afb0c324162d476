import type { InstructionFile, Repository } from '../src/repository/repository.ts'
import { inPlaces } from '../src/rule/grouping.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { instructions } from '../src/prose/extract/instructions.ts'
import { says } from '../src/prose/tokenize/phrases.ts'
import { taskMentions } from '../src/references/task-mentions.ts'
import { projectOf } from '../src/project/project.ts'
import type { Task, TaskCommand } from '../src/project/tasks.ts'
import { getOrInsert, unique } from '../src/util/collections.ts'
import { listOf } from '../src/util/wording.ts'
import { foldersDownTo, isOutside } from '../src/tree/paths.ts'

const DOING: Record<Task, string> = {
  test: 'run the tests',
  lint: 'lint',
  build: 'build',
  format: 'format the code',
  typecheck: 'check types',
}
/** What an agent needs first in a file that gives no command at all. */
const ESSENTIAL: readonly Task[] = ['test', 'lint', 'build']
const MANIFEST = '{ "scripts": { "test": "vitest run" } }\n'

export default defineRule({
  id: 'missing-command',
  severity: 'warning',
  summary: 'The instructions never give the command for building, testing or linting, though the project defines one.',
  why: `An agent that is told to "run the tests" has to search for the command or guess it, and a guess may be the wrong
package manager, a watch mode that never ends, or half of the suite. One line saves that in every conversation.

The rule fires in two cases, and only where a manifest defines a command to suggest:

- A sentence calls for testing, linting, building, formatting or type checking, and no instruction file for that folder,
  above it or below it gives a command for that task. A command that runs every check, such as \`make ci\`, counts.
- No instruction file in the repository gives any command, and the root file points at no page or skill. This is one note.`,
  limits: [
    'A command on a linked page does not count, since the agent does not receive that page.',
    'Tasks are recognised by their usual names, so a test script called `prove` is not seen as one.',
  ],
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
  *check(repository) {
    const files = repository.files.filter(({ path }) => !isOutside(path))
    const unanswered = [...unansweredDemands(repository, files)]
    yield* unanswered.length > 0 ? unanswered : noCommandAtAll(repository, files)
  },
  collapse: inPlaces,
})

function* unansweredDemands(repository: Repository, files: readonly InstructionFile[]): Iterable<Report> {
  const project = projectOf(repository.tree)
  const givenIn = new Map<string, Set<Task>>()
  const givenBelow = new Map<string, Set<Task>>()
  for (const file of files) {
    for (const task of repository.analyse(file, taskMentions).given) {
      getOrInsert(givenIn, file.scope.folder, () => new Set()).add(task)
      for (const folder of foldersDownTo(file.scope.folder)) getOrInsert(givenBelow, folder, () => new Set()).add(task)
    }
  }
  for (const file of files) {
    // What arrives through an import may be written for people.
    if (file.via !== 'name') continue
    const { folder } = file.scope
    for (const demand of repository.analyse(file, taskMentions).demands) {
      const { task } = demand
      if (givenBelow.get(folder)?.has(task) || foldersDownTo(folder).some((above) => givenIn.get(above)?.has(task)))
        continue
      const found = project.commandFor(task, folder)
      if (!found || !repository.analyse(file, instructions)[demand.statement]) continue
      yield {
        at: file.source.place(demand),
        message: `The instructions say to ${DOING[task]} but never give the command`,
        help: `name it: ${spell(found, folder)}, from ${found.source}`,
        key: `${task} ${file.source.text.slice(demand.start, demand.end)}`,
        group: `${task} ${found.source}`,
      }
    }
  }
}

function noCommandAtAll(repository: Repository, files: readonly InstructionFile[]): Report[] {
  if (files.some((file) => repository.analyse(file, taskMentions).anyCommand)) return []
  // Text that we could not read may hold commands.
  if (files.some(({ source, document }) => source.partial || document.unparsed.length > 0)) return []
  const [main] = files
    .filter(({ via, scope }) => via === 'name' && scope.folder === '' && !scope.globs && !scope.onRequest)
    .filter(({ document }) => document.statements.some(({ text }) => !text.startsWith('@')))
    .sort((a, b) => b.source.textBytes - a.source.textBytes)
  const commands = ESSENTIAL.flatMap((task) => projectOf(repository.tree).commandFor(task, '') ?? [])
  if (!main || commands.length === 0) return []
  // A file that sends the agent on to pages or skills is slim on purpose.
  if (says(main.source.text, 'routing')) return []
  // The commands may be in a misplaced file, which is another rule's fault to report.
  const misplaced = projectOf(repository.tree)
    .paths.endingWith('AGENTS.md')
    .filter((path) => !repository.isReceived(path))
  if (misplaced.some((path) => path.startsWith('.'))) return []
  return [
    {
      at: main.source.top,
      severity: 'note',
      message: 'The instructions give no command for building, testing or linting',
      help: `add ${listOf(commands.map((found) => spell(found, '')))}, from ${listOf(unique(commands.map(({ source }) => source)))}`,
      key: 'no command',
      wholeFile: true,
    },
  ]
}

function spell({ command, folder: home }: TaskCommand, folder: string): string {
  if (home === folder) return `\`${command}\``
  return `\`${command}\` ${home === '' ? 'at the repository root' : `in ${home}/`}`
}
