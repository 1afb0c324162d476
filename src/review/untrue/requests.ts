// A model that suspects a statement may ask for a file or a search. It gets them in one follow-up round.
import * as v from 'valibot'
import { cite, follow, toQuotation } from '../citations.ts'
import { Quotation, QUOTATION_EXAMPLE } from '../quotes.ts'
import type { Task } from '../task.ts'

export const MAX_REQUESTS = 12
const MAX_LENGTH = 200

const Wanted = v.pipe(
  v.nullish(v.string(), ''),
  v.transform((text) => text.trim().slice(0, MAX_LENGTH)),
)
export const EvidenceRequest = v.object({ statement: Quotation, file: Wanted, search: Wanted })
export type EvidenceRequest = v.InferOutput<typeof EvidenceRequest>

export const requestTask: Task<EvidenceRequest> = {
  id: 'requests',
  version: 1,
  noun: 'request',
  prompt: '',
  example: { statement: QUOTATION_EXAMPLE, file: '', search: '' },
  legend: `Use "requests" for up to ${MAX_REQUESTS} statements that you suspect, and would probably report after one more look: above all behaviour, values and counts. Give the path of a "file" or folder to see, or literal text to "search" the code for. You get them in a later packet.`,
  schema: EvidenceRequest,
  // It has no packets of its own: those of the untrue statements carry it.
  plan: () => ({ drafts: [], isCurrent: () => false }),
  check(repository, request) {
    const statement = cite(repository, request.statement)
    if (typeof statement === 'string') return { reason: statement, misquotes: true }
    if (!request.file && !request.search) return { reason: 'it asks for nothing', misquotes: false }
    return { entry: { ...request, statement: toQuotation(statement) } }
  },
  follow(repository, entry) {
    const statement = follow(repository, entry.statement, () => false)
    return statement && { ...entry, statement: toQuotation(statement) }
  },
  identity: ({ statement: { path, line }, file, search }) => JSON.stringify([path, line, file, search]),
  sides: ({ statement, file, search }) => [statement, { path: file || search, line: 1, quote: '' }],
}
