// How two copies of a text differ.
import { distance } from 'fastest-levenshtein'
import { quote } from '../util/wording.ts'

/** The share of characters that an edit leaves alone. */
const MIN_UNCHANGED = 0.7
/** These two bound the work on a pair of files. */
const MAX_COMPARED = 40
const MAX_LENGTH = 400
/** The most characters shown before the first difference. */
const CONTEXT = 24

function unchangedShare(a: string, b: string): number {
  const [one, other] = [a.slice(0, MAX_LENGTH), b.slice(0, MAX_LENGTH)]
  return 1 - distance(one, other) / Math.max(one.length, other.length)
}

export const isEditOf = (a: string, b: string): boolean => unchangedShare(a, b) >= MIN_UNCHANGED

/** Pairs lines that only the copy has with the lines of the original that they are edits of. */
export function pairEdits<T extends { text: string }>(added: readonly T[], missing: readonly T[]): Map<T, T> {
  const unpaired = new Set(missing.slice(0, MAX_COMPARED))
  const pairs = new Map<T, T>()
  for (const line of added.slice(0, MAX_COMPARED)) {
    const [closest] = [...unpaired]
      .map((other) => ({ other, share: unchangedShare(line.text, other.text) }))
      .sort((a, b) => b.share - a.share)
    if (!closest || closest.share < MIN_UNCHANGED) continue
    pairs.set(line, closest.other)
    unpaired.delete(closest.other)
  }
  return pairs
}

/** Quotes `text`, and leaves out its start where the first difference from `other` would be cut off. */
export function quoteDifference(text: string, other: string, most = 60): string {
  let same = 0
  while (same < text.length && text[same] === other[same]) same++
  const isCutOff = Math.max(text.length, other.length) > most && same > most - CONTEXT / 2
  if (!isCutOff) return quote(text, most)
  const wordStart = text.lastIndexOf(' ', same - CONTEXT / 2) + 1
  const start = same - wordStart > CONTEXT ? same - CONTEXT : wordStart
  return quote(`…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}`, most)
}
