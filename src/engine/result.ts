import type { ToolId } from '../agents/tool-id.ts'
import type { OnDemandFile } from '../repository/repository.ts'
import { compareText } from '../text/position.ts'
import { maskSecrets } from '../text/secrets.ts'
import { nameOf } from '../tree/paths.ts'
import { count, listOf } from '../util/wording.ts'
import type { Outcome, Setup } from './check.ts'
import { collapse, type Finding } from './finding.ts'
import type { Occurrence } from './occurrence.ts'
import { SEVERITIES, type Rule, type Severity } from '../rule/rule.ts'

export interface Summary {
  errors: number
  warnings: number
  notes: number
  /** Instruction files that were linted. */
  files: number
  /** What else was read. `pages` are those of skills, those that instructions point at, and those that the config includes. */
  skills: number
  subagents: number
  commands: number
  pages: number
  tools: ToolId[]
  /** Instruction files in folders that are not linted, and nested repositories. */
  skipped: number
  /** Occurrences that comments silence. */
  suppressed: number
  /** Occurrences that the baseline accepts. */
  baselined: number
  /** Findings left out because the base has them too. */
  older: number
}

/** What a change keeps out of the report by its own edits, at the levels that the base's config gives. */
export interface Silenced {
  by: 'config' | 'baseline' | 'comments'
  /** Findings that the base does not have. */
  introduced: Finding[]
  older: Finding[]
}

export interface LintResult {
  version: 1
  /** In the order of their places. */
  findings: Finding[]
  /** The same with the older findings, where a base was given. */
  allFindings: Finding[]
  summary: Summary
  /** The paths that `summary.skipped` counts. */
  skipped: string[]
  /** What was skipped or could not be judged, one sentence each. */
  notices: string[]
  /** Empty without a base. */
  silenced: Silenced[]
  /** The rules that ran. */
  rules: Pick<Rule, 'id' | 'severity' | 'summary' | 'why'>[]
}

export type FailOn = Severity | 'never'

export const FAIL_ON: readonly FailOn[] = [...SEVERITIES, 'never']

export const fails = ({ findings }: Pick<LintResult, 'findings'>, failOn: FailOn): boolean =>
  failOn !== 'never' && findings.some(({ severity }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn))

/** `fresh` is the part of `shown` that the base does not have. */
export function buildResult(outcome: Outcome, setup: Setup, shown: readonly Occurrence[], fresh = shown): LintResult {
  const { repository } = outcome
  const { inventory, tree } = repository
  const findings = collapse(fresh, repository)
  const isFresh = new Set(fresh)
  const older = shown.filter((each) => !isFresh.has(each))
  const having = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length
  const read = (kind: OnDemandFile['kind']): number =>
    repository.onDemandFiles.filter((file) => file.kind === kind).length
  const nested = tree.store.nestedRepositories().filter((folder) => !setup.policy.bringsBack(folder))
  const skipped = [...inventory.skipped.filter((path) => !/\.(?:jsonc?|toml)$/.test(nameOf(path))), ...nested]
  if (nested.length > 0 && repository.files.length + repository.onDemandFiles.length === 0)
    tree.notices.add(
      `This folder holds ${count(nested.length, 'repository', 'repositories')} (${listOf(nested, 3)}) and no instructions of its own; run agentsmd-check in each.`,
    )
  return {
    version: 1,
    findings,
    allFindings: fresh === shown ? findings : collapse(shown, repository),
    summary: {
      errors: having('error'),
      warnings: having('warning'),
      notes: having('note'),
      files: repository.files.length,
      skills: read('skill'),
      subagents: read('subagent'),
      commands: read('command'),
      pages: read('page') + read('skill-page'),
      tools: inventory.tools.map(({ id }) => id),
      skipped: skipped.length,
      suppressed: outcome.suppressed.size,
      baselined: outcome.accepted.length,
      older: collapse(older, repository).length,
    },
    skipped: skipped.map((path) => maskSecrets(path)),
    notices: [...tree.notices].map((notice) => maskSecrets(notice)).sort(compareText),
    silenced: [],
    rules: setup.rules
      .filter((rule) => setup.policy.runs(rule))
      .map(({ id, severity, summary, why }) => ({ id, severity, summary, why })),
  }
}
