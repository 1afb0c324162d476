import type { Clause } from './clause.ts'
import { mentionsConsent } from './consent.ts'
import { addFacets } from './facets.ts'
import { packing } from './packing.ts'
import type { Reading } from './reading.ts'
import { partsIn } from './setting.ts'
import { isLight, lightVerbs, remedialVerbs, termsOf } from './terms.ts'
import type { Token } from './tokens.ts'

/** One order or prohibition, for comparing "do" with "don't". */
export interface Order {
  statement: number
  negative: boolean
  /** Its action and object, without conditions. */
  terms: string[]
  /** As said, even a light one. */
  verb: string
  /** Those of `terms` that say where. */
  where: string[]
  /** Its conditions and lead-in. */
  when: string[]
  /** The choice that it rejects. */
  over: string[]
  /** Its terms hold code or a fixed phrase. */
  named: boolean
  /** It says "from", which turns its object round. */
  from: boolean
  /** It says "always", or "without asking". */
  absolute: boolean
  /** A prohibition that the user may lift, or an order that waits for the user. */
  onRequest: boolean
  facets: string[]
  /** Its headings and label. */
  section: string[]
}

export const orderLines = packing<Order>({
  statement: 0,
  negative: false,
  terms: [],
  verb: '',
  where: [],
  when: [],
  over: [],
  named: false,
  from: false,
  absolute: false,
  onRequest: false,
  facets: [],
  section: [],
})

const MOST_TERMS = 10

/** "Helpers belong in X" gives an order in the form of a fact. */
const isPlacing = ({ word }: Token): boolean =>
  word === 'belong' || word === 'belongs' || word === 'go' || word === 'goes'

/** Nothing for an order that leaves a way out. */
export function orderOf(
  { index, setting, label, directives }: Reading,
  clause: Clause,
  loser: Clause | undefined,
): Order | undefined {
  const { mood, marks, negative, words, when, unless, without } = clause
  if (
    clause.rejected ||
    !(mood === 'order' || (mood === 'fact' && (negative ? clause.verb?.verb === 'base' : words.some(isPlacing))))
  )
    return undefined
  // A ban on "names such as…" is narrower than the words that we keep of it.
  if (marks.has('usually') || (negative ? marks.has('example') : marks.has('only') || marks.has('may')))
    return undefined
  // "Never put it in X" leans on the words before it, and Chinese leaves the "it" out.
  if (negative && (marks.has('it') || (clause !== directives[0] && clause.verb?.term === 'put'))) return undefined
  const onRequest = negative ? mentionsConsent(unless) || mentionsConsent(without) : mentionsConsent(when)
  if (!onRequest && (unless.length > 0 || marks.has('unless') || (negative && without.length > 0))) return undefined
  const terms = termsOfAction(clause)
  if (terms.length === 0 || terms.length > MOST_TERMS) return undefined
  const isUnasked = mentionsConsent(without) || words.some(({ term }) => term === 'automatic')
  const conditions = when.filter((token) => !isLight(token) || token.term === 'make').map(({ term }) => term)
  return {
    statement: index,
    negative,
    terms,
    verb: clause.verb?.term ?? '',
    where: termsOf(clause.where),
    when: conditions.length > 0 ? conditions.concat(setting.lead) : setting.lead,
    over: loser ? termsOf(loser.words) : [],
    named: words.some(({ kind, term }) => kind === 'code' || term.includes('_')),
    from: marks.has('from'),
    absolute: !negative && (marks.has('always') || isUnasked),
    onRequest: onRequest || (negative && isUnasked),
    facets: addFacets(addFacets(addFacets(setting.facets, label), words), when),
    section: label.length > 0 ? setting.parts.concat(partsIn(label)) : setting.parts,
  }
}

function termsOfAction({ words, where, verb, negative }: Clause): string[] {
  const hasPath = words.some(({ kind, word }) => kind === 'code' && word.includes('/'))
  const terms = termsOf(words).filter(
    (term) => term !== 'automatic' && !(hasPath && (term === 'file' || term === 'folder')),
  )
  if (terms.length === 0) return terms
  // Whoever updates a file edits it.
  if (!negative && verb?.term === 'update' && !terms.includes('edit')) terms.push('edit')
  // Light words, but a prohibition hinges on them: "variables in use", "directly".
  if (negative && where.some(({ term }) => term === 'use')) terms.push('use')
  if (words.some(({ term }) => term === 'direct')) terms.push('direct')
  return terms
}

/** Whether the verb of `order` does what `ban` forbids: "run X" breaks "never use X". */
export function verbsAgree(ban: Order, order: Order): boolean {
  const isEmpty = (verb: string): boolean => verb === '' || lightVerbs().has(verb)
  if (remedialVerbs().has(order.verb)) return ban.terms.includes(order.verb)
  if (!isEmpty(ban.verb)) return true
  if (isEmpty(order.verb) || ban.terms.includes(order.verb)) return true
  return ban.verb === '' || ban.verb === 'use' || (ban.verb === 'run' && ban.named)
}
