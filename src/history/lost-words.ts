import { getOrInsert, groupBy, unique } from '../util/collections.ts'
import { MEGABYTE, within, type Blobs } from './blobs.ts'
import type { CommitIndex, CommitLog, FileVersion, Version } from './commit-log.ts'
import { WordFinder, type WordMatch } from './words.ts'

/** What a search of old files looks for. */
export interface WordSearch {
  /** Whether to look in the file at all. */
  reads(path: string): boolean
  /** Whether this shows that the repository had the thing. */
  counts(match: WordMatch, path: string): boolean
  /** Blobs that are known to hold none of the words. */
  cleared: ReadonlySet<string>
}

/** A word, and the commits in which to look for it. */
export interface WordQuery {
  word: string
  ages: readonly CommitIndex[]
}

const MAX_SEARCHED_BYTES = 48 * MEGABYTE

const isFile = (version: Version): version is FileVersion => version.blob !== undefined
const spans = ({ newest, oldest }: Version, age: CommitIndex): boolean => newest <= age && age <= oldest

/** The first version of each file, then the second of each, so that no file's long history starves the others. */
const roundRobin = (versions: readonly FileVersion[]): FileVersion[] =>
  [...groupBy(versions, ({ path }) => path).values()]
    .flatMap((own) => own.map((version, turn) => ({ version, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ version }) => version)

/** For each query, the last version of the file that held its word. Git's calls do not grow with the queries. */
export function findLastVersions(
  { log, blobs, onLimit }: { log: CommitLog; blobs: Blobs; onLimit: (limit: string) => void },
  queries: readonly WordQuery[],
  search: WordSearch,
): (FileVersion | undefined)[] {
  const held = new Map<string, Set<string>>()
  const finder = new WordFinder(queries.map(({ word }) => word))
  const scan = (versions: readonly Version[]): void => {
    const unread = versions.filter(isFile).filter(({ blob }) => !held.has(blob) && !search.cleared.has(blob))
    const paths = new Map(roundRobin(unread).map(({ blob, path }) => [blob, path]))
    const budget = within(MAX_SEARCHED_BYTES, () =>
      onLimit(`Only ${MAX_SEARCHED_BYTES / MEGABYTE} MB of earlier source are searched`),
    )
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
  const wanted = log
    .paths()
    .filter((path) => search.reads(path))
    .flatMap((path) => log.versionsOf(path).filter((version) => ages.some((age) => spans(version, age))))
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
