import { posix } from 'node:path'
import { getOrInsert } from '../util/collections.ts'
import type { Place } from '../text/position.ts'
import { Source } from '../text/source.ts'
import { errorCodeOf } from '../util/wording.ts'
import { Cache } from './cache.ts'
import { Gitignore } from './gitignore.ts'
import { MemoryStore, type MemoryEntry } from './memory-store.ts'
import { pathsBeneath } from './path-list.ts'
import { child, folderOf, isOutside, isWithin, nameOf, networkShareOf } from './paths.ts'
import { noReads, type Reads } from './reads.ts'
import { MissingContent, type EntryKind, type Store } from './store.ts'

/** Larger files count toward budgets, but only their head is read and they are not parsed. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024
const HEAD_BYTES = 256 * 1024
const MAX_LINK_HOPS = 40
/** As on macOS. A longer path counts as missing, which also bounds our recursion. */
const MAX_PATH_LENGTH = 1024

/** A read-only view of files, addressed by tree paths (see `paths.ts`). All reading goes through it. */
export class Tree {
  /** Absolute, with "/". */
  readonly root: string
  readonly store: Store
  /** Files that exist but could not be read, with the cause. */
  readonly failures = new Map<string, string>()
  /** Those of `failures` whose content a partial clone lacks. That is no fault of the file. */
  readonly unfetched = new Set<string>()
  /** One sentence for each thing that a run on this tree skipped, with the cause. Every report shows them. */
  readonly notices = new Set<string>()
  /** Whoever goes past this class to the store notes here what the answer rests on. */
  readonly reads: Reads
  /** What an earlier run's search of the source found that still holds: a file with the word, or none. */
  readonly knownWords = new Map<string, string | undefined>()
  /** For what is worked out from a file's text alone. */
  readonly cache: Cache
  readonly #realPaths = new Map<string, string | undefined>()
  readonly #kinds = new Map<string, EntryKind | undefined>()
  readonly #listings = new Map<string, readonly string[]>()
  readonly #sources = new Map<string, Source>()
  /** The tree that this one was made from. */
  #base: Tree | undefined
  readonly #gitignore = new Gitignore((path) => this.source(path)?.text)

  constructor(root: string, store: Store, cache = new Cache(), reads = noReads()) {
    this.cache = cache
    this.root = root
    this.reads = reads
    this.store = store
  }

  static inMemory(files: Readonly<Record<string, MemoryEntry>>, root = '/repository'): Tree {
    return new Tree(root, new MemoryStore(Object.entries(files)))
  }

  /** This tree with some files replaced, added or (`null`) deleted. */
  with(changes: Iterable<readonly [string, MemoryEntry | null]>): Tree {
    const entries = [...changes]
    const changed = new Tree(
      this.root,
      entries.length > 0 ? new MemoryStore(entries, this.store) : this.store,
      this.cache,
      this.reads,
    )
    changed.#base = this
    for (const notice of this.notices) changed.notices.add(notice)
    return changed
  }

  /** Every file and link of the repository, sorted. A narrower question spares the hook a run when a file comes or goes. */
  get files(): readonly string[] {
    return this.filesIn('')
  }

  /** At any depth. */
  filesIn(folder: string): readonly string[] {
    this.reads.subtrees.add(folder)
    return pathsBeneath(this.store.files(), folder)
  }

  filesMatching(pattern: RegExp): string[] {
    this.reads.patterns.add(pattern)
    return this.store.files().filter((path) => pattern.test(path))
  }

  filesNamed(names: ReadonlySet<string>): string[] {
    for (const name of names) this.reads.names.add(name.normalize('NFC'))
    return names.size === 0 ? [] : this.store.files().filter((path) => names.has(nameOf(path)))
  }

  /** Whether a file at any depth in `folder` passes the test. */
  hasFileIn(folder: string, test: (path: string) => boolean): boolean {
    const match = pathsBeneath(this.store.files(), folder).find(test)
    if (match === undefined) this.reads.subtrees.add(folder)
    else this.reads.entries.add(match)
    return match !== undefined
  }

  absolute(path: string): string {
    if (isOutside(path)) return path
    return path === '' ? this.root : child(this.root, path)
  }

  /** The tree path of `written`, which is absolute or relative to `folder`. Links are not followed. */
  resolve(folder: string, written: string): string {
    const joined = isOutside(written) ? written : child(this.absolute(folder), written)
    // Nothing lies above a drive or a share. Unless we are on a share, two leading slashes mean one.
    const volume = /^[A-Za-z]:(?=\/)/.exec(joined)?.[0] ?? (networkShareOf(this.root) && networkShareOf(joined)) ?? ''
    const absolute = volume + posix.normalize(`/${joined.slice(volume.length)}`).replace(/(?<=.)\/$/, '')
    return isWithin(this.root, absolute) ? absolute.slice(child(this.root, '').length) : absolute
  }

  /** `folder`, then each folder above it up to the root of the file system. */
  upFrom(folder: string): string[] {
    const folders = [folder]
    for (let at = folder; ;) {
      const parent = folderOf(at === '' ? this.root : at)
      if (parent === at) return folders
      folders.push((at = parent))
    }
  }

  /** Like `isWithin`, but either path may lie outside the repository. */
  contains(folder: string, path: string): boolean {
    return isOutside(folder) ? isWithin(folder, this.absolute(path)) : isWithin(folder, path)
  }

