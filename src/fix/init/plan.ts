// Plans `init`: the tools' own files, then rule files, else a first AGENTS.md, and the bridges that each needs.
import { repositoryOf, type Outcome, type Setup } from '../../engine/check.ts'
import type { Occurrence } from '../../engine/occurrence.ts'
import type { Repository } from '../../repository/repository.ts'
import { pathsOfFix, type Fix } from '../../text/fix.ts'
import { child } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { UsageError } from '../../util/usage-error.ts'
import { Draft } from '../draft.ts'
import { Guard } from '../guard.ts'
import { describeFix, fixBlocker, planFixes, tryFixes, type FixPlanOptions } from '../plan.ts'
import { firstCrossedAnchor } from './anchors.ts'
import { listCommands } from './commands.ts'
import { moveFixes } from './move.ts'
import { findOwnFiles, findRuleFiles, type MoveSource, type Sources } from './sources.ts'
import { STARTER_NOTICE, starterFix } from './starter.ts'

export interface InitPlanOptions extends Pick<FixPlanOptions, 'frozen'> {
  ruleFiles: boolean
}

export interface InitPlan {
  draft: Draft
  applied: string[]
  /** Absent where nothing changes. */
  outcome?: Outcome
  /** Why files stay as they are. */
  skipped: string[]
  notices: string[]
}

type Trial = ReturnType<typeof tryFixes>

const SIZE_RULES = ['byte-budget', 'context-size']
const MAKE_ROOM =
  '; to make room, run "agentsmd-check split" first, with a lower maxBytes for context-size if it moves too little'

const hasRootText = (tree: Tree): boolean => tree.has('AGENTS.md') && !tree.source('AGENTS.md')?.blank

const refuse = (why: string): never => {
  throw new UsageError(`nothing was changed: ${why}`)
}

class Planner {
  readonly plan: InitPlan
  readonly #setup: Setup
  readonly #options: InitPlanOptions
  /** The files whose text would pass a limit. */
  readonly #tooLarge = new Set<string>()
  #guard: Guard | undefined

  constructor(tree: Tree, setup: Setup, options: InitPlanOptions) {
    this.plan = { draft: new Draft(tree), applied: [], skipped: [], notices: [] }
    this.#setup = setup
    this.#options = options
  }

