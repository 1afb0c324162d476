import { isWithin } from '../../../tree/paths.ts'
import { parseFragment, toFragment, type Destination, type Target } from './address.ts'
import type { Detail } from './detail.ts'
import { el, fill, withAttributes } from './dom.ts'
import type { Filter } from './filter.ts'
import type { Grid } from './grid.ts'
import { concerns, markId, shows, type Cell, type FolderRow, type Mark, type Marks } from './model.ts'

/** Browsers refuse to change the address as fast as a held key repeats. */
const RECORD_DELAY_MS = 150

/** Keeps the address and what is on show in step, so that links and the Back button work. */
export class Navigation {
  /** Says what a link names and the map lacks. */
  readonly notice = withAttributes(el('p', 'notice'), { role: 'alert', hidden: '' })
  readonly #rows: readonly FolderRow[]
  readonly #marks: Marks
  readonly #grid: Grid
  readonly #detail: Detail
  readonly #filter: Filter
  #timer: number | undefined

  constructor(rows: readonly FolderRow[], marks: Marks, grid: Grid, detail: Detail, filter: Filter) {
    this.#rows = rows
    this.#marks = marks
    this.#grid = grid
    this.#detail = detail
    this.#filter = filter
  }

  /** Opens what the address names, or else the first cell that is over its budget. */
  start(): void {
    const { cell } = parseFragment(location.hash, this.#rows, this.#marks)
    this.#grid.show(this.#rows, (each) => (cell ? each === cell : each.load === 'over'))
    this.#follow()
    addEventListener('hashchange', () => this.#follow())
  }

  /** Call it when the user has chosen a cell, a file or a mark. */
  record(target: Target = {}): void {
    this.notice.hidden = true
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#replaceAddress(target), RECORD_DELAY_MS)
  }

  linkTo(mark: Mark): HTMLElement {
    const name = `${mark.place.path}:${mark.place.line}`
    const destination = this.#destination(mark, (cell) => concerns(cell, mark)) ?? this.#destination(mark, () => true)
    if (!destination) return el('span', 'path', name)
    const link = withAttributes(el('a', 'path', name), { href: toFragment(destination) })
    // Back then returns to this mark.
    link.addEventListener('click', () => this.#replaceAddress(this.#detail.viewer.target))
    return link
  }

  /** The first fitting cell with the mark's file: the shown one, or else one that starts near the file. */
  #destination(mark: Mark, fits: (cell: Cell) => boolean): Destination | undefined {
    const { path, line } = mark.place
    const current = this.#grid.selected
    const within = (cell: Cell): Destination | undefined => {
      const pane = cell.entries.find((each) => shows(each, path))
      return pane && fits(cell) ? { cell, pane, line, mark: markId(mark) } : undefined
    }
    const here = current && within(current)
    if (here) return here
    const rank = ({ tool }: Cell): number => Number(tool === current?.tool)
    const above = this.#rows.filter(({ folder }) => isWithin(folder, path)).reverse()
    for (const { cells } of [...above, ...this.#rows]) {
      for (const cell of cells.toSorted((a, b) => rank(b) - rank(a))) {
        const found = within(cell)
        if (found) return found
      }
    }
    return undefined
  }

  #follow(): void {
    const { cell, pane, line, mark, complaint } = parseFragment(location.hash, this.#rows, this.#marks)
    if (cell && !this.#grid.isShown(cell)) this.#filter.clear()
    if (cell) this.#grid.select(cell)
    if (pane) this.#detail.open(pane, { line, mark })
    // The address stays as it was given until the user moves on.
    clearTimeout(this.#timer)
    fill(this.notice, [complaint]).hidden = complaint === undefined
    if (line ?? mark) this.#detail.viewer.focus()
    else this.#grid.focus()
  }

  #replaceAddress(target: Target): void {
    clearTimeout(this.#timer)
    const cell = this.#grid.selected
    if (cell) history.replaceState(null, '', toFragment({ cell, pane: this.#detail.pane, ...target }))
  }
}
