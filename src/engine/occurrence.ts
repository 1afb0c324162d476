import type { ToolId } from '../agents/tool-id.ts'
import { groupBy } from '../text/collections.ts'
import { digest } from '../text/digest.ts'
import { comparePlaces, compareText } from '../text/position.ts'
import type { Tree } from '../tree/tree.ts'
import type { Report, Rule, Severity } from './rule.ts'

/** A report after the config has had its say. */
export interface Occurrence extends Report {
  rule: Rule
  severity: Severity
  tools: readonly ToolId[]
  /** The same wherever the fault moves. Occurrences with the same text share it. */
  identity: string
  /** The identity, numbered where it is shared. */
  fingerprint: string
}

export const identityOf = (rule: Rule, key: string): string =>
  digest(`${rule.id}\0${key.normalize('NFC').replace(/\s+/g, ' ').trim()}`).slice(0, 16)

export const inOrder = (a: Occurrence, b: Occurrence): number =>
  comparePlaces(a.at, b.at) || compareText(a.rule.id, b.rule.id) || compareText(a.message, b.message)

/** Sorts, and numbers the fingerprints. */
export function numbered(occurrences: Occurrence[]): Occurrence[] {
  for (const alike of groupBy(occurrences.sort(inOrder), ({ identity }) => identity).values()) {
    alike.forEach((each, index) => (each.fingerprint = index === 0 ? each.identity : `${each.identity}-${index + 1}`))
  }
  return occurrences
}

/** An occurrence that was seen before, at the base or in the baseline. */
export interface Known {
  identity: string
  path: string
}

export const asKnown = ({ identity, at }: Occurrence): Known => ({ identity, path: at.path })

/**
 * Pairs occurrences with known ones, one for one: first in the same file, then anywhere. A fault of a whole file moves
 * only if the old file is gone from `tree`.
 */
export function subtract<T extends Known>(
  occurrences: readonly Occurrence[],
  known: readonly T[],
  tree: Tree,
): { fresh: Occurrence[]; unmatched: T[] } {
  const unmatched = new Set(known)
  const claim = (candidates: T[] | undefined): boolean => {
    const match = candidates?.pop()
    return match !== undefined && unmatched.delete(match)
  }
  const inFile = groupBy(known, ({ identity, path }) => `${identity}\0${path}`)
  const moved = occurrences.filter(({ identity, at }) => !claim(inFile.get(`${identity}\0${at.path}`)))
  const anywhere = groupBy(unmatched, ({ identity }) => identity)
  const gone = groupBy(
    [...unmatched].filter(({ path }) => tree.realPath(path) !== path),
    ({ identity }) => identity,
  )
  const fresh = moved.filter(({ identity, wholeFile }) => !claim((wholeFile ? gone : anywhere).get(identity)))
  return { fresh, unmatched: [...unmatched] }
}
