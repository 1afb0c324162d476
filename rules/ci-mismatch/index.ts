import type { ToolRun } from '../../src/project/follow.ts'
import { toLocalCommand } from '../../src/project/routine.ts'
import { projectOf } from '../../src/project/project.ts'
import { hasStrictOptions } from '../../src/project/strictness.ts'
import { TASK_LABELS, type Task } from '../../src/project/tasks.ts'
import { checklists, type Checklist } from '../../src/references/checklists.ts'
import { taskMentions, type CommandLine } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import type { Range } from '../../src/text/position.ts'
import { isOutside } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { isForbidden } from '../shared/forbidden-commands.ts'
import {
  causeOf,
  delegatedAround,
  filesAround,
  isHooked,
  runsAround,
  runsOf,
  spellCommand,
} from '../shared/guide-commands.ts'
import { checksGating, mayDo, missingKinds, stricterForm, type Check } from '../../src/project/compare-gates.ts'

const TOOL: Record<Task, string> = {
  test: 'tests',
  lint: 'linter',
  format: 'formatter',
  typecheck: 'type checker',
  build: 'build',
}
const PACKAGE = '{ "scripts": { "lint": "eslint .", "test": "vitest run", "format:check": "prettier --check ." } }\n'
const workflow = (...commands: string[]): Record<string, string> => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`,
})

export default defineRule({
  id: 'ci-mismatch',
  severity: 'warning',
  summary: 'The checks that the instructions give are fewer or weaker than those that gate a pull request.',
  why: `An agent runs the checks that it is given, sees them pass, and opens a pull request that fails. The rule follows the
commands of both sides [down to their tools](../ecosystems.md#what-gates-a-pull-request), and reports:

- a list of what to run before a commit or a push that lacks a kind of check which gates the same code;
- a weaker form, such as \`cargo clippy\` where CI denies warnings;
- a command that is labelled with a job that it does not do.

Missing tests, a check that a git hook runs anyway, and a lone command that does not claim to be the whole list are notes.
A check that the text forbids or leaves to CI is settled.`,
  limits: [
    'Only tools that we know are compared. Custom scripts, Gradle tasks and Maven goals are never reported as missing.',
    'Branch protection is not in the repository, so every job that runs on a pull request counts as required.',
  ],
  examples: [
    {
      title: 'The list lacks a check',
      files: {
        'AGENTS.md': '- Before you push, run `npm run lint` and `npm test`.\n',
        'package.json': PACKAGE,
        ...workflow('npm run lint', 'npm run format:check', 'npm test'),
      },
      findings: ['AGENTS.md:1:3 These checks omit the format check, which CI runs'],
    },
    {
      title: 'The command is weaker than that of CI',
      files: { 'AGENTS.md': '- Lint: `cargo clippy`\n', ...workflow('cargo clippy -- -D warnings') },
      findings: ['AGENTS.md:1:10 `cargo clippy` is weaker than the command of CI, which fails on warnings'],
    },
    {
      title: 'One target runs the same tools',
      files: {
        'AGENTS.md': '- Before you push, run `make verify`.\n',
        Makefile: 'verify:\n\truff format .\n\tpytest\n',
        ...workflow('ruff format --check .', 'pytest --junitxml=out.xml'),
      },
      findings: [],
    },
  ],
  check: (repository) =>
    // What arrives through an import may be written for people.
    repository.files.flatMap((file) =>
      file.via === 'name' && !isOutside(file.path) ? checkFile(repository, file) : [],
    ),
  collapse: inPlaces,
})

/** One way in which the text falls short of a gate. */
interface Gap extends Check {
  /** The list that it belongs to, or else the command. */
  owner: Range
  at: Range
  kind: 'missing' | 'weaker' | 'mislabelled'
  message: string
  isMinor: boolean
}

function checkFile(repository: Repository, file: InstructionFile): Report[] {
  const gaps = [...mislabelled(repository, file), ...weaker(repository, file), ...missing(repository, file)]
  const allowed = gaps.filter(({ gate }) => !isForbidden(repository, file, gate.command))
  return [...groupBy(allowed, ({ owner }) => owner.start).values()].map((group) => report(file, group))
}

const listsAround = (repository: Repository, file: InstructionFile): { file: InstructionFile; list: Checklist }[] =>
  filesAround(repository, file).flatMap((each) =>
    repository.analyse(each, checklists).lists.map((list) => ({ file: each, list })),
  )

const ownerOf = (lists: readonly Checklist[], command: CommandLine): Checklist | undefined =>
  lists.find(({ commands }) => commands.some(({ start }) => start === command.start))

