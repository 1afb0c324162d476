import { groupBy, sum, unique } from '../../../util/collections.ts'
import { folderOf, isWithin } from '../../../tree/paths.ts'
import type { MapData, MapEntry, MapFile, MapFinding, MapPlace, MapTool } from '../map-data.ts'

/** As in the byte-budget rule. */
const NEARLY_FULL = 0.9

export type Load = 'over' | 'near' | 'within' | 'unlimited'

export interface CellEntry extends Omit<MapEntry, 'file'> {
  file: MapFile | undefined
  text: string | undefined
  loaded: boolean
}

export interface Cell {
  row: FolderRow
  tool: MapTool
  budget: number | null
  bytes: number
  tokens: number
  /** The bytes for which the whole width of its bar stands. */
  scale: number
  /** `over` also where a limit on one file cuts it. */
  load: Load
  entries: CellEntry[]
}

export interface FolderRow {
  folder: string
  cells: Cell[]
  findings: MapFinding[]
}

/** One place of a finding. */
export interface Mark {
  finding: MapFinding
  place: MapPlace
}

/** The finding's id, and for a related place its number. */
export const markId = ({ finding, place }: Mark): string =>
  place === finding.at ? finding.id : `${finding.id}.${finding.related.indexOf(place) + 1}`

export type Marks = ReadonlyMap<string, readonly Mark[]>

const pick = <T>(table: readonly T[], indexes: readonly number[]): T[] =>
  indexes.map((index) => table[index]).filter((item) => item !== undefined)

function loadOf(budget: number | null, bytes: number, entries: readonly CellEntry[]): Load {
  if (entries.some(({ cut }) => cut) || bytes > (budget ?? Infinity)) return 'over'
  if (budget === null) return 'unlimited'
  return bytes > 0 && bytes >= budget * NEARLY_FULL ? 'near' : 'within'
}

/** The rows, with every index replaced by what it names. */
export function rowsOf(data: MapData): FolderRow[] {
  const entries = data.entries.map((entry): CellEntry => {
    const file = data.files[entry.file ?? -1]
    return { ...entry, file, text: data.texts[file?.text ?? -1], loaded: ['start', 'read'].includes(entry.fate) }
  })
  // Bars without a budget share a scale, so that they can be compared with each other and with those that have one.
  const shared = data.cells.reduce((most, { budget, bytes }) => Math.max(most, budget ?? bytes), 1)
  const cells = data.cells.map(({ budget, bytes, tokens, entries: indexes }) => {
    const own = pick(entries, indexes)
    const scale = budget === null ? shared : Math.max(budget, bytes, 1)
    return { budget, bytes, tokens, scale, load: loadOf(budget, bytes, own), entries: own }
  })
  return data.rows.map(({ folder, cells: indexes, findings }) => {
    const row: FolderRow = { folder, cells: [], findings: pick(data.findings, findings) }
    row.cells = data.tools.flatMap((tool, column) => {
      const cell = cells[indexes[column] ?? -1]
      return cell ? [{ ...cell, row, tool }] : []
    })
    return row
  })
}

/** What the names and descriptions of these add-ons take at the start. */
export const listedBytes = (entries: readonly CellEntry[]): number => sum(entries, ({ addOn }) => addOn?.bytes ?? 0)

/** Whether the entry has the text of the file that a finding calls `path`, through a link or not. */
export const shows = (entry: CellEntry, path: string): boolean =>
  entry.text !== undefined && (entry.file?.path === path || entry.path === path)

export const marksByPath = (findings: readonly MapFinding[]): Marks =>
  groupBy(
    findings.flatMap((finding) => [finding.at, ...finding.related].map((place) => ({ finding, place }))),
    ({ place }) => place.path,
  )

/** Whether a mark in one of the cell's files is relevant to that tool, started there. */
export function concerns({ tool, entries }: Cell, { finding: { tools, at }, place }: Mark): boolean {
  if (tools.length > 0 && !tools.includes(tool.id)) return false
  // Else a root file would carry a pointer from each folder beneath it, wherever the tool starts.
  return (
    place.path === at.path ||
    !isWithin(folderOf(place.path), at.path) ||
    entries.some(({ loaded, file }) => loaded && file?.path === at.path)
  )
}

/** Every mark in an entry's text, whichever tool it concerns. */
export const marksIn = ({ path, file, text }: CellEntry, marks: Marks): Mark[] =>
  file && text !== undefined ? unique([file.path, path]).flatMap((each) => marks.get(each) ?? []) : []

/** The marks that a cell shows in each entry, and the findings of its folder that have none. */
export function placeMarks(cell: Cell, marks: Marks): { byEntry: Map<CellEntry, Mark[]>; others: Mark[] } {
  const byEntry = new Map(
    cell.entries.map((entry) => [entry, marksIn(entry, marks).filter((mark) => concerns(cell, mark))]),
  )
  const placed = new Set([...byEntry.values()].flat().map(({ finding }) => finding))
  const others = cell.row.findings.flatMap((finding) => (placed.has(finding) ? [] : { finding, place: finding.at }))
  return { byEntry, others }
}
