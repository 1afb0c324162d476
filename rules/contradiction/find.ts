import { CLAIM_MATCHER, conflictBetween, type Conflict } from '../../src/prose/compare/conflicts.ts'
import { claims, type Claim } from '../../src/prose/extract/claims.ts'
import { candidatesIn, type InFile } from '../../src/repository/matching.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { StatementRef } from '../../src/repository/statement-ref.ts'
import { groupBy } from '../../src/util/collections.ts'
import { findExemption } from './exemptions.ts'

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

const statementRef = ({ file, item }: InFile<Claim>): StatementRef => ({ file, item: item.statement })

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
      const [first, second] = [statementRef(earlier), statementRef(later)]
      const exempted = findExemption(conflict, { repository, broader: first, narrower: second })
      yield { first, second, conflict, ...exempted }
      // Within a file, the first opponent says enough.
      if (!exempted && (--room === 0 || first.file === second.file)) break
    }
  }
}

/** Each pair of statements once. A topic says more than the other kinds of conflict. */
export function findContradictions(repository: Repository): Contradiction[] {
  const found = [...judgeConflicts(repository)].filter(({ exemptedBy }) => !exemptedBy)
  const byPair = groupBy(found, ({ first, second }) =>
    [first.item, first.file.path, second.item, second.file.path].join('\n'),
  )
  return [...byPair.values()].map((all) => all.find(({ conflict }) => conflict.kind === 'value') ?? all[0])
}
