import { count, thousands } from '../../../util/wording.ts'
import type { Target } from './address.ts'
import { button, el, fill, withAttributes, type Child } from './dom.ts'

const lineOf = (element: HTMLElement): number => Number(element.dataset.line)

/** The scrolling pane for a file's text, which can step through the cut and the findings in it. */
export class Viewer {
  readonly element: HTMLElement
  readonly #title = el('h3')
  readonly #position = withAttributes(el('span', 'small faint'), { role: 'status' })
  readonly #scroller = withAttributes(el('div', 'text'), { tabindex: 0, role: 'region', 'aria-label': 'Text' })
  readonly #steps = el(
    'div',
    'steps',
    this.#position,
    withAttributes(
      button('', () => this.step(-1), 'Previous'),
      { 'aria-keyshortcuts': 'p' },
    ),
    withAttributes(
      button('', () => this.step(1), 'Next'),
      { 'aria-keyshortcuts': 'n' },
    ),
  )
  readonly #onMove: () => void
  #stops: HTMLElement[] = []
  #current: HTMLElement | undefined
  /** The line that a link named. */
  #line: number | undefined

  /** `onMove`: the user has gone to another mark. */
  constructor(onMove: () => void) {
    this.#onMove = onMove
    this.element = el('div', 'viewer', el('header', '', this.#title, this.#steps), this.#scroller)
    // Safari gives a clicked link no focus.
    for (const type of ['focusin', 'pointerdown'])
      this.#scroller.addEventListener(type, ({ target }) => {
        const stop = this.#stops.find((each) => each.contains(target as Node))
        if (!stop || stop === this.#current) return
        this.#mark(stop)
        onMove()
      })
    this.#scroller.addEventListener('keydown', (event) => {
      const entersMarks = event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey)
      if (event.target !== this.#scroller || !entersMarks || this.#stops.length === 0) return
      event.preventDefault()
      this.step(0)
    })
  }

  get target(): Target {
    return { line: this.#current ? lineOf(this.#current) : this.#line, mark: this.#current?.dataset.mark }
  }

  /** Opens at the target, or else at the cut, or else at the gravest finding. */
  show(title: Child[], content: HTMLElement, { line, mark }: Target): void {
    fill(this.#title, title)
    fill(this.#scroller, [content]).scrollTop = 0
    const row = content.querySelector<HTMLElement>(`.line[data-number="${line}"]`)
    row?.classList.add('target')
    const stops = [...content.querySelectorAll<HTMLElement>('.cut, .card')]
    const named = stops.filter((stop) => mark !== undefined && stop.dataset.mark === mark)
    const usual = row
      ? stops.filter((stop) => lineOf(stop) === line)
      : ['.cut', '.error', '.warning', '*'].flatMap((kind) => stops.find((stop) => stop.matches(kind)) ?? [])
    this.#stops = stops
    this.#line = line
    this.#steps.hidden = stops.length === 0
    this.#mark(named[0] ?? usual[0])
    // Among many marks of one line, the chosen one may lie far beneath it.
    const isFar = row && this.#current && this.#current.offsetTop - row.offsetTop > this.#scroller.clientHeight / 2
    this.#scrollTo(row && !isFar ? row : this.#current)
  }

  /** The mark takes the focus, so that Enter unfolds it and Tab goes on from it. */
  step(by: number): void {
    const { length } = this.#stops
    if (length === 0) return
    const above = this.#stops.filter((stop) => lineOf(stop) < (this.#line ?? 0)).length
    const index = this.#current ? this.#stops.indexOf(this.#current) + by : above + Math.min(by, 0)
    this.#mark(this.#stops.at(index % length))
    this.#scrollTo(this.#current)
    this.focus()
    this.#onMove()
  }

  focus(): void {
    const wanted = this.#current?.querySelector('summary') ?? this.#current ?? this.#scroller
    wanted.focus({ preventScroll: true })
    this.#scroller.scrollIntoView({ block: 'nearest' })
  }

  #mark(stop: HTMLElement | undefined): void {
    this.#current?.classList.remove('current')
    this.#current = stop
    stop?.classList.add('current')
    const { length } = this.#stops
    const position = stop && `mark ${thousands(this.#stops.indexOf(stop) + 1)} of ${thousands(length)}`
    fill(this.#position, [position ?? count(length, 'mark')])
  }

  /** scrollIntoView would also move a narrow window away from the grid. */
  #scrollTo(element: HTMLElement | undefined): void {
    if (element) this.#scroller.scrollTop = element.offsetTop - this.#scroller.clientHeight / 4
  }
}
