import { decode } from '../text/decode.ts'
import type { Git } from '../tree/git.ts'
import { unique } from '../util/collections.ts'

export const MEGABYTE = 1024 * 1024
/** What is held in memory at a time. */
export const BATCH_BYTES = 32 * MEGABYTE
/** So few blobs are read without first asking for their sizes, which saves a process. */
const FEW_BLOBS = 1000

/** Says whether to read a blob. It is asked in order. */
export type BlobFilter = (id: string, size: number) => boolean

/** Takes each blob that still fits in `bytes`, so that a large one does not crowd out those after it. */
export const within =
  (bytes: number, onSkip?: () => void): BlobFilter =>
  (_, size) => {
    const fits = size <= bytes
    if (fits) bytes -= size
    else onSkip?.()
    return fits
  }

/** Reads the content of files from git's object database, many at a time. It never fetches one. */
export class Blobs {
  /** Those that were asked for and that the clone lacks. */
  readonly missing = new Set<string>()
  readonly #git: Git
  readonly #texts = new Map<string, string>()
  #heldBytes = 0

  constructor(git: Git) {
    this.#git = git
  }

  /** Makes `text` answer for as many of these as fit in a batch. Those of earlier calls may be dropped. */
  load(ids: readonly (string | undefined)[], onSkip?: () => void): void {
    const unread = (): string[] => ids.filter((id) => id !== undefined).filter((id) => !this.#texts.has(id))
    if (this.#heldBytes > 2 * BATCH_BYTES && unread().length > 0) {
      this.#texts.clear()
      this.#heldBytes = 0
    }
    for (const [id, content] of this.read(unread(), within(BATCH_BYTES, onSkip))) {
      this.#texts.set(id, decode(content).text.replaceAll('\r\n', '\n'))
      this.#heldBytes += content.length
    }
  }

  text(id: string | undefined): string | undefined {
    return id === undefined ? undefined : this.#texts.get(id)
  }

  /** In order. Nothing is kept. */
  *read(wanted: readonly string[], filter: BlobFilter): Iterable<[id: string, content: Buffer]> {
    const ids = unique(wanted).filter((id) => !this.missing.has(id))
    const whole = ids.length <= FEW_BLOBS && this.#run(['cat-file', '--batch', '--buffer'], ids, BATCH_BYTES)
    if (whole) {
      for (const blob of this.#split(whole, ids)) if (filter(blob[0], blob[1].length)) yield blob
      return
    }
    const batches: string[][] = []
    let total = 0
    for (const [id, size] of this.#sizes(ids))
      if (filter(id, size)) (batches[Math.floor((total += size) / BATCH_BYTES)] ??= []).push(id)
    for (const batch of batches.filter(Boolean))
      yield* this.#split(this.#run(['cat-file', '--batch', '--buffer'], batch) ?? Buffer.alloc(0), batch)
  }

  #sizes(ids: readonly string[]): Map<string, number> {
    const check = ['cat-file', '--batch-check', '--buffer']
    // In a partial clone git stops at the first blob that it would have to fetch.
    const output = this.#run(check, ids) ?? this.#run(check, this.#present(ids))
    const sizes = new Map<string, number>()
    for (const line of output?.toString().split('\n') ?? []) {
      const [id = '', type, size] = line.split(' ')
      if (type === 'blob') sizes.set(id, Number(size))
    }
    for (const id of ids) if (!sizes.has(id)) this.missing.add(id)
    return sizes
  }

  #present(ids: readonly string[]): string[] {
    const list = ['rev-list', '--objects', '--no-object-names', '--ignore-missing', '--missing=allow-any', '--stdin']
    return this.#run(list, ids)?.toString().split('\n').filter(Boolean) ?? []
  }

  /** Each blob is a line "ID blob SIZE", its content and a line feed. */
  *#split(output: Buffer, ids: readonly string[]): Iterable<[string, Buffer]> {
    let at = 0
    for (const id of ids) {
      const start = output.indexOf('\n', at) + 1
      const [, type, size] = output.toString('latin1', at, start).split(' ')
      at = type === 'blob' ? start + Number(size) + 1 : start
      if (type === 'blob') yield [id, output.subarray(start, at - 1)]
      else this.missing.add(id)
    }
  }

  #run(args: readonly string[], ids: readonly string[], maxBytes?: number): Buffer | undefined {
    if (ids.length === 0) return Buffer.alloc(0)
    const { output, complete } = this.#git.runPartial(args, `${ids.join('\n')}\n`, maxBytes)
    return complete ? output : undefined
  }
}
