// The one place that says what negates: in a clause, in a heading or lead-in, and before a path or a command.
import { isWord, means } from '../tokenize/dictionary.ts'
import { looksLike } from '../tokenize/stem.ts'
import { isContent, plainToken, type Token } from '../tokenize/tokens.ts'
import { resume, type Clause, type OpenClause } from './clause.ts'

/** What a heading, label or lead-in does to the text under it. `doubtful` is a negation that may not reach it. */
export type Polarity = 'plain' | 'ordered' | 'forbidden' | 'doubtful'

/** Stands for a negation inside a condition or an attribute, which leaves the clause itself positive. */
export const INNER_NOT = plainToken('word', 'not')

export const isNegator = ({ kind }: Token): boolean =>
  kind === 'forbid' || kind === 'not' || kind === 'banned' || kind === 'needless'

export const isModal = (token: Token): boolean =>
  token.kind === 'must' ||
  token.kind === 'should' ||
  token.kind === 'prefer' ||
  (isNegator(token) && token.kind !== 'not')

/** "Never throws" forbids at the start of a clause, and describes after a subject. */
export function negate(clause: OpenClause, token: Token): void {
  const describes =
    token.kind === 'not' && !isWord(token, 'ownNegator') && (clause.hasSubject || isWord(token, 'describingNegator'))
  if (clause.mood !== 'order' || !describes) clause.mood = describes ? 'fact' : 'order'
  clause.negative = true
  clause.marks.add(token.kind)
  if (token.kind === 'banned' || isWord(token, 'optional') || isWord(token, 'bareNo')) return
  clause.verb = undefined
  resume(clause)
}

export function readPolarity(tokens: readonly Token[]): Polarity {
  if (
    isWord(
      tokens.findLast(({ kind }) => kind !== 'colon'),
      'toAvoid',
    )
  )
    return 'forbidden'
  const at = tokens.findLastIndex(isNegator)
  const negator = tokens[at]
  if (!negator && !tokens.some((token) => token.kind === 'cross' || means(token, 'warning'))) {
    const orders = tokens.some(({ kind }) => kind === 'must' || kind === 'should' || kind === 'tick')
    return orders || isWord(tokens[0], 'ordering') ? 'ordered' : 'plain'
  }
  const isMixed = tokens.some((token) => token.kind === 'and' || token.kind === 'tick' || isWord(token, 'versus'))
  if (isMixed || negator?.kind === 'needless') return 'doubtful'
  if (!negator || negator.kind === 'banned' || tokens.some((token) => isWord(token, 'pointingOn'))) return 'forbidden'
  // "Never move a tag" is a rule of its own, and says nothing of the items under it.
  return tokens.slice(at + 1).some(isSubjectMatter) ? 'doubtful' : 'forbidden'
}

/** A word of a heading or a lead-in that says more than "Rules" does. */
export const isSubjectMatter = (token: Token): boolean =>
  isContent(token) && token.kind !== 'number' && !means(token, 'framing')

/** A "Don't" heading turns its items round, but not one that says "always" or "A instead of B" itself. */
export function withPolarity(clauses: Clause[], polarity: Polarity): Clause[] {
  const [first, second] = clauses
  if (!first || first.negative || polarity === 'plain') return clauses
  if (polarity === 'ordered') {
    if (first.mood === 'fragment') first.mood = 'order'
  } else if (standsAlone(first)) return clauses
  else if (polarity === 'doubtful' || second?.negative) for (const clause of clauses) clause.doubtful = true
  else if (first.mood !== 'fact' || first.verb) {
    first.verb ??= first.words[0]?.verb && first.words[0]
    Object.assign(first, { negative: true, mood: 'order' })
  }
  return clauses
}

const standsAlone = ({ marks, mood }: Clause): boolean =>
  (['must', 'should', 'prefer', 'only'] as const).some((role) => marks.has(role)) ||
  (marks.has('always') && mood === 'order')

/** Whether a heading or a lead-in may forbid the names under it. */
export const forbidsWhatFollows = (tokens: readonly Token[]): boolean =>
  tokens.some(
    (token) => token.kind === 'cross' || token.kind === 'forbid' || token.kind === 'banned' || isWord(token, 'faulty'),
  ) ||
  tokens.slice(0, 2).some(isNegator) ||
  readPolarity(tokens) === 'forbidden'

/** Whether the words of a clause rule out the name that they lead up to. Nothing where they hold no negation. */
export function rulesOut(tokens: readonly Token[]): boolean | undefined {
  const turns = (token: Token): boolean =>
    isNegator(token) || isWord(token, 'faulty') || ['instead', 'without', 'cross'].includes(token.kind)
  // To forbid an edit, or to forbid forgetting, takes for granted that the thing is there.
  const presupposes = (token: Token, at: number): boolean => {
    const verb = tokens.slice(at + 1, at + 4).find((next) => isContent(next) && !isAdverb(next))
    return turns(token) && means(verb, token.kind === 'without' ? 'precondition' : 'presupposing')
  }
  return tokens.some(turns) ? !tokens.some(presupposes) : undefined
}

export const isAdverb = (token: Token): boolean => looksLike(token, 'adverb') || means(token, 'adverb')
