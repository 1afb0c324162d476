import type { Git } from '../tree/git.ts'
import type { Tree } from '../tree/tree.ts'
import { getOrInsert, unique } from '../util/collections.ts'
import { count } from '../util/wording.ts'
import { BATCH_BYTES, Blobs, MEGABYTE } from './blobs.ts'
import { Citations, isReworded, type Citation } from './citations.ts'
import { CommitLog, UNCOMMITTED, type CommitIndex, type FileVersion, type Version } from './commit-log.ts'
import { GonePaths } from './gone-paths.ts'
import { LogReader } from './log-reader.ts'
import { findLastVersions, type WordSearch } from './lost-words.ts'
import { Renames, type Rename } from './renames.ts'
import { cached, type Sources } from './sources.ts'

export type { Citation, Rename }

/** The change after which the repository no longer had something. */
export interface Removal {
  /** Missing where it is the change that is being checked. */
  commit: string | undefined
  age: CommitIndex
  /** The file or folder that was removed, or that the thing was removed from. */
  path: string
}

/** With the file's text on both sides of the change. */
export interface TextRemoval extends Removal {
  before: string
  after: string | undefined
}

export const describeWhen = ({ commit }: Removal): string => `in ${commit?.slice(0, 7) ?? 'this change'}`

const MAX_VERSIONS_PARSED = 300
const CONSEQUENCE = 'so names that went stale in earlier commits may be missed'

type Parts = Sources & { renames: Renames; citations: Citations }

/**
 * Evidence that a name has gone stale: the repository had the thing while the instructions already named it.
 * One history serves every tree of a run, and git is first started by `readAhead` or when a rule asks.
 */
export class History {
  /** The content of files by blob id. Missing without git. */
  readonly blobs: Blobs | undefined
  /** Reads the log on the first call. */
  #open: () => Parts | undefined
  readonly #reader: LogReader | undefined
  #log: CommitLog | undefined
  /** The bounds that were reached. */
  readonly #limits = new Set<string>()
  readonly #gone = new WeakMap<Tree['files'], GonePaths>()
  readonly #lastVersions = new Map<string, FileVersion | undefined>()

