import { decode } from '../../text/decode.ts'
import { floorIndex, lineStarts } from '../../text/position.ts'
import { quietly } from '../../tree/disk.ts'
import { isWithin } from '../../tree/paths.ts'
import { sum } from '../../util/collections.ts'
import type { Codebase } from './codebase.ts'
import { isTest } from './file-kinds.ts'
import { scanTerms, termsIn } from './terms.ts'

/** A larger file, or a longer line, is data or a bundle. */
const MAX_FILE_BYTES = 256 * 1024
const MAX_LINE_LENGTH = 300
const MAX_INDEXED_BYTES = 24 * 1024 * 1024
/** A term on more lines than this does not find a place; it only ranks the lines of a named file. */
const MAX_POSTINGS = 2500
/** How many lines on each side lend a line their terms, and for what share of their weight. */
const [REACH, NEARBY] = [2, 0.5]
const MIN_LINE_SCORE = 4
const MAX_FILES_RANKED = 60
const FILTER_MASK = 0xfffff

export interface IndexedFile {
  path: string
  text: string
  starts: number[]
  /** The number of its first line among all lines. */
  first: number
  pathTerms: Set<number>
}

export interface Hit {
  file: IndexedFile
  line: number
  score: number
}

/** Each term with the share of its weight that counts. */
export type Query = ReadonlyMap<number, number>

export const lineText = ({ file, line }: Pick<Hit, 'file' | 'line'>): string =>
  file.text.slice(file.starts[line - 1], file.starts[line]).trimEnd()

/** The lines on which each term of a fixed vocabulary occurs, from one pass over the source. */
export class SearchIndex {
  /** How many files were left out for the size limit. */
  readonly omitted: number
  readonly #files: IndexedFile[] = []
  readonly #byPath = new Map<string, IndexedFile>()
  readonly #postings = new Map<number, { lines: number[]; files: number }>()
  readonly #fileOfLine: Int32Array
  readonly #scores: Float32Array

