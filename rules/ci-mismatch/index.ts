import { toLocalCommand } from '../../src/project/routine.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { isForbidden } from '../shared/forbidden-commands.ts'
import { causeOf, guideFiles, spellCommand } from '../shared/guide.ts'
import { findGaps, type Gap } from './gaps.ts'

const PACKAGE = '{ "scripts": { "lint": "eslint .", "test": "vitest run", "format:check": "prettier --check ." } }\n'
const workflow = (...commands: string[]): Record<string, string> => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`,
})

export default defineRule({
  id: 'ci-mismatch',
  severity: 'warning',
  summary: 'The checks that the instructions give are fewer or weaker than those that gate a pull request.',
  why: `An agent runs the checks that it is given, sees them pass, and opens a pull request that fails. The rule follows both sides' commands [down to their tools](../ecosystems.md#what-gates-a-pull-request), and reports:

- a list of what to run before a commit or a push that lacks a kind of check;
- a weaker form, such as \`cargo clippy\` where CI denies warnings;
- another tool than CI's, such as Black where CI checks with Ruff;
- a command that is labelled with a job that it does not do.`,
  limits: [
    'Custom scripts, Gradle tasks and Maven goals are never reported as missing.',
    'Every job that runs on a pull request counts as required.',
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
    guideFiles(repository).flatMap((file) => {
      const gaps = findGaps(repository, file).filter(({ gate }) => !isForbidden(repository, file, gate.command))
      return [...groupBy(gaps, ({ owner }) => owner.start).values()].map((group) => reportGaps(file, group))
    }),
  collapse: inPlaces,
})

/** The first grave gap gives the message, and the others follow it. */
function reportGaps({ source, scope }: InstructionFile, gaps: readonly [Gap, ...Gap[]]): Report {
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
    // One weak command tends to be copied into every package's guide.
    group: first.kind === 'missing' ? `${key} ${scope.folder}` : key,
  }
}
