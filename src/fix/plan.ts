import { readBaseline } from '../engine/baseline.ts'
import { check, type Outcome, type Setup } from '../engine/check.ts'
import type { Occurrence } from '../engine/occurrence.ts'
import type { Fix } from '../text/fix.ts'
import { compatible, obstacleOf, pathsOfFix, type Draft } from './draft.ts'
import { Guard } from './guard.ts'

/** One fix can make way for another, but no real chain is this long. */
const MOST_ROUNDS = 12

export interface Plan {
  draft: Draft
  /** The title of each fix, in order. */
  applied: string[]
  /** What is left. An occurrence whose fix was dropped says why in `manual`. */
  outcome: Outcome
}

export interface Wishes {
  unsafe: boolean
  /** The occurrences that the user wants fixed. */
  select(outcome: Outcome): readonly Occurrence[]
  /** Why a path must not be written. */
  frozen(path: string): string | undefined
}

/** Makes every fix that passes the guard, in memory, until none is left. */
export function planFixes(start: Draft, setup: Setup, wishes: Wishes): Plan {
  const applied: string[] = []
  const baseline = readBaseline(start.tree)
  for (let [draft, round] = [start, 1]; ; round++) {
    const outcome = check(draft.tree, setup, baseline)
    const dropped = new Map<Fix, string>()
    const wanted = wishes.select(outcome).flatMap(({ fix }) => (fix && (fix.safe || wishes.unsafe) ? [fix] : []))
    for (const fix of wanted) {
      const obstacle =
        obstacleOf(draft.tree, fix) ??
        pathsOfFix(fix)
          .map((path) => wishes.frozen(path))
          .find(Boolean)
      if (obstacle) dropped.set(fix, obstacle)
    }
    const accepted = round > MOST_ROUNDS ? [] : acceptable(draft, setup, wanted, dropped)
    if (accepted.length === 0) {
      for (const occurrence of outcome.occurrences) occurrence.manual ??= occurrence.fix && dropped.get(occurrence.fix)
      return { draft, applied, outcome }
    }
    draft = draft.with(accepted.flatMap(({ changes }) => changes))
    for (const { title } of accepted) applied.push(title)
  }
}

/** Tries the fixes together, and by halves where that fails. Each that fails alone is added to `dropped`. */
function acceptable(draft: Draft, setup: Setup, wanted: readonly Fix[], dropped: Map<Fix, string>): Fix[] {
  const accepted: Fix[] = []
  let guard: Guard | undefined
  const attempt = (fixes: readonly Fix[]): void => {
    const changes = [...accepted, ...fixes].flatMap((fix) => fix.changes)
    const { tree } = draft.with(changes)
    guard ??= new Guard(draft.tree, setup)
    const objection = guard.loss(tree, changes) ?? guard.newError(tree)
    const half = fixes.length >> 1
    if (objection === undefined) for (const fix of fixes) accepted.push(fix)
    else if (half === 0) for (const fix of fixes) dropped.set(fix, objection)
    else for (const part of [fixes.slice(0, half), fixes.slice(half)]) attempt(part)
  }
  // A dropped fix may have kept a clashing one out, which then gets its turn.
  while (accepted.length === 0) {
    const fixes = compatible(wanted.filter((fix) => !dropped.has(fix)))
    if (fixes.length === 0) break
    attempt(fixes)
  }
  return accepted
}
