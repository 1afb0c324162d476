import { isTime } from './clause.ts'
import { areApart } from './facets.ts'
import { verbsAgree, type Order } from './orders.ts'
import type { Position } from './positions.ts'
import { isPosition, type Stand } from './stands.ts'
import { areEqual, diverge, intersect, isSubset } from './terms.ts'

/** How far apart two statements stand. The further, the more a difference may be meant. */
type Distance = 'section' | 'folder' | 'nested'

export interface Clash {
  /** How the two disagree. */
  issue: string
  /** The choice or quantity, with its subject. Empty for an order and a prohibition. */
  topic: string
}

const EXTRA_WORDS = 3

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
  const isSameSubject = areEqual(a.about, b.about) && (a.about.length > 0 || !a.perSubject || distance !== 'section')
  if (!isSameSubject && !governs(a, b) && !governs(b, a)) return undefined
  if (a.topic === 'place' && (distance === 'nested' || areRelated(a.answers, b.answers))) return undefined
  if (a.topic.startsWith('number ')) return `the number (${a.answers.join()} or ${b.answers.join()})`
  if (a.bound === 'banned' || b.bound === 'banned') {
    return `whether to use ${(a.bound === 'banned' ? b : a).answers.join(' or ')}`
  }
  return `the ${a.topic} (${a.answers.join(', ')} or ${b.answers.join(', ')})`
}

/** A rule for all cases leaves no room for another answer in one of them. */
const governs = (general: Position, special: Position): boolean =>
  general.tone === 'absolute' &&
  special.tone !== 'shown' &&
  !general.perSubject &&
  general.about.length === 0 &&
  special.about.length === 1

/** One path may be the other, written from another folder or in more detail. */
const areRelated = ([a = '']: readonly string[], [b = '']: readonly string[]): boolean => a.includes(b) || b.includes(a)

function answersClash(a: Position, b: Position): boolean {
  if (a.bound === 'banned') return b.bound === 'chosen' && isSubset(b.answers, a.answers)
  if (b.bound === 'banned') return a.bound === 'chosen' && isSubset(a.answers, b.answers)
  if (a.bound === b.bound) return !intersect(a.answers, b.answers)
  const order = (a.answers[0] ?? '').localeCompare(b.answers[0] ?? '', 'en', { numeric: true })
  const [low, high] = order < 0 ? [a, b] : [b, a]
  return order !== 0 && low.bound !== 'least' && high.bound !== 'most'
}

/** Whether one order forbids, or reverses, what the other asks for. */
function opposeOrders(a: Order, b: Order, distance: Distance): string | undefined {
  if (areApart(a.facets, b.facets)) return undefined
  if (a.negative) return !b.negative && breaks(b, a, distance) ? 'one forbids what the other asks for' : undefined
  if (b.negative) return breaks(a, b, distance) ? 'one forbids what the other asks for' : undefined
  if (reversesPreference(a, b)) return 'each prefers what the other rejects'
  return reversesSequence(a, b) ? 'they ask for opposite orders of work' : undefined
}

function breaks(order: Order, ban: Order, distance: Distance): boolean {
  const said = [...order.terms, ...order.when]
  if (!isSubset(ban.terms, order.terms) || !isSubset(ban.when, said) || !verbsAgree(ban, order)) return false
  if ((ban.from && !order.from) || order.onRequest || (ban.onRequest && !order.absolute)) return false
  if (!isSubset(ban.facets, order.facets) && distance !== 'nested' && !areEqual(ban.terms, said)) return false
  if (order.when.includes('not') !== ban.when.includes('not') && ban.when.length > 0) return false
  // One plain word takes its meaning from its section.
  if (ban.terms.length === 1 && !ban.named && !isSubset(ban.section, order.section)) return false
  const extra = order.terms.length - ban.terms.length
  if (extra === 0 && order.when.length === 0) return !diverge(ban.section, order.section) || ban.terms.length > 2
  // Beside a ban, an order for a narrower case is its exception.
  if (distance === 'nested' && !order.absolute) return false
  if (distance === 'section' || diverge(ban.section, order.section)) return false
  return extra <= EXTRA_WORDS && (ban.terms.length > 1 || ban.named || isSoleObject(ban.terms, order))
}

/** One plain word is too little to go on, unless it is the order's verb or all that the order acts on. */
const isSoleObject = ([term]: readonly string[], { terms, verb, where, absolute }: Order): boolean =>
  verb === term ||
  (absolute && terms.length === 2) ||
  terms.every((each) => each === term || each === verb || where.includes(each))

function reversesPreference(a: Order, b: Order): boolean {
  if (!areEqual(a.when, b.when) || !areEqual(a.where, b.where)) return false
  const rejects = ({ over, terms: own }: Order, { terms }: Order): boolean => {
    const distinct = over.filter((term) => !own.includes(term))
    return distinct.length > 0 && isSubset(distinct, terms)
  }
  return rejects(a, b) && rejects(b, a) && !diverge(a.section, b.section)
}

/** "A before B" against "A after B" can both be obeyed by doing A twice, so only "B before A" counts. */
function reversesSequence(a: Order, b: Order): boolean {
  const time = a.when.find(isTime)
  if (time === undefined || !b.when.includes(time)) return false
  const other = ({ when }: Order): string[] => when.filter((term) => term !== time && term !== 'make')
  return areEqual(a.terms, other(b)) && areEqual(b.terms, other(a)) && !areEqual(a.terms, b.terms)
}
