import { count, listOf } from '../../../util/wording.ts'
import type { MapData } from '../map-data.ts'
import { Detail } from './detail.ts'
import { el, revealed } from './dom.ts'
import { filterBar } from './filter.ts'
import { Grid } from './grid.ts'
import { marksByPath, rowsOf } from './model.ts'
import { Navigation } from './navigation.ts'
import { tally } from './parts.ts'

const KEYS = [
  ['← ↑ ↓ →', 'move'],
  ['Enter', 'files, text, unfold'],
  ['Esc', 'back to the grid'],
  ['n p', 'next, previous mark'],
  ['/', 'filter'],
] as const

function masthead({ name, rows, tools, reads, home, findings }: MapData): HTMLElement {
  const facts = [
    `${count(rows.length, 'start folder')}, ${count(tools.length, 'tool')}`,
    ...(reads.length > 0 ? [`after reading ${listOf(reads, 3)}`] : []),
    ...(home ? ['with files from outside the repository (--home)'] : []),
  ]
  return el(
    'header',
    'masthead',
    el('h1', '', el('span', 'faint', 'What agents load in '), el('bdi', '', name)),
    el('span', 'faint', facts.join(' · ')),
    tally(findings, true),
  )
}

function showMap(data: MapData): void {
  const rows = rowsOf(data)
  const marks = marksByPath(data.findings)
  const detail: Detail = new Detail(marks, {
    select: () => navigation.record(),
    move: () => navigation.record(detail.viewer.target),
    linkTo: (mark) => navigation.linkTo(mark),
  })
  const grid = new Grid(data.tools, rows, {
    select(cell) {
      if (cell) detail.show(cell)
      else detail.clear()
      navigation.record()
    },
    enter: () => detail.focus(),
  })
  const filter = filterBar(rows, grid)
  const navigation: Navigation = new Navigation(rows, marks, grid, detail, filter)
  const keys = KEYS.map(([key, effect]) => el('span', '', el('kbd', '', key), ` ${effect}`))
  const hasStars = data.tools.some(({ recorded }) => recorded === null)
  const overview = el('section', 'overview', filter.element, grid.element)
  overview.style.setProperty('--tools', String(data.tools.length))
  document.body.append(
    navigation.notice,
    el('main', '', overview, detail.element),
    el(
      'footer',
      'small faint',
      keys,
      el('span', 'legend', 'Bars: bytes at the start; grey has no budget.', hasStars && ' * Documented, not recorded.'),
    ),
  )
  navigation.start()

  const shortcuts: Partial<Record<string, () => void>> = {
    '/'() {
      filter.search.focus()
      filter.search.select()
    },
    Escape: () => grid.focus(),
    n: () => detail.viewer.step(1),
    p: () => detail.viewer.step(-1),
  }
  document.addEventListener('keydown', (event) => {
    const act = shortcuts[event.key]
    if (!act || event.target === filter.search || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    act()
  })
}

const data = JSON.parse(document.getElementById('map')?.textContent ?? '') as MapData
document.title = `${revealed(data.name)} · agentsmd-check`
document.body.append(masthead(data))
if (data.tools.length > 0) showMap(data)
else document.body.append(el('p', 'empty', 'No instruction files found, so no tool is in use. Name one with --tool.'))
