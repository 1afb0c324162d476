import { TOOLS } from '../../src/agents/all-tools.ts'
import { nameOf } from '../../src/tree/paths.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { copiesIn, originOf } from '../../src/repository/copies.ts'
import { findDuplicates, type Duplicate } from './find.ts'
import { passageOf, placeOf, textOf } from '../../src/repository/statement-ref.ts'
import { guidePath, Removals } from './fix.ts'
import { groupBy, sum, unique } from '../../src/util/collections.ts'
import { count, listOf, quote } from '../../src/util/wording.ts'

/** About three rules that are most of their section, or one rule that is a good part of its file. */
const MIN_EVIDENCE = { section: 5, rule: 2 }
const GOOD_PART = { section: 0.5, file: 0.25 }
/** Opens the group of all the notes on the rules of one file. */
const RESTATED = 'restated '
/** Opens the group of all files that repeat one and the same rule, and no other. */
const ONE_RULE = 'rule '

export default defineRule({
  id: 'duplicate-rule',
  severity: 'warning',
  summary: 'The same rule is given twice, verbatim or reworded.',
  why: `A repeated rule costs context, and whoever changes one copy tends to miss the other, which turns it into a contradiction.

It compares the weighted words of statements in one file, or in files that govern the same paths, in English, in Chinese or one in each. It warns where one tool receives two files and the narrower one repeats the other without adding anything, in most of a section (about three rules or more) or in a quarter of its text; and where a section holds one rule twice. The rest is often meant, and is a note: a single restated rule, a looser rewording, one that adds detail, what a tool's own guide such as \`.github/copilot-instructions.md\` repeats, and rules that the files of different tools share.

Facts, checklists, a summary that points at the full rule, parallel sections, generated text, and sentences that differ in the word that matters are no duplicates. All that one file repeats is one warning, or two where only some of the copies can simply be deleted. So is one rule that several files repeat. All notes on the rules of one file are one note.`,
  limits: [
    'A paraphrase that shares few words or synonyms with the original is missed.',
    'Two long sentences that differ only in the word that matters can get a note.',
    'In languages other than English and Chinese only verbatim repeats are found.',
  ],
  fixes:
    'Deletes a verbatim copy of a rule in another file, where every tool still receives that one in the same context. From the middle of a list it takes `--unsafe`. Steps, and repeats within one file, stay.',
  yieldsTo: ['copied-file'],
  examples: [
    {
      title: 'A package rewords a rule of the root',
      files: {
        'AGENTS.md': '- Never commit API keys.\n',
        'api/AGENTS.md': '- API keys must not be committed.\n',
      },
      findings: ['api/AGENTS.md:1:3 "API keys must not be committed." repeats a rule in AGENTS.md'],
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
    const duplicates = findDuplicates(repository)
    const removals = new Removals(duplicates)
    for (const [ofFile, members] of groupBy(duplicates, ({ copy, covered }) => `${covered} ${copy.file.path}`)) {
      const warns = isRedundant(members)
      const group = members.length === 1 ? ONE_RULE + textOf(members[0].copy) : ofFile
      for (const duplicate of members) {
        const made = report(repository, duplicate, removals)
        if (!warns) yield { ...made, severity: 'note', group: `${RESTATED}${duplicate.kept.file.path}` }
        else yield { ...made, group, ...(duplicate.evidence === 0 && { severity: 'note' }) }
      }
    }
  },
  collapse(reports) {
    const [{ at, group = '' }] = reports
    const sources = unique(reports.map(({ related }) => related?.[0]?.at.path ?? at.path))
    const rules = count(reports.length, 'rule')
    if (group.startsWith(RESTATED)) {
      const restaters = unique(reports.map((each) => each.at.path))
      const where = restaters.join() === sources.join() ? 'further down' : `in ${listOf(restaters, 2)}`
      return { message: `Rules of ${listOf(sources)} are restated ${where} (${reports.length} places)` }
    }
    if (group.startsWith(ONE_RULE))
      return { message: `${quote(group.slice(ONE_RULE.length))} is repeated in ${reports.length} files` }
    const others = sources.filter((path) => path !== at.path)
    if (others.length === 0) return { message: `${at.path} gives ${rules} twice` }
    if (others.length === sources.length) return { message: `${at.path} repeats ${rules} of ${listOf(others, 2)}` }
    return { message: `${at.path} repeats ${rules}, some its own and some of ${listOf(others, 2)}` }
  },
})

/** The statement is there because its file, or the other, is a copy of a whole file. */
function isPartOfCopy(repository: Repository, { copy, kept }: Duplicate): boolean {
  const copied = copiesIn(repository).get(copy.file)
  if (copied && !copied.added.has(copy.item)) return true
  return copy.file !== kept.file && originOf(repository, copy.file) === originOf(repository, kept.file)
}

/** Other tools read a CLAUDE.md too, but whoever writes one and a file that Claude lacks means them for different tools. */
const isForOtherTool = (kept: InstructionFile, copy: InstructionFile): boolean =>
  TOOLS.some(({ id, bridge }) => bridge?.name === nameOf(kept.path) && !copy.tools.includes(id))

/** A tool without a bridge has editions that read its own file alone, so that file has to stand by itself. */
const standsAlone = ({ path }: InstructionFile): boolean =>
  TOOLS.some(({ bridge, ownFiles }) => !bridge && ownFiles?.includes(path))

const total = (duplicates: readonly Duplicate[]): number => sum(duplicates, ({ evidence }) => evidence)

function repeatsSection(
  { document: { statements, passages } }: InstructionFile,
  inherited: readonly Duplicate[],
): boolean {
  const sections = groupBy(statements, ({ passage }) => passages[passage]?.heading)
  return [...groupBy(inherited, ({ copy }) => passageOf(copy)?.heading)].some(
    ([heading, some]) =>
      total(some) >= MIN_EVIDENCE.section && some.length >= (sections.get(heading)?.length ?? 0) * GOOD_PART.section,
  )
}

/** Whether what a file repeats is enough for a warning. Files for different tools must each hold a rule. */
function isRedundant(duplicates: readonly [Duplicate, ...Duplicate[]]): boolean {
  const [
    {
      covered,
      copy: { file },
    },
  ] = duplicates
  if (!covered) return false
  const inherited = standsAlone(file)
    ? []
    : duplicates.filter(
        ({ kept, evidence }) =>
          guidePath(kept) !== guidePath({ file }) && evidence > 0 && !isForOtherTool(kept.file, file),
      )
  const isGoodPart = !file.partOf && inherited.length >= file.document.statements.length * GOOD_PART.file
  // Two sections often give one rule for emphasis. Twice in one section, it is a slip.
  const slips = duplicates.filter(
    ({ copy, kept }) => kept.file === file && passageOf(copy)?.heading === passageOf(kept)?.heading,
  )
  return (
    (isGoodPart && total(inherited) >= MIN_EVIDENCE.rule) ||
    total(slips) >= MIN_EVIDENCE.rule ||
    repeatsSection(file, inherited)
  )
}

function report(repository: Repository, duplicate: Duplicate, removals: Removals): Report {
  const { copy, kept, others, verbatim, covered } = duplicate
  const isSameFile = copy.file === kept.file
  const removal = covered ? removals.rangeOf(duplicate) : undefined
  return {
    at: placeOf(copy),
    message: `${quote(textOf(copy))} repeats ${isSameFile ? 'an earlier rule' : `a rule in ${kept.file.path}`}`,
    help: covered
      ? `${verbatim ? 'delete this copy' : 'keep one wording'}, so that the rule is changed in one place`
      : 'keep the rule in one file that all these tools receive, so that the copies cannot drift apart',
    related: [
      { at: placeOf(kept), label: verbatim ? 'the same rule' : 'the same rule in other words' },
      ...others.map((other) => ({ at: placeOf(other), label: 'also here' })),
    ],
    summary: quote(textOf(copy), 60),
    ...(isPartOfCopy(repository, duplicate) && { causes: [copy, kept].map(({ file }) => `copy ${file.path}`) }),
    ...(removal && {
      fix: {
        title: 'Delete the repeated rule',
        safe: removal.safe,
        changes: [{ kind: 'edit', at: copy.file.source.place(removal), text: '' }],
      },
    }),
  }
}
