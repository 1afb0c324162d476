// Fixes as plain text edits, for the formats that can carry those.
import type { Edit, Fix } from '../text/fix.ts'
import { placesOverlap, type Place } from '../text/position.ts'

export type EditFix = Omit<Fix, 'changes'> & { changes: Edit[] }

export const isEditOnly = (fix: Fix): fix is EditFix =>
  fix.changes.length > 0 && fix.changes.every(({ kind }) => kind === 'edit')

/** Of two fixes that edit the same text, the first. */
export function withoutOverlaps(fixes: readonly EditFix[]): EditFix[] {
  const taken: Place[] = []
  return fixes.filter(({ changes }) => {
    if (changes.some(({ at }) => taken.some((other) => placesOverlap(at, other)))) return false
    taken.push(...changes.map(({ at }) => at))
    return true
  })
}