  /** `named` files are indexed whatever their kind, and first. */
  constructor(codebase: Codebase, vocabulary: Iterable<number>, named: ReadonlySet<string>) {
    const { store } = codebase.tree
    // It spares most words the look-up in the map.
    const filter = new Uint8Array(FILTER_MASK + 1)
    for (const term of vocabulary) {
      this.#postings.set(term, { lines: [], files: 0 })
      filter[term & FILTER_MASK] = 1
    }
    const rank = (path: string): number => (named.has(path) ? 0 : path.split('/').length + 100 * Number(isTest(path)))
    const paths = codebase.tracked
      .filter((path) => (named.has(path) ? codebase.whyWithheld(path) === undefined : codebase.isSearchable(path)))
      .map((path) => ({ path, rank: rank(path) }))
      .sort((a, b) => a.rank - b.rank)
    let [first, line, bytes, seen] = [0, 0, 0, 0]
    const note = (term: number): void => {
      const posting = filter[term & FILTER_MASK] === 1 ? this.#postings.get(term) : undefined
      if (!posting) return
      const last = posting.lines[posting.lines.length - 1] ?? -1
      if (last < first) posting.files++
      if (last !== line) posting.lines.push(line)
    }
    for (const { path } of paths) {
      if (bytes > MAX_INDEXED_BYTES) break
      seen++
      const data = quietly(() =>
        store.size(path) > 2 * MAX_FILE_BYTES ? undefined : store.read(path, 2 * MAX_FILE_BYTES),
      )
      const text = data ? decode(data).text.replace(/\r\n?/g, '\n') : ''
      if (text === '' || text.length > MAX_FILE_BYTES || text.includes('\0')) continue
      const starts = lineStarts(text)
      const file = { path, text, starts, first, pathTerms: termsIn(path.replace(/\.\w+$/, '')) }
      this.#files.push(file)
      this.#byPath.set(path, file)
      for (let index = 0; index < starts.length; index++) {
        const [start, end] = [starts[index] ?? 0, starts[index + 1] ?? text.length]
        line = first + index
        if (end - start <= MAX_LINE_LENGTH || named.has(path)) scanTerms(text, start, end, note)
      }
      // The gap keeps a line from lending its terms to the next file.
      first += starts.length + REACH
      bytes += text.length
    }
    this.omitted = paths.length - seen
    this.#scores = new Float32Array(first)
    this.#fileOfLine = new Int32Array(first)
    this.#files.forEach((file, index) =>
      this.#fileOfLine.fill(index, file.first, file.first + file.starts.length + REACH),
    )
  }

  /** Its rarity, from 0 to 7. In whole steps, so that an edit elsewhere seldom changes a ranking. */
  weight(term: number): number {
    const files = this.#postings.get(term)?.files ?? 0
    const all = 2 ** Math.ceil(Math.log2(Math.max(64, this.#files.length)))
    return Math.min(7, Math.floor(Math.log2(all / Math.max(1, files))))
  }

  /** The files that hold a text in lower case, whatever the vocabulary. */
  filesWith(wanted: string): string[] {
    return this.#files.flatMap(({ path, text }) => (text.toLowerCase().includes(wanted) ? path : []))
  }

  /** The first lines that have the term. */
  occurrences(term: number, most: number): Hit[] {
    return (this.#postings.get(term)?.lines.slice(0, most) ?? []).flatMap((at) => {
      const file = this.#files[this.#fileOfLine[at] ?? 0]
      return file ? { file, line: at - file.first + 1, score: 1 } : []
    })
  }

  /** The best line of each of the best files, with those in `folder` favoured. A term of a file's path counts for all its lines. */
  search(query: Query, folder: string): Hit[] {
    const rare = [...query].filter(([term]) => (this.#postings.get(term)?.lines.length ?? 0) <= MAX_POSTINGS)
    const best = new Map<IndexedFile, Hit>()
    this.#score(rare, 0, Infinity, (at, score) => {
      const file = score >= MIN_LINE_SCORE ? this.#files[this.#fileOfLine[at] ?? 0] : undefined
      if (!file) return
      const [known, line] = [best.get(file), at - file.first + 1]
      if (!known || score > known.score || (score === known.score && line < known.line))
        best.set(file, { file, line, score })
    })
    const hits = [...best.values()]
      .map((hit) => ({ hit, order: hit.score * (isWithin(folder, hit.file.path) ? 2 : 1) }))
      .sort((a, b) => b.order - a.order || a.hit.file.first - b.hit.file.first)
      .slice(0, MAX_FILES_RANKED)
    const weights = [...query].map(([term, share]) => ({ term, weight: (share * this.weight(term)) / 2 }))
    return hits.map(({ hit }) => ({
      ...hit,
      score: hit.score + sum(weights, ({ term, weight }) => (hit.file.pathTerms.has(term) ? weight : 0)),
    }))
  }

  /** The lines of one file that have any term but those of its path, best first. */
  searchIn(path: string, query: Query): Hit[] {
    const file = this.#byPath.get(path)
    if (!file) return []
    const hits: Hit[] = []
    const terms = [...query].filter(([term]) => !file.pathTerms.has(term))
    this.#score(terms, file.first, file.first + file.starts.length, (line, score) =>
      hits.push({ file, line: line - file.first + 1, score }),
    )
    return hits.sort((a, b) => b.score - a.score || a.line - b.line)
  }

  /** Reports each line from `from` to `to` that has a term, once. */
  #score(
    terms: readonly (readonly [number, number])[],
    from: number,
    to: number,
    onLine: (line: number, score: number) => void,
  ): void {
    const scores = this.#scores
    const lists = terms.map(([term, share]) => {
      const all = this.#postings.get(term)?.lines ?? []
      const lines =
        to === Infinity
          ? all
          : all.slice(floorIndex(all, from), floorIndex(all, to) + 1).filter((line) => from <= line && line < to)
      return { lines, weight: share * Math.max(0.5, this.weight(term)) }
    })
    for (const { lines, weight } of lists) {
      let covered = 0
      for (const line of lines) {
        for (let near = Math.max(covered, line - REACH); near <= line + REACH; near++)
          scores[near] = (scores[near] ?? 0) + weight * NEARBY
        covered = line + REACH + 1
        scores[line] = (scores[line] ?? 0) + weight * (1 - NEARBY)
      }
    }
    for (const { lines } of lists) {
      for (const line of lines) {
        const score = scores[line] ?? 0
        if (score > 0) onLine(line, score)
        scores[line] = 0
      }
    }
    for (const { lines } of lists)
      for (const line of lines)
        for (let near = Math.max(0, line - REACH); near <= line + REACH; near++) scores[near] = 0
  }
}
