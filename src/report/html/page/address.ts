// The part of the page's address after the "#".
import { folderLabel, foldersDownTo } from '../../../tree/paths.ts'
import { listOf } from '../../../util/wording.ts'
import {
  markId,
  marksIn,
  placeMarks,
  type Cell,
  type CellEntry,
  type FolderRow,
  type Mark,
  type Marks,
} from './model.ts'

/** A place in the text pane. `mark` is a `markId`. */
export interface Target {
  line?: number | undefined
  mark?: string | undefined
}

/** Stands for a file in the list: the findings about other files or tools. */
export const OTHER_FINDINGS = 'others'
export type Pane = CellEntry | typeof OTHER_FINDINGS

export interface Destination extends Target {
  cell: Cell
  pane?: Pane | undefined
}

export function toFragment({ cell, pane, line, mark }: Destination): string {
  const parameters = new URLSearchParams({ tool: cell.tool.id, in: cell.row.folder || '.' })
  if (pane === OTHER_FINDINGS) parameters.set('show', pane)
  else if (pane) {
    parameters.set('file', pane.path)
    if (line) parameters.set('line', String(line))
  }
  if (pane && mark) parameters.set('finding', mark)
  return `#${parameters.toString().replaceAll('%2F', '/')}`
}

/** Without "./", and without a slash at either end. */
const tidy = (path: string): string =>
  path
    .split('/')
    .filter((name) => name !== '' && name !== '.')
    .join('/')

function lineIn({ text }: CellEntry, written: string | undefined): number | undefined {
  const line = Number(written)
  return text?.replace(/\n$/, '').split('\n')[line - 1] === undefined ? undefined : line
}

/** The pane, line and mark that an address names in a cell, and those of them that the cell lacks. */
function findPlace(
  cell: Cell,
  marks: Marks,
  valuesOf: (key: string) => string[],
): Omit<Destination, 'cell'> & { missing: string[] } {
  const [files, [wantedLine], [wantedMark]] = [valuesOf('file'), valuesOf('line'), valuesOf('finding')]
  const find = (among: readonly Mark[]): Mark | undefined => among.find((each) => markId(each) === wantedMark)
  const lacking = (mark: Mark | undefined): string[] => (wantedMark && !mark ? ['a finding'] : [])
  if (valuesOf('show').includes(OTHER_FINDINGS)) {
    const { others } = placeMarks(cell, marks)
    if (others.length === 0) return { missing: ['findings about other files there'] }
    return { pane: OTHER_FINDINGS, mark: wantedMark, missing: lacking(find(others)) }
  }
  const named = (path: string | undefined): boolean => path !== undefined && files.includes(tidy(path))
  const entry = cell.entries.find(({ path }) => named(path)) ?? cell.entries.find(({ file }) => named(file?.path))
  if (!entry) return { missing: files.slice(0, 1).map((file) => `${file} there`) }
  const mark = find(marksIn(entry, marks))
  const line = mark?.place.line ?? lineIn(entry, wantedLine)
  const missing = [...(wantedLine && !line ? [`line ${wantedLine} of ${entry.path}`] : []), ...lacking(mark)]
  return { pane: entry, line, mark: wantedMark, missing }
}

/** The nearest thing to what a fragment names, and a sentence on what the map lacks. */
export function parseFragment(
  fragment: string,
  rows: readonly FolderRow[],
  marks: Marks,
): Partial<Destination> & { complaint?: string } {
  const query = fragment.replace(/^#/, '')
  // We write a space as "+", but whoever types "c++" means the sign.
  const readings = [query, query.replaceAll('+', '%2B')].map((each) => new URLSearchParams(each))
  const valuesOf = (key: string): string[] => readings.flatMap((each) => each.get(key) ?? []).map(tidy)
  const [tools, folders, files] = [valuesOf('tool'), valuesOf('in'), valuesOf('file')]
  if (tools.length + folders.length + files.length === 0)
    return query === '' ? {} : { complaint: 'This link names no tool, folder or file.' }

  const rowAt = (folder: string): FolderRow | undefined => rows.find((each) => each.folder === folder)
  const exactRow = folders.map(rowAt).find(Boolean)
  const row =
    exactRow ??
    foldersDownTo(folders[0] ?? '')
      .map(rowAt)
      .findLast(Boolean) ??
    rows[0]
  const exactCell = row?.cells.find(({ tool }) => tool.id === tools[0]?.toLowerCase())
  const cell = exactCell ?? row?.cells[0]
  if (!cell) return {}
  const { missing, ...place } = findPlace(cell, marks, valuesOf)
  const gone = [
    ...(exactCell ? [] : tools.slice(0, 1).map((tool) => `the tool "${tool}"`)),
    ...(exactRow ? [] : folders.slice(0, 1).map((folder) => `a start in ${folderLabel(folder)}`)),
    ...missing,
  ]
  const instead = `${cell.tool.name}, started in ${folderLabel(cell.row.folder)}`
  const complaint =
    gone.length > 0 ? `The link names ${listOf(gone)}, which this map lacks. Shown is ${instead}.` : undefined
  return { cell, ...place, complaint }
}
