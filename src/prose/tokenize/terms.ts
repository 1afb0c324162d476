import { unique } from '../../util/collections.ts'
import { means } from './dictionary.ts'
import type { Token } from './tokens.ts'

export const isStopWord = (token: Token): boolean =>
  token.kind !== 'code' && (means(token, 'lightVerb') || means(token, 'stopWord'))

/** The terms that carry meaning, each once. */
export const contentTerms = (tokens: readonly Token[]): string[] =>
  unique(tokens.filter((token) => !isStopWord(token)).map(({ term }) => term))

export const isSubset = (few: readonly string[], many: readonly string[]): boolean =>
  few.every((term) => many.includes(term))

export const areEqual = (a: readonly string[], b: readonly string[]): boolean => isSubset(a, b) && isSubset(b, a)

export const intersect = (a: readonly string[], b: readonly string[]): boolean => a.some((term) => b.includes(term))

export const without = (terms: readonly string[], others: readonly string[]): string[] =>
  terms.filter((term) => !others.includes(term))

/** Each has a term that the other lacks, as the sections of two packages do. */
export const diverge = (a: readonly string[], b: readonly string[]): boolean => !isSubset(a, b) && !isSubset(b, a)

/** Both say something, and they have nothing in common. */
export const differ = (a: readonly string[], b: readonly string[]): boolean =>
  a.length > 0 && b.length > 0 && !intersect(a, b)
