import type { LintResult } from '../engine/result.ts'
import { Draft } from '../fix/draft.ts'
import { planFixes } from '../fix/plan.ts'
import { basesOf, newSince } from './bases.ts'
import { applyPlan, type Changes } from './changes.ts'
import { judge, touching } from './filter-results.ts'
import type { LintOptions } from './lint.ts'
import { openWorkspace } from './workspace.ts'

export interface FixOptions extends Omit<LintOptions, 'staged' | 'preCommit'> {
  /** Also make the fixes that deserve a look. */
  unsafe?: boolean
  /** Write nothing. A repository in memory is never written. */
  dryRun?: boolean
}

export interface FixResult extends Changes {
  /** The findings that are left after the fixes. */
  remaining: LintResult
}

/** Makes the fixes by which no tool loses a rule and no error appears. */
export async function fix(options: FixOptions = {}): Promise<FixResult> {
  const workspace = await openWorkspace(options, options.paths ?? [])
  const bases = basesOf(workspace, options)
  const { plan, ...changes } = applyPlan(workspace, options, (frozen) =>
    planFixes(new Draft(workspace.tree), workspace.setup, {
      unsafe: options.unsafe === true,
      select: (each) => touching(workspace, newSince(workspace, each, bases)),
      frozen,
    }),
  )
  const remaining = judge(workspace, plan.outcome, bases)
  workspace.close()
  return { ...changes, remaining }
}
