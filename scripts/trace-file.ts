import { judgeConflicts } from '../rules/contradiction/find.ts'
import { judgeSimilarPairs, refOf } from '../rules/duplicate-rule/find.ts'
import { judgeVagueness } from '../rules/vague-advice/classify.ts'
import type { Exempted } from '../src/prose/exception.ts'
import { claimsOf, type Claim } from '../src/prose/extract/claims.ts'
import { vectorOf, type TermVector } from '../src/prose/extract/term-vector.ts'
import type { Clause } from '../src/prose/parse/clause.ts'
import { sentencesOf } from '../src/prose/parse/sentence.ts'
import type { Token } from '../src/prose/tokenize/tokens.ts'
import { isGeneratedText } from '../src/repository/copies.ts'
import { placeOf, textOf, type StatementRef } from '../src/repository/statement-ref.ts'
import type { InstructionFile, Repository } from '../src/repository/repository.ts'

interface Verdict extends Partial<Exempted> {
  rule: string
  statements: StatementRef[]
  softenedBy?: string
}

/** The lines that `npm run trace` prints for a file, or for the statements on one line of it. */
export function traceFile(repository: Repository, file: InstructionFile, line?: number): string[] {
  const verdicts: Verdict[] = [
    ...[...judgeConflicts(repository)].map(({ first, second, exemptedBy }) => ({
      rule: 'contradiction',
      statements: [first, second],
      exemptedBy,
    })),
    ...[...judgeSimilarPairs(repository)].map(({ first, second, exemptedBy, softenedBy }) => ({
      softenedBy,
      rule: 'duplicate-rule',
      statements: [first, second].map(refOf),
      exemptedBy,
    })),
    ...judgeVagueness(file.document).map(({ statement, exemptedBy }) => ({
      rule: 'vague-advice',
      statements: [{ file, item: statement }],
      exemptedBy: isGeneratedText(repository, { file, item: statement }) ? 'a generator' : exemptedBy,
    })),
  ]
  return sentencesOf(file.document).flatMap((sentence) => {
    const { index, statement, label, labelRefusedBy, tokens, context, clauses, exemptedBy } = sentence
    const [first, last] = [file.source.lineOf(statement.start), file.source.lineOf(statement.end)]
    if (line !== undefined && (line < first || line > last)) return []
    const isOwn = (ref: StatementRef): boolean => ref.file === file && ref.item === index
    const claims = claimsOf(sentence)
    const rows = [
      ['context', fields({ ...context, polarity: context.polarity === 'plain' ? '' : context.polarity })],
      ['label', labelRefusedBy ? `none, by ${labelRefusedBy}` : label.map(describeToken).join(' ')],
      ['tokens', tokens.map(describeToken).join(' ')],
      ['clause', exemptedBy ? `none, by ${exemptedBy}` : ''],
      ...clauses.map((clause) => ['clause', describeClause(clause)]),
      ...claims.map((claim) => ['claim', describeClaim(claim)]),
      [
        'claim',
        claims.length === 0 && !exemptedBy
          ? 'none: no order on a name, no known choice or setting, and no literal'
          : '',
      ],
      ['terms', describeTerms(vectorOf(sentence))],
      ...verdicts
        .filter(({ statements }) => statements.some(isOwn))
        .map((verdict) => ['verdict', describeVerdict(verdict, isOwn)]),
    ]
    return [
      `${file.path}:${first}  ${statement.text}`,
      ...rows.flatMap(([name = '', text]) => (text ? `  ${name.padEnd(8)} ${text}` : [])),
      '',
    ]
  })
}

/** A content word as its term, code in backticks, and a function word with its role. */
function describeToken({ kind, word, term }: Token): string {
  if (kind === 'code') return `\`${term}\``
  return kind === 'word' || kind === 'number' ? term : `${word}/${kind}`
}

export function describeClause({
  mood,
  negative,
  rejected,
  verb,
  words,
  where,
  when,
  without,
  unless,
}: Clause): string {
  const kind = rejected ? 'rejected' : negative ? `negative ${mood}` : mood
  const terms = (tokens: readonly Token[]): string[] => tokens.map(({ term }) => term)
  const core = words
    .filter((token) => !where.includes(token))
    .map((token) => (token === verb ? `*${token.term}*` : token.term))
  const rest = fields({ where: terms(where), when: terms(when), without: terms(without), unless: terms(unless) })
  return `${kind}: ${core.join(' ')} ${rest}`.trim()
}

function describeClaim(claim: Claim | Exempted): string {
  if ('exemptedBy' in claim) return `none, by ${claim.exemptedBy}`
  const { kind, statement: _, ...rest } = claim
  const isGeneral = 'about' in claim && claim.about.length === 0
  return `${kind}: ${fields(rest)}${isGeneral ? ' about(everything)' : ''}`
}

function describeTerms(vector: TermVector | undefined): string {
  if (!vector) return ''
  const { kind, terms, weights, banned } = vector
  return `${kind}: ${terms.map((term, at) => `${banned.includes(term) ? '!' : ''}${term}×${weights[at]}`).join(' ')}`
}

function describeVerdict(
  { rule, statements, exemptedBy, softenedBy }: Verdict,
  isOwn: (ref: StatementRef) => boolean,
): string {
  const other = statements.find((ref) => !isOwn(ref))
  const partner = other ? ` with ${other.file.path}:${placeOf(other).line} "${textOf(other)}"` : ''
  const verdict = softenedBy ? `no warning on its own, by ${softenedBy}` : 'fires, as no exception applies'
  return `${rule}${partner}: ${exemptedBy ? `quiet, by ${exemptedBy}` : verdict}`
}

/** The fields that say something, as `name(value)`. */
function fields(record: Record<string, string | number | boolean | readonly string[]>): string {
  return Object.entries(record)
    .filter(([, value]) => (typeof value === 'object' ? value.length > 0 : Boolean(value)))
    .map(([name, value]) => (value === true ? name : `${name}(${[value].flat().join(', ')})`))
    .join(' ')
}
