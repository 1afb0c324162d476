import { PathList } from './path-list.ts'
import { child, isOutside } from './paths.ts'
import type { EntryKind, Store } from './store.ts'

/** A file's content, or a symbolic link. */
export type MemoryEntry = string | Uint8Array | { symlink: string }

/** Files held in memory, alone or laid over another store, where `null` deletes a file. */
export class MemoryStore implements Store {
  readonly #entries: ReadonlyMap<string, MemoryEntry | null>
  readonly #base: Store | undefined
  readonly #added: PathList
  #files: readonly string[] | undefined

  constructor(entries: Iterable<readonly [string, MemoryEntry | null]>, base?: Store) {
    this.#entries = new Map(entries)
    this.#base = base
    this.#added = new PathList([...this.#entries].flatMap(([path, entry]) => (entry === null ? [] : [path])))
  }

  get overlay(): Store['overlay'] {
    return this.#base && { base: this.#base, paths: [...this.#entries.keys()] }
  }

  files(): readonly string[] {
    return (this.#files ??= this.#list())
  }

  /** The base's very list where only texts differ, so that what was worked out from it still holds. */
  #list(): readonly string[] {
    const below = this.#base?.files() ?? []
    const kept = below.filter((path) => !this.#entries.has(path))
    const added = this.#added.files.filter((path) => !isOutside(path))
    const isSame = added.length === this.#entries.size && kept.length + added.length === below.length
    return isSame ? below : [...kept, ...added].sort()
  }

  nestedRepositories(): readonly string[] {
    return this.#base?.nestedRepositories() ?? []
  }

  kind(path: string): EntryKind | undefined {
    if (this.#added.hasFolder(path)) return 'directory'
    const entry = this.#entries.get(path)
    if (entry === undefined) return this.#base?.kind(path)
    if (entry === null) return undefined
    return isLink(entry) ? 'symlink' : 'file'
  }

  list(folder: string): readonly string[] {
    const below = this.#base?.list(folder) ?? []
    if (this.files() === this.#base?.files()) return below
    const kept = below.filter((name) => this.#entries.get(child(folder, name)) !== null)
    return this.#added.hasFolder(folder) ? [...new Set([...kept, ...this.#added.list(folder)])].sort() : kept
  }

  size(path: string): number {
    return this.#entries.has(path) ? this.read(path, Infinity).length : (this.#base?.size(path) ?? 0)
  }

  read(path: string, limit: number): Uint8Array {
    const entry = this.#entries.get(path)
    if (entry === undefined && this.#base) return this.#base.read(path, limit)
    if (entry === undefined || entry === null || isLink(entry)) throw new Error(`${path} is not a file`)
    return (typeof entry === 'string' ? Buffer.from(entry) : entry).subarray(0, limit)
  }

  readLink(path: string): string {
    const entry = this.#entries.get(path)
    return entry && isLink(entry) ? entry.symlink : (this.#base?.readLink(path) ?? '')
  }

  isUntracked(path: string): boolean {
    return this.#base?.isUntracked?.(path) ?? false
  }

  blobId(path: string): string | undefined {
    return this.#entries.has(path) ? undefined : this.#base?.blobId?.(path)
  }

  isLinkSavedAsText(path: string): boolean {
    return !this.#entries.has(path) && (this.#base?.isLinkSavedAsText(path) ?? false)
  }
}

const isLink = (entry: MemoryEntry): entry is { symlink: string } => typeof entry === 'object' && 'symlink' in entry
