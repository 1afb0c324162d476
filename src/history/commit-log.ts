import { getOrInsert } from '../util/collections.ts'
import type { Gap, LogData, LogReader } from './log-reader.ts'

/** A commit, counted back from the newest along first parents. */
export type CommitIndex = number
/** The age of what is not committed yet. */
export const UNCOMMITTED: CommitIndex = -1

/** What one commit did to one file. A blob id is missing where the file was. */
export interface FileChange {
  age: CommitIndex
  path: string
  before: string | undefined
  after: string | undefined
}

/** One content of a file, and the commits that hold it. */
export interface Version {
  path: string
  /** Missing while there was no such file. */
  blob: string | undefined
  newest: CommitIndex
  oldest: CommitIndex
}

export type FileVersion = Version & { blob: string }

/** Which files the latest commits changed. Reading it takes trees alone, and no file's content. */
export class CommitLog {
  /** By age. */
  readonly commits: readonly string[]
  /** Of the commit that the change under review starts from. */
  readonly baseAge: CommitIndex
  readonly gap: Gap | undefined
  /** The newest commit only merges the change into its base, as GitHub does to test a pull request. */
  readonly isTestMerge: boolean
  readonly #data: LogData
  readonly #indexes = new Map<string, number>()
  readonly #byAge = new Map<CommitIndex, FileChange[]>()

  /** From HEAD; or from `base` where HEAD does not lead to it, as in a clone that fetched only these two. */
  static read(reader: LogReader, base: string | undefined): CommitLog | undefined {
    const fromHead = reader.fromHead()
    const data = !fromHead || base === undefined || fromHead.commits.includes(base) ? fromHead : reader.from(base)
    return data?.commits.length ? new CommitLog(reader, data, base) : undefined
  }

  private constructor({ git }: LogReader, data: LogData, base: string | undefined) {
    this.#data = data
    this.commits = data.commits.slice(0, data.changed.length + 1)
    this.gap = data.gap
    this.baseAge = Math.max(0, this.commits.indexOf(base ?? ''))
    this.isTestMerge = this.baseAge === 1 && git.commitOf(`${data.commits[0]}^2`) !== undefined
    data.paths.forEach((path, index) => this.#indexes.set(path, index))
  }

  get oldest(): CommitIndex {
    return this.commits.length - 1
  }

  /** Every file that any of the commits holds. */
  paths(): readonly string[] {
    return this.#data.paths
  }

  /** A path of each blob in the newest commit. */
  newestBlobs(): Map<string, string> {
    const { paths, blobs } = this.#data
    const newest = new Map<string, string>()
    paths.forEach((path, index) => {
      const blob = blobs[index]?.[0]
      if (blob) newest.set(blob, path)
    })
    return newest
  }

  changesAt(age: CommitIndex): readonly FileChange[] {
    const { changed, paths, ages, blobs } = this.#data
    return getOrInsert(this.#byAge, age, () =>
      (changed[age] ?? []).map((file) => {
        const at = ages[file]?.indexOf(age) ?? 0
        const [after, before] = blobs[file]?.slice(at, at + 2) ?? []
        return { age, path: paths[file] ?? '', before: before || undefined, after: after || undefined }
      }),
    )
  }

  /** The file as the commit holds it, if it does. */
  versionAt(path: string, age: CommitIndex): FileVersion | undefined {
    return this.versionsOf(path).find(
      (version): version is FileVersion => version.blob !== undefined && version.newest <= age && age <= version.oldest,
    )
  }

  /** Newest first, with no gap between them. */
  versionsOf(path: string): Version[] {
    const file = this.#indexes.get(path)
    if (file === undefined) return [{ path, blob: undefined, newest: 0, oldest: this.oldest }]
    const ages = this.#data.ages[file] ?? []
    return (this.#data.blobs[file] ?? []).map((blob, at) => ({
      path,
      blob: blob || undefined,
      newest: at === 0 ? 0 : (ages[at - 1] ?? 0) + 1,
      oldest: ages[at] ?? this.oldest,
    }))
  }
}