function missing(repository: Repository, file: InstructionFile): Gap[] {
  const project = projectOf(repository.tree)
  const own = repository.analyse(file, checklists).lists.flatMap((list) => {
    const runs = list.commands
      .flatMap((command) => runsOf(repository, file, command))
      .filter(({ language }) => language)
    const kinds = unique([...runs.map(({ tasks }) => tasks[0]), ...list.tasksInProse]).length
    return runs.length > 0 && !list.isPartial ? { list, runs, kinds } : []
  })
  if (own.length === 0) return []
  // The lists of a guide add up, and what they all lack is told at the fullest.
  const all = listsAround(repository, file)
  const given = all.flatMap(({ file: each, list }) =>
    list.commands.flatMap((command) => runsOf(repository, each, command)),
  )
  const settled = [...all.flatMap(({ list }) => list.tasksInProse), ...delegatedAround(repository, file)]
  const told = new Set<string>()
  return own
    .sort((a, b) => b.kinds - a.kinds)
    .flatMap(({ list, runs, kinds }) => {
      return missingKinds(project, checksGating(project, runs), given).flatMap((check): Gap[] => {
        const { task, run } = check
        const kind = `${task} ${run.language}`
        if (settled.includes(task) || told.has(kind)) return []
        told.add(kind)
        const does = (other: ToolRun): boolean => mayDo(project, other, task, run.language)
        // A sentence about one check, or about the quick ones, does not deny the others that the guide gives.
        const isElsewhere = runsAround(repository, file).some(does)
        const isShort = kinds < 2 || (task === 'test' && kinds < 3)
        if (isElsewhere && isShort && !list.isSection) return []
        const isMinor =
          check.gate.isHook || isHooked(repository, file, check) || (isElsewhere && (isShort || task === 'test'))
        return [{ ...check, owner: list, at: list, kind: 'missing', message: TASK_LABELS[task], isMinor }]
      })
    })
}

function weaker(repository: Repository, file: InstructionFile): Gap[] {
  const project = projectOf(repository.tree)
  const { lists } = repository.analyse(file, checklists)
  const inLists = () =>
    listsAround(repository, file).flatMap(({ file: each, list }) =>
      list.commands.flatMap((command) => runsOf(repository, each, command)),
    )
  const told = new Set<string>()
  const listed = lists.flatMap(({ commands }) => commands)
  return [...listed, ...repository.analyse(file, taskMentions).commands].flatMap((command) =>
    runsOf(repository, file, command).flatMap((run): Gap[] => {
      const list = ownerOf(lists, command)
      if (run.opaque || told.has(run.tool) || !(list ?? hasStrictOptions(run))) return []
      told.add(run.tool)
      const found = stricterForm(project, run, list ? inLists() : runsAround(repository, file), list !== undefined)
      if (!found || (found.isMinor && !list)) return []
      const message = `\`${command.command}\` is weaker than the command of CI, which ${found.effect}`
      return [{ ...found, owner: list ?? command, at: command, kind: 'weaker', message }]
    }),
  )
}

function mislabelled(repository: Repository, file: InstructionFile): Gap[] {
  const project = projectOf(repository.tree)
  const { claims, lists } = repository.analyse(file, checklists)
  return claims.flatMap(({ commands, tasks }) => {
    const runs = commands.flatMap((command) => runsOf(repository, file, command))
    if (runs.some(({ opaque }) => opaque)) return []
    return [...groupBy(runs, ({ language }) => language)].flatMap(([language, own]) =>
      tasks.flatMap((task): Gap[] => {
        // People call any static check "lint".
        const isLoose = task === 'lint' && own.some((run) => run.tasks[0] === 'format' || run.tasks[0] === 'typecheck')
        if (isLoose || own.some((run) => mayDo(project, run, task, language))) return []
        const check = checksGating(project, own).find((each) => !each.gate.isHook && each.task === task)
        const command = commands.find((each) => runsOf(repository, file, each).includes(own[0]))
        if (!check || !command) return []
        const message = `\`${command.command}\` runs no ${TOOL[task]}, though the text says that it does`
        return [
          {
            ...check,
            owner: ownerOf(lists, command) ?? command,
            at: command,
            kind: 'mislabelled',
            message,
            isMinor: false,
          },
        ]
      }),
    )
  })
}

/** The first grave gap gives the message, and the others follow it. */
function report({ source, scope }: InstructionFile, gaps: readonly [Gap, ...Gap[]]): Report {
  const first = gaps.find(({ isMinor }) => !isMinor) ?? gaps[0]
  const omitted = gaps.filter(
    ({ kind, task }) =>
      kind === 'missing' && !gaps.some((other) => other.kind === 'mislabelled' && other.task === task),
  )
  const runner = omitted.every(({ gate }) => gate.isHook) ? 'a git hook' : 'CI'
  const omission = `These checks omit ${listOf(unique(omitted.map(({ message }) => message)))}, which ${runner} runs`
  const messages = unique(
    [first, ...gaps].flatMap((gap) => (gap.kind === 'missing' ? (omitted.includes(gap) ? omission : []) : gap.message)),
  )
  const gates = unique(gaps.map(({ gate }) => gate))
  const key = unique(gaps.map(({ kind, task, run }) => `${kind} ${task} ${run.language}`))
    .sort()
    .join(', ')
  return {
    at: source.place(first.at),
    message: messages[0] ?? omission,
    ...(messages.length > 1 && { notes: messages.slice(1).map((message) => `${message}.`) }),
    help: `${first.kind === 'missing' ? 'add' : 'give'} ${listOf(unique(gates.map((gate) => spellCommand(toLocalCommand(gate), scope.folder))))}`,
    related: gates.map(({ at, isHook }) => ({ at, label: isHook ? 'the hook runs this' : 'CI runs this' })),
    ...(first.isMinor && { severity: 'note' }),
    key,
    causes: gaps.map(causeOf),
    group: `${key} ${scope.folder}`,
  }
}
