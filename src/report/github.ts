import type { Finding } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { count } from '../util/wording.ts'
import { byCause, byRule, describeCause, lineOf, messageSentences, otherLines } from './finding-parts.ts'
import { limitNotes, type NoteOptions } from './notes.ts'
import { visible, withoutCommands } from './plain.ts'
import { silencedLines } from './silenced.ts'
import { summaryLines } from './summary-line.ts'

const MAX_RELATED = 10

const escapeData = (text: string): string => text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A')
const escapeProperty = (text: string): string => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C')

/** GitHub shows ten of each level, so a rule's findings with one cause share one. */
function annotation([finding, ...alike]: [Finding, ...Finding[]]): string {
  const { severity, rule, cause } = finding
  const { path, line, endLine, column, endColumn } = cause ?? finding
  const columns = line === endLine ? { col: column, endColumn } : {}
  const properties = Object.entries({
    title: `agentsmd-check: ${rule}`,
    file: visible(path),
    line,
    endLine,
    ...columns,
  })
  const others = [
    ...alike.map((each) => ({ ...each, label: each.message })),
    ...otherLines(finding).filter((place) => !cause || lineOf(place) !== lineOf(cause)),
  ]
  const related = others.slice(0, MAX_RELATED).map((place) => `${lineOf(place)} ${place.label}`.trimEnd())
  const rest = others.length > MAX_RELATED ? [`and ${count(others.length - MAX_RELATED, 'more place')}`] : []
  // GitHub cuts a long message, so the places come last.
  const sentences = cause
    ? [finding.message, describeCause(cause), `affects ${lineOf(finding)} ${finding.label}`.trimEnd(), ...finding.notes]
    : messageSentences(finding)
  const body = [...sentences, `help: ${finding.help}`, ...related, ...rest].map(visible).join('\n')
  const head = properties.map(([key, value]) => `${key}=${escapeProperty(String(value))}`).join(',')
  return `::${severity === 'note' ? 'notice' : severity} ${withoutCommands(`${head}::${escapeData(body)}`)}`
}

/** A remark about the run itself. */
const aboutRun =
  (level: 'warning' | 'notice') =>
  (text: string): string =>
    `::${level} title=agentsmd-check::${withoutCommands(escapeData(visible(text)))}`

/** Worst first. */
export function formatGithub(result: LintResult, options: NoteOptions = {}): string {
  const { shown, rest } = limitNotes(result, options)
  const silenced = silencedLines(result).map(aboutRun('warning'))
  const notices = result.notices.map(aboutRun('notice'))
  const closing = [...rest, ...summaryLines(result)].map(withoutCommands)
  return [...silenced, ...byCause(shown).flatMap(byRule).map(annotation), ...notices, ...closing, ''].join('\n')
}
