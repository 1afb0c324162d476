import type { Analysis } from '../../markdown/analysis.ts'
import { groupBy } from '../../util/collections.ts'
import { exemption, type Exception, type Exempted } from '../exception.ts'
import { groupRejections, hasMark, type Clause } from '../parse/clause.ts'
import { mentionsConsent } from '../parse/consent.ts'
import { sentencesOf, type ParsedSentence } from '../parse/sentence.ts'
import { isWord } from '../tokenize/dictionary.ts'
import { looksLike } from '../tokenize/stem.ts'
import { directives, type Directive } from './directives.ts'
import { templates, type Template } from './templates.ts'
import { toolSetting, valueClaims, type ValueClaim } from './values.ts'

/** Something that a statement says and another could contradict. */
export type Claim = ValueClaim | Directive | Template

export const claims: Analysis<Claim[]> = {
  name: 'claims',
  run(document) {
    const all = sentencesOf(document)
      .flatMap(claimsOf)
      .filter((claim) => 'kind' in claim)
    // Lines of one file that differ in a literal are the entries of a list.
    const alike = groupBy(
      all.filter((claim) => claim.kind === 'template'),
      ({ anchor }) => anchor,
    )
    const listed = new Set<Claim>(
      [...alike.values()].filter((same) => same.some(({ literal }) => literal !== same[0].literal)).flat(),
    )
    return all.filter((claim) => !listed.has(claim))
  },
}

/** Clauses that claim nothing. */
export const NO_CLAIM: Exception<{ sentence: ParsedSentence; clause: Clause }>[] = [
  {
    id: 'has-an-exception',
    applies: ({ sentence, clause: { marks, negative, unless, without } }) =>
      sentence.label.some((token) => isWord(token, 'exception')) ||
      (marks.has('unless') && unless.length === 0) ||
      [unless, negative ? without : []].some((words) => words.length > 0 && !mentionsConsent(words)),
    example: ['Never run `make reset` without a backup.', 'Run `make reset`.'],
  },
  {
    id: 'lead-in',
    applies: ({ sentence: { leadsIn, passage }, clause }) =>
      leadsIn && (passage.followedBy !== 'code' || clause.negative),
    example: ['Never run `make reset` on:\n\n- the shared database', 'Run `make reset`.'],
  },
  {
    id: 'unclear-negation',
    // "Not using pnpm" names a breach.
    applies: ({ sentence: { tokens }, clause }) =>
      clause.doubtful || (isWord(tokens[0], 'bareNot') && looksLike(tokens[1], 'gerund')),
    example: ["## Do's and don'ts\n\n- Use yarn.", 'Use pnpm.'],
  },
  {
    id: 'mere-description',
    applies: ({ sentence: { passage, tokens }, clause }) =>
      clause.mood !== 'order' &&
      (passage.kind === 'row' ||
        (clause.negative && clause.marks.has('be')) ||
        (!hasMark(clause, 'only', 'least') && tokens.some((token) => isWord(token, 'historical')))),
    example: ['Write tests with Vitest.', 'Some tests still use Jest.'],
  },
]

export function claimsOf(sentence: ParsedSentence): (Claim | Exempted)[] {
  if (sentence.exemptedBy) return []
  const inClauses = groupRejections(sentence.clauses).flatMap(([clause, ...losers]): (Claim | Exempted)[] => {
    const all = [[clause], ...losers.map((loser) => [loser, clause])] as [Clause, Clause?][]
    const found = all.flatMap((pair) => [...directives(sentence, ...pair), ...valueClaims(sentence, ...pair)])
    const exempted = found.length > 0 && exemption(NO_CLAIM, { sentence, clause })
    return exempted ? [exempted] : found
  })
  return [...inClauses, ...toolSetting(sentence), ...templates(sentence)]
}
