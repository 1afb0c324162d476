import { appendFileSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sum } from '../util/collections.ts'
import { digest } from '../util/digest.ts'
import { removeOldFiles, writeAtomically } from './cache-files.ts'
import { quietly } from './disk.ts'

const LINE_FEED = 0x0a
const DIGEST_LENGTH = 32
const SPARE_BYTES = 4 * 1024 * 1024

/**
 * JSON values kept between runs. A key must name all that its value depends on, apart from our own code; only its hash
 * is stored. A value must hold no credential, so no raw file content.
 *
 * The file has one line for each value: a checksum, the key's hash and JSON. New lines are appended, and a line that
 * fails its checksum is a miss, so a torn, corrupt or unwritable file costs only time.
 */
export class Cache {
  /** Missing while the cache is off. */
  #file: string | undefined
  readonly #stored = new Map<string, Buffer>()
  readonly #used = new Set<Buffer>()
  readonly #added = new Map<string, string>()
  #size = 0

  /** Turns the cache on. `build` names all code that could change a value. */
  open(folder: string, build: string): this {
    const file = (this.#file = join(folder, `${digest(build)}.cache`))
    const data = quietly(() => (statSync(file).isFile() ? readFileSync(file) : undefined)) ?? Buffer.alloc(0)
    this.#size = data.length
    for (let start = 0, end = data.indexOf(LINE_FEED); end !== -1; end = data.indexOf(LINE_FEED, (start = end + 1))) {
      const line = data.subarray(start, end + 1)
      this.#stored.set(line.toString('latin1', DIGEST_LENGTH, 2 * DIGEST_LENGTH), line)
    }
    return this
  }

  get isOpen(): boolean {
    return this.#file !== undefined
  }

  /** The stored value, or else the result of `make`, which is stored. */
  get<T>(key: string, make: () => T): T {
    const hit = this.find<T>(key)
    if (hit) return hit.value
    const value = make()
    this.set(key, value)
    return value
  }

  /** With `set`, for values that are computed in batches, or that are not always fit to keep. */
  find<T>(key: string): { value: T } | undefined {
    if (this.#file === undefined) return undefined
    const hash = digest(key)
    const added = this.#added.get(hash)
    if (added !== undefined) return JSON.parse(added) as { value: T }
    const line = this.#stored.get(hash)
    if (!line || line.toString('latin1', 0, DIGEST_LENGTH) !== digest(line.subarray(DIGEST_LENGTH))) return undefined
    this.#used.add(line)
    return JSON.parse(line.toString('utf8', 2 * DIGEST_LENGTH)) as { value: T }
  }

  /** Whether an earlier run stored a value. It is not read, so `find` may still miss. */
  has(key: string): boolean {
    return this.#stored.has(digest(key))
  }

  set(key: string, value: unknown): void {
    if (this.#file !== undefined) this.#added.set(digest(key), JSON.stringify({ value }))
  }

  /** Writes the new values and turns the cache off, so that an editor's drafts do not fill it. */
  close(): void {
    const file = this.#file
    if (file !== undefined && this.#added.size > 0) quietly(() => this.#save(file))
    this.#file = undefined
    for (const each of [this.#stored, this.#used, this.#added]) each.clear()
  }

  #save(file: string): void {
    const lines = [...this.#added].map(([hash, json]) => `${hash}${json}\n`).map((entry) => digest(entry) + entry)
    // The leading line break ends any torn line.
    const added = `\n${lines.join('')}`
    if (this.#size > 0 && this.#size < 2 * sum(this.#used, (line) => line.length) + SPARE_BYTES) {
      return appendFileSync(file, added)
    }
    writeAtomically(file, Buffer.concat([...this.#used, Buffer.from(added)]))
    removeOldFiles(file)
  }
}
