// What the formats share.
import type { Finding, Located } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { SEVERITIES } from '../rule/rule.ts'
import { comparePlaces, type Place } from '../text/position.ts'
import { groupBy } from '../util/collections.ts'

/** Gravest first, then in the order of the rules, then by place. */
export function worstFirst({ findings, rules }: Pick<LintResult, 'findings' | 'rules'>): Finding[] {
  const ids = rules.map(({ id }) => id)
  return findings.toSorted(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || ids.indexOf(a.rule) - ids.indexOf(b.rule),
  )
}

/** The message, what a frame would say under the marked text, and the notes. */
export const messageSentences = ({ message, label, notes }: Finding): [string, ...string[]] => [
  message,
  ...(label ? [label] : []),
  ...notes,
]

/** A collapsed finding lists its own place among the related ones. */
export const otherPlaces = (finding: Finding): Located[] =>
  finding.related.filter((place) => comparePlaces(place, finding) !== 0)

export const lineOf = ({ path, line }: Place): string => `${path}:${line}`

/** The other places for a format that names no columns: one for each line, and none on the finding's own. */
export const otherLines = (finding: Finding): Located[] =>
  [...groupBy(finding.related, lineOf)].flatMap(([line, [first]]) => (line === lineOf(finding) ? [] : [first]))
