// Whether a change can alter what a run found. Every entry that skips a run decides it here.
import { folderOf, isWithin, nameOf } from '../tree/paths.ts'
import type { Changes } from '../tree/scan.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy } from '../util/collections.ts'

/** `Reads` as JSON. */
export interface Dependencies {
  contents: string[]
  /** Joined by NUL: they are many, and needed only when a file comes or goes. */
  entries: string
  folders: string[]
  subtrees: string[]
  names: string[]
  patterns: [source: string, flags: string][]
  words: [word: string, holder: string | null][]
}

/** Nothing where the run depends on more than the files that git lists. */
export function dependenciesOf({ reads, failures }: Tree): Dependencies | undefined {
  if (reads.beyondGit || failures.size > 0) return undefined
  return {
    contents: [...reads.contents],
    entries: [...reads.entries].join('\0'),
    folders: [...reads.folders],
    subtrees: [...reads.subtrees],
    names: [...reads.names],
    patterns: [...reads.patterns].map(({ source, flags }) => [source, flags]),
    words: [...reads.words].map(([word, holder]) => [word, holder ?? null]),
  }
}

/** What only the working tree or the index can tell about a change. */
export interface ChangeDetails {
  /** Whether the folder holds a file besides `paths`, and so exists on both sides. */
  keepsFolder: (folder: string, paths: readonly string[]) => boolean
  /** Whether the change may have put the word into a file, or taken it from `holder`. */
  mayMove: (word: string, holder: string | undefined) => boolean
}

export function isAffected(run: Dependencies, changes: Changes, { keepsFolder, mayMove }: ChangeDetails): boolean {
  if (changes.size === 0) return false
  if ([...changes.values()].some(({ kind }) => kind === 'other')) return true
  if (run.contents.some((path) => changes.has(path))) return true

  const entries = [...changes].flatMap(([path, { kind }]) => (kind === 'entry' ? [path] : []))
  if (isAnyQueried(run, entries)) return true
  if ([...groupBy(entries, folderOf)].some(([folder, paths]) => !keepsFolder(folder, paths))) return true

  const names = entries.join('\n')
  return run.words.some(
    ([word, holder]) =>
      (holder === null || changes.has(holder)) && (names.includes(word) || mayMove(word, holder ?? undefined)),
  )
}

/** Whether an answer could differ once these files come or go, in folders that stay. */
function isAnyQueried(run: Dependencies, paths: readonly string[]): boolean {
  if (paths.length === 0) return false
  const [entries, folders, names] = [new Set(run.entries.split('\0')), new Set(run.folders), new Set(run.names)]
  const patterns = run.patterns.map(([source, flags]) => new RegExp(source, flags))
  return paths.some(
    (path) =>
      entries.has(path) ||
      folders.has(folderOf(path)) ||
      names.has(nameOf(path).normalize('NFC')) ||
      run.subtrees.some((folder) => isWithin(folder, path)) ||
      patterns.some((pattern) => pattern.test(path) || pattern.test(nameOf(path))),
  )
}
