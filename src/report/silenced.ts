import type { Finding } from '../engine/finding.ts'
import type { LintResult, Silenced } from '../engine/result.ts'
import { groupBy, unique } from '../util/collections.ts'
import { count, listOf } from '../util/wording.ts'
import { lineOf, worstFirst } from './finding-parts.ts'

const EDITED = { config: 'the config', baseline: 'the baseline', comments: 'suppression comments' }
const MAX_PLACES = 3

/** Every rule is named, so that one finding cannot hide among many. */
function listByRule(findings: Finding[]): string {
  const groups = groupBy(worstFirst({ findings, rules: [] }), ({ rule, severity }) => `${severity}[${rule}]`)
  const parts = [...groups].map(([kind, some]) => `${kind} at ${listOf(unique(some.map(lineOf)), MAX_PLACES)}`)
  return parts.join('; ')
}

function describe({ by, introduced, older }: Silenced): string {
  const parts = Object.entries({ new: introduced, older })
    .filter(([, findings]) => findings.length > 0)
    .map(([age, findings]) => `${count(findings.length, `${age} finding`)} (${listByRule(findings)})`)
  return `By editing ${EDITED[by]}, this change ${by === 'config' ? 'silences or lowers' : 'silences'} ${listOf(parts)}.`
}

/** One sentence for each kind of edit. */
export const silencedLines = ({ silenced }: Pick<LintResult, 'silenced'>): string[] => silenced.map(describe)

/** All that a format says about the run itself. */
export const allNotices = (result: Pick<LintResult, 'silenced' | 'notices'>): string[] => [
  ...silencedLines(result),
  ...result.notices,
]
