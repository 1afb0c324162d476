import { TOOLS } from '../agents/all-tools.ts'
import type { LintResult } from '../engine/result.ts'
import { Draft, type FileChange } from '../fix/draft.ts'
import { planFixes, type Plan } from '../fix/plan.ts'
import { hindranceTo, writeChanges } from '../fix/write.ts'
import { formatPatch } from '../report/patch.ts'
import { basesOf, judge, newSince, touching, type LintOptions } from './lint.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

export interface FixOptions extends Omit<LintOptions, 'staged' | 'preCommit'> {
  /** Also make the fixes that deserve a look. */
  unsafe?: boolean
  /** Write nothing. A repository in memory is never written. */
  dryRun?: boolean
}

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

export interface FixResult extends Changes {
  /** The findings that are left after the fixes. */
  remaining: LintResult
}

export function describe(applied: string[], changes: readonly FileChange[]): Changes {
  const imports = (data?: Uint8Array): boolean => /^\ufeff?@[./]*AGENTS\.md/m.test(Buffer.from(data ?? []).toString())
  const addsImport = ({ before, after }: FileChange): boolean => imports(after) && !imports(before)
  const bridged = changes.filter(addsImport).map(({ path }) => `/${path}`)
  const entries = changes.flatMap(({ path, from, after }) => [
    ...(from === undefined ? [] : [[from, null] as const]),
    [path, after ?? null] as const,
  ])
  return {
    applied,
    files: Object.fromEntries(entries),
    patch: formatPatch(changes),
    notices: TOOLS.flatMap(({ bridge }) =>
      bridge?.caveat && bridged.some((path) => path.endsWith(`/${bridge.name}`)) ? [bridge.caveat] : [],
    ),
  }
}

/** Plans again without any file that cannot be written or has changed meanwhile, then writes the rest. */
export function carryOut(
  { tree }: Workspace,
  write: boolean,
  plan: (frozen: (path: string) => string | undefined) => Plan,
): [Plan, Changes] {
  const frozen = new Map<string, string>()
  for (;;) {
    const planned = plan((path) => frozen.get(path))
    const { changes } = planned.draft
    const known = frozen.size
    for (const change of write ? changes : []) {
      const hindrance = hindranceTo(tree, change)
      if (hindrance) frozen.set(change.path, hindrance)
    }
    if (frozen.size > known) continue
    if (write) writeChanges(tree, changes)
    const described = describe(planned.applied, changes)
    return [
      planned,
      { ...described, notices: [...[...frozen.values()].map((why) => `Skipped: ${why}.`), ...described.notices] },
    ]
  }
}

/** Makes the fixes by which no tool loses a rule and no error appears. */
export async function fix(options: FixOptions = {}): Promise<FixResult> {
  const workspace = await openWorkspace(options, options.paths ?? [])
  const bases = basesOf(workspace, options)
  const [{ outcome }, changes] = carryOut(workspace, !options.dryRun && !options.files, (frozen) =>
    planFixes(new Draft(workspace.tree), workspace.setup, {
      unsafe: options.unsafe === true,
      select: (each) => touching(workspace, newSince(workspace, each, bases)),
      frozen,
    }),
  )
  const remaining = judge(workspace, outcome, bases)
  workspace.close()
  return { ...changes, remaining }
}
