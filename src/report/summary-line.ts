import { TOOLS } from '../agents/all-tools.ts'
import type { LintResult } from '../engine/result.ts'
import { visible } from './plain.ts'
import { count, listOf, thousands } from '../util/wording.ts'

const MAX_TOOLS = 5

/** The closing sentences of a report for people. */
export function summaryLines({ summary, findings, skipped }: LintResult): string[] {
  const { errors, warnings, notes, files, suppressed, baselined, older } = summary
  const having = (counts: [number, string][]): string[] => counts.flatMap(([value, text]) => (value > 0 ? [text] : []))
  const totals = having([
    [errors, count(errors, 'error')],
    [warnings, count(warnings, 'warning')],
    [notes, count(notes, 'note')],
  ])
  const tools = listOf(
    TOOLS.filter(({ id }) => summary.tools.includes(id)).map(({ name }) => name),
    MAX_TOOLS,
  )
  const verdict = totals.length > 0 ? listOf(totals) : older + baselined > 0 ? 'No new findings' : 'No findings'
  const leftOut = having([
    [older, count(older, 'older finding')],
    [baselined, `${thousands(baselined)} in the baseline`],
    [suppressed, `${thousands(suppressed)} suppressed`],
  ])
  const [safe = 0, unsafe = 0] = ['safe', 'unsafe'].map(
    (kind) => findings.filter(({ fixable }) => fixable === kind).length,
  )
  const fixable = having([
    [safe, `${thousands(safe)} fixable with --fix`],
    [unsafe, `${thousands(unsafe)} ${safe > 0 ? 'more' : 'fixable'} with --fix --unsafe`],
  ])
  const onDemand = having(
    (['skill', 'subagent', 'command', 'page'] as const).map((kind) => [
      summary[`${kind}s`],
      count(summary[`${kind}s`], kind),
    ]),
  )
  const read = files > 0 || onDemand.length === 0 ? [count(files, 'instruction file'), ...onDemand] : onDemand
  const nothing = files + onDemand.length === 0 && findings.length + leftOut.length === 0
  const empty =
    skipped.length > 0
      ? 'Nothing was checked.'
      : 'No instruction files found. "agentsmd-check init" writes a first AGENTS.md.'
  return [
    nothing ? empty : `${verdict} in ${listOf(read)}${tools ? ` for ${tools}` : ''}.`,
    ...having([
      [fixable.length, `${fixable.join(', ')}.`],
      [leftOut.length, `Not shown: ${listOf(leftOut)}.`],
      [skipped.length, `Skipped ${listOf(skipped.map(visible), 2)}; "!pattern" under "ignore" brings one back.`],
    ]),
  ]
}
