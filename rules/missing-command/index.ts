import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { guideFiles } from '../shared/guide.ts'
import { noCommands } from './no-commands.ts'
import { omittedGates } from './omitted-gates.ts'
import { unansweredOrders } from './orders.ts'

const MANIFEST = '{ "scripts": { "test": "vitest run" } }\n'

export default defineRule({
  id: 'missing-command',
  severity: 'warning',
  summary: 'The instructions never give the command for building, testing or linting, though the project defines one.',
  why: `An agent that is told to "run the tests" has to guess the command. The rule reports:

- an order to test, lint, format, type-check or build, where no file gives the command;
- a list of commands that lacks a language, or a kind of check, which [gates a pull request](../ecosystems.md#what-gates-a-pull-request);
- instructions with no command for testing or linting at all.

It suggests CI's command, or else a manifest's.`,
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
    const ordered = guideFiles(repository).flatMap((file) => unansweredOrders(repository, file))
    const none = ordered.length === 0 ? noCommands(repository) : []
    return none.length > 0 ? none : [...ordered, ...omittedGates(repository, ordered)]
  },
  collapse: inPlaces,
})
