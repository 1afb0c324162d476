import { count, thousands } from '../../../util/wording.ts'
import type { MapTool } from '../map-data.ts'
import { el, fill, itemAfterKey, moveSelection, withAttributes } from './dom.ts'
import { listedBytes, type Cell, type FolderRow } from './model.ts'
import { bar, evidenceFor, folderName, tally, verdict } from './parts.ts'

interface Listeners {
  /** The selection has moved, or no row is left. */
  select(cell: Cell | undefined): void
  /** The user wants to go to the selected cell's files. */
  enter(): void
}

/** For a narrow column: at most four characters. */
const roughly = new Intl.NumberFormat('en', { notation: 'compact' })

function cellContent(cell: Cell): HTMLElement[] {
  const { bytes, entries } = cell
  const loaded = entries.filter((entry) => entry.loaded).length
  const passed = entries.filter(({ fate }) => fate === 'passed').length
  const offered = entries.filter(({ fate }) => fate === 'offered')
  const size = (exact: string, short: string): HTMLElement[] => [el('span', 'wide', exact), el('span', 'narrow', short)]
  const listed = `+${roughly.format(listedBytes(offered))}`

  return [
    el(
      'div',
      'figures',
      el('span', bytes === 0 ? 'faint' : '', size(`${thousands(bytes)} B`, roughly.format(bytes))),
      verdict(cell),
    ),
    bar(cell),
    el('div', 'small faint wide', `${thousands(loaded)} loaded`, passed > 0 && `, ${thousands(passed)} not`),
    ...(offered.length > 0
      ? [el('div', 'small faint', size(`${listed}, ${count(offered.length, 'add-on')}`, listed))]
      : []),
  ]
}

function columnHead(tool: MapTool): HTMLElement {
  const name = el('div', 'tool', tool.name, tool.recorded === null && ' *')
  const head = el('th', '', name, el('div', 'small faint wide', tool.recorded ?? 'documented'))
  return withAttributes(head, { title: `${tool.name}: ${evidenceFor(tool)}` })
}

/** The table of start folders by tools. It is one stop for Tab, and the selection follows the arrow keys. */
export class Grid {
  readonly element: HTMLElement
  readonly #body = el('tbody')
  readonly #nothing = el('p', 'empty', 'No start folder matches.')
  readonly #rowElements = new Map<FolderRow, HTMLElement>()
  readonly #cellElements = new Map<Cell, HTMLElement>()
  readonly #listeners: Listeners
  #shown: readonly FolderRow[] = []
  /** It is remembered while the filter matches nothing. */
  #selected: Cell | undefined

  constructor(tools: readonly MapTool[], rows: readonly FolderRow[], listeners: Listeners) {
    this.#listeners = listeners
    for (const row of rows) this.#rowElements.set(row, this.#rowElement(row))
    const heads = [
      el('th', '', 'Start folder', el('div', 'small faint', 'and its findings')),
      ...tools.map(columnHead),
    ].map((head) => withAttributes(head, { scope: 'col' }))
    const table = el('table', '', el('thead', '', el('tr', '', heads)), this.#body)
    withAttributes(table, { role: 'grid', 'aria-label': 'Bytes loaded at the start, by start folder and tool' })
    table.addEventListener('keydown', (event) => this.#onKey(event))
    this.element = el('div', 'grid', table, this.#nothing)
  }

  get selected(): Cell | undefined {
    return this.isEmpty ? undefined : this.#selected
  }

  isShown({ row }: Cell): boolean {
    return this.#shown.includes(row)
  }

  get isEmpty(): boolean {
    return this.#shown.length === 0
  }

  /** Shows only `rows`. Unless the selected cell is among them and `isWanted`, the first wanted one takes over. */
  show(rows: readonly FolderRow[], isWanted: (cell: Cell) => boolean): void {
    const wasEmpty = this.isEmpty
    this.#shown = rows
    fill(
      this.#body,
      rows.map((row) => this.#rowElements.get(row)),
    )
    this.#nothing.hidden = rows.length > 0
    const cells = rows.flatMap((row) => row.cells)
    const sameTool = cells.filter(({ tool }) => tool === this.#selected?.tool)
    const kept = sameTool.filter((cell) => cell === this.#selected)
    const next = [...kept, ...sameTool, ...cells].find(isWanted) ?? cells[0]
    if (!next || (wasEmpty && next === this.#selected)) this.#listeners.select(next)
    if (next) this.select(next)
  }

  select(cell: Cell): void {
    const element = this.#cellElements.get(cell)
    if (!element) return
    const before = this.#selected
    this.#selected = cell
    moveSelection(before && this.#cellElements.get(before), element)
    if (cell !== before) this.#listeners.select(cell)
    element.scrollIntoView({ block: before ? 'nearest' : 'center', inline: 'nearest' })
    // The rows around it get their true heights only once they have been drawn.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        if (cell === this.#selected) element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
      }),
    )
  }

  focus(): void {
    if (this.#selected) this.#cellElements.get(this.#selected)?.focus()
  }

  #rowElement(row: FolderRow): HTMLElement {
    const cells = row.cells.map((cell) => {
      const element = el('td', cell.load, cellContent(cell))
      element.tabIndex = -1
      element.addEventListener('click', () => this.select(cell))
      this.#cellElements.set(cell, element)
      return element
    })
    const head = el('th', '', el('div', 'folder', folderName(row.folder), tally(row.findings)))
    head.addEventListener('click', () => {
      const cell = row.cells.find(({ tool }) => tool === this.#selected?.tool)
      if (cell) this.select(cell)
      this.focus()
    })
    return el('tr', '', withAttributes(head, { scope: 'row' }), cells)
  }

  #onKey(event: KeyboardEvent): void {
    const { key, altKey, metaKey } = event
    if (!this.#selected || altKey || metaKey) return
    if (key === 'Enter' || key === ' ') {
      event.preventDefault()
      this.#listeners.enter()
      return
    }
    const { row } = this.#selected
    const sideways = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')
    const nextRow = sideways === 0 ? itemAfterKey(this.#shown, row, key) : row
    if (!nextRow) return
    event.preventDefault()
    this.select(nextRow.cells[row.cells.indexOf(this.#selected) + sideways] ?? this.#selected)
    this.focus()
  }
}
