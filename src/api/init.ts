import { repositoryOf } from '../engine/check.ts'
import { Draft } from '../fix/draft.ts'
import { Guard } from '../fix/guard.ts'
import { initFixes } from '../fix/init.ts'
import { fixBlocker, planFixes, describeFix, tryFixes } from '../fix/plan.ts'
import { removeTemporaries } from '../fix/write.ts'
import { unique } from '../util/collections.ts'
import { UsageError } from '../util/usage-error.ts'
import { applyPlan, type Changes } from './changes.ts'
import { openWorkspace, type CommonOptions } from './workspace.ts'

/** Moves a repository to AGENTS.md as its one source, or writes a first one. It never overwrites text. */
export async function init(options: CommonOptions & { dryRun?: boolean } = {}): Promise<Changes> {
  const workspace = await openWorkspace({ ...options, rules: ['missing-bridge'] }, [])
  const { tree, setup } = workspace
  const existing = tree
    .list('')
    .find((name) => /^agents\.md$/i.test(name) && !(name === 'AGENTS.md' && tree.source(name)?.blank))
  if (existing !== undefined) {
    const next =
      existing === 'AGENTS.md'
        ? '"agentsmd-check --fix" adds any missing bridge'
        : '"agentsmd-check --fix --unsafe" renames it'
    if (!options.files && !options.dryRun) removeTemporaries(tree, [])
    const notice = `${existing} exists already, so there is nothing to set up; ${next}.`
    return { applied: [], files: {}, patch: '', notices: [notice] }
  }
  const { fixes, skipped } = initFixes(repositoryOf(tree, setup))
  const { plan, ...done } = applyPlan(workspace, options, (frozen) => {
    const start = new Draft(tree)
    const blocker = fixes.map((each) => fixBlocker(start, each, { frozen })).find(Boolean)
    const trial = blocker
      ? { objection: blocker }
      : tryFixes(start, new Guard(tree, setup), fixes, { frozen, unsafe: false })
    if ('objection' in trial) throw new UsageError(`nothing was changed: ${trial.objection}`)
    const bridges = planFixes(trial.draft, setup, { unsafe: false, select: ({ occurrences }) => occurrences, frozen })
    return { ...bridges, applied: [...trial.fixes.map(describeFix), ...bridges.applied] }
  })
  workspace.close()
  const left = unique([...skipped, ...plan.outcome.occurrences.flatMap(({ manual }) => manual ?? [])])
  return { ...done, notices: [...left.map((why) => `Skipped: ${why}.`), ...done.notices] }
}
