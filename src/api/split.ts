import { Draft } from '../fix/draft.ts'
import { splitGuides, type SplitOutcome } from '../fix/split/index.ts'
import { isOver, limitsOf, needsRoom, type Limit } from '../fix/split/limits.ts'
import { describeMove, DEFAULT_FOLDER } from '../fix/split/names.ts'
import { folderLabel } from '../tree/paths.ts'
import { groupBy, sum, unique } from '../util/collections.ts'
import { UsageError } from '../util/usage-error.ts'
import { count, listOf } from '../util/wording.ts'
import { applyPlan, type Changes } from './changes.ts'
import { openWorkspace, type CommonOptions } from './workspace.ts'

export interface SplitOptions extends Omit<CommonOptions, 'rules'> {
  /** Where pages go: a path from each guide's folder, or with a leading slash from the root. By default `agent-docs`. */
  folder?: string
  /** Write nothing. A repository in memory is never written. */
  dryRun?: boolean
}

/** Files that share a budget, or one file with a limit of its own. */
export interface SplitChain {
  /** Who sets the limit and where, such as "Codex in api/". */
  name: string
  files: string[]
  unit: 'byte' | 'line'
  before: number
  after: number
  max: number
}

export interface SplitResult extends Changes {
  /** `line` is where the text began in the guide. */
  moves: { from: string; line: number; heading: string; to: string; bytes: number }[]
  /** Those that needed room. */
  chains: SplitChain[]
  /** Whether every limit holds afterwards. If not, `notices` says why. */
  fits: boolean
}

function nameOf({ kind, tool, cwd, sources, setting }: Limit): string {
  if (kind === 'chain') return `${tool?.name} ${cwd === '' ? 'at' : 'in'} ${folderLabel(cwd)}`
  return `${sources[0]?.path} for ${tool?.name ?? setting}`
}

function whyUnfit(limit: Limit, blocked: SplitOutcome['blocked']): string {
  const fixed = unique(limit.sources.flatMap(({ path }) => (blocked.has(path) ? [path] : [])))
  const cause =
    fixed.length > 0
      ? `${listOf(fixed, 3)} may not change`
      : 'the rest cannot move (imports, generated blocks, headings and text too short for a page)'
  return `${nameOf(limit)} is still ${count(limit.size - limit.max, limit.measure)} over: ${cause}.`
}

/** For each tool whose own budget was passed, the setting that would do in place of a split. */
function otherRemedies(limits: readonly Limit[]): string[] {
  const raisable = limits.filter(
    (limit) => isOver(limit) && limit.tool && limit.setting === limit.tool.budgetSetting && limit.setting,
  )
  return [...groupBy(raisable, ({ setting }) => setting)].map(([setting, all]) => {
    const most = all.reduce((largest, { size }) => Math.max(largest, size), 0)
    return `The other remedy: raise ${setting} to ${most} or more. ${all[0].tool?.name} then spends that much context on every request.`
  })
}

/** Moves text from the guides to linked pages, until no tool cuts any and every budget and cap has room. */
export async function split({ folder = DEFAULT_FOLDER, ...options }: SplitOptions = {}): Promise<SplitResult> {
  const slashed = folder.replaceAll('\\', '/')
  if (slashed.trim() === '' || /(?:^|\/)\.\.(?:\/|$)|[:*?"<>|\p{Cc}]/u.test(slashed))
    throw new UsageError(
      `the folder "${folder}" must be a plain path without "..", from each guide or (after a /) from the root`,
    )
  const workspace = await openWorkspace(options, [])
  const { plan, ...changes } = applyPlan(workspace, options, (frozen) => {
    const outcome = splitGuides(new Draft(workspace.tree), workspace.setup, slashed, frozen)
    const applied = outcome.pages.map(({ guide, move, path }) => `move ${describeMove(guide.outline, move)} to ${path}`)
    return { ...outcome, applied }
  })
  workspace.close()
  const [before, after] = [limitsOf(plan.before).filter(needsRoom), limitsOf(plan.after)]
  const sizes = new Map(after.map(({ id, size }) => [id, size]))
  const unfit = after.filter(isOver)
  return {
    ...changes,
    notices: [
      ...unique([...plan.blocked.values()]).map((why) => `Skipped: ${why}.`),
      ...changes.notices.filter((notice) => !notice.startsWith('Skipped: ')),
      ...unfit.map((limit) => whyUnfit(limit, plan.blocked)),
      ...otherRemedies(before),
    ],
    moves: plan.pages.map(({ guide: { outline }, move: { section, blocks }, path }) => ({
      from: outline.source.path,
      line: outline.source.lineOf(blocks[0]?.start ?? 0),
      heading: section.name,
      to: path,
      bytes: sum(blocks, ({ size }) => size.byte),
    })),
    chains: before.map((limit) => ({
      name: nameOf(limit),
      files: limit.sources.map(({ path }) => path),
      unit: limit.measure,
      before: limit.size,
      // A file that is no longer cut has no limit in sight.
      after: sizes.get(limit.id) ?? sum(limit.sources, ({ path }) => plan.after.tree.source(path)?.bytes ?? 0),
      max: limit.max,
    })),
    fits: unfit.length === 0,
  }
}
