import { sum, unique } from '../../../util/collections.ts'
import { count, thousands } from '../../../util/wording.ts'
import { OTHER_FINDINGS, type Pane, type Target } from './address.ts'
import { button, el, fill, itemAfterKey, moveSelection, withAttributes, type Child } from './dom.ts'
import { fileText } from './file-text.ts'
import { findingCard, type LinkTo } from './finding-card.ts'
import { listedBytes, markId, marksIn, placeMarks, type Cell, type CellEntry, type Mark, type Marks } from './model.ts'
import { bar, evidenceFor, folderName, pathLabel, tally } from './parts.ts'
import { Viewer } from './viewer.ts'

/** A line of the list, and what choosing it shows. */
interface Option {
  element: HTMLElement
  entry?: CellEntry
  open(target: Target): void
}

const paneOf = ({ entry }: Option): Pane => entry ?? OTHER_FINDINGS

const KINDS = [
  ['skill', 'Skills'],
  ['subagent', 'Subagents'],
  ['command', 'Commands'],
] as const

const LINE_HEIGHT = 22

const SIGNS = { waits: '·', offered: '+', passed: '✕' } as const

interface Group {
  name: string
  /** What the group costs. */
  remark?: string
  options: Option[]
}

function total({ bytes, budget }: Cell): Child[] {
  if (budget === null) return [`${count(bytes, 'byte')} at the start`, el('span', 'faint', ' · no budget')]
  const rest =
    bytes > budget
      ? el('b', 'verdict over', `${thousands(bytes - budget)} over`)
      : el('span', 'faint', `${thousands(budget - bytes)} free`)
  return [`${thousands(bytes)} of ${count(budget, 'byte')} · `, rest]
}

function heading(cell: Cell, jumps: HTMLElement[]): HTMLElement {
  const { tool, row } = cell
  const start =
    row.folder === ''
      ? [el('span', 'faint', ' started at '), 'the root']
      : [el('span', 'faint', ' started in '), folderName(row.folder)]
  return el(
    'header',
    '',
    el('h2', '', tool.name, start),
    el('div', 'figures', el('span', '', total(cell)), el('span', 'small faint', evidenceFor(tool))),
    bar(cell),
    el(
      'div',
      'jumps small',
      jumps,
      cell.tokens > 0 && el('span', 'faint', `about ${count(cell.tokens, 'token')} in all`),
    ),
  )
}

const titleOf = ({ name, options }: Group): string =>
  options[0]?.entry ? `${name} (${thousands(options.length)})` : name

function groupElement(group: Group): HTMLElement {
  const title = el('div', 'group', titleOf(group), group.remark && el('span', 'faint', ` · ${group.remark}`))
  const lines = group.options.map(({ element }) => element)
  withAttributes(title, { 'aria-hidden': 'true' })
  return withAttributes(el('div', '', title, lines), { role: 'group', 'aria-label': group.name })
}

function costOf(addOns: readonly CellEntry[]): string {
  const bytes = listedBytes(addOns)
  const tokens = sum(addOns, ({ addOn }) => addOn?.tokens ?? 0)
  return bytes === 0 ? 'nothing at the start' : `${count(bytes, 'byte')} at the start, about ${count(tokens, 'token')}`
}

function fateOf({ fate, reason, cut }: CellEntry): Child[] {
  const lost = cut ? [el('b', 'verdict over', `cut at line ${cut.line}`), ' · '] : []
  return [...lost, fate === 'read' && 'on a read: ', reason]
}

function entryElement(entry: CellEntry, position: number, marks: readonly Mark[]): HTMLElement {
  const { path, file, fate, addOn } = entry
  const bytes = addOn?.bytes ?? file?.bytes
  const name = addOn ? el('span', 'path', addOn.name) : pathLabel(path)
  const element = el(
    'div',
    `option ${fate}`,
    el('span', 'sign', fate === 'start' || fate === 'read' ? String(position) : SIGNS[fate]),
    el('span', 'about', name, el('span', 'faint why', fateOf(entry))),
    tally(marks.map(({ finding }) => finding)),
    el('span', 'size', bytes !== undefined && `${thousands(bytes)} B`),
  )
  return addOn ? withAttributes(element, { title: path }) : element
}

function entryTitle(entry: CellEntry): Child[] {
  const { path, file, fate, reason } = entry
  return [
    pathLabel(path),
    file && file.path !== path && el('span', 'faint', ' → ', pathLabel(file.path)),
    (fate === 'passed' || fate === 'waits') && el('span', 'state', 'not loaded'),
    reason !== '' && el('div', 'small faint', fateOf(entry)),
  ]
}

interface Listeners {
  /** Another file is chosen. */
  select(): void
  /** Another mark of the file is. */
  move(): void
  linkTo: LinkTo
}