  /** The path with every link resolved, or nothing where it is missing, dangles or loops. */
  realPath(path: string): string | undefined {
    if (path.length > MAX_PATH_LENGTH) return undefined
    return getOrInsert(this.#realPaths, path, () => this.#follow(path, { left: MAX_LINK_HOPS }))
  }

  isFile(path: string): boolean {
    const real = this.realPath(path)
    return real !== undefined && this.#kind(real) === 'file'
  }

  isFolder(path: string): boolean {
    const real = this.realPath(path)
    return real !== undefined && this.#kind(real) === 'directory'
  }

  /** Whether anything has this name, even a link that leads nowhere. */
  has(path: string): boolean {
    const entry = this.#entry(path)
    return entry !== undefined && this.#kind(entry) !== undefined
  }

  /** What the link at `path` says, or nothing where `path` is no link. */
  linkTarget(path: string): string | undefined {
    const entry = this.#entry(path)
    return entry !== undefined && this.#kind(entry) === 'symlink' ? this.store.readLink(entry) : undefined
  }

  /** Where a chain of links stops. If that is still a link, the chain is a loop. */
  endOfLinks(path: string): string {
    let end = path
    for (let hops = 0, target = this.linkTarget(end); target !== undefined && hops < MAX_LINK_HOPS; hops++) {
      end = this.resolve(this.realPath(folderOf(end)) ?? folderOf(end), target)
      target = this.linkTarget(end)
    }
    return end
  }

  isLoop(path: string): boolean {
    return this.realPath(path) === undefined && this.linkTarget(this.endOfLinks(path)) !== undefined
  }

  list(folder: string): readonly string[] {
    const real = this.realPath(folder)
    if (real === undefined || this.#kind(real) !== 'directory') return []
    this.reads.folders.add(real)
    return getOrInsert(this.#listings, real, () => this.store.list(real))
  }

  /** The file that `path` leads to. Its `path` is the real one. */
  source(path: string): Source | undefined {
    const real = this.realPath(path)
    if (real === undefined || this.#kind(real) !== 'file') return undefined
    return getOrInsert(this.#sources, real, () => this.#read(real))
  }

  /** The anchor for a finding about `path` itself. A link has no lines, so it gets an empty place. */
  topOf(path: string): Place {
    const source = this.source(path)
    return source?.path === path ? source.top : { path, line: 1, column: 1, endLine: 1, endColumn: 1 }
  }

  /** Whether git tracks this one of `files`. In memory it tracks all, and in a folder without git none. */
  isTracked(path: string): boolean {
    return !this.store.isUntracked?.(path)
  }

  /** Whether the repository's `.gitignore` files match `path`, which need not exist. */
  isIgnored(path: string, isFolder = false): boolean {
    return !isOutside(path) && path.length <= MAX_PATH_LENGTH && this.#gitignore.ignores(path, isFolder)
  }

  /** Whether they name files in `folder` by their ending, as for one that a program fills. */
  ignoresFilesIn(folder: string): boolean {
    return this.#gitignore.ignoresFilesIn(folder)
  }

  /** Whether a missing path may still exist for someone: outside the repository, ignored, or in a submodule. */
  isBeyondSight(path: string): boolean {
    if (isOutside(path) || /(?:^|\/)(?:node_modules|\.git)\//.test(path) || this.isIgnored(path)) return true
    return this.store.nestedRepositories().some((folder) => isWithin(folder, path) && this.list(folder).length === 0)
  }

  /** Every start below a folder asks about that folder's files again. */
  #kind(path: string): EntryKind | undefined {
    return getOrInsert(this.#kinds, path, () => {
      this.reads.entries.add(path)
      return this.store.kind(path)
    })
  }

  #read(path: string): Source {
    // A file that is the same as in the base is read, and parsed, only once.
    const base = this.store.overlay?.paths.includes(path) ? undefined : this.#base
    const inherited = base?.source(path)
    if (inherited?.path === path && !base?.failures.has(path)) return inherited
    this.reads.contents.add(path)
    try {
      const size = this.store.size(path)
      return new Source(path, this.store.read(path, size > MAX_FILE_BYTES ? HEAD_BYTES : size), size)
    } catch (error) {
      this.failures.set(path, errorCodeOf(error))
      if (error instanceof MissingContent) this.unfetched.add(path)
      return new Source(path, new Uint8Array())
    }
  }

  #entry(path: string): string | undefined {
    if (path === '') return path
    const folder = this.realPath(folderOf(path))
    return folder === undefined ? undefined : this.#child(folder, nameOf(path))
  }

  #child(folder: string, name: string): string {
    return isOutside(folder) ? this.resolve(folder, name) : child(folder, name)
  }

  #follow(path: string, hops: { left: number }): string | undefined {
    if (path.length > MAX_PATH_LENGTH) return undefined
    if (path === '' || folderOf(path) === path) return path
    const above = folderOf(path)
    const folder = hops.left === MAX_LINK_HOPS ? this.realPath(above) : this.#follow(above, hops)
    if (folder === undefined) return undefined
    const entry = this.#child(folder, nameOf(path))
    const kind = this.#kind(entry)
    if (kind !== 'symlink') return kind && entry
    if (hops.left-- <= 0) return undefined
    return this.#follow(this.resolve(folder, this.store.readLink(entry)), hops)
  }
}
