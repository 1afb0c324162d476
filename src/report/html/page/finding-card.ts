import type { MapPlace } from '../map-data.ts'
import { count } from '../../../util/wording.ts'
import { el, withAttributes, type Child } from './dom.ts'
import { markId, type Mark } from './model.ts'

const MAX_RELATED = 5

/** Names a place, as a link where the map has its text. */
export type LinkTo = (mark: Mark) => HTMLElement

/** A finding in full at its own place, and folded at a related one. `quoted`: its file is not on show. */
export function findingCard({ finding, place }: Mark, linkTo: LinkTo, quoted = false): HTMLElement {
  const { at, severity, rule, message, help, notes } = finding
  const quotation = (other: MapPlace): HTMLElement =>
    el(
      'p',
      '',
      linkTo({ finding, place: other }),
      ' ',
      other.label,
      other.excerpt !== '' && el('code', '', other.excerpt),
    )
  const related = finding.related.filter((other) => other !== place)
  const facts: Child[] = [
    quoted || place !== at ? quotation(at) : at.label !== '' && el('p', '', at.label),
    ...related.slice(0, MAX_RELATED).map(quotation),
    related.length > MAX_RELATED && el('p', 'small faint', `and ${count(related.length - MAX_RELATED, 'more place')}`),
    ...notes.map((note) => el('p', 'small faint', note)),
    help !== '' && el('p', '', el('b', '', 'Help: '), help),
  ]
  const [tag, words] = [el('span', 'tag', `${severity}[${rule}]`), el('strong', '', message)]
  const summary = (): HTMLElement =>
    el('summary', '', tag, ` ${place.label || 'related'} `, el('span', 'path faint', `for ${at.path}:${at.line}`))
  const card =
    place === at
      ? withAttributes(el('div', `card ${severity}`, el('p', '', tag, ' ', words), facts), { tabindex: -1 })
      : el('details', `card ${severity}`, summary(), el('p', '', words), facts)
  return withAttributes(card, { 'data-line': place.line, 'data-mark': markId({ finding, place }) })
}
