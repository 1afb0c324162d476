import { isTime } from './clause.ts'
import { isPlainAct } from './consent.ts'
import { areApart, isOccasion } from './facets.ts'
import { MANNERS, switchedOn, verbsAgree, type Order } from './orders.ts'
import type { Position } from './positions.ts'
import { reversesPreference, takesRejected } from './preferences.ts'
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

function breaks(order: Order, ban: Order, distance: Distance): boolean {
  const said = [...order.terms, ...order.when]
  if (!isSubset(ban.terms, order.terms) || !isSubset(ban.when, said) || !verbsAgree(ban, order)) return false
  if ((ban.from && !order.from) || order.onRequest || (ban.onRequest && !actsUnasked(order, ban))) return false

  const facets = ban.verb === 'run' ? ban.facets.filter((facet) => facet !== 'stage:local') : ban.facets
  if (!isSubset(facets, order.facets) && distance !== 'nested' && !areEqual(ban.terms, said)) return false
  if (order.when.includes('not') !== ban.when.includes('not') && ban.when.length > 0) return false
  if (diverge(ban.subject, order.subject)) return false
  const extra = order.terms.filter((term) => !ban.terms.includes(term) && !term.startsWith('--')).length
  const isSameCase = extra === 0 && areEqual(order.when, ban.when)
  // One word takes its meaning from its section.
  if (
    ban.terms.length === 1 &&
    !(ban.named && (isSameCase || ban.verb === 'run')) &&
    !isSubset(ban.section, order.section)
  )
    return false
  // Leave for one case is an exception, and "no need to" yields to any reason.
  if (order.lenient || ban.lenient) {
    const isSamePlace = distance !== 'nested' && areEqual(ban.section, order.section)
    const isSameWay = (ban.subject.length === 0 && ban.terms.length < 4) || ban.terms.join() === order.terms.join()
    return isSameCase && isSamePlace && isSameWay && order.lenient !== ban.lenient
  }
  if (isOccasion(order.facets, ban.facets) && !order.absolute) return false
  if (isSameCase) return !diverge(ban.section, order.section) || ban.terms.length > 2
  // Beside a ban, an order for a narrower case is its exception.
  if (distance === 'nested' && !order.absolute && (!ban.named || order.when.length > 0)) return false
  if (distance === 'section' || diverge(ban.section, order.section)) return false
  return extra <= EXTRA_WORDS && (extra === 0 || actsOn(order, ban))
}

/** Whether an order has the agent do, of its own accord, just what a ban keeps for when the user asks. */
function actsUnasked({ absolute, how, terms, objects }: Order, ban: Order): boolean {
  if (!absolute || how) return false
  if (areEqual(ban.terms, [ban.verb])) return isPlainAct(ban.verb, terms)
  const extra = terms.filter((term) => !ban.terms.includes(term))
  return objects.length === 0 || objects.some((object) => !intersect(object.split('+'), extra))
}

/** Whether the thing that a ban names is what the order acts on, and not merely among its words. */
function actsOn({ objects, verb, where, subject }: Order, ban: Order): boolean {
  if (!isSubset(ban.where, [...where, ...subject, ...objects.flatMap((object) => object.split('+'))])) return false
  // "Keep X in Y" and "X must have Y" say how to treat an X that is there anyway.
  const forbidsUse = ban.verb === '' || ban.verb === 'use'
  if (forbidsUse && (/^(?:keep|put|store)$/.test(verb) || isSubset(ban.terms, subject))) return false
  const thing = ban.terms.filter((term) => term !== ban.verb && term !== verb && !MANNERS.has(term))
  const core = thing.filter((term) => !ban.where.includes(term))
  const wanted = core.length > 0 ? core : thing
  // "Include a plan in the PR" makes no PR.
  if (ban.verb === 'make' && verb === 'make' && ban.where.length === 0 && wanted.length > 0 && isSubset(wanted, where))
    return false
  if (wanted.length === 0 || wanted[0]?.startsWith('--')) return true
  return objects.some((object) => {
    const terms = object.split('+').filter((term) => !MANNERS.has(term))
    if (!intersect(wanted, terms)) return false
    if (isSubset(terms, ban.terms)) return true
    // "The previous commit" is a commit, but "commit hooks" are not.
    const isKind = wanted.includes(terms.at(-1) ?? '') && ban.terms.length > 1
    return isSubset(wanted, terms) && (isKind || (ban.named && terms.length === wanted.length + 1))
  })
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
