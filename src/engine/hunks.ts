import { diffArrays } from 'diff'
import type { Source } from '../text/source.ts'
import type { Tree } from '../tree/tree.ts'
import { getOrInsert } from '../util/collections.ts'
import { findRenames } from './renames.ts'

/** One run of changed lines. */
export interface Hunk {
  /** The first added line, or the line that follows a deletion. */
  line: number
  added: string[]
  removed: string[]
}

/** The search is quadratic in the edits, so a file with more counts as rewritten. */
const MAX_EDITS = 3000

const splitLines = (source: Source | undefined): string[] =>
  source?.text ? source.text.replace(/\n$/, '').split('\n') : []

export function diffSources(before: Source | undefined, after: Source): Hunk[] {
  if (before?.text === after.text) return []
  const [removed, added] = [splitLines(before), splitLines(after)]
  const parts = removed.length > 0 ? diffArrays(removed, added, { maxEditLength: MAX_EDITS }) : undefined
  if (!parts) return [{ line: 1, added, removed }]
  const hunks = new Map<number, Hunk>()
  let [line, unchanged] = [1, 0]
  for (const part of parts) {
    if (part.added || part.removed)
      getOrInsert(hunks, unchanged, () => ({ line, added: [], removed: [] }))[part.added ? 'added' : 'removed'] =
        part.value
    else unchanged++
    if (!part.removed) line += part.value.length
  }
  return [...hunks.values()]
}

export const addsLines = ({ line, added }: Hunk, range: { line: number; endLine: number }): boolean =>
  added.length > 0 && line <= range.endLine && range.line < line + added.length

/** The hunks of each file of `now`. One that was renamed from any of `formerPaths` is compared with its old text. */
export function hunkFinder(before: Tree, now: Tree, formerPaths: readonly string[]): (path: string) => Hunk[] {
  const deleted = formerPaths.filter((path) => !now.has(path))
  const known = new Map<string, Hunk[]>()
  return (path) =>
    getOrInsert(known, path, () => {
      const source = now.source(path)
      if (source?.path !== path) return []
      const [origin = path] = before.has(path) ? [] : findRenames(before, now, deleted, [path]).keys()
      const old = before.source(origin)
      return before.failures.has(origin) ? [] : diffSources(old, source)
    })
}