  /** `base` gives the commit that the run is compared with. */
  constructor(git?: Git, base: () => string | undefined = () => undefined) {
    const blobs = (this.blobs = git && new Blobs(git))
    const reader = (this.#reader = git && new LogReader(git))
    this.#open = () => {
      const log = (this.#log = reader && CommitLog.read(reader, base()))
      const sources = git && blobs && log && { git, log, blobs, limits: this.#limits }
      const parts = sources && { ...sources, renames: new Renames(sources), citations: new Citations(sources) }
      this.#open = () => parts
      return parts
    }
  }

  /** Has git read the log beside the caller's work. Nothing where there is no need. */
  readAhead(): Promise<void> | undefined {
    return this.#reader?.readAhead()
  }

  /** A full clone could have answered more of what was asked. */
  get isIncomplete(): boolean {
    const gap = this.#log?.gap
    return gap === 'shallow' || gap === 'missing objects' || Boolean(this.blobs?.missing.size)
  }

  get notices(): string[] {
    const limits = [...this.#limits].map(
      (limit) => `${limit}, so some stale names, or what they became, may be missed.`,
    )
    if (!this.isIncomplete) return limits
    const gap =
      this.#log?.gap === 'shallow'
        ? `The clone is shallow, ${CONSEQUENCE}; check out the whole history (fetch-depth: 0) to see them.`
        : `The clone lacks some of git's objects, ${CONSEQUENCE}; clone without a filter to see them.`
    return [gap, ...limits]
  }

  /** The files that earlier commits hold and `tree` does not. */
  goneFiles(tree: Tree): readonly string[] {
    return this.#goneFrom(tree)?.files ?? []
  }

  /** The removal of a file, or of a folder's last files. */
  removalOf(tree: Tree, path: string): Removal | undefined {
    const age = this.#goneFrom(tree)?.ageOf(path)
    return age === undefined ? undefined : this.#removal(age, path)
  }

  /** What a file or folder that is gone is called in `tree`, by the renames that git saw. */
  successorOf(tree: Tree, path: string): Rename | undefined {
    return this.#goneFrom(tree)?.successorOf(path)
  }

  /** Whether the text already stood when the thing was removed. */
  predates(tree: Tree, citation: Citation, { age }: Removal): boolean {
    return this.since(tree, [citation]).some((since) => age < since)
  }

  /** Since when each text has stood. Asking about many at once spares git's calls in later questions. */
  since(tree: Tree, citations: readonly Citation[]): CommitIndex[] {
    const sources = citations.length > 0 ? this.#open() : undefined
    if (!sources) return citations.map(() => UNCOMMITTED)
    const ages = sources.citations.since(tree, citations)
    const { gap, oldest } = sources.log
    if (gap === 'limit' && ages.includes(oldest)) this.#limits.add(`Only the last ${count(oldest, 'commit')} are read`)
    return ages
  }

  /** The change that removed the thing also rewrote the words around its name, so it may have kept the name on purpose. */
  isKeptKnowingly(tree: Tree, { path, text }: Citation, { age }: Removal): boolean {
    const citations = this.#open()?.citations
    const after = age === UNCOMMITTED ? tree.source(path)?.text : citations?.textAt(path, age)
    return isReworded(citations?.textAt(path, age + 1) ?? '', after ?? '', text)
  }

  /** The latest change after which `has` was no longer true of one of `files`, if `citation` stood by then. */
  lostFrom(
    tree: Tree,
    citation: Citation,
    files: readonly string[],
    has: (text: string, path: string) => boolean,
  ): TextRemoval | undefined {
    const sources = this.#open()
    if (!sources) return undefined
    const { log, blobs, limits } = sources
    const [since = UNCOMMITTED] = this.since(tree, [citation])
    const holds = (text: string | undefined, path: string): boolean => text !== undefined && has(text, path)
    const all = files.flatMap((path) => log.versionsOf(path)).filter(({ blob, newest }) => blob && newest <= since)
    const versions = all.sort((a, b) => a.newest - b.newest).slice(0, files.length + MAX_VERSIONS_PARSED)
    this.#load(versions)
    const last = versions.find(
      ({ blob, path }) => holds(blobs.text(blob), path) && !holds(tree.source(path)?.text, path),
    )
    if (!last && all.length > versions.length)
      limits.add(`Only the last ${MAX_VERSIONS_PARSED} changes to manifests are read`)
    return last && this.#edits(tree, [last])[0]
  }

  /** For each word that `tree` lacks, the change that took it away while its citation stood. */
  lostWords(tree: Tree, citations: readonly Citation[], search: WordSearch): (TextRemoval | undefined)[] {
    const sources = citations.length > 0 ? this.#open() : undefined
    if (!sources) return []
    const queries = this.since(tree, citations).map((since, index) => {
      const [word = '', ages] = [citations[index]?.text, commitsToSearch(sources.log, since)]
      return { word, ages, key: `${word} ${ages.join(' ')}` }
    })
    const distinct = [...new Map(queries.map((query) => [query.key, query])).values()]
    const fresh = distinct.filter(({ key, ages }) => ages.length > 0 && !this.#lastVersions.has(key))
    const batch = `words ${fresh.map(({ key }) => key).join('\0')}`
    const found = fresh.length > 0 ? cached(sources, batch, (own) => findLastVersions(own, fresh, search)) : []
    fresh.forEach(({ key }, index) => this.#lastVersions.set(key, found[index] ?? undefined))
    return this.#edits(
      tree,
      queries.map(({ key }) => this.#lastVersions.get(key)),
    )
  }

  /** The later changes to a file that exists after this one, oldest first. The last leads to `tree`. */
  editsAfter(tree: Tree, { path, age }: Removal): TextRemoval[] {
    const versions = this.#log?.versionsOf(path).filter(({ newest }) => newest <= age) ?? []
    return this.#edits(tree, versions.reverse()).filter((edit) => edit !== undefined)
  }

  /** What the same commit did to each file that passes `reads`. */
  editsAlong(tree: Tree, { age }: Removal, reads: (path: string) => boolean): TextRemoval[] {
    const changes = this.#log?.changesAt(age).filter(({ path }) => reads(path)) ?? []
    const versions = changes.map(({ path, before }) => ({ path, blob: before, newest: age + 1, oldest: age + 1 }))
    return this.#edits(tree, versions).filter((edit) => edit !== undefined)
  }

  #goneFrom(tree: Tree): GonePaths | undefined {
    const sources = this.#open()
    return (
      sources && getOrInsert(this.#gone, tree.store.files(), () => new GonePaths(tree, sources.log, sources.renames))
    )
  }

  #removal(age: CommitIndex, path: string): Removal {
    // The author of a pull request never sees its test merge.
    return { commit: age === 0 && this.#log?.isTestMerge ? undefined : this.#log?.commits[age], age, path }
  }

  #load(versions: readonly (Version | undefined)[]): void {
    this.blobs?.load(
      versions.map((version) => version?.blob),
      () => this.#limits.add(`Only ${BATCH_BYTES / MEGABYTE} MB of earlier files are compared at a time`),
    )
  }

  /** The changes that ended these versions. */
  #edits(tree: Tree, versions: readonly (Version | undefined)[]): (TextRemoval | undefined)[] {
    const next = ({ path, newest }: Version): Version | undefined => this.#log?.versionAt(path, newest - 1)
    this.#load(versions.flatMap((version) => (version ? [version, next(version)] : [])))
    return versions.map(
      (version) =>
        version && {
          ...this.#removal(version.newest - 1, version.path),
          before: this.blobs?.text(version.blob) ?? '',
          after: version.newest === 0 ? tree.source(version.path)?.text : this.blobs?.text(next(version)?.blob),
        },
    )
  }
}

/**
 * The commits whose source is searched, since all would be too many: the two newest, the base, and the one that wrote
 * the name. Where a shallow clone ends is not among them, because a full clone would not look there.
 */
function commitsToSearch({ baseAge, oldest, gap }: CommitLog, since: CommitIndex): CommitIndex[] {
  const isCutOff = since === oldest && gap !== undefined && gap !== 'limit'
  return unique([0, 1, baseAge, ...(isCutOff ? [] : [since])]).filter((age) => age >= 0 && age <= since)
}
