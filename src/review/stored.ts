import * as v from 'valibot'
import { compareText } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import type { Tree } from '../tree/tree.ts'
import { dig } from '../util/collections.ts'
import { Contradiction } from './contradictions/pairs.ts'
import type { Readings } from './task.ts'
import { UntrueClaim } from './untrue/claims.ts'
import { EvidenceRequest } from './untrue/requests.ts'

export const REVIEW_NAME = '.agentsmd-check-review.json'
const FORMAT = 2

const HashLists = v.array(
  v.pipe(
    v.string(),
    v.transform((hashes) => hashes.split(' ')),
  ),
)

const Version2 = v.object({
  version: v.literal(FORMAT),
  contradictions: v.optional(v.array(Contradiction), []),
  untrue: v.optional(v.array(UntrueClaim), []),
  requests: v.optional(v.array(EvidenceRequest), []),
  read: v.optional(v.record(v.string(), HashLists), {}),
})

/** It knew one task, at the first version of its prompt. */
const Version1 = v.pipe(
  v.object({ version: v.literal(1), contradictions: v.array(Contradiction), read: v.optional(HashLists, []) }),
  v.transform(({ contradictions, read }) => ({
    contradictions,
    untrue: [],
    requests: [],
    read: { 'contradictions/1': read },
  })),
)

export interface Stored {
  contradictions: Contradiction[]
  untrue: UntrueClaim[]
  /** Those that the follow-up round has yet to answer. */
  requests: EvidenceRequest[]
  /** By task and prompt version. */
  read: Record<string, Readings>
}

const emptyStored = (): Stored => ({ contradictions: [], untrue: [], requests: [], read: {} })

/** The stored file, or why it cannot be used. */
export function parseStored(source: Source | undefined): Stored | string {
  if (!source || source.blank) return emptyStored()
  let data: unknown
  try {
    data = JSON.parse(source.text)
  } catch {
    return /^<{7} /m.test(source.text) ? 'it holds a merge conflict; take either side' : 'it is not valid JSON'
  }
  const version = dig(data, 'version')
  if (Number(version) > FORMAT) return 'it comes from a newer release; upgrade agentsmd-check'
  const { success, output, issues } = v.safeParse(version === 1 ? Version1 : Version2, data)
  return success ? output : `it has no valid "${v.getDotPath(issues[0]) ?? 'version'}"`
}

export function readStored(tree: Tree): Stored | string {
  const source = tree.source(REVIEW_NAME)
  const failure = source && tree.failures.get(source.path)
  return failure ? `it cannot be read (${failure})` : parseStored(source)
}

/** Empty, with a notice, where the file cannot be used. */
export function storedForLint(tree: Tree): Stored {
  const stored = readStored(tree)
  if (typeof stored !== 'string') return stored
  tree.notices.add(`The findings in ${REVIEW_NAME} are not reported: ${stored}.`)
  return emptyStored()
}

export function formatStored({ contradictions, untrue, requests, read }: Stored): string {
  const lists = Object.entries(read)
    .filter(([, readings]) => readings.length > 0)
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, readings]) => [key, readings.map((hashes) => hashes.join(' ')).sort()] as const)
  return `${JSON.stringify({ version: FORMAT, contradictions, untrue, ...(requests.length > 0 && { requests }), read: Object.fromEntries(lists) }, undefined, 2)}\n`
}
