import type { Clause } from './clause.ts'
import { mentionsConsent } from './consent.ts'
import { facetsOf } from './facets.ts'
import type { Reading } from './reading.ts'
import { narrowing } from './setting.ts'
import { isLight, lightVerbs, termsOf } from './terms.ts'
import type { Token } from './tokens.ts'

/** One order or prohibition, for comparing "do" with "don't". Empty lists are left out, as this is cached. */
export interface Order {
  statement: number
  negative?: true
  /** Its action and object, without conditions. */
  terms: string[]
  /** As said, even a light one. */
  verb?: string
  /** Those of `terms` that say where. */
  where?: string[]
  /** Its conditions, lead-in and label. */
  when?: string[]
  /** The choice that it rejects. */
  over?: string[]
  /** Its terms hold code. */
  named?: true
  /** It says "always", or "without asking". */
  absolute?: true
  /** A prohibition that the user may lift, or an order that waits for the user. */
  onRequest?: true
  facets?: string[]
  section?: string[]
}

const MOST_TERMS = 10
/** "Helpers belong in X" gives an order in the form of a fact. */
const isPlacing = ({ word }: Token): boolean => /^(?:belong|belongs|go|goes)$/.test(word)

export function orderOf(reading: Reading, [clause, loser]: readonly Clause[]): Order | undefined {
  const says = clause?.mood === 'order' || (clause?.mood === 'fact' && !clause.negative && clause.words.some(isPlacing))
  if (!says || clause.rejected) return undefined
  const { marks, negative, unless, without } = clause
  // A ban on "names such as…" is narrower than the words that we keep of it.
  if (negative && marks.has('example')) return undefined
  const onRequest = mentionsConsent(negative ? [...unless, ...without] : clause.when)
  const isExcepted = unless.length > 0 || marks.has('unless') || (negative && without.length > 0)
  if ((isExcepted && !onRequest) || marks.has('usually') || (marks.has('only') && !negative)) return undefined
  const isUnasked = mentionsConsent(without) || clause.words.some(({ term }) => term === 'automatic')
  const terms = termsOf(clause.words).filter((term) => term !== 'automatic')
  // Whoever updates a file edits it.
  if (!negative && clause.verb?.term === 'update' && !terms.includes('edit')) terms.push('edit')
  // In "variables in use" the light verb is the point.
  if (negative && clause.where.some(({ term }) => term === 'use')) terms.push('use')
  if (terms.length === 0 || terms.length > MOST_TERMS) return undefined
  // "Directly" is what most prohibitions hinge on.
  if (clause.words.some(({ term }) => term === 'direct')) terms.push('direct')
  const { index, setting, label } = reading
  const order: Order = { statement: index, terms }
  const lists = {
    where: termsOf(clause.where),
    when: [
      ...clause.when.filter((token) => !isLight(token) || token.term === 'make').map(({ term }) => term),
      ...setting.lead,
    ],
    over: loser ? termsOf(loser.words) : [],
    facets: [...setting.facets, ...facetsOf([...label, ...clause.words, ...clause.when])],
    section: [...setting.section, ...narrowing(label)],
  }
  for (const key of ['where', 'when', 'over', 'facets', 'section'] as const) {
    if (lists[key].length > 0) order[key] = lists[key]
  }
  if (clause.verb) order.verb = clause.verb.term
  if (negative) order.negative = true
  if (clause.words.some(({ kind }) => kind === 'code')) order.named = true
  if (!negative && (marks.has('always') || isUnasked)) order.absolute = true
  if (onRequest || (negative && isUnasked)) order.onRequest = true
  return order
}

/** Whether doing `order` with a light verb does what `ban` forbids: "run X" breaks "never use X". */
export function verbsAgree(ban: Order, order: Order): boolean {
  if (ban.verb !== undefined && !lightVerbs().has(ban.verb)) return order.verb !== 'read' || ban.verb === 'read'
  if (order.verb === undefined || lightVerbs().has(order.verb)) return true
  return (
    ban.terms.includes(order.verb) ||
    ban.verb === undefined ||
    ban.verb === 'use' ||
    (ban.verb === 'run' && ban.named === true)
  )
}
