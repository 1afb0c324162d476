import { getOrInsert } from '../util/collections.ts'

const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))))
const HYPHEN = 45
const NEWLINE = 10
/** Of the text on each side of a word. */
const MAX_CONTEXT = 300
const HASH_MASK = 0xffff

/** A word where it stands in a file. */
export interface WordMatch {
  word: string
  /** The rest of its line. */
  before: string
  after: string
}

interface Sought {
  word: string
  bytes: Buffer
  /** Of its longest run of word characters, by which it is found. */
  offset: number
  length: number
}

/** Of a run's length and five of its bytes, so that it costs the same however long the run is. */
function hashOf(bytes: Uint8Array, start: number, end: number): number {
  const length = end - start
  const edges = (bytes[start] ?? 0) * 31 + (bytes[end - 1] ?? 0)
  const inner = ((bytes[start + (length >> 2)] ?? 0) * 37 + (bytes[start + (length >> 1)] ?? 0)) * 41
  return ((edges * 61 + length) * 127 + inner + (bytes[end - 1 - (length >> 2)] ?? 0)) & HASH_MASK
}

const isInWord = (bytes: Uint8Array, at: number): boolean => IN_WORD[bytes[at] ?? 0] === 1

/** Finds whole ASCII words, such as `openStore` or `@acme/ui`, in one pass however many there are. */
export class WordFinder {
  readonly #byHash = new Map<number, Sought[]>()
  /** Spares nearly every word of a file the look-up in the map. */
  readonly #hashes = new Uint8Array(HASH_MASK + 1)
  /** By a run's first byte, one bit for each length modulo 32. It spares most words the hash. */
  readonly #lengths = new Int32Array(256)
  readonly #left = new Map<string, Sought>()
  /** Shorter runs are stepped over. */
  #shortest: number | undefined

  constructor(words: Iterable<string>) {
    for (const word of new Set(words)) {
      const [run = ''] = word.split(/\W+/).sort((a, b) => b.length - a.length)
      const sought = { word, bytes: Buffer.from(word), offset: word.indexOf(run), length: run.length }
      const hash = hashOf(sought.bytes, sought.offset, sought.offset + run.length)
      getOrInsert(this.#byHash, hash, () => []).push(sought)
      this.#hashes[hash] = 1
      const first = sought.bytes[sought.offset] ?? 0
      this.#lengths[first] = (this.#lengths[first] ?? 0) | (1 << run.length)
      this.#left.set(word, sought)
    }
  }

  get isDone(): boolean {
    return this.#left.size === 0
  }

  seeks(word: string): boolean {
    return this.#left.has(word)
  }

  drop(word: string): void {
    if (this.#left.get(word)?.length === this.#shortest) this.#shortest = undefined
    this.#left.delete(word)
  }

  scan(content: Buffer, onMatch: (match: WordMatch) => void): void {
    this.#shortest ??= [...this.#left.values()].reduce((least, { length }) => Math.min(least, length), MAX_CONTEXT)
    const [shortest, hashes, lengths, size] = [this.#shortest, this.#hashes, this.#lengths, content.length]
    // Every byte of the source passes here, and a call for each would double the time.
    const inWord = IN_WORD
    for (let start = 0; start + shortest <= size;) {
      let end = start + shortest - 1
      while (end >= start && inWord[content[end] ?? 0] === 1) end--
      if (end < start) {
        end = start + shortest
        while (end < size && inWord[content[end] ?? 0] === 1) end++
        if (((lengths[content[start] ?? 0] ?? 0) & (1 << (end - start))) !== 0) {
          const hash = hashOf(content, start, end)
          if (hashes[hash] === 1) this.#compare(content, start, hash, onMatch)
        }
      }
      start = end + 1
    }
  }

  #compare(content: Buffer, at: number, hash: number, onMatch: (match: WordMatch) => void): void {
    let isSought = false
    for (const { word, bytes, offset } of this.#byHash.get(hash) ?? []) {
      if (!this.#left.has(word)) continue
      isSought = true
      const start = at - offset
      const end = start + bytes.length
      if (!bytes.every((byte, index) => content[start + index] === byte)) continue
      if (isInWord(content, start - 1) || isInWord(content, end)) continue
      if (content[end] === HYPHEN && /[-/]/.test(word)) continue
      const head = content.subarray(Math.max(0, start - MAX_CONTEXT), start)
      const [after = ''] = content.toString('utf8', end, end + MAX_CONTEXT).split(/\r?\n/, 1)
      onMatch({ word, before: head.toString('utf8', head.lastIndexOf(NEWLINE) + 1), after })
    }
    if (!isSought) this.#hashes[hash] = 0
  }
}

/** The first place on each line where `word` stands whole. It has no characters that a pattern treats specially. */
export const matchesIn = (text: string, word: string): (WordMatch & { line: number })[] =>
  text.split('\n').flatMap((content, line) => {
    const at = content.includes(word) ? content.search(new RegExp(String.raw`(?<!\w)${word}(?!\w)`)) : -1
    return at === -1 ? [] : { word, line, before: content.slice(0, at), after: content.slice(at + word.length) }
  })

/** How often `text` stands in `content`, not as a part of a longer word. Counts up to `most`. */
export function occurrences(content: string | undefined, text: string, most = Infinity): number {
  if (content === undefined || text === '') return 0
  const joins = (a = '', b = ''): boolean => /\w/.test(a) && /\w/.test(b)
  let found = 0
  for (let at = content.indexOf(text); at !== -1; at = content.indexOf(text, at + 1)) {
    if (!joins(content[at - 1], text[0]) && !joins(text.at(-1), content[at + text.length]) && ++found >= most) break
  }
  return found
}
