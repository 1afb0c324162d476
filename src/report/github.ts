import type { Finding } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { count } from '../util/wording.ts'
import { lineOf, messageSentences, otherLines } from './finding-parts.ts'
import { limitNotes, type NoteOptions } from './notes.ts'
import { visible, withoutCommands } from './plain.ts'
import { summaryLines } from './summary-line.ts'

const MAX_RELATED = 10

const escapeData = (text: string): string => text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A')
const escapeProperty = (text: string): string => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C')

function annotationOf(finding: Finding): string {
  const { severity, rule, path, line, endLine, column, endColumn } = finding
  const columns = line === endLine ? { col: column, endColumn } : {}
  const properties = Object.entries({
    title: `agentsmd-check: ${rule}`,
    file: visible(path),
    line,
    endLine,
    ...columns,
  })
  const others = otherLines(finding)
  const related = others.slice(0, MAX_RELATED).map((place) => `${lineOf(place)} ${place.label}`.trimEnd())
  const rest = others.length > MAX_RELATED ? [`and ${count(others.length - MAX_RELATED, 'more place')}`] : []
  // GitHub cuts a long message, so the places come last.
  const body = [...messageSentences(finding), `help: ${finding.help}`, ...related, ...rest].map(visible).join('\n')
  const head = properties.map(([key, value]) => `${key}=${escapeProperty(String(value))}`).join(',')
  return `::${severity === 'note' ? 'notice' : severity} ${withoutCommands(`${head}::${escapeData(body)}`)}`
}

/** A remark about the run itself. */
const formatNotice = (notice: string): string =>
  `::notice title=agentsmd-check::${withoutCommands(escapeData(visible(notice)))}`

/** Worst first, since GitHub shows only ten annotations of each level. */
export function formatGithub(result: LintResult, options: NoteOptions = {}): string {
  const { shown, rest } = limitNotes(result, options)
  const closing = [...rest, ...summaryLines(result)].map(withoutCommands)
  return [...shown.map(annotationOf), ...result.notices.map(formatNotice), ...closing, ''].join('\n')
}