/** One cell in full: the files in load order, those passed over, and the text of the chosen one. */
export class Detail {
  readonly element = withAttributes(el('section', 'detail'), { 'aria-label': 'The chosen tool and folder' })
  readonly viewer = new Viewer(() => this.#listeners.move())
  readonly #list = withAttributes(el('div', 'files'), { role: 'listbox', 'aria-label': 'Files' })
  readonly #marks: Marks
  readonly #listeners: Listeners
  #options: Option[] = []
  #selected: Option | undefined

  constructor(marks: Marks, listeners: Listeners) {
    this.#marks = marks
    this.#listeners = listeners
    this.#list.addEventListener('keydown', (event) => {
      const next = this.#selected && itemAfterKey(this.#options, this.#selected, event.key)
      if (!next && event.key !== 'Enter') return
      event.preventDefault()
      if (next) this.#select(next).element.focus()
      else this.viewer.focus()
    })
  }

  get pane(): Pane | undefined {
    return this.#selected && paneOf(this.#selected)
  }

  clear(): void {
    this.#options = []
    this.#selected = undefined
    this.viewer.show([], el('div'), {})
    fill(this.element, [el('p', 'empty', 'No folder is chosen.')])
  }

  /** Opens at the file that is cut, or else at the last that is loaded. */
  show(cell: Cell): void {
    const groups = this.#groupsOf(cell).filter(({ options }) => options.length > 0)
    this.#options = groups.flatMap(({ options }) => options)
    this.#selected = undefined
    for (const option of this.#options) {
      withAttributes(option.element, { role: 'option', tabindex: -1 })
      option.element.addEventListener('click', () => this.#select(option))
    }
    fill(this.#list, groups.map(groupElement))
    const jumps = groups.map((group) => button('jump', () => this.#jumpTo(group), titleOf(group)))
    for (const jump of jumps) jump.tabIndex = -1
    const loaded = this.#options.filter(({ entry }) => entry?.loaded)
    const first = loaded.find(({ entry }) => entry?.cut) ?? loaded.at(-1) ?? this.#options[0]
    const nothing = loaded.length === 0 && el('p', 'empty', `${cell.tool.name} loads no instruction file here.`)
    fill(this.element, [heading(cell, jumps), nothing, first && this.#list, first && this.viewer.element])
    if (first) this.#reveal(this.#select(first))
  }

  /** Chooses one of the shown cell's files. */
  open(pane: Pane, target: Target): void {
    const option = this.#options.find((each) => paneOf(each) === pane)
    if (option) this.#reveal(this.#select(option, target))
  }

  focus(): void {
    this.#selected?.element.focus()
  }

  #groupsOf(cell: Cell): Group[] {
    const { byEntry, others } = placeMarks(cell, this.#marks)
    const group = (name: string, entries: readonly CellEntry[], remark?: string): Group => ({
      name,
      remark,
      options: entries.map((entry, index) => this.#fileOption(entry, index + 1, byEntry.get(entry) ?? [])),
    })
    const files = cell.entries.filter(({ addOn }) => !addOn)
    const having = (...fates: CellEntry['fate'][]): CellEntry[] => files.filter(({ fate }) => fates.includes(fate))
    return [
      group('Loaded', having('start', 'read'), 'in this order'),
      { name: 'Also in this folder', options: others.length > 0 ? [this.#findingsOption(others)] : [] },
      group('Passed over', having('passed')),
      group('Waiting', having('waits')),
      ...KINDS.map(([kind, name]) => {
        const addOns = cell.entries.filter(({ addOn }) => addOn?.kind === kind)
        return group(name, addOns, costOf(addOns))
      }),
    ]
  }

  #select(option: Option, target: Target = {}): Option {
    moveSelection(this.#selected?.element, option.element)
    this.#selected = option
    option.open(target)
    this.#listeners.select()
    return option
  }

  #jumpTo({ options: [first] }: Group): void {
    if (!first) return
    this.#select(first).element.focus({ preventScroll: true })
    this.#list.scrollTop = first.element.parentElement?.offsetTop ?? 0
  }

  /** Scrolls the list alone, and leaves a line beneath the option. */
  #reveal({ element }: Option): void {
    const { offsetTop, offsetHeight } = element
    this.#list.scrollTop = offsetTop + offsetHeight + LINE_HEIGHT - this.#list.clientHeight
  }

  #fileOption(entry: CellEntry, position: number, marks: readonly Mark[]): Option {
    const { file, text } = entry
    const why = file
      ? 'Its text is left out of this page, since it may not be instructions.'
      : 'There is no text to show.'
    const card = (mark: Mark): HTMLElement => findingCard(mark, this.#listeners.linkTo)
    const content = ({ line, mark }: Target): HTMLElement => {
      if (text === undefined) return el('p', 'empty', why)
      // A link's own finding is shown even where it concerns another tool.
      const linked = marksIn(entry, this.#marks).filter((each) => markId(each) === mark)
      return fileText(entry, text, unique([...marks, ...linked]), card, line)
    }
    return {
      entry,
      element: entryElement(entry, position, marks),
      open: (target) => this.viewer.show(entryTitle(entry), content(target), target),
    }
  }

  #findingsOption(marks: readonly Mark[]): Option {
    const title = 'Findings about other files or tools'
    const cards = (): HTMLElement[] => marks.map((mark) => findingCard(mark, this.#listeners.linkTo, true))
    const counts = tally(marks.map(({ finding }) => finding))
    return {
      element: el('div', 'option', el('span', 'sign'), el('span', 'about', title), counts, el('span', 'size')),
      open: (target) => this.viewer.show([title], el('div', 'cards', cards()), target),
    }
  }
}
