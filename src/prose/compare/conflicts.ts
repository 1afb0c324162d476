import type { Claim } from '../extract/claims.ts'
import type { Directive } from '../extract/directives.ts'
import type { Template } from '../extract/templates.ts'
import type { ValueClaim } from '../extract/values.ts'
import { intersect, isSubset } from '../tokenize/terms.ts'
import type { Matcher } from './candidate-index.ts'

/** Two claims on one anchor that cannot both hold of the same case. Whether they speak of one is for the rule to say. */
export type Conflict =
  | { kind: 'value'; first: ValueClaim; second: ValueClaim }
  | { kind: 'directive'; order: Directive; ban: Directive; isBanLater: boolean }
  | { kind: 'template'; first: Template; second: Template }

const anchorKey = (claim: Claim): string =>
  claim.kind === 'value'
    ? claim.topic
    : `${claim.kind === 'directive' && claim.anchorKind === 'sentence' ? 'sentence' : claim.kind}:${claim.anchor}`

/** Only claims on one anchor meet, and an order meets only bans. */
export const CLAIM_MATCHER: Matcher<Claim> = {
  keys: (claim) => [anchorKey(claim) + (claim.kind === 'directive' && claim.negative ? '!' : '')],
  probes: (claim) => [anchorKey(claim) + (claim.kind === 'directive' && !claim.negative ? '!' : '')],
}

/** For two claims that the matcher has brought together. */
export function conflictBetween(first: Claim, second: Claim): Conflict | undefined {
  if (first.kind === 'value' && second.kind === 'value')
    return valuesDiffer(first, second) ? { kind: 'value', first, second } : undefined
  if (first.kind === 'template' && second.kind === 'template')
    return first.literal === second.literal ? undefined : { kind: 'template', first, second }
  if (first.kind !== 'directive' || second.kind !== 'directive') return undefined
  const [order, ban] = first.negative ? [second, first] : [first, second]
  return forbidsAction(ban, order) ? { kind: 'directive', order, ban, isBanLater: second.negative } : undefined
}

/** Negative where the first number is the smaller. */
export const compareValues = ({ answers: [a = ''] }: ValueClaim, { answers: [b = ''] }: ValueClaim): number =>
  a.localeCompare(b, 'en', { numeric: true })

function valuesDiffer(a: ValueClaim, b: ValueClaim): boolean {
  if (a.bound === 'banned') return b.bound !== 'banned' && isSubset(b.answers, a.answers)
  if (b.bound === 'banned') return isSubset(a.answers, b.answers)
  if (a.bound === b.bound) return !intersect(a.answers, b.answers)
  const order = compareValues(a, b)
  const [low, high] = order < 0 ? [a, b] : [b, a]
  return order !== 0 && low.bound !== 'least' && high.bound !== 'most'
}

/** A ban with no verb forbids using a thing or adding one, and whatever is done with a command runs it. */
function forbidsAction(ban: Directive, order: Directive): boolean {
  if (ban.action === order.action) return true
  if (ban.anchorKind === 'command' && (ban.action === '' || ban.action === 'using')) return order.action !== 'adding'
  return ban.action === '' && (order.action === 'using' || order.action === 'adding')
}
