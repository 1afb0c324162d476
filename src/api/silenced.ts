// What a change has silenced by its own edits to the config, the baseline or suppression comments.
import { readBaseline } from '../engine/baseline.ts'
import { check, type Outcome, type Setup } from '../engine/check.ts'
import { collapse } from '../engine/finding.ts'
import { addsLines, hunkFinder } from '../engine/hunks.ts'
import { inOrder, knownIn, subtract, type Occurrence } from '../engine/occurrence.ts'
import type { Silenced } from '../engine/result.ts'
import { SEVERITIES } from '../rule/rule.ts'
import type { Tree } from '../tree/tree.ts'
import { UsageError } from '../util/usage-error.ts'
import { baselineText } from './bases.ts'
import type { Workspace } from './workspace.ts'

/** Runs `read` on a file of the base, which may be the very thing that the change repairs. */
function unlessBroken<T>(tree: Tree, what: string, read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    tree.notices.add(
      `What this change silences is not known, since the base's ${what} cannot be used: ${error.message}.`,
    )
    return undefined
  }
}

/** Those that the base's config reports, and today's leaves out or reports at a lower level. */
function byConfig(strict: Outcome, today: Outcome, former: Setup, setup: Setup): Occurrence[] {
  const { tree } = today.repository
  const known = today.occurrences.flatMap((each) =>
    knownIn(tree, [each]).map((one) => ({ ...one, severity: each.severity })),
  )
  const { matches } = subtract(strict.occurrences, known, tree, tree)
  return strict.occurrences.filter((each) => {
    const { rule, at, severity } = each
    // Comments and baseline entries that are written for today's config look unused under the old one.
    if (rule.checkUnusedDirectives && former.policy.levelAt(rule, at.path) === setup.policy.levelAt(rule, at.path))
      return false
    const match = matches.get(each)
    return !match || SEVERITIES.indexOf(match.severity) > SEVERITIES.indexOf(severity)
  })
}

/** Those under a comment that the change wrote, or under one whose end it moved. */
function underEditedComments({ suppressed, repository: { tree } }: Outcome, before: Tree): Occurrence[] {
  const hunksIn = hunkFinder(before, tree, [])
  return [...suppressed].flatMap(([each, comments]) => {
    const isEdited = comments.every((comment) =>
      hunksIn(comment.path).some(
        (hunk) => addsLines(hunk, comment) || hunk.removed.some((line) => line.includes('agentsmd-check-enable')),
      ),
    )
    return isEdited ? [each] : []
  })
}

/** `select` narrows occurrences to the paths that were asked about. */
export function findSilenced(
  workspace: Workspace,
  today: Outcome,
  before: Tree,
  select: (occurrences: readonly Occurrence[]) => readonly Occurrence[],
): Silenced[] {
  const { tree } = today.repository
  const setup = { ...workspace.setup, onProgress: undefined }
  const found = unlessBroken(tree, 'config', () => workspace.setupAt(before))
  const isReconfigured = found && JSON.stringify(found.policy.config) !== JSON.stringify(setup.policy.config)
  const former = isReconfigured ? { ...found, onProgress: undefined } : setup
  // On a copy, so that its notices stay out of the report.
  const strict = isReconfigured ? check(tree.with([]), former, readBaseline(tree)) : today
  const configured = isReconfigured ? byConfig(strict, today, former, setup) : []
  const accepted = baselineText(before) === baselineText(tree) ? [] : strict.accepted
  const commented = underEditedComments(strict, before)
  if (configured.length + accepted.length + commented.length === 0) return []

  const base = check(before, former, unlessBroken(tree, 'baseline', () => readBaseline(before)) ?? [])
  const notAmong = (some: readonly Occurrence[], known: readonly Occurrence[]): Occurrence[] => {
    const { matches } = subtract(some, knownIn(before, known), tree, before)
    return some.filter((each) => !matches.has(each) || each.isNew?.(base.repository, matches.get(each)?.path))
  }
  const wasQuiet = [...base.accepted, ...base.suppressed.keys()]
  const kinds = [
    ['config', configured],
    ['baseline', notAmong(accepted, wasQuiet)],
    ['comments', notAmong(commented, wasQuiet)],
  ] as const
  return kinds.flatMap(([by, all]) => {
    const occurrences = select(all).toSorted(inOrder)
    if (occurrences.length === 0) return []
    const fresh = new Set(notAmong(occurrences, base.occurrences))
    const findings = (isFresh: boolean) =>
      collapse(
        occurrences.filter((each) => fresh.has(each) === isFresh),
        strict.repository,
      )
    return [{ by, introduced: findings(true), older: findings(false) }]
  })
}
