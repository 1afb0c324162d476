import { isRecord } from '../util/collections.ts'
import { compareText, type Place } from '../text/position.ts'
import { maskSecrets } from '../text/secrets.ts'
import { UsageError } from '../util/usage-error.ts'
import type { Tree } from '../tree/tree.ts'
import type { Known, Occurrence } from './occurrence.ts'

export const BASELINE_NAME = '.agentsmd-check-baseline.json'
const FORMAT = 1

export interface BaselineEntry extends Known {
  rule: string
  /** For reviewers; it plays no part in matching. */
  message: string
}

export const toBaselineEntry = ({ identity, at, rule, message }: Occurrence): BaselineEntry => ({
  identity,
  path: at.path,
  rule: rule.id,
  message: maskSecrets(message),
})

/** It goes up when a replaced credential is accepted, since the entries stay the same and there would be nothing to commit. */
export const readRevision = (tree: Tree): number =>
  Number(/^ {2}"revision": (\d+)/m.exec(tree.source(BASELINE_NAME)?.text ?? '')?.[1] ?? 0)

/** One entry a line, sorted, so that a diff shows what was accepted. */
export function formatBaseline(entries: readonly BaselineEntry[], revision = 0): string {
  const lines = entries.map(
    ({ path, rule, message, identity }) => `    ${JSON.stringify({ path, rule, message, fingerprint: identity })}`,
  )
  const list = lines.length === 0 ? '[]' : `[\n${lines.sort(compareText).join(',\n')}\n  ]`
  const fields = [`"version": ${FORMAT}`, ...(revision > 0 ? [`"revision": ${revision}`] : []), `"findings": ${list}`]
  return `{\n  ${fields.join(',\n  ')}\n}\n`
}

export function readBaseline(tree: Tree): (BaselineEntry & { at: Place })[] {
  const source = tree.source(BASELINE_NAME)
  const fail = (why: string): never => {
    throw new UsageError(`${BASELINE_NAME}: ${why}`)
  }
  const failure = source && tree.failures.get(source.path)
  if (failure) return fail(`cannot be read (${failure})`)
  if (!source || source.blank) return []
  const AGAIN = 'fix it, or write it again with --write-baseline'
  let data: unknown
  try {
    data = JSON.parse(source.partial ? Buffer.from(tree.store.read(source.path, source.bytes)).toString() : source.text)
  } catch {
    return fail(`${/^<{7} /m.test(source.text) ? 'holds a merge conflict' : 'not valid JSON'}; ${AGAIN}`)
  }
  if (!isRecord(data) || typeof data.version !== 'number') return fail(`no "version"; ${AGAIN}`)
  if (data.version > FORMAT) return fail(`format ${data.version} comes from a newer release; upgrade agentsmd-check`)
  if (!Array.isArray(data.findings)) return fail(`no "findings" list; ${AGAIN}`)
  const offsets = [...source.text.matchAll(/"fingerprint"\s*:/g)].map(({ index }) => index)
  return (data.findings as unknown[]).map((entry, index) => {
    const { path, rule, fingerprint, message } = isRecord(entry) ? entry : {}
    if (typeof path !== 'string' || typeof rule !== 'string' || typeof fingerprint !== 'string') {
      return fail(`entry ${index + 1} needs a path, a rule and a fingerprint; ${AGAIN}`)
    }
    const at = source.placeOfLineAt(offsets[index] ?? 0)
    return { path, rule, identity: fingerprint, message: typeof message === 'string' ? message : '', at }
  })
}
