import { whyTextStays } from '../../src/agents/standalone.ts'
import { copiesIn, originOf } from '../../src/repository/copies.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { isShipped } from '../../src/repository/shipped.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { groupBy } from '../../src/util/collections.ts'
import { redundantText } from './blocks.ts'
import { findRepeatedRules } from './find.ts'
import { planRemovals } from './fix.ts'
import type { Repeat } from './repeat.ts'
import { describeGroup, toNote, toWarning, type RepeatReport } from './report.ts'
import { findVerbatimRepeats } from './verbatim.ts'

export default defineRule({
  id: 'duplicate-rule',
  severity: 'warning',
  summary: 'A rule, a table or a code block is given twice.',
  why: `A repeat costs context, and whoever changes one copy tends to miss the other.

It warns where a tool loads two files that share several rules, verbatim or reworded, a table or a code block. A block that is a small part of its file is a note. So is a single repeated rule, unless it is a quarter of its file or stands twice in one section.`,
  limits: ['A paraphrase in other words is missed, and any paraphrase outside English and Chinese.'],
  fixes:
    "Deletes a verbatim copy of another file's rule. With `--unsafe`, also from the middle of a list, and a rewording that adds nothing. Steps, tables, code blocks and repeats within one file stay.",
  yieldsTo: ['copied-file'],
  examples: [
    {
      title: 'A package rewords a rule of the root',
      files: {
        'AGENTS.md': '- Never commit API keys.\n',
        'api/AGENTS.md': '- API keys must not be committed.\n',
      },
      findings: ['api/AGENTS.md:1:3 "API keys must not be committed." repeats a rule in AGENTS.md (31 bytes)'],
    },
    {
      title: 'One word makes it another rule',
      files: {
        'AGENTS.md': '- Validate every request against the schema.\n- Validate every response against the schema.\n',
      },
      findings: [],
    },
  ],
  *check(repository) {
    const reports = judgeRepeats(repository)
    const fixes = planRemovals([...reports.keys()].filter(({ copy }) => !whyTextStays(copy.file.path)))
    for (const [repeat, report] of reports) {
      const causes = isPartOfCopy(repository, repeat) ? [repeat.copy, repeat.kept] : []
      yield { ...report, fix: fixes.get(repeat), causes: causes.map(({ file }) => `copy ${file.path}`) }
    }
  },
  collapse: describeGroup,
})

/** The repeats that are worth a report, each with its own. */
function judgeRepeats(repository: Repository): Map<Repeat, RepeatReport> {
  const rules = findRepeatedRules(repository)
  const repeated = new Set(rules.map(({ copy }) => copy))
  const repeats = [...rules, ...[...findVerbatimRepeats(repository)].filter(({ copy }) => !repeated.has(copy))]
  const taken = new Set(repeats.flatMap(({ copy, kept }) => [copy, kept]))
  const reports = new Map<Repeat, RepeatReport>()
  for (const ofPair of groupBy(repeats, ({ copy, kept }) => `${copy.file.path}\n${kept.file.path}`).values()) {
    const [{ copy, kept }] = ofPair
    const redundant = isShipped(repository.tree, copy.file.path) ? [] : redundantText(ofPair, taken)
    // Files that repeat the very same text share a warning.
    const lines = redundant.map((each) => `${each.kept.start} ${each.verbatim}`)
    const group = [kept.file.path, copy.file === kept.file, ...lines].join()
    const isCopied = redundant.some(({ verbatim }) => verbatim)
    for (const repeat of redundant) reports.set(repeat, toWarning(repeat, group, isCopied))
  }
  for (const repeat of rules) if (!reports.has(repeat)) reports.set(repeat, toNote(repeat))
  return reports
}

/** The text is there because its file, or the other, is a copy of a whole file. */
function isPartOfCopy(repository: Repository, { kind, copy, kept }: Repeat): boolean {
  const copied = copiesIn(repository).get(copy.file)
  if (copied && (kind !== 'rule' || !copied.added.has(copy.statement))) return true
  return copy.file !== kept.file && originOf(repository, copy.file) === originOf(repository, kept.file)
}
