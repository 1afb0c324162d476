import { MANNERS, writingVerbs } from './action.ts'
import { isPlainAct } from './consent.ts'
import { isOccasion } from './facets.ts'
import { saidBy, type Order } from './orders.ts'
import { areEqual, diverge, intersect, isSubset, lightVerbs, remedialVerbs } from './terms.ts'

/** How far apart two statements stand. The further, the more a difference may be meant. */
export type Distance = 'section' | 'folder' | 'nested'

const EXTRA_WORDS = 3

/** Whether whoever obeys `order` does what `ban` forbids. */
export function breaks(order: Order, ban: Order, distance: Distance): boolean {
  const said = saidBy(order)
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
  if (ban.absolute && ban.named && !ban.lenient && distance === 'folder' && actsOn(order, ban)) return true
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
function actsOn({ objects, verb, where, subject, how }: Order, ban: Order): boolean {
  if (!isSubset(ban.where, [...where, ...subject, ...objects.flatMap((object) => object.split('+'))])) return false
  // "Keep X in Y" and "X must have Y" say how to treat an X that is there anyway.
  const forbidsUse = ban.verb === '' || ban.verb === 'use'
  if (forbidsUse && /^(?:keep|put|store)$/.test(verb)) return false
  if ((forbidsUse || (how && ban.verb === 'make')) && isSubset(ban.terms, subject)) return false
  const thing = ban.terms.filter((term) => term !== ban.verb && term !== verb && !MANNERS.has(term))
  const core = thing.filter((term) => !ban.where.includes(term))
  const wanted = core.length > 0 ? core : thing
  // "Include a plan in the PR" makes no PR.
  if (ban.verb === 'make' && verb === 'make' && ban.where.length === 0 && wanted.length > 0 && isSubset(wanted, where))
    return false
  if (wanted.length === 0 || wanted[0]?.startsWith('--')) return true
  return objects.some((object) => {
    const terms = object.split('+').filter((term) => !MANNERS.has(term))
    if (wanted.length === 1 && (object.startsWith(`${wanted[0]}::`) || object.startsWith(`${wanted[0]}.`))) return true
    if (!intersect(wanted, terms)) return false
    if (isSubset(terms, ban.terms)) return true
    // "The previous commit" is a commit, but "commit hooks" are not.
    const isKind = wanted.includes(terms.at(-1) ?? '') && ban.terms.length > 1
    return isSubset(wanted, terms) && (isKind || (ban.named && terms.length === wanted.length + 1))
  })
}

/** Whether the verb of `order` does what `ban` forbids: "run X" breaks "never use X". */
function verbsAgree(ban: Order, order: Order): boolean {
  const isEmpty = (verb: string): boolean => verb === '' || lightVerbs().has(verb)
  if (ban.verb === 'create') return order.verb === 'make' || (order.verb === 'put' && ban.named)
  // A ban on `assert` is none on asserting.
  if (ban.terms.includes(order.verb))
    return (
      !ban.where.includes(order.verb) &&
      !(ban.named && ban.terms.length === 1 && ban.verb !== order.verb && order.terms.length > 1)
    )
  if (ban.verb === 'import' && ban.terms.length === 1) return !remedialVerbs().has(order.verb)
  if (ban.verb === 'edit' && order.terms.includes('edit')) return order.verb === '' || writingVerbs().has(order.verb)
  if (remedialVerbs().has(order.verb)) return false
  const extra = order.terms.length - ban.terms.length
  if (!isEmpty(ban.verb)) return isEmpty(order.verb) ? extra === 0 : extra === 1 && ban.terms.length > 2
  if (order.verb === '' && extra > 0) return false
  if (ban.verb === 'make')
    return (
      /^(?:make|put|use|store|start|end|give|)$/.test(order.verb) ||
      (order.verb === 'keep' && isSubset(ban.terms, order.where))
    )
  return isEmpty(order.verb) || ban.verb === '' || ban.verb === 'use' || (ban.verb === 'run' && ban.named)
}
