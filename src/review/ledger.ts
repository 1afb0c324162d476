import type { Repository } from '../repository/repository.ts'
import { compareText } from '../text/position.ts'
import type { Quotation } from './quotes.ts'
import { readingKey, type Readings, type Task } from './task.ts'

const bySide = (a: Quotation, b: Quotation): number => compareText(a.path, b.path) || a.line - b.line

/** What one review adds to the stored file for one task. */
export class Ledger<Entry> {
  readonly task: Task<Entry>
  readonly key: string
  added = 0
  dropped = 0
  /** Which stored hashes to keep. A task that was not planned keeps all. */
  isCurrent: (hash: string) => boolean = () => true
  readonly #repository: Repository
  /** Each entry that was stored at the start, as it holds today. */
  readonly #followed = new Map<string, Entry | undefined>()
  readonly #known = new Set<string>()
  readonly #readAtStart: Set<string>
  readonly #entries: Entry[] = []
  readonly #read: (readonly string[])[] = []

  constructor(task: Task<Entry>, repository: Repository, entries: readonly Entry[], read: Record<string, Readings>) {
    this.task = task
    this.key = readingKey(task)
    this.#repository = repository
    const readings = read[this.key] ?? []
    this.#readAtStart = new Set(readings.flat())
    for (const entry of entries) {
      const today = task.follow(repository, entry, readings)
      this.#followed.set(JSON.stringify(entry), today)
      if (today) this.#known.add(this.task.identity(today))
    }
  }

  /** Keeps the claims that hold, and tells of each other. False where every one misquotes. */
  enter(claims: readonly Entry[], tell: (line: string) => void): boolean {
    let wasRead = claims.length === 0
    for (const claim of claims) {
      const verdict = this.task.check(this.#repository, claim)
      if ('reason' in verdict) {
        const [a, b] = this.task.sides(claim)
        tell(`Dropped ${a.path}:${a.line} against ${b.path}:${b.line}: ${verdict.reason}.`)
        this.dropped++
        wasRead ||= !verdict.misquotes
        continue
      }
      wasRead = true
      if (verdict.remark) tell(verdict.remark)
      const identity = this.task.identity(verdict.entry)
      // The first reason stays, so that the stored file does not churn.
      if (this.#known.has(identity)) continue
      this.#known.add(identity)
      this.#entries.push(verdict.entry)
      this.added++
    }
    return wasRead
  }

  markRead(hashes: readonly string[]): void {
    this.#read.push(hashes)
  }

  /** `stored`, less what has lapsed, with this review's entries. What another review has stored meanwhile stays. */
  entriesAfter(stored: readonly Entry[]): Entry[] {
    const kept = stored.flatMap((entry) => {
      const key = JSON.stringify(entry)
      return (this.#followed.has(key) ? this.#followed.get(key) : entry) ?? []
    })
    const distinct = new Map([...kept, ...this.#entries].reverse().map((entry) => [this.task.identity(entry), entry]))
    return [...distinct.values()].reverse().sort((x, y) => {
      const [a, b] = [this.task.sides(x), this.task.sides(y)]
      return bySide(a[0], b[0]) || bySide(a[1], b[1])
    })
  }

  /** Without the hashes of text that is gone, or the readings that a larger one includes. */
  readingsAfter(stored: Record<string, Readings>): Readings {
    const isKept = (hash: string): boolean => !this.#readAtStart.has(hash) || this.isCurrent(hash)
    const readings = [...(stored[this.key] ?? []).map((hashes) => hashes.filter(isKept)), ...this.#read]
    const kept: Set<string>[] = []
    for (const hashes of readings.sort((a, b) => b.length - a.length)) {
      if (hashes.length > 0 && !kept.some((other) => hashes.every((hash) => other.has(hash))))
        kept.push(new Set(hashes))
    }
    return kept.map((hashes) => [...hashes])
  }
}
