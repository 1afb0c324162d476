// A sign is a short string that stands for some terms, one character each. Signs are cheap to cache, index and compare.
// Two terms may share a character, so signs only pick the pairs whose terms are worth comparing.

const FIRST = 0x4e00
const SIGN_CHARACTERS = 0x4000

const characterOf = (hash: number): number => FIRST + ((hash ^ (hash >>> 14)) & (SIGN_CHARACTERS - 1))

export function signOf(terms: readonly string[]): string {
  const codes: number[] = []
  for (const term of terms) {
    let hash = 0x811c9dc5
    for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193)
    codes.push(characterOf(hash))
  }
  return String.fromCharCode(...codes)
}

const IGNORED = new Set(Array.from(' `"\'“”‘’,;:!，。；：！、', (character) => character.charCodeAt(0)))

/** Three characters for a whole text, the same whatever its case, spacing and punctuation. */
export function textKey(text: string): string {
  const lower = text.toLowerCase()
  const end = lower.endsWith('.') ? lower.length - 1 : lower.length
  let low = 0x811c9dc5
  let high = 0
  for (let at = lower.startsWith('[ ] ') || lower.startsWith('[x] ') ? 4 : 0; at < end; at++) {
    const unit = lower.charCodeAt(at)
    if (unit === 32 || ((unit < 97 || unit > 122) && IGNORED.has(unit))) continue
    low = Math.imul(low ^ unit, 0x01000193)
    high = Math.imul(high ^ (high >>> 15) ^ unit, 0x5bd1e995)
  }
  return String.fromCharCode(characterOf(low), characterOf(high), characterOf((high >>> 18) ^ (low >>> 18)))
}
