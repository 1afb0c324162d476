import { CheckedOutStore } from '../tree/checked-out-store.ts'
import { quietly } from '../tree/disk.ts'
import { entriesOfCommit } from '../tree/git-store.ts'
import type { Git } from '../tree/git.ts'
import { MemoryStore, type MemoryEntry } from '../tree/memory-store.ts'
import { PathList } from '../tree/path-list.ts'
import { pathsIn, type Changes, type CheckoutFingerprint } from '../tree/scan.ts'
import type { EntryKind, Store } from '../tree/store.ts'
import { MAX_FILE_BYTES } from '../tree/tree.ts'
import { getOrInsert } from '../util/collections.ts'
import { lazy } from '../util/lazy.ts'
import { restore, type Copy, type Snapshot } from './snapshot.ts'

/** The files at the start of a turn. Only those that have changed since come from a copy or from git. */
export class SnapshotStore implements Store {
  readonly overlay: Store['overlay']
  readonly #now: Store
  readonly #changes: Changes
  readonly #paths: PathList
  readonly #copies: ReadonlyMap<string, Copy | undefined>
  readonly #committed: () => Store
  readonly #sources = new Map<string, Store>()

  constructor(
    git: Git,
    start: CheckoutFingerprint,
    uncommitted: Snapshot['uncommitted'],
    changes: Changes,
    now: Store,
  ) {
    this.overlay = { base: now, paths: [...changes.keys()] }
    this.#now = now
    this.#changes = changes
    this.#paths = new PathList(pathsIn(start), now.nestedRepositories())
    this.#copies = new Map(uncommitted.map(({ path, copy }) => [path, copy]))
    this.#committed = lazy(() => {
      const entries = start.head === undefined ? [] : [...entriesOfCommit(git, start.head)]
      return new CheckedOutStore(git, new Map(entries.filter(([path]) => changes.has(path))), now)
    })
  }

  files(): readonly string[] {
    return this.#paths.files
  }

  nestedRepositories(): readonly string[] {
    return this.#now.nestedRepositories()
  }

  kind(path: string): EntryKind | undefined {
    if (!this.#paths.hasFile(path)) return this.#paths.hasFolder(path) ? 'directory' : undefined
    const change = this.#changes.get(path)
    return change && change.kind !== 'other' ? 'file' : this.#source(path).kind(path)
  }

  list(folder: string): readonly string[] {
    return this.#paths.list(folder)
  }

  size(path: string): number {
    return this.#source(path).size(path)
  }

  read(path: string, limit: number): Uint8Array {
    return this.#source(path).read(path, limit)
  }

  readLink(path: string): string {
    return this.#source(path).readLink(path)
  }

  isLinkSavedAsText(path: string): boolean {
    return this.#now.isLinkSavedAsText(path)
  }

  isUntracked(path: string): boolean {
    return this.#now.isUntracked?.(path) ?? false
  }

  blobId(path: string): string | undefined {
    return this.#source(path).blobId?.(path)
  }

  #source(path: string): Store {
    if (!this.#changes.has(path)) return this.#now
    return getOrInsert(this.#sources, path, () =>
      !this.#copies.has(path) && this.#committed().kind(path) !== undefined
        ? this.#committed()
        : new MemoryStore([[path, this.#copied(path)]]),
    )
  }

  /** A file without a copy counts as unchanged, so that nobody is blamed for it. */
  #copied(path: string): MemoryEntry {
    const current = (): Buffer => Buffer.from(quietly(() => this.#now.read(path, MAX_FILE_BYTES)) ?? [])
    const copy = this.#copies.get(path)
    if (!copy) return current()
    if ('symlink' in copy) return copy
    return 'base64' in copy ? Buffer.from(copy.base64, 'base64') : restore(copy.pieces, () => current().toString())
  }
}
