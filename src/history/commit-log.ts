import { records, SUBMODULE_MODE, type Git } from '../tree/git.ts'
import { decodeNames } from '../tree/raw-names.ts'
import { getOrInsert, unique } from '../util/collections.ts'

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

const MAX_COMMITS = 3000
/** About 100,000 changed files. */
const MAX_LOG_BYTES = 16 * 1024 * 1024

/** Why a log ends before the first commit. */
export type Gap = 'shallow' | 'missing objects' | 'limit'

/** Git's output, as it is kept between runs. */
interface RawLog {
  commits: string[]
  changes: string
  /** `changes` ends within a commit. */
  isCut: boolean
  files: string
  gap: Gap | undefined
}

/** Which files the latest commits changed. Reading it takes trees alone, and no file's content. */
export class CommitLog {
  /** By age. */
  readonly commits: readonly string[]
  /** Of the commit that the change under review starts from. */
  readonly baseAge: CommitIndex
  readonly gap: Gap | undefined
  /** The newest commit only merges the change into its base, as GitHub does to test a pull request. */
  readonly isTestMerge: boolean
  /** The blob of each file in the newest commit. */
  readonly newestFiles: ReadonlyMap<string, string>
  readonly #byAge: readonly (readonly FileChange[])[]
  readonly #byPath = new Map<string, FileChange[]>()
  #paths: readonly string[] | undefined

  /** From HEAD; or from `base` where HEAD does not lead to it, as in a clone that fetched only these two. */
  static read(git: Git, base: string | undefined): CommitLog | undefined {
    const [shallow, head] = git.tryRun('rev-parse', '--is-shallow-repository', 'HEAD')?.split('\n') ?? []
    if (!head) return undefined
    const readFrom = (tip: string): RawLog => {
      const key = `commit log ${tip}`
      const stored = shallow === 'true' ? undefined : git.cache.find<RawLog>(key)?.value
      const raw = stored ?? readRaw(git, tip, shallow === 'true')
      if (!stored && (raw.gap === undefined || raw.gap === 'limit')) git.cache.set(key, raw)
      return raw
    }
    const fromHead = readFrom(head)
    const raw = base === undefined || fromHead.commits.includes(base) ? fromHead : readFrom(base)
    return raw.commits.length > 0 ? new CommitLog(git, raw, base) : undefined
  }

  private constructor(git: Git, { commits, changes, isCut, files, gap }: RawLog, base: string | undefined) {
    this.#byAge = parseChanges(changes).slice(0, isCut ? -1 : undefined)
    this.commits = commits.slice(0, this.#byAge.length + 1)
    this.gap = gap
    this.baseAge = Math.max(0, this.commits.indexOf(base ?? ''))
    this.isTestMerge = this.baseAge === 1 && git.commitOf(`${commits[0]}^2`) !== undefined
    this.newestFiles = parseFiles(files)
    for (const commit of this.#byAge)
      for (const change of commit) getOrInsert(this.#byPath, change.path, () => []).push(change)
  }

  get oldest(): CommitIndex {
    return this.commits.length - 1
  }

  /** Every file that any of the commits holds. */
  paths(): readonly string[] {
    return (this.#paths ??= unique([...this.newestFiles.keys(), ...this.#byPath.keys()]))
  }

  changesAt(age: CommitIndex): readonly FileChange[] {
    return this.#byAge[age] ?? []
  }

  /** The file as the commit holds it, if it does. */
  versionAt(path: string, age: CommitIndex): FileVersion | undefined {
    return this.versionsOf(path).find(
      (version): version is FileVersion => version.blob !== undefined && version.newest <= age && age <= version.oldest,
    )
  }

  /** Newest first, with no gap between them. */
  versionsOf(path: string): Version[] {
    const versions: Version[] = []
    let [blob, newest] = [this.newestFiles.get(path), 0]
    for (const { age, before } of this.#byPath.get(path) ?? []) {
      versions.push({ path, blob, newest, oldest: age })
      blob = before
      newest = age + 1
    }
    return [...versions, { path, blob, newest, oldest: this.oldest }]
  }
}

function readRaw(git: Git, tip: string, isShallow: boolean): RawLog {
  const listed = git.runPartial(['rev-list', '--first-parent', `--max-count=${MAX_COMMITS + 1}`, tip, '--'])
  const commits = listed.output.toString().split('\n').filter(Boolean)
  const pairs = commits.slice(1).map((parent, age) => `${commits[age]} ${parent}\n`)
  // Plumbing, because `git log` obeys settings that start other programs.
  const diff = git.runPartial(
    ['diff-tree', '--stdin', '--always', '-r', '-z', '--no-renames'],
    pairs.join(''),
    MAX_LOG_BYTES,
  )
  const files = git.runPartial(['ls-tree', '-r', '-z', '--full-tree', tip])
  const isFull = diff.output.length >= MAX_LOG_BYTES
  const isBroken = !listed.complete || !files.complete || !(diff.complete || isFull)
  const gap = isBroken
    ? 'missing objects'
    : isFull || commits.length > MAX_COMMITS
      ? 'limit'
      : isShallow
        ? 'shallow'
        : undefined
  return { commits, changes: decodeNames(diff.output), isCut: !diff.complete, files: decodeNames(files.output), gap }
}

function parseFiles(output: string): Map<string, string> {
  const files = new Map<string, string>()
  for (const record of records(output)) {
    const tab = record.indexOf('\t')
    const [, type, id = ''] = record.slice(0, tab).split(' ')
    if (type === 'blob') files.set(record.slice(tab + 1), id)
  }
  return files
}

/** Each commit's id is followed by two records a file: ":MODE MODE BLOB BLOB STATUS", and the path. */
function parseChanges(output: string): FileChange[][] {
  const commits: FileChange[][] = []
  const fields = records(output)
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at] ?? ''
    if (!field.startsWith(':')) {
      commits.push([])
      continue
    }
    const [oldMode, newMode, before, after] = field.slice(1).split(' ')
    const path = fields[++at] ?? ''
    commits
      .at(-1)
      ?.push({ age: commits.length - 1, path, before: blobOf(oldMode, before), after: blobOf(newMode, after) })
  }
  return commits
}

const blobOf = (mode: string | undefined, id: string | undefined): string | undefined =>
  mode === '000000' || mode === SUBMODULE_MODE ? undefined : id
