// What the page is given. Whatever repeats is stored once, in a table, and named by its index there.

export interface MapTool {
  id: string
  name: string
  /** The version that the model was recorded from, or null where it rests on documentation. */
  recorded: string | null
}

export interface MapFile {
  /** With links resolved, as findings name it. */
  path: string
  bytes: number
  /** In `texts`. Null for a file that nothing suggests is meant as instructions. */
  text: number | null
  /** Only its head was read. */
  partial: boolean
}

/** What a tool does with one file. */
export interface MapEntry {
  /** As the tool found it. */
  path: string
  /** In `files`; null where there is no such file. */
  file: number | null
  /** `offered`: an add-on that the model or the user can call. */
  fate: 'start' | 'read' | 'waits' | 'offered' | 'passed'
  reason: string
  /** How many leading bytes survive, and where in the text they end. */
  cut: { bytes: number; line: number; column: number } | null
  /** For a skill, subagent or command: what its name and description take at the start. */
  addOn?: { kind: 'skill' | 'subagent' | 'command'; name: string; bytes: number; tokens: number }
}

/** One tool, started in one folder. */
export interface MapCell {
  budget: number | null
  bytes: number
  /** An estimate for all that is sent at the start, with the list of add-ons. */
  tokens: number
  /** In `entries`: what is loaded, in order, then what is passed over, then the add-ons. */
  entries: number[]
}

export interface MapPlace {
  path: string
  line: number
  column: number
  endLine: number
  endColumn: number
  label: string
  excerpt: string
}

/** One occurrence, so that each place has its own words and its own related places. */
export interface MapFinding {
  /** Names it in links, and survives edits elsewhere in its file. */
  id: string
  /** Shared by the occurrences that a lint run counts as one finding. */
  group: number
  rule: string
  severity: 'error' | 'warning' | 'note'
  message: string
  help: string
  notes: string[]
  tools: string[]
  at: MapPlace
  related: MapPlace[]
}

export interface MapRow {
  /** Empty for the root. */
  folder: string
  /** In `cells`, one for each tool. */
  cells: number[]
  /** In `findings`: those with a place, their own or a related one, for which this is the nearest start folder. */
  findings: number[]
}

export interface MapData {
  /** The name of the repository's folder. */
  name: string
  reads: string[]
  /** The user's own files were in sight. */
  home: boolean
  tools: MapTool[]
  rows: MapRow[]
  cells: MapCell[]
  entries: MapEntry[]
  files: MapFile[]
  texts: string[]
  findings: MapFinding[]
}
