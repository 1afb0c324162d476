import { TOOLS } from '../agents/all-tools.ts'
import { asAccepted, BASELINE_NAME, formatBaseline, readBaseline } from '../engine/baseline.ts'
import { check, repositoryOf } from '../engine/check.ts'
import type { LintResult } from '../engine/result.ts'
import { Draft, obstacleOf, type FileChange } from '../fix/draft.ts'
import { Guard } from '../fix/guard.ts'
import { initFixes } from '../fix/init.ts'
import { planFixes, type Plan } from '../fix/plan.ts'
import { hindranceTo, writeChanges } from '../fix/write.ts'
import { formatPatch } from '../report/patch.ts'
import { UsageError } from '../text/usage-error.ts'
import { isWithin } from '../tree/paths.ts'
import { basesOf, judge, newSince, touching, type LintOptions } from './lint.ts'
import { openWorkspace, type CommonOptions, type Workspace } from './workspace.ts'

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

function describe(applied: string[], changes: readonly FileChange[]): Changes {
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
function carryOut(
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

/** Accepts today's findings. Entries for rules, tools and paths that this run leaves out are kept. Returns how many there are. */
export async function writeBaseline(
  options: Omit<FixOptions, 'unsafe' | 'dryRun' | 'base' | 'since'> = {},
): Promise<number> {
  const workspace = await openWorkspace(options, options.paths ?? [])
  const { tree, setup, paths } = workspace
  workspace.checkout('writing a baseline')
  const narrowed = options.rules?.length || options.tools?.length || paths.some((path) => path !== '')
  const stored = narrowed ? readBaseline(tree) : []
  const outcome = check(tree, setup, stored)
  const inPaths = (path: string): boolean => paths.length === 0 || paths.some((each) => isWithin(each, path))
  const isStale = new Set(outcome.stale.filter(({ path }) => inPaths(path)))
  const fresh = touching(workspace, outcome.occurrences).filter(({ at }) => at.path !== BASELINE_NAME)
  const entries = [...stored.filter((entry) => !isStale.has(entry)), ...fresh.map(asAccepted)]
  if (tree.linkTarget(BASELINE_NAME) !== undefined)
    throw new UsageError(`${BASELINE_NAME} is a link, and we never write through one`)
  if (tree.isIgnored(BASELINE_NAME) && !tree.has(BASELINE_NAME))
    throw new UsageError(`git would ignore ${BASELINE_NAME}, so it would never be read`)
  const from = tree.has(BASELINE_NAME) ? BASELINE_NAME : undefined
  writeChanges(tree, [{ path: BASELINE_NAME, from, before: undefined, after: Buffer.from(formatBaseline(entries)) }])
  workspace.close()
  return entries.length
}
