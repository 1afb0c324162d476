import { loaderEvidence } from '../agents/evidence.ts'
import { takeInventory, type Inventory } from '../agents/inventory.ts'
import type { InstructionFile, Repository } from '../repository/repository.ts'
import type { ToolId } from '../agents/tool-id.ts'
import type { LoaderEnvironment } from '../agents/tool.ts'
import type { History } from '../history/history.ts'
import { getOrInsert, groupBy } from '../util/collections.ts'
import { UsageError } from '../util/usage-error.ts'
import { messageOf } from '../util/wording.ts'
import type { Place } from '../text/position.ts'
import type { Tree } from '../tree/tree.ts'
import type { BaselineEntry } from './baseline.ts'
import { withoutConfirmations } from './confirmations.ts'
import type { Policy } from './config.ts'
import type { Documents } from '../repository/documents.ts'
import { identityOf, inOrder, numbered, subtract, type Occurrence } from './occurrence.ts'
import { openRepository } from '../repository/open-repository.ts'
import type { UnusedDirectives, Report, Rule, Severity } from '../rule/rule.ts'
import { isRepeatedContext } from '../repository/split-pages.ts'
import { Suppressions } from './suppressions.ts'

export interface Progress {
  step: 'files' | 'rules'
  done: number
  total: number
}

/** Every input of a run but the tree. */
export interface Setup {
  rules: readonly Rule[]
  policy: Policy
  /** Those that the user listed. */
  tools: readonly ToolId[] | undefined
  machine: Pick<LoaderEnvironment, 'home' | 'env' | 'remote'>
  documents: Documents
  history: History
  onProgress?: (progress: Progress) => void
}

export interface Outcome {
  repository: Repository
  /** Sorted, and not yet collapsed. */
  occurrences: Occurrence[]
  /** What the baseline accepts. */
  accepted: Occurrence[]
  /** Entries of the baseline that should have matched and did not. */
  stale: BaselineEntry[]
  /** Each with the comments that silence it. */
  suppressed: Map<Occurrence, Place[]>
}

/** A tree with its inventory, before any loader has run. */
export interface View {
  environment: LoaderEnvironment
  inventory: Inventory
}

export function lookAt(tree: Tree, setup: Setup): View {
  const budgets = setup.policy.config.budgets ?? {}
  const environment: LoaderEnvironment = {
    ...setup.machine,
    tree,
    budgets,
    documentOf: (source) => setup.documents.of(source),
  }
  return { environment, inventory: takeInventory(environment, setup.tools, setup.policy.skips) }
}

export function repositoryOf(tree: Tree, setup: Setup): Repository {
  const { environment, inventory } = lookAt(tree, setup)
  return { ...openRepository(environment, inventory, setup.documents, setup.policy), history: setup.history }
}

type Baseline = readonly (BaselineEntry & UnusedDirectives['baseline'][number])[]

/** The rules that run on a tree. Each runs when it is first asked for its reports. */
interface Run {
  repository: Repository
  running: readonly Rule[]
  reportsOf: (rule: Rule) => Report[]
}

/** Runs the rules on one tree. */
export const check = (tree: Tree, setup: Setup, baseline: Baseline = []): Outcome =>
  finishRun(startRun(tree, setup), setup, baseline)

/** The same for the first tree of a run: git reads the log while all that needs no history is done. */
export async function checkFirst(tree: Tree, setup: Setup, baseline: Baseline): Promise<Outcome> {
  const usesHistory = setup.rules.some((rule) => rule.usesHistory && setup.policy.runs(rule))
  const reading = usesHistory ? setup.history.readAhead() : undefined
  const run = startRun(tree, setup)
  for (const rule of run.running) if (!rule.usesHistory) run.reportsOf(rule)
  await reading
  return finishRun(run, setup, baseline)
}

function startRun(tree: Tree, setup: Setup): Run {
  const { policy, onProgress } = setup
  const repository = repositoryOf(tree, setup)
  const sources = repository.files.flatMap(({ via, source }) => (via === 'name' ? [source] : []))
  sources.forEach((source, index) => {
    setup.documents.of(source)
    onProgress?.({ step: 'files', done: index + 1, total: sources.length })
  })
  const running = setup.rules.filter((rule) => policy.runs(rule))
  const reports = new Map<Rule, Report[]>()
  const reportsOf = (rule: Rule): Report[] =>
    getOrInsert(reports, rule, () => {
      onProgress?.({ step: 'rules', done: reports.size, total: running.length })
      return runRule(rule, repository, policy)
    })
  return { repository, running, reportsOf }
}

