// What the formats share.
import type { Finding, Located } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { SEVERITIES } from '../rule/rule.ts'
import { comparePlaces, type Place } from '../text/position.ts'
import { isOutside, isUrl, networkShareOf } from '../tree/paths.ts'
import { encodeNames } from '../tree/raw-names.ts'
import { groupBy } from '../util/collections.ts'

/** Most severe first, then in the order of the rules, then by place. */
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

export const describeCause = ({ label }: Located): string => `this change ${label}`

export const lineOf = ({ path, line }: Place): string => `${path}:${line}`

/** The other places for a format that names no columns: one for each line, and none on the finding's own. */
export const otherLines = (finding: Finding): Located[] =>
  [...groupBy(finding.related, lineOf)].flatMap(([line, [first]]) => (line === lineOf(finding) ? [] : [first]))

export function toUri(path: string): string {
  if (isUrl(path) && URL.canParse(path)) return new URL(path).href
  const encoded = encodeNames(path)
    .toString('latin1')
    .replace(/[^\w/.!~*'()-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)
  if (networkShareOf(path)) return `file:${encoded}`
  return isOutside(path) ? `file:///${encoded.replace(/^\//, '').replace(/^(\w)%3A/, '$1:')}` : encoded
}

/** Findings that the same changed lines brought about, together. One without a cause stands alone. */
export const byCause = (findings: readonly Finding[]): [Finding, ...Finding[]][] => [
  ...groupBy(findings, (each) => (each.cause ? lineOf(each.cause) : each)).values(),
]

/** For each rule, its first finding and then its others. */
export const byRule = (findings: readonly Finding[]): [Finding, ...Finding[]][] => [
  ...groupBy(findings, ({ rule }) => rule).values(),
]
