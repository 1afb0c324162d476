import { getOrInsert } from '../util/collections.ts'
import { pathsOfChange, type Change, type Edit, type Fix } from '../text/fix.ts'
import { comparePlaces, placesOverlap } from '../text/position.ts'

/** Whether two edits of one file cannot both be made from the same starting text. */
const clash = (a: Edit, b: Edit): boolean => comparePlaces(a.at, b.at) === 0 || placesOverlap(a.at, b.at)

const linesOf = ({ at }: Edit): string[] =>
  Array.from({ length: at.endLine - at.line + 1 }, (_, index) => `${at.line + index} ${at.path}`)

/** The fixes that can be made together; the earlier wins. Any change but an edit needs its file to itself. */
export function compatible(fixes: readonly Fix[]): Fix[] {
  const uses = new Map<string, 'edited' | 'taken'>()
  const byLine = new Map<string, Edit[]>()
  const isFree = (change: Change): boolean =>
    change.kind === 'edit'
      ? uses.get(change.at.path) !== 'taken' &&
        !linesOf(change).some((line) => byLine.get(line)?.some((other) => clash(change, other)))
      : !pathsOfChange(change).some((path) => uses.has(path))
  return fixes.filter(({ changes }) => {
    if (!changes.every(isFree)) return false
    for (const change of changes) {
      for (const path of pathsOfChange(change)) uses.set(path, change.kind === 'edit' ? 'edited' : 'taken')
      if (change.kind === 'edit') for (const line of linesOf(change)) getOrInsert(byLine, line, () => []).push(change)
    }
    return true
  })
}
