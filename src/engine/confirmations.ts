import { placesOverlap } from '../text/position.ts'
import type { Policy } from './config.ts'
import type { Occurrence } from './occurrence.ts'

/** Applies `Rule.confirms`. */
export function withoutConfirmations(occurrences: readonly Occurrence[], policy: Policy): Occurrence[] {
  const confirmed = new Set<Occurrence>()
  const kept = occurrences.filter(({ rule: { confirms }, at }) => {
    const same = confirms
      ? occurrences.filter((other) => confirms.includes(other.rule.id) && placesOverlap(at, other.at))
      : []
    for (const other of same) confirmed.add(other)
    return same.length === 0
  })
  const isRaised = (each: Occurrence): boolean =>
    confirmed.has(each) && each.severity === 'note' && policy.levelAt(each.rule, each.at.path) !== 'note'
  return kept.map((each) => (isRaised(each) ? { ...each, severity: 'warning' } : each))
}
