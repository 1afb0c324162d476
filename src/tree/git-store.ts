import { groupBy } from '../util/collections.ts'
import { UsageError } from '../util/usage-error.ts'
import { quietly, readOnDisk, statOnDisk } from './disk.ts'
import { records, SUBMODULE_MODE, SYMLINK_MODE, type Git } from './git.ts'
import { algorithmOf, blobId, emptyTreeId } from './object-id.ts'
import { PathList } from './path-list.ts'
import { child, extensionOf, folderOf, nameOf } from './paths.ts'
import { decodeNames } from './raw-names.ts'
import { MissingContent, type EntryKind, type Store } from './store.ts'

export interface GitEntry {
  mode: string
  id: string
}

const BULK_BLOB_BYTES = 256 * 1024

/** The files of a commit or of the index, read from git's object database. */
export class GitStore implements Store {
  readonly #git: Git
  readonly #entries: ReadonlyMap<string, GitEntry>
  readonly #submodules: string[] = []
  readonly #paths: PathList
  readonly #sizes = new Map<string, number>()
  readonly #blobs = new Map<string, Uint8Array>()
  #namesakes: Map<string, string[]> | undefined

  constructor(git: Git, entries: ReadonlyMap<string, GitEntry>) {
    const files: string[] = []
    for (const [path, { mode }] of entries) (mode === SUBMODULE_MODE ? this.#submodules : files).push(path)
    this.#git = git
    this.#entries = entries
    this.#paths = new PathList(files, this.#submodules)
  }

  files(): readonly string[] {
    return this.#paths.files
  }

  nestedRepositories(): readonly string[] {
    return this.#submodules
  }

  kind(path: string): EntryKind | undefined {
    const mode = this.#entries.get(path)?.mode
    if (mode === undefined || mode === SUBMODULE_MODE) return this.#paths.hasFolder(path) ? 'directory' : undefined
    return mode === SYMLINK_MODE ? 'symlink' : 'file'
  }

  list(folder: string): readonly string[] {
    return this.#paths.list(folder)
  }

  size(path: string): number {
    return this.#blobSize(path)
  }

  #blobSize(path: string): number {
    const id = this.#id(path)
    if (!this.#sizes.has(id) && !this.#loadFromDisk(path)) this.#loadWithSimilar(path)
    const size = this.#sizes.get(id)
    if (size === undefined) throw new MissingContent()
    return size
  }

  read(path: string, limit: number): Uint8Array {
    const id = this.#id(path)
    if (this.#blobSize(path) === 0) return new Uint8Array()
    return this.#blobs.get(id)?.subarray(0, limit) ?? this.#git.headOfBlob(id, limit)
  }

  readLink(path: string): string {
    return decodeNames(Buffer.from(this.read(path, 4096)))
  }

  isLinkSavedAsText(): boolean {
    return false
  }

  blobId(path: string): string | undefined {
    return this.#entries.get(path)?.id
  }

  #id(path: string): string {
    return this.#entries.get(path)?.id ?? ''
  }

  /** Most files of the index or of a base are the same as on disk, which their hash proves without starting git. */
  #loadFromDisk(path: string): boolean {
    const [id, file] = [this.#id(path), child(this.#git.root, path)]
    const stats = statOnDisk(file)
    if (stats?.kind !== 'file' || stats.size > BULK_BLOB_BYTES) return false
    const data = quietly(() => readOnDisk(file, stats.size))
    if (!data || blobId(data, algorithmOf(id)) !== id) return false
    this.#sizes.set(id, data.length)
    this.#blobs.set(id, data)
    return true
  }

  /** Starting git costs more than any file, and whoever reads one AGENTS.md or rule file goes on to read the others. */
  #loadWithSimilar(path: string): void {
    this.#namesakes ??= groupBy(this.files(), nameOf)
    const folder = folderOf(path)
    const siblings = this.list(folder).flatMap((name) =>
      extensionOf(name) === extensionOf(path) && this.#paths.hasFile(child(folder, name)) ? [child(folder, name)] : [],
    )
    const ids = new Set([...(this.#namesakes.get(nameOf(path)) ?? []), ...siblings].map((each) => this.#id(each)))
    try {
      this.#load([...ids].filter((id) => !this.#sizes.has(id)))
    } catch {
      // In a partial clone, one blob that git cannot get fails the whole batch.
      quietly(() => this.#load([this.#id(path)]))
    }
  }

  #load(wanted: readonly string[]): void {
    const small: string[] = []
    for (const line of this.#batch('--batch-check', wanted).toString().split('\n')) {
      const [id = '', type, size] = line.split(' ')
      if (type !== 'blob') continue
      this.#sizes.set(id, Number(size))
      if (Number(size) <= BULK_BLOB_BYTES) small.push(id)
    }
    const output = this.#batch('--batch', small)
    let at = 0
    for (const id of small) {
      const start = output.indexOf('\n', at) + 1
      at = start + (this.#sizes.get(id) ?? 0) + 1
      this.#blobs.set(id, output.subarray(start, at - 1))
    }
  }

  #batch(option: string, ids: readonly string[]): Buffer {
    return ids.length === 0 ? Buffer.alloc(0) : this.#git.run(['cat-file', option], `${ids.join('\n')}\n`)
  }
}

export const entriesOfCommit = (git: Git, commit: string): Map<string, GitEntry> =>
  parseEntries(git.run(['ls-tree', '-r', '-z', '--full-tree', commit]), 2)

/** What a commit of the index would hold. Git is never sent to the working tree, where it would run filters. */
export function entriesOfIndex(git: Git): Map<string, GitEntry> {
  const entries = parseEntries(git.run(['ls-files', '--stage', '-z']), 1)
  // `git add --intent-to-add` puts an empty file in the index that no commit will hold.
  const [first] = entries.values()
  const algorithm = algorithmOf(first?.id ?? '')
  const emptyBlob = blobId(new Uint8Array(), algorithm)
  const empty = [...entries].filter(([, { id }]) => id === emptyBlob)
  if (empty.length === 0) return entries
  const flags = ['--cached', '--ita-invisible-in-index', '--name-only', '-z']
  const staged = new Set(records(decodeNames(git.run(['diff-index', ...flags, emptyTreeId(algorithm), '--']))))
  for (const [path] of empty) if (!staged.has(path)) entries.delete(path)
  return entries
}

/** Each record is fields, a tab and a path. The mode is the first field. */
function parseEntries(output: Buffer, idField: number): Map<string, GitEntry> {
  const entries = new Map<string, GitEntry>()
  for (const record of records(decodeNames(output))) {
    const tab = record.indexOf('\t')
    const fields = record.slice(0, tab).split(' ')
    const path = record.slice(tab + 1)
    // Only the index holds a path twice, once for each side of a conflict.
    if (entries.has(path)) throw new UsageError(`${path} has a merge conflict; resolve it and stage the result`)
    entries.set(path, { mode: fields[0] ?? '', id: fields[idField] ?? '' })
  }
  return entries
}
