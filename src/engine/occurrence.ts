import type { ToolId } from '../agents/tool-id.ts'
import { groupBy, unique } from '../util/collections.ts'
import { digest } from '../util/digest.ts'
import { comparePlaces, compareText } from '../text/position.ts'
import type { Tree } from '../tree/tree.ts'
import { findRenames } from './renames.ts'
import type { Related, Report, Rule, Severity } from '../rule/rule.ts'

/** A report with its configured severity and its fingerprint. */
export interface Occurrence extends Report {
  rule: Rule
  severity: Severity
  tools: readonly ToolId[]
  /** The same wherever the fault moves. Occurrences with the same text share it. */
  identity: string
  /** The identity, numbered where it is shared. */
  fingerprint: string
  /** Set on a new one that changed lines elsewhere brought about. */
  cause?: Related | undefined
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

const LINE_PREFIX_LENGTH = 200

const lineAt = (tree: Tree, { at }: Occurrence): string | undefined =>
  tree.source(at.path)?.line(at.line).slice(0, LINE_PREFIX_LENGTH)

export const knownIn = (tree: Tree, occurrences: readonly Occurrence[]): Known[] =>
  occurrences.map((each) => ({ ...asKnown(each), line: lineAt(tree, each) }))

/** A known and a fresh occurrence of one identity match where their keys are equal. One without a key is passed over. */
interface MatchStrategy {
  knownKey: (known: Known) => string | undefined
  freshKey: (fresh: Occurrence) => string | undefined
}

/** Without `before` the old text is unknown, so any deleted file may have become any other. */
function renamed(
  tree: Tree,
  before: Tree | undefined,
  known: readonly Known[],
  fresh: readonly Occurrence[],
): MatchStrategy {
  const isDeleted = (path: string): boolean => tree.realPath(path) !== path
  if (!before) return { knownKey: ({ path }) => (isDeleted(path) ? 'renamed' : undefined), freshKey: () => 'renamed' }
  const deleted = unique(known.map(({ path }) => path)).filter(isDeleted)
  const added = unique(fresh.map(({ at }) => at.path)).filter((path) => before.realPath(path) !== path)
  const renames = findRenames(before, tree, deleted, added)
  return { knownKey: ({ path }) => renames.get(path), freshKey: ({ at }) => at.path }
}

/** Closest first: the same line, the same file, a renamed file, anywhere. A fault of a whole file moves only with it. */
const strategies = (tree: Tree, rename: MatchStrategy): MatchStrategy[] => [
  {
    knownKey: ({ path, line }) => (line === undefined ? undefined : `${path}\0${line}`),
    freshKey: (fresh) => `${fresh.at.path}\0${lineAt(tree, fresh)}`,
  },
  { knownKey: ({ path }) => path, freshKey: ({ at }) => at.path },
  rename,
  { knownKey: () => 'moved', freshKey: ({ wholeFile }) => (wholeFile ? undefined : 'moved') },
]

const matchKey = ({ identity }: Pick<Known, 'identity'>, part: string | undefined): string | undefined =>
  part === undefined ? undefined : `${identity} ${part}`

/** Pairs occurrences with known ones of their identity, one for one, and returns what is left of both. */
export function subtract<T extends Known>(
  occurrences: readonly Occurrence[],
  known: readonly T[],
  tree: Tree,
  before?: Tree,
): { fresh: Occurrence[]; unmatched: T[]; matches: Map<Occurrence, T> } {
  const matches = new Map<Occurrence, T>()
  const unmatched = new Set(known)
  let fresh = [...occurrences]
  for (const { knownKey, freshKey } of strategies(tree, renamed(tree, before, known, occurrences))) {
    if (unmatched.size === 0) break
    const candidates = groupBy(unmatched, (each) => matchKey(each, knownKey(each)))
    fresh = fresh.filter((each) => {
      const key = matchKey(each, freshKey(each))
      const match = key === undefined ? undefined : candidates.get(key)?.pop()
      if (!match) return true
      unmatched.delete(match)
      matches.set(each, match)
      return false
    })
  }
  return { fresh, unmatched: [...unmatched], matches }
}
