// The evidence that a model has asked for. Its request is a stranger's text, and reaches only what `Codebase` shows.
import { folderOf } from '../../tree/paths.ts'
import { sum } from '../../util/collections.ts'
import { count } from '../../util/wording.ts'
import { linesBetween, type Item } from './evidence.ts'
import { around, outline } from './excerpts.ts'
import { listingId } from './facts.ts'
import { isTest } from './file-kinds.ts'
import type { EvidenceFinder } from './select.ts'
import type { Statement } from './statements.ts'

const WHOLE_FILE_BYTES = 7000
const MAX_PLACES = 8
const MAX_MATCHING_FILES = 30
/** So many files get the lines around their first match; the others get that line alone. */
const FILES_IN_CONTEXT = 4

/** A small file whole, and of a large one what the statement speaks of. Most telling first. */
export function requestedFile(finder: EvidenceFinder, statement: Statement | undefined, written: string): Item[] {
  const { codebase } = finder
  const resolved = codebase.tree.resolve('', written)
  const path = codebase.tree.realPath(resolved) ?? resolved
  const lines = codebase.lines(path)
  if (lines.length === 0) {
    const listing = finder.fact(listingId(path))
    return (listing ? [listing] : [finder.fact(`find:${path}`), finder.fact(listingId(folderOf(path)))]).filter(
      (fact) => fact !== undefined,
    )
  }
  if (sum(lines, (text) => text.length) <= WHOLE_FILE_BYTES) return [{ path, lines: linesBetween(1, lines.length) }]
  const hits = statement ? finder.index.searchIn(path, statement.query).slice(0, MAX_PLACES) : []
  const places = [...hits.map(({ line }) => around(lines, line, 5)), outline(lines), linesBetween(1, 40)]
  return places.map((some) => ({ path, lines: some }))
}

/** The lines that hold `text`, in any letter case. Masked lines are searched, so no answer can confirm a guess at a credential. */
export function requestedSearch(finder: EvidenceFinder, text: string): Item[] {
  const { codebase } = finder
  const wanted = text.toLowerCase()
  const matches = finder.index
    .filesWith(wanted)
    .sort((a, b) => Number(isTest(a)) - Number(isTest(b)))
    .map((path) => ({
      path,
      lines: codebase.lines(path).flatMap((line, index) => (line.toLowerCase().includes(wanted) ? index + 1 : [])),
    }))
    .filter(({ lines }) => lines.length > 0)
  const absence = matches.length === 0 && finder.fact(`grep:${text}`)
  const total = `${count(
    sum(matches, ({ lines }) => lines.length),
    'line',
  )} in ${count(matches.length, 'file')}`
  const shown = matches.slice(0, MAX_MATCHING_FILES)
  return [
    absence || {
      id: `search ${JSON.stringify(text)}`,
      text: `${total}; cite one of the lines, not this`,
      hash: '',
      found: true,
    },
    ...shown.map(({ path, lines }) => ({ path, lines: lines.slice(0, 1) })),
    ...shown
      .slice(0, FILES_IN_CONTEXT)
      .map(({ path, lines: [line = 1] }) => ({ path, lines: around(codebase.lines(path), line, 3) })),
    ...shown.map(({ path, lines }) => ({ path, lines: lines.slice(0, MAX_PLACES) })),
  ]
}
