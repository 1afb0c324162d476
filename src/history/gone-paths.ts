import { pathsBeneath } from '../tree/path-list.ts'
import { isWithin } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy, unique } from '../util/collections.ts'
import { UNCOMMITTED, type CommitIndex, type CommitLog } from './commit-log.ts'
import type { Rename, Renames } from './renames.ts'

const PROVING_SHARE = 0.8

/** The files that some commit holds and that a tree lacks, and the folders of those. */
export class GonePaths {
  /** Sorted. */
  readonly files: readonly string[]
  readonly #tree: Tree
  readonly #log: CommitLog
  readonly #renames: Renames
  #staged: ReadonlyMap<string, Rename> | undefined
  /** Of the change that deleted each file. */
  readonly #ages = new Map<string, CommitIndex>()

  constructor(tree: Tree, log: CommitLog, renames: Renames) {
    this.#tree = tree
    this.#log = log
    this.#renames = renames
    // It is asked only about paths that were looked up in the tree first.
    const present = new Set(tree.store.files())
    for (const path of log.paths()) {
      const last = present.has(path) ? undefined : log.versionsOf(path).find(({ blob }) => blob !== undefined)
      if (last) this.#ages.set(path, last.newest - 1)
    }
    this.files = [...this.#ages.keys()].sort()
  }

  /** Of the change that deleted the file, or the last of the folder's files that are gone. */
  ageOf(path: string): CommitIndex | undefined {
    const ages = [path, ...pathsBeneath(this.files, path)].flatMap((file) => this.#ages.get(file) ?? [])
    return ages.length > 0 ? ages.reduce((a, b) => Math.min(a, b)) : undefined
  }

  /** Where the file or folder is today. Every later rename is followed, also from a name that is in use again. */
  successorOf(path: string): Rename | undefined {
    let [current, proven, age] = [path, true, this.ageOf(path)]
    while (age !== undefined) {
      const renamed = this.#renamed(current, age)
      if (renamed === undefined) return undefined
      current = renamed.path
      proven &&= renamed.proven
      age = this.#nextRemoval(current, age)
    }
    return current !== path && this.#tree.has(current) ? { path: current, proven } : undefined
  }

  /** The first change after `age` that left no file at or beneath `path`. */
  #nextRemoval(path: string, age: CommitIndex): CommitIndex | undefined {
    if (age === UNCOMMITTED) return undefined
    const files = this.#log.versionAt(path, age) ? [path] : this.#log.paths().filter((file) => isWithin(path, file))
    const ends = files.flatMap((file) =>
      this.#log.versionsOf(file).flatMap(({ blob, newest }) => (blob && newest <= age ? newest - 1 : [])),
    )
    return unique(ends)
      .sort((a, b) => b - a)
      .find((end) =>
        end === UNCOMMITTED ? !this.#tree.has(path) : !files.some((file) => this.#log.versionAt(file, end)),
      )
  }

  #renamed(path: string, age: CommitIndex): Rename | undefined {
    const newPath = (file: string): Rename | undefined =>
      age === UNCOMMITTED ? (this.#staged ??= this.#renames.detect(age)).get(file) : this.#renames.newPath(file, age)
    if (this.#log.versionAt(path, age + 1)) return newPath(path)

    const ever = this.#log.paths().filter((file) => isWithin(path, file))
    const last = ever.filter((file) => this.#log.versionAt(file, age + 1))
    const folders = last.flatMap((file) => {
      const [inner, renamed] = [file.slice(path.length), newPath(file)?.path]
      return renamed?.endsWith(inner) ? [renamed.slice(0, -inner.length)] : []
    })
    const [most] = [...groupBy(folders, (folder) => folder).values()].sort((a, b) => b.length - a.length)
    // Where a folder was emptied bit by bit, its last file or two do not show where the rest went.
    if (!most || most.length * 2 <= (most.length > 2 ? last : ever).length) return undefined
    // A folder that was split, or merged into one that was there, did not become it.
    const wasThere = this.#log.paths().some((file) => isWithin(most[0], file) && this.#log.versionAt(file, age + 1))
    return { path: most[0], proven: !wasThere && most.length >= PROVING_SHARE * last.length }
  }
}
