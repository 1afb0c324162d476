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
    const ordered = guideFiles(repository).flatMap((file) => unansweredOrders(repository, file))
    const none = ordered.length === 0 ? noCommands(repository) : []
    return none.length > 0 ? none : [...ordered, ...omittedGates(repository, ordered)]
  },
  collapse: inPlaces,
})
