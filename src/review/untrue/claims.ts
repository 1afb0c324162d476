import * as v from 'valibot'
import type { Repository } from '../../repository/repository.ts'
import type { Range } from '../../text/position.ts'
import { cite, cleanReason, follow, instructionsAt, toQuotation } from '../citations.ts'
import { codebaseFor } from '../evidence/codebase.ts'
import { Quotation, type Cited } from '../quotes.ts'
import type { Task } from '../task.ts'
import { exactRange, restoreSigns, whyRefused } from './replacement.ts'
import { citeEvidence, EvidenceQuotation, followEvidence, type CitedEvidence } from './source-quotes.ts'

export const UntrueClaim = v.object({
  why: v.string(),
  /** Once stored, `quote` is the whole statement, and `words` the part of it that the model quoted. */
  statement: v.object({ ...Quotation.entries, words: v.optional(v.string()) }),
  evidence: EvidenceQuotation,
  replacement: v.nullish(v.string()),
})
export type UntrueClaim = v.InferOutput<typeof UntrueClaim>

/** A stored claim where it stands today. */
export interface Located {
  statement: Cited
  /** The model's own quote, if the statement has it letter for letter. */
  words: Range | undefined
  evidence: CitedEvidence
}

export const checkClaim: Task<UntrueClaim>['check'] = (repository, claim) => {
  const statement = cite(repository, claim.statement)
  if (typeof statement === 'string') return { reason: statement, misquotes: true }
  const evidence = citeEvidence(codebaseFor(repository), claim.evidence)
  if (typeof evidence === 'string') return { reason: evidence, misquotes: true }
  if ((evidence.at && repository.fileAt(evidence.at.path)) || evidence.at?.path === statement.at.path)
    return { reason: 'instructions are no evidence for each other', misquotes: false }
  const range =
    exactRange(statement, claim.statement.quote) ?? exactRange(statement, restoreSigns(claim.statement.quote))
  const words = range && statement.file.source.text.slice(range.start, range.end)
  const entry = {
    why: cleanReason(claim.why),
    statement: { ...toQuotation(statement), words },
    evidence: evidence.stored,
  }
  const replacement = restoreSigns(claim.replacement ?? '').trim()
  if (replacement === '') return { entry }
  const refusal = range ? whyRefused(statement, range, replacement) : 'has no exact quote to replace'
  if (refusal === undefined) return { entry: { ...entry, replacement } }
  return { entry, remark: `Kept ${statement.at.path}:${statement.at.line} without its replacement, which ${refusal}.` }
}

/** It lapses when its statement or its evidence changes. */
export function locateClaim(repository: Repository, entry: UntrueClaim): Located | undefined {
  const { tree } = repository
  const { path, words } = entry.statement
  // The same words in a file with another scope speak of other code.
  const statement = follow(
    repository,
    entry.statement,
    ({ scope }) => !tree.has(path) || scope.folder === instructionsAt(repository, path)?.scope.folder,
  )
  const evidence = statement && followEvidence(codebaseFor(repository), entry.evidence)
  return evidence && { statement, evidence, words: words === undefined ? undefined : exactRange(statement, words) }
}
