import { switchedOn } from './action.ts'
import { breaks, type Distance } from './breaches.ts'
import { isTime } from './clause.ts'
import { areApart } from './facets.ts'
import { MEANS_TOPIC } from './means.ts'
import type { Order } from './orders.ts'
import type { Position } from './positions.ts'
import { reversesPreference, takesRejected } from './preferences.ts'
import { isPosition, type Stand } from './stands.ts'
import { areEqual, diverge, intersect, isSubset } from './terms.ts'

export interface Clash {
  /** How the two disagree. */
  issue: string
  /** The choice or quantity, with its subject. Empty for an order and a prohibition. */
  topic: string
}

export function oppose(a: Stand, b: Stand, distance: Distance): Clash | undefined {
  if (isPosition(a)) {
    const issue = isPosition(b) && a.topic === b.topic && opposePositions(a, b, distance)
    return issue ? { issue: `they disagree on ${issue}`, topic: [a.topic, ...a.about].join(' ') } : undefined
  }
  const issue = !isPosition(b) && opposeOrders(a, b, distance)
  return issue ? { issue, topic: '' } : undefined
}

/** What two positions on one topic disagree about, or nothing where both can be obeyed. */
function opposePositions(a: Position, b: Position, distance: Distance): string | undefined {
  if (!answersClash(a, b) || areApart(a.facets, b.facets) || diverge(a.section, b.section)) return undefined
  if ((a.tone === 'default') !== (b.tone === 'default')) return undefined
  // A package's own list of tools describes the package; it does not dispute the root.
  if (distance === 'nested' && (a.tone === 'shown' || b.tone === 'shown')) return undefined
  // Names that stand side by side are a list of alternatives.
  if (distance === 'section' && [a, b].every(({ tone, bound }) => tone === 'shown' && bound === 'chosen'))
    return undefined
  if (
    (a.bound === 'used' && !isSubset(a.section, b.section)) ||
    (b.bound === 'used' && !isSubset(b.section, a.section))
  )
    return undefined
  if (distance === 'nested' && isStricter(b, a)) return undefined
  const isSameSubject = areEqual(a.about, b.about) && (a.about.length > 0 || !a.perSubject || distance !== 'section')
  if (!isSameSubject && !governs(a, b) && !governs(b, a)) return undefined
  if (a.topic === 'place' && (distance === 'nested' || areRelated(a.answers, b.answers))) return undefined
  if (a.topic.startsWith(MEANS_TOPIC)) return `what to use (${a.answers.join()} or ${b.answers.join()})`
  if (a.topic.startsWith('number ')) return `the number (${a.answers.join()} or ${b.answers.join()})`
  if (a.bound === 'banned' || b.bound === 'banned') {
    return `whether to use ${(a.bound === 'banned' ? b : a).answers.join(' or ')}`
  }
  return `the ${a.topic} (${a.answers.join(', ')} or ${b.answers.join(', ')})`
}

/** A package may ask for more than the root does. */
const isStricter = (inner: Position, outer: Position): boolean =>
  inner.bound === outer.bound && inner.bound === (compare(inner, outer) < 0 ? 'most' : 'least')

function compare({ topic, answers: [a = ''] }: Position, { answers: [b = ''] }: Position): number {
  return topic.endsWith(' version') ? a.localeCompare(b, 'en', { numeric: true }) : parseFloat(a) - parseFloat(b)
}

/** A rule for all cases leaves no room for another answer in one of them. */
const governs = (general: Position, special: Position): boolean =>
  general.tone === 'absolute' &&
  special.tone !== 'shown' &&
  !general.perSubject &&
  general.about.length === 0 &&
  special.about.length === 1

/** One path may be the other, written from another folder or in more detail. */
const areRelated = ([a = '']: readonly string[], [b = '']: readonly string[]): boolean =>
  `/${a}/`.includes(`/${b}/`) || `/${b}/`.includes(`/${a}/`)

function answersClash(a: Position, b: Position): boolean {
  if (a.bound === 'banned') return b.bound !== 'banned' && isSubset(b.answers, a.answers)
  if (b.bound === 'banned') return isSubset(a.answers, b.answers)
  if (a.bound === 'used' || b.bound === 'used') {
    return [a, b].some(({ tone }) => tone === 'absolute') && !intersect(a.answers, b.answers)
  }
  if (a.bound === b.bound) return !intersect(a.answers, b.answers)
  const order = compare(a, b)
  const [low, high] = order < 0 ? [a, b] : [b, a]
  return order !== 0 && low.bound !== 'least' && high.bound !== 'most'
}

/** Whether one order forbids, or reverses, what the other asks for. */
function opposeOrders(a: Order, b: Order, distance: Distance): string | undefined {
  if (areApart(a.facets, b.facets)) return undefined
  if (a.negative) return !b.negative && breaks(b, a, distance) ? 'one forbids what the other asks for' : undefined
  if (b.negative) return breaks(a, b, distance) ? 'one forbids what the other asks for' : undefined
  if (reversesPreference(a, b)) return 'each prefers what the other rejects'
  if (distance !== 'nested' && (switchesOff(a, b) || switchesOff(b, a))) return 'one turns off what the other turns on'
  if (distance !== 'nested' && (takesRejected(a, b) || takesRejected(b, a)))
    return 'one rejects what the other asks for'
  return reversesSequence(a, b) ? 'they ask for opposite orders of work' : undefined
}

const isSameSetting = (a: Order, b: Order): boolean =>
  areEqual(a.when, b.when) && areEqual(a.facets, b.facets) && areEqual(a.section, b.section)

const switchesOff = (off: Order, on: Order): boolean =>
  off.terms.length > 1 &&
  !areEqual(off.terms, on.terms) &&
  areEqual(switchedOn(off.terms), on.terms) &&
  !off.lenient &&
  !on.lenient &&
  isSameSetting(off, on)

/** "A before B" against "A after B" can both be obeyed by doing A twice, so only "B before A" counts. */
function reversesSequence(a: Order, b: Order): boolean {
  const time = a.when.find(isTime)
  if (time === undefined || !b.when.includes(time)) return false
  const other = ({ when }: Order): string[] => when.filter((term) => term !== time && term !== 'make')
  return areEqual(a.terms, other(b)) && areEqual(b.terms, other(a)) && !areEqual(a.terms, b.terms)
}
