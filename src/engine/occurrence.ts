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
  /** The start of its line, which tells it from others of its identity. */
  line?: string
}

export const asKnown = ({ identity, at }: Occurrence): Known => ({ identity, path: at.path })

const TELLING_CHARACTERS = 200

const lineAt = (tree: Tree, { at }: Occurrence): string | undefined =>
  tree.source(at.path)?.line(at.line).slice(0, TELLING_CHARACTERS)

export const knownIn = (tree: Tree, occurrences: readonly Occurrence[]): Known[] =>
  occurrences.map((each) => ({ ...asKnown(each), line: lineAt(tree, each) }))

/**
 * Pairs occurrences with known ones of their identity, one for one, the closest likeness first. A fault of a whole file
 * moves only with a rename: from a file that `tree` no longer has, to one that `before` did not have.
 */
export function subtract<T extends Known>(
  occurrences: readonly Occurrence[],
  known: readonly T[],
  tree: Tree,
  before?: Tree,
): { fresh: Occurrence[]; unmatched: T[] } {
  const unmatched = new Set(known)
  let fresh = [...occurrences]
  /** Pairs those that agree in a trait. One without the trait takes no part. */
  const pair = (ofKnown: (each: T) => string | false, ofFresh: (each: Occurrence) => string | false): void => {
    if (unmatched.size === 0) return
    const candidates = groupBy(unmatched, (each) => `${each.identity} ${JSON.stringify(ofKnown(each))}`)
    fresh = fresh.filter((each) => {
      const trait = ofFresh(each)
      const match = trait === false ? undefined : candidates.get(`${each.identity} ${JSON.stringify(trait)}`)?.pop()
      return !(match && unmatched.delete(match))
    })
  }
  pair(
    ({ path, line }) => line !== undefined && `${path}\0${line}`,
    (each) => `${each.at.path}\0${lineAt(tree, each)}`,
  )
  pair(
    ({ path }) => path,
    ({ at }) => at.path,
  )
  pair(
    ({ path }) => tree.realPath(path) !== path && 'renamed',
    ({ at }) => before?.realPath(at.path) !== at.path && 'renamed',
  )
  pair(
    () => 'moved',
    ({ wholeFile }) => !wholeFile && 'moved',
  )
  return { fresh, unmatched: [...unmatched] }
}
