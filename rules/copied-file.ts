import { TOOLS } from '../src/agents/all-tools.ts'
import { bridgeFix } from '../src/fix/bridge.ts'
import type { InstructionFile } from '../src/repository/repository.ts'
import { EXAMPLE_FOLDER } from '../src/prose/lexicon/generators.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { defineRule, type Related } from '../src/rule/rule.ts'
import { copiesIn, isMain, isTemplateOf, type Copy } from '../src/repository/copies.ts'
import { placeOf, textOf } from '../src/repository/statement-ref.ts'
import { count } from '../src/util/wording.ts'

const MAX_DIFFERENCES_SHOWN = 3
const TOOL_NAME = new RegExp(`\\b(?:${TOOLS.flatMap(({ name, id }) => [name, id]).join('|')}|agents)\\b`, 'gi')

const RULES = `- Store money as integer cents.
- Write timestamps in UTC.
- Name foreign keys after their table.
- Add one migration per schema change.
- List new environment variables in the pull request.
`

export default defineRule({
  id: 'copied-file',
  severity: 'warning',
  summary: 'One instruction file is a full or drifted copy of another.',
  why: `Copies drift: a rule gets added or corrected in one, and the tools that read the other never learn of it.

It fires when two files govern the same paths and at least 60% of the shorter one's statements stand in the other, where they make up half of it (a quarter, between main files such as AGENTS.md and CLAUDE.md). It shows where they differ. It replaces the findings of \`duplicate-rule\` between the two. Identical rule files for two tools, identical files in example projects, and copies that differ only in a tool's name are one note. Symbolic links are not copies, nor is a template under a folder such as \`assets/\`, nor is text that a generator such as rulesync or ruler writes.`,
  limits: ['A translated or thoroughly reworded copy is left to `duplicate-rule`.', 'Code blocks are not compared.'],
  fixes:
    'Replaces an identical copy of an AGENTS.md with a bridge. With `--unsafe`, reduces a drifted one to a bridge and the lines that only it has.',
  examples: [
    {
      title: 'CLAUDE.md began as a copy and missed a rule',
      files: { 'AGENTS.md': `${RULES}- Wrap purchases in one transaction.\n`, 'CLAUDE.md': RULES },
      findings: ['CLAUDE.md:1:1 CLAUDE.md is a copy of AGENTS.md that has drifted: it lacks 1 statement'],
    },
    { title: 'A bridge', files: { 'AGENTS.md': RULES, 'CLAUDE.md': '@AGENTS.md\n' }, findings: [] },
  ],
  *check(repository) {
    for (const copy of copiesIn(repository).values()) {
      const { file, original, added, missing } = copy
      if (isTemplateOf(original, file)) continue
      // Rule files for two tools, and the files of an example project, are most often kept alike by a script.
      const areToolRules = ![file, original].some(isMain) && !repository.covers(original, file)
      const isAdapted = differsInToolNames(copy)
      const isMirror =
        isAdapted || (added.size + missing.size === 0 && (areToolRules || EXAMPLE_FOLDER.test(file.path)))
      yield {
        ...(isMirror && { severity: 'note', group: 'mirrors' }),
        at: file.source.top,
        message: isAdapted ? `${file.path} is a copy of ${original.path} with another tool's names` : messageFor(copy),
        help: repository.covers(original, file)
          ? `delete what ${original.path} already says, as every tool that receives this file receives that one too`
          : `keep the shared text in ${original.path} alone, and reduce this file to an import of it or a link to it`,
        related: [
          { at: original.source.top, label: 'the original' },
          ...differences(file, added, 'only in the copy'),
          ...differences(original, missing, 'missing from the copy'),
        ],
        fix: bridgeFix(repository, original, file),
        key: original.path,
        wholeFile: true,
        causes: [`copy ${file.path}`, `copy:${file.path}:${original.path}`],
      }
    }
  },
  collapse: andMoreLikeIt,
})

/** Every difference is a tool's name, or that of its file or folder. Such a pair is being kept in step. */
function differsInToolNames({ file, original, added, missing }: Copy): boolean {
  const unnamed = (own: InstructionFile, statements: ReadonlySet<number>): string =>
    [...statements].map((item) => textOf({ file: own, item }).replace(TOOL_NAME, '')).join('\n')
  return added.size > 0 && unnamed(file, added) === unnamed(original, missing)
}

function messageFor({ file, original, added, missing }: Copy): string {
  const drift = [
    ...(missing.size > 0 ? [`lacks ${count(missing.size, 'statement')}`] : []),
    ...(added.size > 0 ? [`has ${count(added.size, 'statement')} of its own`] : []),
  ]
  const copy = `${file.path} is a copy of ${original.path}`
  return drift.length === 0 ? copy : `${copy} that has drifted: it ${drift.join(' and ')}`
}

const differences = (file: InstructionFile, statements: ReadonlySet<number>, label: string): Related[] =>
  [...statements].slice(0, MAX_DIFFERENCES_SHOWN).map((item) => ({ at: placeOf({ file, item }), label }))
