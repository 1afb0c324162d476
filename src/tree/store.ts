import { folderOf, nameOf } from './paths.ts'

export type EntryKind = 'file' | 'directory' | 'symlink'

/** Where a tree's bytes come from. Paths hold no links except in their last part; special files do not exist. */
export interface Store {
  /** The repository's files and links, sorted. Ignored files that git does not track are left out. */
  files(): readonly string[]
  /** Submodules and other repositories nested in this one. Their files are not listed. */
  nestedRepositories(): readonly string[]
  kind(path: string): EntryKind | undefined
  /** The names in a folder, sorted. */
  list(folder: string): readonly string[]
  size(path: string): number
  /** At most `limit` bytes. Throws where the file cannot be read. */
  read(path: string, limit: number): Uint8Array
  readLink(path: string): string
  /** Whether git records a link here that the checkout holds as a text file. */
  isLinkSavedAsText(path: string): boolean
  /** A hint that these files will be read, for stores that fetch faster in bulk. */
  prefetch?(paths: readonly string[]): void
}

/** The folders that a flat list of paths implies. */
export class FolderIndex {
  readonly #names = new Map<string, string[]>([['', []]])
  readonly #sorted = new Set<string>()

  constructor(files: readonly string[], emptyFolders: readonly string[] = []) {
    for (const folder of emptyFolders) this.#namesOf(folder)
    let folder = ''
    let names = this.#namesOf(folder)
    for (const path of files) {
      const slash = path.lastIndexOf('/')
      if (Math.max(slash, 0) !== folder.length || !path.startsWith(folder)) {
        folder = folderOf(path)
        names = this.#namesOf(folder)
      }
      names.push(path.slice(slash + 1))
    }
  }

  has(folder: string): boolean {
    return this.#names.has(folder)
  }

  list(folder: string): readonly string[] {
    const names = this.#names.get(folder) ?? []
    if (!this.#sorted.has(folder)) {
      names.sort()
      this.#sorted.add(folder)
    }
    return names
  }

  #namesOf(folder: string): string[] {
    let names = this.#names.get(folder)
    if (!names) {
      this.#names.set(folder, (names = []))
      this.#namesOf(folderOf(folder)).push(nameOf(folder))
    }
    return names
  }
}
