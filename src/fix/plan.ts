import { readBaseline } from '../engine/baseline.ts'
import { check, type Outcome, type Setup } from '../engine/check.ts'
import type { Occurrence } from '../engine/occurrence.ts'
import { pathsOfFix, type Change, type Fix } from '../text/fix.ts'
import { folderOf } from '../tree/paths.ts'
import { compatible } from './clashes.ts'
import type { Draft } from './draft.ts'
import { asObjection, Guard, type Verdict } from './guard.ts'
import { firstObstacle } from './obstacles.ts'

/** One fix can make way for another, but no real chain is this long. */
const MAX_ROUNDS = 12
/** Trying fixes one by one takes a lint each, so past this many errors the fix in each error's folder is blamed. */
const MAX_ERRORS_TRACED = 8

export interface Plan {
  draft: Draft
  /** The title of each fix, in order. */
  applied: string[]
  /** What is left. An occurrence whose fix was dropped says why in `manual`. */
  outcome: Outcome
}

export interface FixPlanOptions {
  unsafe: boolean
  /** The occurrences that the user wants fixed. */
  select(outcome: Outcome): readonly Occurrence[]
  /** Why a path must not be written. */
  frozen: (path: string) => string | undefined
}

interface Trial {
  draft: Draft
  fixes: Fix[]
}

type Refusal = Verdict & { objection: string }

const changesOf = (fixes: readonly Fix[]): Change[] => fixes.flatMap(({ changes }) => changes)

const isAllowed = (fix: Fix | undefined, { unsafe }: Pick<FixPlanOptions, 'unsafe'>): fix is Fix =>
  fix !== undefined && (fix.safe || unsafe)

export const fixBlocker = (draft: Draft, fix: Fix, { frozen }: Pick<FixPlanOptions, 'frozen'>): string | undefined =>
  firstObstacle(draft.tree, fix) ?? pathsOfFix(fix).map(frozen).find(Boolean)

/** The fix as one line of a report, which must tell where it acts. */
export function describeFix({ title, changes: [first] }: Fix): string {
  const place = first?.kind === 'edit' && !title.includes(first.at.path) ? ` (${first.at.path}:${first.at.line})` : ''
  return title.charAt(0).toLowerCase() + title.slice(1) + place
}

/**
 * Makes the fixes in memory, or says why they must not be made. An error that they bring to light and that has a
 * fix, such as a file that a new bridge hides, is fixed along with them.
 */
export function tryFixes(
  start: Draft,
  guard: Guard,
  fixes: Fix[],
  options: Omit<FixPlanOptions, 'select'>,
): Trial | Refusal {
  const draft = start.with(changesOf(fixes))
  const { objection, newErrors } = guard.judge(draft.tree, fixes)
  if (objection === undefined) return { draft, fixes }
  const followUps = compatible(
    newErrors.flatMap(({ fix }) => (isAllowed(fix, options) && !fixBlocker(draft, fix, options) ? [fix] : [])),
  )
  if (followUps.length === 0) return { objection, newErrors }
  const fixed = draft.with(changesOf(followUps))
  const verdict = guard.judge(fixed.tree, fixes, followUps)
  return verdict.objection === undefined
    ? { draft: fixed, fixes: [...fixes, ...followUps] }
    : { ...verdict, objection: verdict.objection }
}

/** Tries the fixes together, and by halves where that fails. Each that fails alone is added to `dropped`. */
export function bestTrial(
  draft: Draft,
  setup: Setup,
  wanted: readonly Fix[],
  dropped: Map<Fix, string>,
  options: Omit<FixPlanOptions, 'select'>,
): Trial | undefined {
  let accepted: Fix[] = []
  let best: Trial | undefined
  let guard: Guard | undefined
  const attempt = (fixes: readonly Fix[]): void => {
    const trial = tryFixes(draft, (guard ??= new Guard(draft.tree, setup)), [...accepted, ...fixes], options)
    if ('draft' in trial) {
      accepted = [...accepted, ...fixes]
      best = trial
      return
    }
    const errors = trial.newErrors.length > MAX_ERRORS_TRACED ? trial.newErrors : []
    const byFolder = new Map(errors.map((error) => [folderOf(error.at.path), asObjection(error)]))
    const rest = fixes.filter((fix) => {
      const blames = pathsOfFix(fix).map((path) => byFolder.get(folderOf(path)))
      const blame = fixes.length === 1 ? trial.objection : blames.find(Boolean)
      if (blame !== undefined) dropped.set(fix, blame)
      return blame === undefined
    })
    const half = rest.length >> 1
    for (const part of [rest.slice(0, half), rest.slice(half)]) if (part.length > 0) attempt(part)
  }
  // A dropped fix may have kept a clashing one out, which then gets its turn.
  while (accepted.length === 0) {
    const fixes = compatible(wanted.filter((fix) => !dropped.has(fix)))
    if (fixes.length === 0) break
    attempt(fixes)
  }
  return best
}

/** Makes every fix that passes the guard, in memory, until none is left. */
export function planFixes(start: Draft, setup: Setup, options: FixPlanOptions): Plan {
  const applied: string[] = []
  const baseline = readBaseline(start.tree)
  for (let [draft, round] = [start, 1]; ; round++) {
    const outcome = check(draft.tree, setup, baseline)
    const dropped = new Map<Fix, string>()
    const wanted = options.select(outcome).flatMap(({ fix }) => (isAllowed(fix, options) ? [fix] : []))
    for (const fix of wanted) {
      const blocker = fixBlocker(draft, fix, options)
      if (blocker) dropped.set(fix, blocker)
    }
    const trial = round > MAX_ROUNDS ? undefined : bestTrial(draft, setup, wanted, dropped, options)
    if (!trial) {
      for (const occurrence of outcome.occurrences) occurrence.manual ??= occurrence.fix && dropped.get(occurrence.fix)
      return { draft, applied, outcome }
    }
    draft = trial.draft
    for (const fix of trial.fixes) applied.push(describeFix(fix))
  }
}
