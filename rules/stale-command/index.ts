import { ecosystemOf } from '../../src/project/ecosystems/index.ts'
import { projectOf } from '../../src/project/project.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { fileGroup, inPlaces, isFileGroup } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { count, listOf } from '../../src/util/wording.ts'
import { onDemandGroup, subjectOf } from '../shared/on-demand-group.ts'
import { judgedTexts, type JudgedText } from '../shared/judged-texts.ts'
import { outsideLogs } from '../shared/log-entries.ts'
import { CommandChecker } from './check.ts'
import { commandReferences } from './commands.ts'
import { Evidence } from './evidence.ts'
import { hasHistory, likelyOurs } from './generic-text.ts'
import { reportFault } from './report.ts'

/** With more faults than this, the file is the fault and gets one finding. */
const FEW = 3
const SCRIPTS = '{ "scripts": { "type-check": "tsc", "test": "vitest run" } }\n'

export default defineRule({
  id: 'stale-command',
  severity: 'warning',
  summary: 'A command names a script, target, recipe, workspace or package manager that the repository does not have.',
  why: `An agent runs the commands that it is given. When one has been renamed, it fails, and the agent improvises or skips
the check. The wrong package manager is worse, because it works and leaves a second lock file behind.

| Programs | What is checked |
| --- | --- |
| \`npm\`, \`pnpm\`, \`yarn\`, \`bun\` | Scripts, workspace packages, and the package manager against the lock file |
| \`make\`, \`just\`, \`task\`, \`mise\` | Targets, recipes and tasks, with includes, imports, aliases and task files |
| \`uv\`, \`poetry\`, \`pdm\`, \`pip\` | Extras, dependency groups, workspace members, scripts, and the package manager |
| \`poe\`, \`tox\` | Tasks and environments |
| \`cargo\` | Packages, features, binaries, examples, test targets, benchmarks and aliases |
| \`mvn\`, \`gradle\` and their wrappers | Modules, profiles and project paths |
| \`composer\`, \`go tool\` | Scripts and tools |

The rule reads code spans and shell blocks, and follows \`cd\` and options such as \`-C\` and \`--filter\`. It stays quiet after an
option that it does not know. A word that could be a subcommand or an installed program, as in \`pnpm stage\`, \`cargo xtask\` or
\`uv run seed\`, is reported only if another package defines it or history shows that the manifest once did. A command that the
text forbids, calls removed or gives as an example is left alone.

Linked pages, skills, subagents and commands are read too, and each gets one finding. Many skills are written for any
repository, so those that were installed from elsewhere are left alone. In the others, and in pages, a warning needs history behind it. Without that,
a fault is a note, or nothing where a skill reads as a tutorial or as another project's.`,
  limits: [
    'A script that only another package defines passes if the file names that package or its folder, unless history shows that it was removed here.',
    'A Makefile with a catch-all rule, generated rules or an include that is not committed may define any target.',
    '`pnpm NAME`, `yarn NAME` and `bun NAME` pass where a dependency could provide a program of that name.',
    'Gradle tasks and Maven goals come from plugins and are not checked. Neither are the projects of a Gradle settings script that computes them.',
    'Other runners, such as Nx, Turborepo and Rake, are not checked.',
  ],
  fixes:
    'With `--unsafe`, follows a rename that history shows, or takes a name that differs only in case, punctuation or two swapped letters.',
  examples: [
    {
      title: 'A script was renamed',
      files: { 'AGENTS.md': '- Check types with `npm run typecheck`.\n', 'package.json': SCRIPTS },
      findings: ['AGENTS.md:1:21 `npm run typecheck` cannot run: package.json has no "typecheck" script'],
    },
    {
      title: 'The project has moved to another package manager',
      files: { 'AGENTS.md': '- Set up with `npm install`.\n', 'package.json': SCRIPTS, 'pnpm-lock.yaml': '' },
      findings: ['AGENTS.md:1:16 `npm install` uses npm, but pnpm-lock.yaml shows that the project uses pnpm'],
    },
    {
      title: 'The script is in the folder that the command enters',
      files: { 'AGENTS.md': '- Run `cd web && npm test`.\n', 'package.json': '{}\n', 'web/package.json': SCRIPTS },
      findings: [],
    },
  ],
  usesHistory: true,
  check: (repository) => judgedTexts(repository).flatMap((text) => checkText(repository, text)),
  collapse(reports) {
    const commands = unique(reports.map(({ key }) => `\`${key}\``))
    if (commands.length === 1 || !(isFileGroup(reports) || reports[0].group?.startsWith('skill ')))
      return inPlaces(reports)
    return {
      message: `${subjectOf(reports[0])} gives ${count(commands.length, 'command')} that do not fit the repository: ${listOf(commands, 3)}`,
      help: 'correct each command, or delete the text that describes another setup',
    }
  },
})

function checkText(repository: Repository, { file, home, onDemand, mayBeGeneric }: JudgedText): Report[] {
  const project = projectOf(repository.tree)
  const byEcosystem = groupBy(repository.analyse(file, commandReferences), ({ runner }) => ecosystemOf(runner))
  const checked = [...byEcosystem].flatMap(([ecosystem, calls]) => {
    if (!ecosystem) return []
    const checker = new CommandChecker(project, ecosystem, home, new Evidence(repository, ecosystem, file))
    return calls.map((call) => ({ ecosystem, call, faults: checker.check(call) }))
  })
  const kept = onDemand && mayBeGeneric ? likelyOurs(project, onDemand, checked) : checked
  const all = kept.flatMap(({ faults, ...command }) =>
    faults.map((fault): Report => ({
      ...reportFault({ project, file, ...command }, fault),
      // Pages also tell of plans, and leave the folder to the reader.
      ...(onDemand && !hasHistory(fault) && { severity: 'note' }),
    })),
  )
  const reports = outsideLogs(repository, file, all)
  if (onDemand) return reports.map((report) => ({ ...report, group: onDemandGroup(onDemand) }))
  const many = unique(reports.map(({ group }) => group)).length > FEW
  return many ? reports.map((report) => ({ ...report, group: fileGroup(file.path) })) : reports
}
