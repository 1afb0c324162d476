import { groupBy, unique } from '../util/collections.ts'
import type { Tree } from '../tree/tree.ts'

/** As in git. */
const MIN_SIMILARITY = 0.5
/** A line in more new files than this identifies none of them, and would make the search quadratic. */
const MAX_FILES_PER_LINE = 32

const readContent = (tree: Tree, path: string): string => tree.source(path)?.text ?? tree.linkTarget(path) ?? ''

const distinctLines = (content: string): string[] =>
  unique(content.split('\n').map((line) => line.trim())).filter(Boolean)

/** Maps each of `deleted` to the one of `added` that it was renamed to, by similarity. */
export function findRenames(
  before: Tree,
  now: Tree,
  deleted: readonly string[],
  added: readonly string[],
): Map<string, string> {
  const renamed = new Map<string, string>()
  if (deleted.length === 0) return renamed
  const identical = groupBy(added.toReversed(), (path) => readContent(now, path))
  for (const path of deleted) {
    const copy = identical.get(readContent(before, path))?.pop()
    if (copy !== undefined) renamed.set(path, copy)
  }
  const left = new Map(
    [...identical].flatMap(([content, paths]) => paths.map((path) => [path, distinctLines(content)])),
  )
  const filesByLine = groupBy(
    [...left].flatMap(([path, lines]) => lines.map((line) => ({ path, line }))),
    ({ line }) => line,
  )
  for (const path of deleted.filter((each) => !renamed.has(each))) {
    const lines = distinctLines(readContent(before, path))
    const distinctive = lines
      .map((line) => filesByLine.get(line) ?? [])
      .filter(({ length }) => length <= MAX_FILES_PER_LINE)
    const common = lines.length - distinctive.length
    const [best] = [...groupBy(distinctive.flat(), (entry) => entry.path)]
      .map(([other, { length }]) => ({
        other,
        share: (length + common) / Math.max(lines.length, left.get(other)?.length ?? Infinity),
      }))
      .sort((a, b) => b.share - a.share)
    if (!best || best.share < MIN_SIMILARITY) continue
    renamed.set(path, best.other)
    left.delete(best.other)
  }
  return renamed
}
