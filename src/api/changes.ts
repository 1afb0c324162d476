import { TOOLS } from '../agents/all-tools.ts'
import type { FileChange } from '../fix/draft.ts'
import { convertedPaths, ignoredPaths, objectFormat, needsGitMove } from '../fix/git-view.ts'
import { growthNotices } from '../fix/loading.ts'
import type { Plan, FixPlanOptions } from '../fix/plan.ts'
import { removeTemporaries, writeBlocker, writeChanges } from '../fix/write.ts'
import { formatPatch } from '../report/patch.ts'
import { isWithin, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { unique } from '../util/collections.ts'
import type { CommonOptions, Workspace } from './workspace.ts'

export interface Changes {
  /** What was done, or would be: one line for each fix. */
  applied: string[]
  /** The new content of each path, or null where it is deleted. */
  files: Record<string, Uint8Array | null>
  /** The same as a unified diff that `git apply` accepts. */
  patch: string
  /** What the user should know about the changes. */
  notices: string[]
}

type AnyPlan = Pick<Plan, 'draft' | 'applied'> & Partial<Plan>
type Planner<P> = (frozen: FixPlanOptions['frozen']) => P

/** What a user should know of each tool that gets an import bridge. */
function bridgeCaveats(changes: readonly FileChange[]): string[] {
  const imports = (data?: Uint8Array): boolean =>
    /(?:^|\s)@[./]*AGENTS\.md(?!\S)/.test(Buffer.from(data ?? []).toString())
  const names = changes.flatMap(({ path, before, after }) => (imports(after) && !imports(before) ? [nameOf(path)] : []))
  return TOOLS.flatMap(({ bridge }) => (bridge?.caveat && names.includes(bridge.name) ? [bridge.caveat] : []))
}

/** What a user must know to apply the patch. */
function patchAdvice({ tree, pathOf }: Workspace, changes: readonly FileChange[]): string[] {
  const reachesOut = changes.some(
    ({ path, from = path }) => !isWithin(pathOf('.'), path) || !isWithin(pathOf('.'), from),
  )
  return [
    ...(reachesOut ? ['Run git apply at the repository root: in a subfolder it passes over the files outside.'] : []),
    ...changes
      .filter(({ path, from = path }) => needsGitMove(tree, from, path))
      .map(
        ({ path }) => `Git ignores letter case here, so use git apply --index, or it will not see the name ${path}.`,
      ),
  ]
}

/** Plans again without any file that must not or cannot be written. A dry run meets the same blockers. */
function feasiblePlan<P extends AnyPlan>(
  tree: Tree,
  onDisk: boolean,
  plan: Planner<P>,
  frozen: Map<string, string>,
): P {
  const result = plan((path) => frozen.get(path))
  const changes = onDisk ? result.draft.changes : []
  const converted = convertedPaths(tree, unique(changes.flatMap(({ path, from = path }) => [from, path])))
  const ignored = ignoredPaths(
    tree,
    changes.flatMap(({ path, from }) => (from === path ? [] : [path])),
  )
  const known = frozen.size
  for (const change of changes) {
    const { path, from = path } = change
    const blocker = converted.get(from) ?? converted.get(path) ?? writeBlocker(tree, change)
    if (blocker || ignored.has(path)) frozen.set(path, blocker ?? `git would ignore ${path}`)
  }
  return frozen.size > known ? feasiblePlan(tree, onDisk, plan, frozen) : result
}

/** Plans the changes and, unless it is a dry run or the repository is in memory, writes them. */
export function applyPlan<P extends AnyPlan>(
  workspace: Workspace,
  { dryRun, files: inMemory }: CommonOptions & { dryRun?: boolean },
  planner: Planner<P>,
): Changes & { plan: P } {
  const { tree, setup } = workspace
  const frozen = new Map<string, string>()
  const plan = feasiblePlan(tree, !inMemory, planner, frozen)
  const { draft, applied, outcome } = plan
  const { changes } = draft
  if (!inMemory && !dryRun) removeTemporaries(tree, changes)
  const notices = [...frozen.values()].map((why) => `Skipped: ${why}.`)
  if (changes.length === 0) return { applied, files: {}, patch: '', notices, plan }
  if (outcome) notices.push(...growthNotices(tree, setup, outcome.repository), ...bridgeCaveats(changes))
  if (!inMemory && dryRun) notices.push(...patchAdvice(workspace, changes))
  if (!inMemory && !dryRun) writeChanges(tree, changes)
  const files: Changes['files'] = {}
  for (const { path, from = path, after = null } of changes) {
    // A rename empties the old name.
    files[from] = null
    files[path] = after
  }
  return { applied, files, patch: formatPatch(changes, inMemory ? 'sha1' : objectFormat(tree)), notices, plan }
}
