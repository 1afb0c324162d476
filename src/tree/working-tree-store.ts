import { getOrInsert } from '../util/collections.ts'
import { entriesOnDisk, readLinkOnDisk, readOnDisk, statOnDisk } from './disk.ts'
import { GitStore } from './git-store.ts'
import type { Git } from './git.ts'
import { algorithmOf, blobId } from './object-id.ts'
import type { Listing } from './listing.ts'
import { PathList } from './path-list.ts'
import { child, isOutside } from './paths.ts'
import { decodeNames } from './raw-names.ts'
import type { EntryKind, Store } from './store.ts'

const MAX_LINK_LENGTH = 4096

/** The files on disk. Only what the listing names exists, unless `wholeDisk` opens the rest of the machine. */
export class WorkingTreeStore implements Store {
  readonly #root: string
  readonly #listing: Listing
  readonly #paths: PathList
  readonly #sparse: GitStore
  readonly #wholeDisk: boolean
  readonly #stats = new Map<string, ReturnType<typeof statOnDisk>>()

  constructor(root: string, git: Git, listing: Listing, wholeDisk: boolean) {
    this.#root = root
    this.#listing = listing
    this.#paths = new PathList(listing.files, listing.nestedRepositories)
    this.#sparse = new GitStore(git, listing.sparse)
    this.#wholeDisk = wholeDisk
  }

  files(): readonly string[] {
    return this.#paths.files
  }

  nestedRepositories(): readonly string[] {
    return this.#listing.nestedRepositories
  }

  kind(path: string): EntryKind | undefined {
    if (!this.#wholeDisk && !this.#paths.hasFile(path) && !this.#paths.hasFolder(path)) return undefined
    return this.isLinkSavedAsText(path) ? 'symlink' : (this.#stat(path)?.kind ?? this.#sparse.kind(path))
  }

  list(folder: string): readonly string[] {
    return this.#wholeDisk ? [...entriesOnDisk(this.#absolute(folder)).keys()].sort() : this.#paths.list(folder)
  }

  size(path: string): number {
    return this.#stat(path)?.size ?? this.#sparse.size(path)
  }

  read(path: string, limit: number, scratch?: Buffer): Uint8Array {
    if (!this.#stat(path)) return this.#sparse.read(path, limit)
    return readOnDisk(this.#absolute(path), Math.min(limit, this.size(path)), scratch)
  }

  readLink(path: string): string {
    if (this.#stat(path)?.kind === 'symlink') return readLinkOnDisk(this.#absolute(path))
    return decodeNames(Buffer.from(this.read(path, MAX_LINK_LENGTH)))
  }

  isLinkSavedAsText(path: string): boolean {
    const id = this.#listing.links.get(path)
    if (id === undefined || this.#stat(path)?.kind !== 'file') return false
    return blobId(this.read(path, MAX_LINK_LENGTH), algorithmOf(id)) === id
  }

  isUntracked(path: string): boolean {
    return this.#listing.untracked.has(path)
  }

  blobId(path: string): string | undefined {
    return this.#listing.sparse.has(path) && !this.#stat(path) ? this.#sparse.blobId(path) : undefined
  }

  #absolute(path: string): string {
    return isOutside(path) ? path : child(this.#root, path)
  }

  #stat(path: string): ReturnType<typeof statOnDisk> {
    return getOrInsert(this.#stats, path, () => statOnDisk(this.#absolute(path)))
  }
}
