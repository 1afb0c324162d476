import { getOrInsert, unique } from '../../util/collections.ts'
import { lazy } from '../../util/lazy.ts'
import { DIMENSIONS, LOOKALIKES, OCCASION } from '../lexicon/scope-tags.ts'
import { toTerm, splitWords } from '../tokenize/dictionary.ts'
import type { Token } from '../tokenize/tokens.ts'

const tagsByTerm = lazy(() => {
  const byTerm = new Map<string, string[]>()
  for (const [dimension, list] of Object.entries(DIMENSIONS)) {
    for (const names of splitWords(list).map((part) => part.split('='))) {
      for (const term of names.map(toTerm)) getOrInsert(byTerm, term, () => []).push(`${dimension}:${names[0]}`)
    }
  }
  return byTerm
})

/** The parts of a repository that a word names, each as `dimension:part`. */
export const scopeTags = ({ term, word }: Pick<Token, 'term' | 'word'>): readonly string[] =>
  (!LOOKALIKES.includes(word) && tagsByTerm().get(term)) || []

export const addTags = (known: readonly string[], tokens: readonly Token[]): string[] =>
  unique([...known, ...tokens.flatMap(scopeTags)])

const tagDimension = (tag: string): string => tag.slice(0, tag.indexOf(':') + 1)

/** Whether two statements name different parts along some dimension, such as Python and Go. */
export function areApart(a: readonly string[], b: readonly string[]): boolean {
  return a.some((tag) => {
    const dimension = tagDimension(tag)
    const others = b.filter((other) => other.startsWith(dimension))
    return others.length > 0 && !others.some((other) => a.includes(other))
  })
}

/** Whether `own` names an occasion, such as a release or CI, that `others` does not. Occasions have rules of their own. */
export const isOccasion = (own: readonly string[], others: readonly string[]): boolean =>
  own.some((tag) => OCCASION.test(tag) && !others.includes(tag))
