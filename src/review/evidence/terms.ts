// Search terms, alike for prose and for code in any language. A term is a hash, so that a scan allocates nothing.
import { ROLES } from '../../prose/lexicon/en/grammar.ts'
import { lazy } from '../../util/lazy.ts'

const [OTHER, LOWER, UPPER, DIGIT, JOINER, HAN] = [0, 1, 2, 3, 4, 5]
/** Words are compared by their first letters, so that "attempts" meets `MAX_ATTEMPT`. */
const STEM_LENGTH = 5
const [S, Y, I] = [0x73, 0x79, 0x69]

const classes = lazy(() =>
  new Uint8Array(0x10000)
    .fill(DIGIT, 0x30, 0x3a)
    .fill(UPPER, 0x41, 0x5b)
    .fill(JOINER, 0x5f, 0x60)
    .fill(LOWER, 0x61, 0x7b)
    .fill(LOWER, 0xc0, 0x2000)
    .fill(HAN, 0x3040, 0xd7b0),
)

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193)
/** Small enough for V8 to keep unboxed. */
const finish = (hash: number): number => (hash ^ (hash >>> 15)) & 0x3fffffff

function stemTerm(text: string, start: number, end: number): number {
  const length = end - start
  const isPlural = length > 3 && length <= STEM_LENGTH && (text.charCodeAt(end - 1) | 0x20) === S
  const stop = start + Math.min(STEM_LENGTH, length - Number(isPlural))
  let hash = 1
  for (let at = start; at < stop; at++) {
    const code = text.charCodeAt(at) | 0x20
    hash = mix(hash, code === Y ? I : code)
  }
  return finish(hash)
}

/** The term of a whole identifier, number or pair of Chinese characters. */
export function exactTerm(text: string, start = 0, end = text.length): number {
  let hash = 2
  for (let at = start; at < end; at++) hash = mix(hash, text.charCodeAt(at))
  return finish(hash)
}

/** Reports each word of each identifier, and, with `isExact`, the whole of one that is more than a lower-case word. */
export function scanTerms(
  text: string,
  from: number,
  to: number,
  onTerm: (term: number, isExact: boolean) => void,
): void {
  const table = classes()
  for (let at = from; at < to;) {
    let kind = table[text.charCodeAt(at)]
    if (kind === OTHER) at++
    else if (kind === HAN) {
      if (table[text.charCodeAt(++at)] === HAN) onTerm(exactTerm(text, at - 1, at + 1), false)
    } else {
      const start = at
      let isPlain = kind === LOWER || kind === DIGIT
      for (let words = 0; at < to && kind !== OTHER && kind !== HAN; kind = table[text.charCodeAt(at)]) {
        const word = at++
        if (words++ > 0) isPlain = false
        if (kind === JOINER) continue
        if (kind === DIGIT) {
          while (table[text.charCodeAt(at)] === DIGIT) at++
          onTerm(exactTerm(text, word, at), false)
          continue
        }
        // The last capital of HTTPServer starts the next word.
        if (kind === UPPER)
          while (table[text.charCodeAt(at)] === UPPER && table[text.charCodeAt(at + 1)] !== LOWER) at++
        if (at === word + 1) while (table[text.charCodeAt(at)] === LOWER) at++
        if (at - word > 1) onTerm(stemTerm(text, word, at), false)
      }
      if (!isPlain) onTerm(exactTerm(text, start, at), true)
    }
  }
}

export function termsIn(text: string): Set<number> {
  const terms = new Set<number>()
  scanTerms(text, 0, text.length, (term) => terms.add(term))
  return terms
}

const stopTerms = lazy(() => {
  const { filler, be, and, but, it, that, must, should, may, not, always, from } = ROLES
  const words = [filler, be, and, but, it, that, must, should, may, not, always, from, ROLES.in, ROLES.if].join(' ')
  const short = words.split(/\s+/).filter((word) => word.length <= STEM_LENGTH + 1)
  return termsIn(short.join(' '))
})

/** The terms to search for. A capital that only starts a sentence makes no identifier. */
export function queryTerms(text: string): Set<number> {
  const terms = termsIn(text.replace(/(?<![\w`.])[A-Z][a-z]+(?![\w`(])/g, (word) => word.toLowerCase()))
  for (const term of stopTerms()) terms.delete(term)
  return terms
}
