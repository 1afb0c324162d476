import type { TermVector } from '../extract/term-vector.ts'
import { diverge } from '../tokenize/terms.ts'
import type { Matcher } from './candidate-index.ts'

const MIN_SIMILARITY = { apart: 0.55, contained: 0.45 }

/** The part of a statement's weight that lies in some terms, from 0 to 1. */
export function shareOf({ terms, weights }: TermVector, some: readonly string[]): number {
  let part = 0
  let whole = 0
  for (let at = 0; at < terms.length; at++) {
    const weight = weights[at] ?? 0
    whole += weight
    if (some.includes(terms[at] ?? '')) part += weight
  }
  return whole === 0 ? 0 : part / whole
}

/** The cosine of two statements: 1 for the same terms, 0 for none in common. */
export const similarity = (a: TermVector, b: TermVector): number =>
  a.key === b.key ? 1 : Math.sqrt(shareOf(a, b.terms) * shareOf(b, a.terms))

/** A statement that holds all terms of the other may be longer. */
export function areSimilar(a: TermVector, b: TermVector): boolean {
  // Most candidates share too little, whatever the other side's share.
  if (a.key !== b.key && Math.sqrt(shareOf(a, b.terms)) < MIN_SIMILARITY.contained) return false
  const cosine = similarity(a, b)
  return cosine >= MIN_SIMILARITY.apart || (cosine >= MIN_SIMILARITY.contained && !diverge(a.terms, b.terms))
}

export const TERM_MATCHER: Matcher<TermVector> = { keys: ({ terms }) => terms, probes: ({ terms }) => terms }
