import { TOOLS } from '../src/agents/all-tools.ts'
import { whyTextStays } from '../src/agents/standalone.ts'
import { bridgeFix } from '../src/fix/bridge.ts'
import type { InstructionFile } from '../src/repository/repository.ts'
import { EXAMPLE_FOLDER } from '../src/prose/lexicon/generators.ts'
import { pairEdits, quoteDifference } from '../src/repository/drift.ts'
import { isShipped } from '../src/repository/shipped.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { defineRule, type Related } from '../src/rule/rule.ts'
import { copiesIn, isMain, isTemplateOf, type Copy } from '../src/repository/copies.ts'
import { placeOf, textOf } from '../src/repository/statement-ref.ts'
import { folderOf, nameOf } from '../src/tree/paths.ts'
import { count, quote } from '../src/util/wording.ts'

const MAX_DIFFERENCES_SHOWN = 6
const LITERAL = /`[^`]+`|\d+/g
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
  why: `Copies drift: a rule is corrected in one, and the tools that read the other never learn of it.

The rule reports two files for the same paths where at least 60% of the shorter one's statements stand in the other, and shows the lines that differ. Rule files that are mirrored for another tool are a note.`,
  limits: ['Code blocks are not compared, and a reworded copy is left to `duplicate-rule`.'],
  fixes:
    'Replaces an identical copy of an AGENTS.md with a bridge. With `--unsafe`, reduces a drifted one to a bridge and the lines that only it has.',
  examples: [
    {
      title: 'CLAUDE.md began as a copy and missed a rule',
      files: { 'AGENTS.md': `${RULES}- Wrap purchases in one transaction.\n`, 'CLAUDE.md': RULES },
      findings: ['CLAUDE.md:1:1 CLAUDE.md has drifted from AGENTS.md: it lacks "Wrap purchases in one transaction."'],
    },
    { title: 'A bridge', files: { 'AGENTS.md': RULES, 'CLAUDE.md': '@AGENTS.md\n' }, findings: [] },
  ],
  *check(repository) {
    for (const copy of copiesIn(repository).values()) {
      const { file, original } = copy
      if (isTemplateOf(original, file)) continue
      const differences = findDifferences(copy)
      const isCovered = repository.covers(original, file)
      const areRuleFiles = ![file, original].some(isMain)
      const isAdapted = differsInToolNames(copy)
      const isForUsers = EXAMPLE_FOLDER.test(file.path) || isShipped(repository.tree, file.path)
      const stays = whyTextStays(file.path)
      // These are most often kept alike by a script.
      const isMirror =
        isAdapted ||
        (differences.length === 0 && stays !== undefined) ||
        (areRuleFiles && (!isCovered || isForUsers)) ||
        (differences.length === 0 && (isForUsers || namesBoth(copy)))
      const plain = `${file.path} is a copy of ${original.path}`
      yield {
        at: file.source.top,
        ...(isMirror
          ? {
              severity: 'note',
              group: 'mirrors',
              leads: !isAdapted && differences.length > 0,
              message: isAdapted
                ? `${plain} with another tool's names`
                : (describeDrift(copy, differences, false) ?? plain),
            }
          : { group: groupKey(copy, areRuleFiles), message: describeDrift(copy, differences, true) ?? plain }),
        help: stays
          ? `keep the two alike: ${stays}`
          : isCovered
            ? `delete what ${original.path} already says, as every tool that receives this file receives that one too`
            : `keep the shared text in ${original.path} alone, and reduce this file to an import of it or a link to it`,
        related: [
          ...differences.slice(0, MAX_DIFFERENCES_SHOWN).flatMap(({ places }) => places),
          { at: original.source.top, label: 'the original' },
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

/** A text that speaks of both files is being kept the same in both. */
const namesBoth = ({ file, original }: Copy): boolean =>
  nameOf(file.path) !== nameOf(original.path) &&
  [file, original].every(({ path }) => file.source.text.includes(nameOf(path)))

/** Every difference is a tool's name, or that of its file or folder. Such a pair is being kept in step. */
function differsInToolNames({ file, original, added, missing }: Copy): boolean {
  const unnamed = (own: InstructionFile, statements: ReadonlySet<number>): string =>
    [...statements].map((item) => textOf({ file: own, item }).replace(TOOL_NAME, '')).join('\n')
  return added.size > 0 && unnamed(file, added) === unnamed(original, missing)
}

/** One cause: a folder of rules that was copied, or the habit of keeping main files identical. */
function groupKey({ file, original, added, missing }: Copy, areRuleFiles: boolean): string | undefined {
  if (areRuleFiles) return `folders ${folderOf(file.path)}\n${folderOf(original.path)}`
  return added.size + missing.size === 0 ? 'identical' : undefined
}

interface Difference {
  /** Completes "it …", said of the copy. */
  wording: string
  places: Related[]
}

/** Edited lines first, as they may now conflict; then what the copy lacks, and what only it has. */
function findDifferences({ file, original, added, missing }: Copy): Difference[] {
  const lines = (own: InstructionFile, items: ReadonlySet<number>) =>
    [...items].map((item) => ({ at: placeOf({ file: own, item }), text: textOf({ file: own, item }) }))
  const [own, lacking] = [lines(file, added), lines(original, missing)]
  const edits = pairEdits(own, lacking)
  const paired = new Set([...edits].flat())
  const unpaired = (all: typeof own, verb: string, label: string): Difference[] =>
    all
      .filter((line) => !paired.has(line))
      .map(({ at, text }) => ({
        wording: `${verb} ${quote(text, 60)}`,
        places: [{ at, label: `${label}: ${quote(text, 60)}` }],
      }))
  // A changed name or number says more than a rewording.
  const isReworded = (pair: typeof own): number =>
    Number(new Set(pair.map(({ text }) => text.match(LITERAL)?.join())).size === 1)
  const edited = [...edits]
    .sort((a, b) => isReworded(a) - isReworded(b))
    .map(([copy, kept]) => {
      const [has, had] = [quoteDifference(copy.text, kept.text), quoteDifference(kept.text, copy.text)]
      const places = [
        { at: copy.at, label: `the copy has ${has}` },
        { at: kept.at, label: `the original has ${had}` },
      ]
      return { wording: `has ${has} for ${had}`, places }
    })
  // A line that each tool's file words for that tool is the least telling.
  const namesTool = ({ wording }: Difference): number => Number(wording.search(TOOL_NAME) >= 0)
  return [
    ...edited,
    ...unpaired(lacking, 'lacks', 'missing from the copy'),
    ...unpaired(own, 'adds', 'only in the copy'),
  ].sort((a, b) => namesTool(a) - namesTool(b))
}

function describeDrift(
  { file, original }: Copy,
  [first, ...others]: Difference[],
  inFull: boolean,
): string | undefined {
  if (!first) return undefined
  const drifted = `${file.path} has drifted from ${original.path}`
  if (!inFull) return `${drifted} in ${count(others.length + 1, 'statement')}`
  return `${drifted}: it ${first.wording}${others.length > 0 ? `, and differs in ${count(others.length, 'more statement')}` : ''}`
}
