import { getOrInsert, unique } from '../util/collections.ts'
import { MEGABYTE, within, type BlobFilter } from './blobs.ts'
import type { CommitIndex, FileVersion, Version } from './commit-log.ts'
import { isTest } from './source-files.ts'
import type { Sources } from './sources.ts'
import { WordFinder, type WordMatch } from './words.ts'

/** What a search of old files looks for. */
export interface WordSearch {
  /** Whether to look in the file at all. */
  reads(path: string): boolean
  /** Whether this shows that the repository had the thing. */
  counts(match: WordMatch, path: string): boolean
  /** Whether the file has this content today, which is known to hold none of the words. It only saves work. */
  isCurrent(path: string, blob: string): boolean
}

/** A word, and the commits in which to look for it. */
export interface WordQuery {
  word: string
  ages: readonly CommitIndex[]
}

const MAX_SEARCHED_BYTES = 48 * MEGABYTE
/** So that one large file does not starve the others. */
const MAX_BYTES_PER_FILE = 16 * MEGABYTE

const isFile = (version: Version): version is FileVersion => version.blob !== undefined
const spans = ({ newest, oldest }: Version, age: CommitIndex): boolean => newest <= age && age <= oldest

/** For each query, the last version of the file that held its word. Git's calls do not grow with the queries. */
export function findLastVersions(
  { log, blobs, limits }: Sources,
  queries: readonly WordQuery[],
  search: WordSearch,
): (FileVersion | undefined)[] {
  const held = new Map<string, Set<string>>()
  const finder = new WordFinder(queries.map(({ word }) => word))
  const newest = log.newestBlobs()
  const isCurrent = (blob: string): boolean => newest.has(blob) && search.isCurrent(newest.get(blob) ?? '', blob)
  const scan = (versions: readonly Version[]): void => {
    const unread = versions.filter(isFile).filter(({ blob }) => !held.has(blob) && !isCurrent(blob))
    const paths = new Map(unread.map(({ blob, path }) => [blob, path]))
    const fits = within(MAX_SEARCHED_BYTES, () =>
      limits.add(`Only ${MAX_SEARCHED_BYTES / MEGABYTE} MB of earlier source are searched`),
    )
    const shares = new Map<string, BlobFilter>()
    const share = (path = ''): BlobFilter =>
      getOrInsert(shares, path, () =>
        within(MAX_BYTES_PER_FILE, () =>
          limits.add(`Only ${MAX_BYTES_PER_FILE / MEGABYTE} MB of the earlier versions of ${path} are searched`),
        ),
      )
    // The newest commit is outside the budget, so that the result does not depend on what is edited.
    const budget: BlobFilter = (blob, size) =>
      newest.has(blob) || (share(paths.get(blob))(blob, size) && fits(blob, size))
    for (const [blob, content] of blobs.read([...paths.keys()], budget)) {
      const words = getOrInsert(held, blob, () => new Set<string>())
      finder.scan(content, (match) => {
        if (!words.has(match.word) && search.counts(match, paths.get(blob) ?? '')) words.add(match.word)
      })
    }
  }
  const holds = (version: Version, word: string): version is FileVersion =>
    held.get(version.blob ?? '')?.has(word) === true

  const ages = unique(queries.flatMap((query) => query.ages))
  // In case the bytes run out, the first queries are served first, and tests last.
  const wanted = log
    .paths()
    .filter((path) => search.reads(path))
    .flatMap((path) => log.versionsOf(path))
    .map((version) => ({
      version,
      rank: ages.findIndex((age) => spans(version, age)),
      late: Number(isTest(version.path)),
    }))
    .filter(({ rank }) => rank !== -1)
    .sort((a, b) => a.late - b.late || a.rank - b.rank)
    .map(({ version }) => version)
  scan(wanted)
  const hits = wanted.filter(({ blob }) => held.get(blob ?? '')?.size).sort((a, b) => a.newest - b.newest)
  const last = queries.map(({ word, ages: own }) =>
    hits.find((hit): hit is FileVersion => holds(hit, word) && own.some((age) => spans(hit, age))),
  )

  const later = (from: Version): Version[] => log.versionsOf(from.path).filter(({ newest }) => newest < from.newest)
  /** The other files as the commit that took the word from this one left them. */
  const changedAlong = (from: Version): Version[] =>
    log.changesAt(from.newest - 1).flatMap(({ path, age }) => (search.reads(path) && log.versionAt(path, age)) || [])
  /** Moves each word on to a newer version that holds it. Returns whether any moved. */
  const advance = (next: (from: Version) => Version[]): boolean => {
    const steps = new Map(unique(last).map((from) => [from, from ? next(from) : []]))
    scan([...steps.values()].flat())
    const newer = queries.map(({ word }, index) => steps.get(last[index])?.find((each) => holds(each, word)))
    newer.forEach((version, index) => (last[index] = version ?? last[index]))
    return newer.some(Boolean)
  }
  do advance(later)
  while (advance(changedAlong))
  return last
}
