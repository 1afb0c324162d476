import { USUAL_ANALYSES } from '../language/analyses.ts'
import type { Analysis } from '../markdown/analysis.ts'
import { emptyDocument, type Document } from '../markdown/document.ts'
import { parseDocument } from '../markdown/parse.ts'
import { remember } from '../text/collections.ts'
import { digest } from '../text/digest.ts'
import type { Source } from '../text/source.ts'
import type { Cache } from './cache.ts'
import { shareOut } from './workers.ts'

/** Parses and analyses each distinct text once, however many trees and paths hold it. */
export class Documents {
  readonly #cache: Cache | undefined
  readonly #ids = new WeakMap<Source, string>()
  readonly #documents = new Map<string, Document>()
  readonly #analyses = new Map<Analysis<unknown>, Map<string, unknown>>()
  readonly #workerScript: string | undefined
  /** JSON from workers, by the cache's keys. */
  readonly #delivered = new Map<string, string>()

  /** `workerScript` is the path of the bundle of `worker.ts`; without it, all is done on this thread. */
  constructor(cache?: Cache, workerScript?: string) {
    this.#cache = cache
    this.#workerScript = workerScript
  }

  /** Does the usual work on all new texts now, with other threads where there is enough of it. */
  prepare(sources: readonly Source[], onProgress?: (done: number, total: number) => void): void {
    const distinct = new Map(
      sources.flatMap((source) => (source.partial ? [] : [[this.#idOf(source), source] as const])),
    )
    const fresh = [...distinct].flatMap(([id, source]) =>
      this.#documents.has(id) || this.#cache?.has(id) ? [] : [source],
    )
    const work = (index: number): void => {
      const source = fresh[index]
      if (source) for (const analysis of USUAL_ANALYSES) this.analyse(source, analysis)
      onProgress?.(index + 1, fresh.length)
    }
    const texts = fresh.map(({ text }) => text)
    const ids = fresh.map((source) => this.#idOf(source))
    for (const { index, document, analyses } of shareOut(this.#workerScript, texts, work)) {
      this.#delivered.set(`${ids[index]}`, document)
      for (const [name, json] of analyses) this.#delivered.set(`${ids[index]} ${name}`, json)
    }
  }

  of(source: Source): Document {
    const id = this.#idOf(source)
    return remember(this.#documents, id, () =>
      source.partial ? emptyDocument() : this.#cached(id, () => parseDocument(source.text)),
    )
  }

  analyse<T>(source: Source, analysis: Analysis<T>): T {
    const id = this.#idOf(source)
    const known = remember(this.#analyses, analysis, () => new Map<string, unknown>())
    const run = (): T => analysis.run(this.of(source), source.partial ? '' : source.text)
    return remember(known, id, () => this.#cached(`${id} ${analysis.name}`, run)) as T
  }

  #idOf(source: Source): string {
    return remember(this.#ids, source, () => (source.partial ? 'partial' : digest(source.text)))
  }

  #cached<T>(key: string, make: () => T): T {
    const json = this.#delivered.get(key)
    this.#delivered.delete(key)
    const get = json === undefined ? make : (): T => JSON.parse(json) as T
    return this.#cache ? this.#cache.get(key, get) : get()
  }
}
