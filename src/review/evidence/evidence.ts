import { compareText } from '../../text/position.ts'
import { getOrInsert, sum } from '../../util/collections.ts'
import { count } from '../../util/wording.ts'
import type { Codebase } from './codebase.ts'
import type { Fact } from './facts.ts'

export interface Excerpt {
  path: string
  lines: readonly number[]
  /** Lines that a change removed, already masked, and the line before which they stood. */
  removed?: { before: number; texts: readonly string[] }
}

export type Item = Excerpt | Fact

const MAX_LINE_LENGTH = 200
/** For a header's fixed words. */
const HEADER_BYTES = 40

export const linesBetween = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index)

/** Indentation is halved: it shows structure as well, for fewer bytes. */
function shorten(line: string): string {
  const text = line.trimEnd().replace(/^ +/, (indent) => indent.slice(0, Math.ceil(indent.length / 2)))
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH).replace(/[\ud800-\udbff]$/, '')}…` : text
}

const factLine = ({ id, text }: Fact): string => `${id} | ${text}\n`

/** A set of facts and source lines. What two statements both need is in it once. */
export class Evidence {
  readonly items: Item[] = []
  /** At least the size of `format()`. */
  bytes = 0
  readonly #codebase: Codebase
  readonly #facts = new Map<string, Fact>()
  readonly #files = new Map<string, { lines: Set<number>; removed: Map<number, readonly string[]> }>()

  constructor(codebase: Codebase) {
    this.#codebase = codebase
  }

  get paths(): string[] {
    return [...this.#files.keys()].sort(compareText)
  }

  /** The bytes that `item` would add. */
  cost(item: Item): number {
    if ('id' in item) return this.#facts.has(item.id) ? 0 : Buffer.byteLength(factLine(item))
    const known = this.#files.get(item.path)
    const rows = this.#shown(item).flatMap((line) =>
      known?.lines.has(line) ? [] : `${line}| ${this.#text(item.path, line)}\n`,
    )
    if (item.removed && !known?.removed.has(item.removed.before))
      rows.push(...item.removed.texts.map((text) => `-| ${shorten(text)}\n`))
    const header = known || rows.length === 0 ? 0 : Buffer.byteLength(item.path) + HEADER_BYTES
    return header + sum(rows, (row) => Buffer.byteLength(row))
  }

  add(item: Item): void {
    const cost = this.cost(item)
    if (cost === 0) return
    this.bytes += cost
    this.items.push(item)
    if ('id' in item) return void this.#facts.set(item.id, item)
    const { lines, removed } = getOrInsert(this.#files, item.path, () => ({ lines: new Set(), removed: new Map() }))
    for (const line of this.#shown(item)) lines.add(line)
    if (item.removed) removed.set(item.removed.before, item.removed.texts)
  }

  /** Adds each item that fits within `limit` bytes in all. */
  fill(items: Iterable<Item>, limit: number): this {
    for (const item of items) if (this.bytes + this.cost(item) <= limit) this.add(item)
    return this
  }

  /** The same wherever the lines move within their files. */
  get content(): string {
    return this.format().replace(/^\d+\| | \((?:whole|parts of .*)\) ===$/gm, '')
  }

  format(): string {
    const facts = [...this.#facts.values()].sort((a, b) => compareText(a.id, b.id)).map(factLine)
    return [...(facts.length > 0 ? [facts.join('')] : []), ...this.paths.map((path) => this.#formatFile(path))].join(
      '\n',
    )
  }

  #formatFile(path: string): string {
    const { lines = new Set<number>(), removed = [] } = this.#files.get(path) ?? {}
    const all = this.#codebase.lines(path)
    const isWhole = all.every((text, index) => lines.has(index + 1) || !/\S/.test(text))
    const rows = [
      ...[...removed].flatMap(([before, texts]) =>
        texts.map((text) => ({ at: before - 0.5, row: `-| ${shorten(text)}\n` })),
      ),
      ...[...lines].map((line) => ({ at: line, row: `${line}| ${this.#text(path, line)}\n` })),
    ].sort((a, b) => a.at - b.at)
    const extent = isWhole ? 'whole' : `parts of ${count(all.length, 'line')}`
    return `=== ${path} (${extent}) ===\n${rows.map(({ row }) => row).join('')}`
  }

  #shown({ path, lines }: Excerpt): number[] {
    const all = this.#codebase.lines(path)
    return lines.filter((line) => /\S/.test(all[line - 1] ?? ''))
  }

  #text(path: string, line: number): string {
    return shorten(this.#codebase.lines(path)[line - 1] ?? '')
  }
}
