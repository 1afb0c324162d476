import { records } from '../tree/git.ts'
import { blobId } from '../tree/object-id.ts'
import { nameOf } from '../tree/paths.ts'
import { decodeNames } from '../tree/raw-names.ts'
import { getOrInsert, groupBy } from '../util/collections.ts'
import { UNCOMMITTED, type CommitIndex } from './commit-log.ts'
import { cached, type Sources } from './sources.ts'

const MAX_COMMITS = 100
/** In a commit that adds and deletes more files, git pairs only those with equal content or equal names. */
const MAX_FILES_COMPARED = 300
/** Git takes any empty file for a rename of any other. */
const EMPTY = new Set([blobId(new Uint8Array(), 'sha1'), blobId(new Uint8Array(), 'sha256')])

/** Git pairs files from 50% on, which also pairs boilerplate, and a split file with its largest part. */
const PROVING_SIMILARITY = 80

export interface Rename {
  path: string
  /** Otherwise the two files are only alike. */
  proven: boolean
}

/** The renames that git sees in a commit, or in what is staged, by the old path. */
export class Renames {
  readonly #sources: Sources
  readonly #byAge = new Map<CommitIndex, ReadonlyMap<string, Rename>>()

  constructor(sources: Sources) {
    this.#sources = sources
  }

  /** The new path of a file that the commit deleted. */
  newPath(path: string, age: CommitIndex): Rename | undefined {
    const { log, limits } = this.#sources
    const changes = log.changesAt(age)
    const added = changes.filter(({ before }) => before === undefined).length
    if (added === 0) return undefined
    if (!this.#byAge.has(age) && this.#byAge.size >= MAX_COMMITS) {
      limits.add(`Renames are looked up in ${MAX_COMMITS} commits only`)
      return undefined
    }
    const renamed = getOrInsert(
      this.#byAge,
      age,
      () => new Map(cached(this.#sources, `renames ${age}`, () => [...this.detect(age)])),
    ).get(path)
    if (!renamed && added * changes.filter(({ after }) => after === undefined).length > MAX_FILES_COMPARED ** 2)
      limits.add(`Commit ${log.commits[age]?.slice(0, 7)} has too many files for git to see every rename`)
    return renamed
  }

  /** Asks git afresh, since the index may have changed. */
  detect(age: CommitIndex): Map<string, Rename> {
    const {
      git,
      blobs,
      log: { commits },
    } = this.#sources
    const options = ['-z', '--find-renames', `-l${MAX_FILES_COMPARED}`, '--diff-filter=RD']
    const parent = commits[age + 1] ?? ''
    const args =
      age === UNCOMMITTED
        ? ['diff-index', '--cached', ...options, parent, '--']
        : ['diff-tree', '-r', ...options, parent, commits[age] ?? '', '--']
    const { output, complete } = git.runPartial(args)
    // A partial clone lacks the contents to compare.
    if (!complete && age !== UNCOMMITTED) blobs.missing.add(parent)
    // For each file: ":MODE MODE BLOB BLOB STATUS", the old path and, for a rename, the new.
    const fields = records(decodeNames(output))
    const gone: { blob: string; from: string; to: string | undefined; similarity: number }[] = []
    for (let at = 0; at < fields.length;) {
      const [, , blob = '', , status] = fields[at++]?.split(' ') ?? []
      gone.push({
        blob,
        from: fields[at++] ?? '',
        to: status === 'D' ? undefined : fields[at++],
        similarity: Number(status?.slice(1)),
      })
    }
    const renames = new Map<string, Rename>()
    for (const [blob, alike] of groupBy(gone, (each) => each.blob)) {
      for (const { from, to, similarity } of alike) {
        if (to === undefined || EMPTY.has(blob)) continue
        // Among files of equal content git pairs any with any, so only the name can tell.
        const proven = nameOf(from) === nameOf(to) || (alike.length === 1 && similarity >= PROVING_SIMILARITY)
        renames.set(from, { path: to, proven })
      }
    }
    return renames
  }
}
