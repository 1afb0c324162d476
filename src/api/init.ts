import { planInit } from '../fix/init/plan.ts'
import { removeTemporaries } from '../fix/write.ts'
import { unique } from '../util/collections.ts'
import { applyPlan, type Changes } from './changes.ts'
import { openWorkspace, type CommonOptions } from './workspace.ts'

export interface InitOptions extends CommonOptions {
  /** Also move the rule files that always load or cover exactly one folder. */
  ruleFiles?: boolean
  /** Write nothing. A repository in memory is never written. */
  dryRun?: boolean
}

const NOTHING_TO_MOVE =
  'AGENTS.md exists already, and no shared text is left to move; "agentsmd-check --fix" adds any missing bridge.'

/** Moves a repository to AGENTS.md as its one source, finishes such a move, or writes a first AGENTS.md. */
export async function init({ ruleFiles = false, ...options }: InitOptions = {}): Promise<Changes> {
  const workspace = await openWorkspace({ ...options, rules: ['missing-bridge'] }, [])
  const { tree, setup } = workspace
  const names = tree.list('').filter((name) => /^agents\.md$/i.test(name))
  if (names.length > 0 && !names.includes('AGENTS.md')) {
    if (!options.files && !options.dryRun) removeTemporaries(tree, [])
    const notice = `${names[0]} exists already, so there is nothing to set up; "agentsmd-check --fix --unsafe" renames it.`
    return { applied: [], files: {}, patch: '', notices: [notice] }
  }
  const { plan, ...done } = applyPlan(workspace, options, (frozen) => planInit(tree, setup, { frozen, ruleFiles }))
  workspace.close()
  const notices = unique([...plan.skipped.map((why) => `Skipped: ${why}.`), ...plan.notices, ...done.notices])
  return { ...done, notices: done.applied.length + notices.length > 0 ? notices : [NOTHING_TO_MOVE] }
}