function finishRun({ repository, running, reportsOf }: Run, setup: Setup, baseline: Baseline): Outcome {
  const { tree } = repository
  const { policy } = setup
  const applyConfig = (rule: Rule, reports: Iterable<Report> = []): Occurrence[] =>
    [...reports].flatMap((report) => toOccurrence(rule, report, repository, policy) ?? [])
  const reported = running.flatMap((rule) => applyConfig(rule, reportsOf(rule)))
  const suppressions = new Suppressions(repository)
  const suppressed = new Map<Occurrence, Place[]>()
  const kept = withoutConfirmations(withoutEchoes(reported), policy).filter((occurrence) => {
    const comments = suppressions.covering(occurrence.rule.id, occurrence)
    if (comments.length > 0) suppressed.set(occurrence, comments)
    return comments.length === 0
  })

  for (const notice of setup.history.notices) tree.notices.add(notice)
  const conclusive = running.filter(({ usesHistory }) => !(usesHistory && setup.history.isIncomplete))
  // A comment that names no rule is for all of them.
  const ran = (id: string | undefined, path: string): boolean =>
    id === undefined
      ? conclusive.length === setup.rules.length
      : conclusive.some((rule) => rule.id === id && !rule.checkUnusedDirectives && policy.levelAt(rule, path) !== 'off')
  const checkDirectives = (some: Partial<UnusedDirectives>): Occurrence[] =>
    running.flatMap((rule) =>
      applyConfig(rule, rule.checkUnusedDirectives?.({ suppressions: [], baseline: [], ...some })),
    )
  // With fewer tools than the config has, a finding may be missing only because its tool is.
  const complete = setup.tools === (policy.config.tools ?? undefined)
  const ids = setup.rules.map(({ id }) => id)
  const leftovers = suppressions.leftovers(ids, (id, path) => complete && ran(id, path))
  const unused = checkDirectives({ suppressions: leftovers }).filter(
    (each) => suppressions.covering(each.rule.id, each).length === 0,
  )
  const all = numbered([...kept, ...unused])
  const { fresh, unmatched } = subtract(all, baseline, tree)
  const stale = unmatched.filter(({ rule }) => complete && conclusive.some(({ id }) => id === rule))
  const isFresh = new Set(fresh)
  return {
    repository,
    occurrences: [...fresh, ...numbered(checkDirectives({ baseline: stale }))].sort(inOrder),
    stale,
    accepted: all.filter((each) => !isFresh.has(each)),
    suppressed,
  }
}

function runRule(rule: Rule, repository: Repository, policy: Policy): Report[] {
  try {
    return [...(rule.check?.(repository, policy.optionsOf(rule)) ?? [])]
  } catch (error) {
    throw error instanceof UsageError ? error : new Error(`${rule.id}: ${messageOf(error)}`, { cause: error })
  }
}

/** What is uncertain is at most a warning. */
const ownSeverity = (rule: Rule, { severity = rule.severity }: Report, isUncertain: boolean): Severity =>
  isUncertain && severity === 'error' ? 'warning' : severity

const textAt = (tree: Tree, file: InstructionFile | undefined, at: Place): string =>
  (file?.source ?? tree.source(at.path))?.textAt(at) ?? ''

function toOccurrence(rule: Rule, report: Report, repository: Repository, policy: Policy): Occurrence | undefined {
  const { path } = report.at
  const onDemand = repository.onDemandAt(path)
  const file = repository.fileAt(path) ?? onDemand
  const evidence = loaderEvidence(report.tools)
  const isUncertain = evidence.unrecorded || (onDemand !== undefined && !report.certain)
  const severity = policy.levelAt(rule, file?.partOf?.path ?? path, ownSeverity(rule, report, isUncertain))
  if (severity === 'off' || (!file && policy.skips(path))) return undefined
  if (!report.wholeFile && isRepeatedContext(repository, report.at)) return undefined
  const identity = identityOf(rule, report.key ?? textAt(repository.tree, file, report.at))
  const notes = [...(report.notes ?? []), ...evidence.notes]
  return { ...report, rule, severity, notes, tools: report.tools ?? file?.tools ?? [], identity, fingerprint: identity }
}

/** Where two rules see one cause, drops the report of the one that yields. */
function withoutEchoes(occurrences: readonly Occurrence[]): Occurrence[] {
  const causes = new Map<string, Set<string>>()
  for (const [id, ofRule] of groupBy(occurrences, ({ rule }) => rule.id)) {
    causes.set(id, new Set(ofRule.flatMap((each) => each.causes ?? [])))
  }
  return occurrences.filter(
    ({ rule, causes: own = [] }) => !rule.yieldsTo?.some((id) => own.some((cause) => causes.get(id)?.has(cause))),
  )
}
