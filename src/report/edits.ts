// Fixes as plain text edits, for the formats that can carry those.
import type { Edit, Fix } from '../text/fix.ts'
import type { Place } from '../text/position.ts'

export type EditFix = Omit<Fix, 'changes'> & { changes: Edit[] }

export const isEditOnly = (fix: Fix): fix is EditFix =>
  fix.changes.length > 0 && fix.changes.every(({ kind }) => kind === 'edit')

const endsBefore = (a: Place, b: Place): boolean => (a.endLine - b.line || a.endColumn - b.column) <= 0
const overlap = (a: Place, b: Place): boolean => a.path === b.path && !endsBefore(a, b) && !endsBefore(b, a)

/** Of two fixes that edit the same text, the first. */
export function withoutOverlaps(fixes: readonly EditFix[]): EditFix[] {
  const taken: Place[] = []
  return fixes.filter(({ changes }) => {
    if (changes.some(({ at }) => taken.some((other) => overlap(at, other)))) return false
    taken.push(...changes.map(({ at }) => at))
    return true
  })
}
