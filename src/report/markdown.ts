import type { Finding } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { count, listOf } from '../util/wording.ts'
import { lineOf, messageSentences, otherLines, worstFirst } from './finding-parts.ts'
import { markdownText } from './plain.ts'
import { summaryLines } from './summary-line.ts'

const MAX_RELATED = 12

/** Cells are already escaped. Rows past `mostBytes` are counted instead. */
export function markdownTable(header: readonly string[], rows: readonly string[][], mostBytes: number): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`
  let bytes = 0
  const kept = rows.map(line).filter((row) => (bytes += Buffer.byteLength(row)) <= mostBytes)
  const rest = kept.length < rows.length ? `\n${count(rows.length - kept.length, 'more row')} did not fit.\n` : ''
  return line(header) + line(header.map(() => '---')) + kept.join('') + rest
}

function rowOf(finding: Finding): string[] {
  const others = otherLines(finding).map(lineOf)
  const related = others.length > 0 ? [`Related: ${listOf(others, MAX_RELATED)}`] : []
  const lines = [...messageSentences(finding), ...related, `Help: ${finding.help}`]
  return [
    finding.severity,
    markdownText(finding.rule),
    markdownText(lineOf(finding)),
    lines.map(markdownText).join('<br>'),
  ]
}

export function formatMarkdown(result: LintResult, mostBytes = Infinity): string {
  const rows = worstFirst(result).map(rowOf)
  const table = rows.length > 0 ? `\n${markdownTable(['Level', 'Rule', 'Place', 'Finding'], rows, mostBytes)}` : ''
  const notices = result.notices.map((notice) => `\n> ${markdownText(notice)}\n`).join('')
  return `## agentsmd-check\n\n${summaryLines(result).map(markdownText).join(' ')}\n${notices}${table}`
}
