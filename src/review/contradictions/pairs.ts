import * as v from 'valibot'
import type { InstructionFile, Repository } from '../../repository/repository.ts'
import { comparePlaces } from '../../text/position.ts'
import { isWithin } from '../../tree/paths.ts'
import { cleanReason, follow, toQuotation } from '../citations.ts'
import { broadestFirst, isPage, partsOf } from '../parts.ts'
import { Quotation, type Cited } from '../quotes.ts'
import type { Readings } from '../task.ts'

export const Contradiction = v.object({ why: v.string(), a: Quotation, b: Quotation })
/** Once stored, each quote is the whole text of its statements. */
export type Contradiction = v.InferOutput<typeof Contradiction>

/** A contradiction that holds. `first` is in the broader file, or earlier in the same one. */
export interface Pair {
  why: string
  first: Cited
  second: Cited
}

function overlap(repository: Repository, a: InstructionFile, b: InstructionFile): boolean {
  if (!isPage(a) && !isPage(b)) return a === b || repository.overlaps(a, b)
  return isWithin(a.scope.folder, b.scope.folder) || isWithin(b.scope.folder, a.scope.folder)
}

/** The two as a pair, or why they are none. */
export function pairUp(repository: Repository, why: string, a: Cited, b: Cited): Pair | string {
  const [first, second] = (broadestFirst(a.file, b.file) || comparePlaces(a.at, b.at)) <= 0 ? [a, b] : [b, a]
  if (!overlap(repository, a.file, b.file)) return 'the two files never apply to the same path'
  const end = { ...first.at, line: first.at.endLine, column: first.at.endColumn }
  if (a.file === b.file && comparePlaces(second.at, end) < 0) return 'both quotes are of one statement'
  return { why: cleanReason(why), first, second }
}

export const toEntry = ({ why, first, second }: Pair): Contradiction => ({
  why,
  a: toQuotation(first),
  b: toQuotation(second),
})

/** The entry as it holds today. It lapses when either statement changes, or when their scopes part. */
export function locatePair(repository: Repository, entry: Contradiction, read: Readings): Pair | undefined {
  // The same words in a file that was read are a copy that the model let pass.
  const isUnread = (file: InstructionFile): boolean =>
    !partsOf(file).every(({ hash }) => read.some((hashes) => hashes.includes(hash)))
  const a = follow(repository, entry.a, isUnread)
  const b = a && follow(repository, entry.b, isUnread)
  const pair = b && pairUp(repository, entry.why, a, b)
  return typeof pair === 'object' ? pair : undefined
}
