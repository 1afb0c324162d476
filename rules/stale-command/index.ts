import { ecosystemOf } from '../../src/project/ecosystems/index.ts'
import { projectOf } from '../../src/project/project.ts'
import { shellCommands } from '../../src/references/code-lines.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { getOrInsert, groupBy, unique } from '../../src/util/collections.ts'
import { count, listOf } from '../../src/util/wording.ts'
import { groupByFile } from '../shared/on-demand-group.ts'
import { judgedTexts, type JudgedText } from '../shared/judged-texts.ts'
import { applyExemptions, trace } from '../shared/exemptions.ts'
import { EXEMPTIONS, type Subject } from './exemptions.ts'
import { commandReferences } from './extract.ts'
import { reportFault } from './report.ts'
import { findRemoval, resolve } from './resolve.ts'

const SCRIPTS = '{ "scripts": { "type-check": "tsc", "test": "vitest run" } }\n'

export default defineRule({
  id: 'stale-command',
  severity: 'warning',
  summary: 'A command names a script, target, recipe, workspace or package manager that the repository does not have.',
  why: `An agent whose command fails improvises, or skips the check. An install with the wrong package manager leaves a second lock file.

The rule reads code spans and shell blocks, and follows \`cd\` and options such as \`--filter\`. It warns where the [manifests](../ecosystems.md#commands) or the history prove the name wrong; otherwise, and in skills and linked pages, it gives at most a note.`,
  limits: [
    'An unknown option ends the check of its command.',
    'Gradle tasks, Maven goals, Nx, Turborepo and Rake are not checked.',
  ],
  fixes:
    'With `--unsafe`, follows the renames that history shows, or takes a name that differs only in case or punctuation.',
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
  check: (repository) =>
    groupByFile(
      repository,
      judgedTexts(repository).flatMap((text) => checkText(repository, text)),
    ),
  collapse(reports) {
    const commands = unique(reports.map(({ key }) => `\`${key}\``))
    const { groupName } = reports[0]
    if (commands.length === 1 || groupName === undefined) return inPlaces(reports)
    return {
      message: `${groupName} gives ${count(commands.length, 'command')} that do not fit the repository: ${listOf(commands, 3)}`,
      help: 'correct each command, or delete the text that describes another setup',
    }
  },
})

function checkText(repository: Repository, text: JudgedText): Report[] {
  const { file } = text
  const { source } = file
  const project = projectOf(repository.tree)
  const removals = new Map<string, ReturnType<typeof findRemoval>>()
  const byEcosystem = groupBy(repository.analyse(file, commandReferences), ({ runner }) => ecosystemOf(runner))
  return [...byEcosystem].flatMap(([ecosystem, calls]) =>
    calls.flatMap((call) => {
      const command = ecosystem && { ...text, repository, project, ecosystem, call }
      const faults = command ? resolve(command) : []
      if (faults.length === 0) trace(source, call, () => 'no manifest speaks against it')
      const shell =
        faults.length > 0 &&
        shellCommands(file.document, source.text).find(({ words }) => words[0]?.start === call.start)
      if (!command || !shell) return []
      return faults.flatMap((fault) => {
        const key = [call.folder, source.text.slice(call.start, call.end), fault.name?.text].join('\n')
        const removal: Subject['removal'] = () =>
          fault.name && getOrInsert(removals, key, () => findRemoval(command, fault))
        const subject = { ...command, fault, calls, shell, removal }
        return applyExemptions(EXEMPTIONS, subject, { source, range: call }, () => reportFault(subject)) ?? []
      })
    }),
  )
}
