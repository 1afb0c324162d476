import { comparePlaces, type Place } from '../text/position.ts'
import type { Policy } from './config.ts'
import type { Occurrence } from './occurrence.ts'

const startsBeforeEnd = (a: Place, b: Place): boolean =>
  comparePlaces(a, { ...b, line: b.endLine, column: b.endColumn }) < 0

const overlap = (a: Place, b: Place): boolean => a.path === b.path && startsBeforeEnd(a, b) && startsBeforeEnd(b, a)

/** Applies `Rule.confirms`. */
export function withoutConfirmations(occurrences: readonly Occurrence[], policy: Policy): Occurrence[] {
  const confirmed = new Set<Occurrence>()
  const kept = occurrences.filter(({ rule: { confirms }, at }) => {
    const same = confirms
      ? occurrences.filter((other) => confirms.includes(other.rule.id) && overlap(at, other.at))
      : []
    for (const other of same) confirmed.add(other)
    return same.length === 0
  })
  const isRaised = (each: Occurrence): boolean =>
    confirmed.has(each) && each.severity === 'note' && policy.levelAt(each.rule, each.at.path) !== 'note'
  return kept.map((each) => (isRaised(each) ? { ...each, severity: 'warning' } : each))
}
