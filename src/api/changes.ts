import { TOOLS } from '../agents/all-tools.ts'
import type { Outcome } from '../engine/check.ts'
import type { FileChange } from '../fix/draft.ts'
import type { Plan, Wishes } from '../fix/plan.ts'
import { hindranceTo, writeChanges } from '../fix/write.ts'
import { formatPatch } from '../report/patch.ts'
import { isWithin, nameOf } from '../tree/paths.ts'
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

/** What a user should know of each tool that gets an import bridge. */
function caveatsOf(changes: readonly FileChange[]): string[] {
  const imports = (data?: Uint8Array): boolean =>
    /(?:^|\s)@[./]*AGENTS\.md(?!\S)/.test(Buffer.from(data ?? []).toString())
  const names = changes.flatMap(({ path, before, after }) => (imports(after) && !imports(before) ? [nameOf(path)] : []))
  return TOOLS.flatMap(({ bridge }) => (bridge?.caveat && names.includes(bridge.name) ? [bridge.caveat] : []))
}

/** Plans again without any file that cannot be written or has changed meanwhile, then writes the rest. */
export function carryOut(
  workspace: Workspace,
  { dryRun, files: inMemory }: CommonOptions & { dryRun?: boolean },
  plan: (frozen: Wishes['frozen']) => Plan,
): Changes & { outcome: Outcome } {
  const { tree } = workspace
  const write = !dryRun && !inMemory
  const frozen = new Map<string, string>()
  for (;;) {
    const { draft, applied, outcome } = plan((path) => frozen.get(path))
    const { changes } = draft
    const known = frozen.size
    for (const change of write ? changes : []) {
      const hindrance = hindranceTo(tree, change)
      if (hindrance) frozen.set(change.path, hindrance)
    }
    if (frozen.size > known) continue
    if (write) writeChanges(tree, changes)
    const files: Changes['files'] = {}
    for (const { path, from = path, after = null } of changes) {
      // A rename empties the old name.
      files[from] = null
      files[path] = after
    }
    const notices = [...[...frozen.values()].map((why) => `Skipped: ${why}.`), ...caveatsOf(changes)]
    if (dryRun && Object.keys(files).some((path) => !isWithin(workspace.pathOf('.'), path)))
      notices.push('Run git apply at the repository root: in a subfolder it passes over the files outside.')
    return { applied, files, patch: formatPatch(changes), notices, outcome }
  }
}