  /** Moves as many files as the guard allows. Returns why the first one of the root could not move. */
  move(find: (repository: Repository) => Sources): string | undefined {
    const repository = repositoryOf(this.plan.draft.tree, this.#setup)
    const { sources, skipped } = find(repository)
    this.plan.skipped.push(...skipped)
    let accepted: MoveSource[] = []
    let best: Trial | undefined
    let rootObjection: string | undefined
    // The files of one folder share their target, so each trial builds its fixes anew.
    const attempt = (part: readonly MoveSource[]): void => {
      const [first] = part
      if (!first) return
      const all = [...accepted, ...part]
      const tried = this.#try(moveFixes(repository, all))
      const crossed = 'draft' in tried ? firstCrossedAnchor(repository, tried.draft.tree, all) : undefined
      const trial: Trial = crossed ? { objection: crossed, newErrors: [] } : tried
      if ('draft' in trial) {
        accepted = all
        best = trial
      } else if (part.length > 1) {
        attempt(part.slice(0, part.length >> 1))
        attempt(part.slice(part.length >> 1))
      } else {
        const isTooLarge = trial.newErrors.some(({ rule }) => SIZE_RULES.includes(rule.id))
        if (isTooLarge) this.#tooLarge.add(first.file.path)
        const why = trial.objection + (isTooLarge ? MAKE_ROOM : '')
        if (first.folder === '') rootObjection ??= why
        this.plan.skipped.push(`${first.file.path} cannot move to ${child(first.folder, 'AGENTS.md')}: ${why}`)
      }
    }
    attempt(sources)
    if (best) this.#accept(best)
    this.plan.notices.push(...accepted.flatMap((source) => this.#staleReference(source) ?? []))
    // A rule now arrives through the bridge, even where that is an old one.
    this.plan.notices.push(...accepted.flatMap(({ isRule, tool }) => (isRule && tool.bridge?.caveat) || []))
    return rootObjection
  }

  writeStarter(): void {
    const { tree } = this.plan.draft
    const { environment } = repositoryOf(tree, this.#setup)
    const trial = this.#try([starterFix(environment, listCommands(tree))])
    if ('objection' in trial) refuse(trial.objection)
    this.#accept(trial)
    this.plan.notices.push(STARTER_NOTICE)
  }

  addBridges(): void {
    const { frozen } = this.#options
    // With a bridge in it, a file would count as done, and would not move after a split.
    const select = ({ occurrences }: Outcome): Occurrence[] =>
      occurrences.filter(({ fix }) => !fix || !pathsOfFix(fix).some((path) => this.#tooLarge.has(path)))
    const { draft, applied, outcome } = planFixes(this.plan.draft, this.#setup, { unsafe: false, select, frozen })
    Object.assign(this.plan, { draft, outcome })
    this.plan.applied.push(...applied)
    this.#guard = undefined
  }

  #try(fixes: Fix[]): Trial {
    const { draft } = this.plan
    const { frozen } = this.#options
    const blocker = fixes.map((fix) => fixBlocker(draft, fix, { frozen })).find(Boolean)
    if (blocker) return { objection: blocker, newErrors: [] }
    return tryFixes(draft, (this.#guard ??= new Guard(draft.tree, this.#setup)), fixes, { frozen, unsafe: false })
  }

  #accept(trial: Trial): void {
    if ('objection' in trial) return
    this.plan.draft = trial.draft
    this.plan.applied.push(...trial.fixes.map(describeFix))
    this.#guard = undefined
  }

  /** An AGENTS.md may send its reader to the file whose text it now has. */
  #staleReference({ file, folder }: MoveSource): string | undefined {
    const path = child(folder, 'AGENTS.md')
    const name = file.path.slice(path.length - 'AGENTS.md'.length)
    const source = this.plan.draft.tree.source(path)
    const offset = file.path.startsWith(folder) ? (source?.text.indexOf(name) ?? -1) : -1
    if (!source || offset === -1) return undefined
    return `${path}:${source.lineOf(offset)} mentions ${name}, whose shared text has moved; check that the line still holds.`
  }
}

/** Throws where the root has no AGENTS.md and can get none. */
export function planInit(tree: Tree, setup: Setup, options: InitPlanOptions): InitPlan {
  const planner = new Planner(tree, setup, options)
  const { plan } = planner
  const before = repositoryOf(tree, setup)
  const objection = planner.move(findOwnFiles)
  if (objection !== undefined && !hasRootText(plan.draft.tree)) refuse(objection)
  // A first AGENTS.md would stand beside the instructions that could not be moved, and rival them.
  const hasRival = plan.skipped.length > 0 && rootHasOwnText(before)
  if (options.ruleFiles) {
    // A tool keeps a rule that moves only if it gets the AGENTS.md.
    planner.addBridges()
    planner.move(findRuleFiles)
  }
  if (!hasRootText(plan.draft.tree) && !hasRival) planner.writeStarter()
  if (plan.applied.length > 0) planner.addBridges()
  plan.skipped.push(...(plan.outcome?.occurrences.flatMap(({ manual }) => manual ?? []) ?? []))
  for (const { key, message, help } of plan.outcome?.occurrences ?? [])
    if (key?.endsWith(' opt-in')) plan.notices.push(`${message}; ${help}.`)
  const inUse = plan.outcome?.repository.inventory.tools ?? before.inventory.tools
  for (const { id, name } of before.inventory.tools.filter((tool) => !inUse.includes(tool)))
    plan.notices.push(`No file shows any more that ${name} is in use; to keep it checked, list ${id} under "tools".`)
  return plan
}

const rootHasOwnText = ({ inventory, fileAt }: Repository): boolean =>
  inventory.tools.some(({ ownFiles = [] }) => ownFiles.some((name) => fileAt(name)?.source.blank === false))
