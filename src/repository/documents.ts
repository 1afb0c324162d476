import type { Root } from 'mdast'
import type { Analysis } from '../markdown/analysis.ts'
import type { Document } from '../markdown/document.ts'
import { parseDocument, parseMdast } from '../markdown/parse.ts'
import { isPrivateFile } from '../text/private-files.ts'
import type { Source } from '../text/source.ts'
import { Cache } from '../tree/cache.ts'
import { getOrInsert } from '../util/collections.ts'
import { digest } from '../util/digest.ts'

const NO_CACHE = new Cache()

/** All that has been worked out from one text. */
interface Entry {
  id: string
  text: string
  document?: Document
  mdast?: Root
  analyses: Map<Analysis<unknown>, unknown>
}

/** Parses and analyses each distinct text once, however many trees and paths hold it. */
export class Documents {
  readonly #cache: Cache
  #bySource = new WeakMap<Source, Entry>()
  #current = new Map<string, Entry>()
  #previous = new Map<string, Entry>()

  constructor(cache = NO_CACHE) {
    this.#cache = cache
  }

  of(source: Source): Document {
    const entry = this.#entryOf(source)
    return (entry.document ??= this.#cacheFor(source).get(entry.id, () => parseDocument(entry.text)))
  }

  /** A tree is many times the size of its text, so one is kept only where a rule asks for it. */
  mdastOf(source: Source): Root {
    const entry = this.#entryOf(source)
    return (entry.mdast ??= parseMdast(entry.text))
  }

  analyse<T>(source: Source, analysis: Analysis<T>): T {
    const { id, text, analyses } = this.#entryOf(source)
    const run = (): T => analysis.run(this.of(source), text)
    return getOrInsert(analyses, analysis, () => this.#cacheFor(source).get(`${id} ${analysis.name}`, run)) as T
  }

  /** Forgets the texts that this run did not need. Only the first run uses the cache. */
  endRun(): void {
    this.#cache.close()
    this.#previous = this.#current
    this.#current = new Map()
    this.#bySource = new WeakMap()
  }

  /** An imported environment file may hold passwords that masking does not know. */
  #cacheFor({ path }: Source): Cache {
    return isPrivateFile(path) ? NO_CACHE : this.#cache
  }

  #entryOf(source: Source): Entry {
    return getOrInsert(this.#bySource, source, () => {
      const text = source.partial ? '' : source.text
      const id = digest(text)
      return getOrInsert(this.#current, id, () => this.#previous.get(id) ?? { id, text, analyses: new Map() })
    })
  }
}
