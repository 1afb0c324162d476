import { repositoryOf } from '../engine/check.ts'
import { Draft, obstacleOf } from '../fix/draft.ts'
import { Guard } from '../fix/guard.ts'
import { initFixes } from '../fix/init.ts'
import { planFixes } from '../fix/plan.ts'
import { UsageError } from '../text/usage-error.ts'
import { carryOut, describe, type Changes } from './fix.ts'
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
    return { ...describe([], []), notices: [`${existing} exists already, so there is nothing to set up; ${next}.`] }
  }
  const fixes = initFixes(repositoryOf(tree, setup))
  const wanted = fixes.flatMap((each) => each.changes)
  const refuse = (why: string | undefined): void => {
    if (why) throw new UsageError(`nothing was changed: ${why}`)
  }
  for (const each of fixes) refuse(obstacleOf(tree, each))
  const draft = new Draft(tree).with(wanted)
  refuse(new Guard(tree, setup).loss(draft.tree, wanted))
  const write = !options.dryRun && !options.files
  const [, changes] = carryOut(workspace, write, (frozen) => {
    for (const { path } of draft.changes) refuse(frozen(path))
    const plan = planFixes(draft, setup, { unsafe: false, select: ({ occurrences }) => occurrences, frozen })
    return { ...plan, applied: [...fixes.map(({ title }) => title), ...plan.applied] }
  })
  workspace.close()
  return changes
}
