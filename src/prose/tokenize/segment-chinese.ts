import { getOrInsert } from '../../util/collections.ts'
import { lazy } from '../../util/lazy.ts'
import { dictionary, splitWords } from './dictionary.ts'
import { LOOSE_NEGATION } from '../lexicon/zh/patterns.ts'
import { TRADITIONAL } from '../lexicon/zh/traditional.ts'

/** The segmenter takes quadratic time, and no word is this long. */
const MAX_RUN_LENGTH = 24

const MAX_REMEMBERED = 50_000

const gaps = new Map<string, string[]>()
const segmenter = lazy(() => new Intl.Segmenter('zh', { granularity: 'word' }))
const simplifiedForms = lazy(() => new Map(splitWords(TRADITIONAL).map((pair) => [pair.charAt(0), pair.charAt(1)])))

export const simplified = (text: string): string =>
  text.replace(/[\u4e00-\u9fff]/g, (character) => simplifiedForms().get(character) ?? character)

/**
 * Splits a run of Han characters into words. Our own words of two or more characters go first, as the segmenter breaks
 * technical terms. It splits what lies between them, which keeps the 别 of 性别 from reading as "don't".
 */
export function segment(run: string): string[] {
  const text = simplified(run)
  const words: string[] = []
  let gap = 0
  for (let at = 0; at < text.length;) {
    const length = wordLengthAt(text, at)
    if (length === 0 && at - gap < MAX_RUN_LENGTH) {
      at++
      continue
    }
    words.push(...segmentUnknown(text.slice(gap, at)))
    if (length > 0) words.push(text.slice(at, at + length))
    gap = at += length
  }
  words.push(...segmentUnknown(text.slice(gap)))
  return words
}

function wordLengthAt(text: string, at: number): number {
  const length = longestWordAt(text, at)
  if (length === 0) return 0
  // A longer word that starts one character later wins. So does any word after 不, as in 不过度, but for a negator.
  const isLoose = length === 2 && LOOSE_NEGATION.test(text.slice(at, at + 2))
  return longestWordAt(text, at + 1) > (isLoose ? 1 : length) ? 0 : length
}

function longestWordAt(text: string, at: number): number {
  const { exact, longest } = dictionary()
  for (let length = Math.min(longest.get(text.charAt(at)) ?? 0, text.length - at); length > 1; length--) {
    if (exact.has(text.slice(at, at + length))) return length
  }
  return 0
}

function segmentUnknown(text: string): string[] {
  if (text.length < 2) return text === '' ? [] : [text]
  if (gaps.size > MAX_REMEMBERED) gaps.clear()
  return getOrInsert(gaps, text, () => askSegmenter(text))
}

function askSegmenter(text: string): string[] {
  const { exact } = dictionary()
  return Array.from(segmenter().segment(text), ({ segment: word }) => word).flatMap((word) => {
    // The segmenter's dictionary joins function words to their neighbours, as in 中的, 请用 and 不做.
    const characters = word.split('')
    return characters.every((character) => exact.has(character)) ? characters : [word]
  })
}
