import { CLAIM_MATCHER, conflictBetween, type Conflict } from '../../src/prose/compare/conflicts.ts'
import { claims, type Claim } from '../../src/prose/extract/claims.ts'
import { isGeneratedText } from '../../src/repository/copies.ts'
import { passageOf, type StatementRef } from '../../src/repository/statement-ref.ts'
import { candidatesIn, type InFile } from '../../src/repository/matching.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { exemptionOf, type Distance } from './exemptions.ts'

/** Two statements with claims in conflict. */
export interface Contradiction {
  /** In the broader file, or earlier in the same one. */
  first: StatementRef
  second: StatementRef
  conflict: Conflict
  /** Why both can be obeyed after all. */
  exemptedBy?: string
}

const MAX_OPPONENTS = 3

const refOf = ({ file, item }: InFile<Claim>): StatementRef => ({ file, item: item.statement })

/** Every conflict between statements that govern the same paths, the exempted ones too. */
export function* judgeConflicts(repository: Repository): Generator<Contradiction> {
  for (const [later, candidates] of candidatesIn(
    repository,
    (file) => repository.analyse(file, claims),
    CLAIM_MATCHER,
  )) {
    let room = MAX_OPPONENTS
    for (const earlier of candidates) {
      const conflict = conflictBetween(earlier.item, later.item)
      if (!conflict || (earlier.file !== later.file && !repository.overlaps(earlier.file, later.file))) continue
      const [first, second] = [refOf(earlier), refOf(later)]
      const generated = isGeneratedText(repository, first) && isGeneratedText(repository, second)
      const exempted = exemptionOf(conflict, { first, second, distance: distanceOf(first, second), generated })
      yield { first, second, conflict, ...exempted }
      // Within a file, the first opponent says enough.
      if (!exempted && (--room === 0 || first.file === second.file)) break
    }
  }
}

/** Each pair of statements once. */
export function findContradictions(repository: Repository): Contradiction[] {
  const found = new Map<string, Contradiction>()
  for (const contradiction of judgeConflicts(repository)) {
    const { first, second, conflict, exemptedBy } = contradiction
    const key = [first, second].map(({ file, item }) => `${item} ${file.path}`).join('\n')
    // A topic says more than "one forbids what the other asks for".
    const isBetter = !found.has(key) || (conflict.kind === 'values' && found.get(key)?.conflict.kind !== 'values')
    if (!exemptedBy && isBetter) found.set(key, contradiction)
  }
  return [...found.values()]
}

function distanceOf(first: StatementRef, second: StatementRef): Distance {
  if (first.file.scope.folder !== second.file.scope.folder) return 'nested'
  return first.file === second.file && passageOf(first)?.heading === passageOf(second)?.heading ? 'section' : 'folder'
}
