import { runInBackground } from '../tree/background-git.ts'
import { records, SUBMODULE_MODE, type Git, type PartialOutput } from '../tree/git.ts'
import { decodeNames } from '../tree/raw-names.ts'
import { getOrInsert } from '../util/collections.ts'

const MAX_COMMITS = 3000
/** About 100,000 changed files. */
const MAX_LOG_BYTES = 16 * 1024 * 1024
/** Plumbing, because `git log` obeys settings that start other programs. */
const DIFF = ['diff-tree', '--stdin', '--always', '-r', '-z', '--no-renames']
const COLON = 58

/** Why a log ends before the first commit. */
export type Gap = 'shallow' | 'missing objects' | 'limit'

/** A log as it is kept between runs, in columns that need no further parsing. A file is an index of `paths`. */
export interface LogData {
  commits: string[]
  gap: Gap | undefined
  paths: string[]
  /** For each commit, the files that it changed. */
  changed: number[][]
  /** For each file, the commits that changed it. */
  ages: number[][]
  /** For each file, its blob in the newest commit and then before each change. It is empty where there was no file. */
  blobs: string[][]
}

interface Commits {
  ids: string[]
  complete: boolean
}

const cacheKey = (tip: string): string => `commit log ${tip}`

const listFiles = (tip: string): string[] => ['ls-tree', '-r', '-z', '--full-tree', tip]

const diffInput = ({ ids }: Commits): string =>
  ids
    .slice(1)
    .map((parent, age) => `${ids[age]} ${parent}\n`)
    .join('')

/** Reads logs along first parents, from git or the cache. */
export class LogReader {
  readonly git: Git
  readonly #logs = new Map<string, LogData>()
  #state: { head: string | undefined; isShallow: boolean } | undefined

  constructor(git: Git) {
    this.git = git
  }

  fromHead(): LogData | undefined {
    const { head } = this.#repository()
    return head ? this.from(head) : undefined
  }

  from(tip: string): LogData {
    return getOrInsert(this.#logs, tip, () => {
      const stored = this.#repository().isShallow ? undefined : this.git.cache.find<LogData>(cacheKey(tip))
      if (stored) return stored.value
      const commits = this.#listCommits(tip)
      const diff = this.git.runPartial(DIFF, diffInput(commits), MAX_LOG_BYTES)
      return this.#assemble(tip, commits, diff, this.git.runPartial(listFiles(tip)))
    })
  }

  /** Starts to read the log from HEAD beside the caller's own work. Nothing where it is at hand or was asked for. */
  readAhead(): Promise<void> | undefined {
    if (this.#state) return undefined
    const { head, isShallow } = this.#repository()
    if (!head || (!isShallow && this.git.cache.has(cacheKey(head)))) return undefined
    const commits = this.#listCommits(head)
    return Promise.all([
      runInBackground(this.git, DIFF, diffInput(commits), MAX_LOG_BYTES),
      runInBackground(this.git, listFiles(head), '', Infinity),
    ]).then(([diff, files]) => {
      if (diff && files) getOrInsert(this.#logs, head, () => this.#assemble(head, commits, diff, files))
    })
  }

  #repository(): { head: string | undefined; isShallow: boolean } {
    if (this.#state) return this.#state
    const [shallow, head] = this.git.tryRun('rev-parse', '--is-shallow-repository', 'HEAD')?.split('\n') ?? []
    return (this.#state = { head, isShallow: shallow === 'true' })
  }

  #listCommits(tip: string): Commits {
    const args = ['rev-list', '--first-parent', `--max-count=${MAX_COMMITS + 1}`, tip, '--']
    const { output, complete } = this.git.runPartial(args)
    return { ids: output.toString().split('\n').filter(Boolean), complete }
  }

  #assemble(tip: string, commits: Commits, diff: PartialOutput, files: PartialOutput): LogData {
    const isFull = diff.output.length >= MAX_LOG_BYTES
    let gap: Gap | undefined
    if (!commits.complete || !files.complete || !(diff.complete || isFull)) gap = 'missing objects'
    else if (isFull || commits.ids.length > MAX_COMMITS) gap = 'limit'
    else if (this.#repository().isShallow) gap = 'shallow'
    const data = { commits: commits.ids, gap, ...parse(decodeNames(files.output), diff, tip.length) }
    if (gap === undefined || gap === 'limit') this.git.cache.set(cacheKey(tip), data)
    return data
  }
}

function parse(files: string, diff: PartialOutput, idLength: number): Omit<LogData, 'commits' | 'gap'> {
  const [paths, changed, ages, blobs]: [string[], number[][], number[][], string[][]] = [[], [], [], []]
  const indexes = new Map<string, number>()
  const addFile = (path: string, blob: string): number => {
    indexes.set(path, paths.length)
    ages.push([])
    blobs.push([blob])
    return paths.push(path) - 1
  }
  // "MODE blob ID", a tab and the path.
  for (const record of records(files))
    if (record.startsWith('blob', 7)) addFile(record.slice(13 + idLength), record.slice(12, 12 + idLength))

  // Each commit's id is followed by two records a file: ":MODE MODE BLOB BLOB STATUS", and the path.
  const text = decodeNames(diff.output)
  let inCommit: number[] = []
  let filesBefore = paths.length
  for (let at = 0; at < text.length;) {
    if (text.charCodeAt(at) !== COLON) {
      changed.push((inCommit = []))
      filesBefore = paths.length
      at += idLength + 1
      continue
    }
    const pathStart = at + 2 * idLength + 19
    const pathEnd = text.indexOf('\0', pathStart)
    if (pathEnd === -1) break
    const path = text.slice(pathStart, pathEnd)
    const file = indexes.get(path) ?? addFile(path, '')
    const hadBlob = !text.startsWith('000000', at + 1) && !text.startsWith(SUBMODULE_MODE, at + 1)
    inCommit.push(file)
    ages[file]?.push(changed.length - 1)
    blobs[file]?.push(hadBlob ? text.slice(at + 15, at + 15 + idLength) : '')
    at = pathEnd + 1
  }
  if (!diff.complete) {
    // The output may end within a commit, so the last one is dropped.
    for (const file of changed.pop() ?? []) {
      ages[file]?.pop()
      blobs[file]?.pop()
    }
    for (const column of [paths, ages, blobs]) column.length = filesBefore
  }
  return { paths, changed, ages, blobs }
}
