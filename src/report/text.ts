import type { Finding, Located } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import type { Severity } from '../rule/rule.ts'
import { count, listOf } from '../util/wording.ts'
import { describeCause, lineOf, otherLines, otherPlaces } from './finding-parts.ts'
import { limitNotes, type NoteOptions } from './notes.ts'
import { visible, withoutCommands } from './plain.ts'
import { allNotices } from './silenced.ts'
import { painter, widthOf, type Paint } from './style.ts'
import { summaryLines } from './summary-line.ts'

const MAX_FRAMES = 2
const MAX_LISTED = 12
const MAX_IN_LINE = 2

const shown = (text: string): string => visible(text.replaceAll('\t', '    ')).replaceAll('##[', '##\\[')
const where = ({ path, line, column }: Located): string => visible(`${path}:${line}${column > 1 ? `:${column}` : ''}`)

function frame(place: Located, corner: string, style: Severity | 'faint', paint: Paint): string[] {
  const { excerpt, label } = place
  const head = `  ${paint('faint', corner)} ${where(place)}`
  if (!excerpt?.text.trim()) return [label ? `${head}  ${paint(style, visible(label))}` : head]
  const { text, start, end } = excerpt
  const marks = (style === 'faint' ? '-' : '^').repeat(Math.max(1, widthOf(shown(text.slice(start, end)))))
  const bar = paint('faint', '│')
  const indent = ' '.repeat(widthOf(shown(text.slice(0, start))))
  return [head, `  ${bar} ${shown(text)}`, `  ${bar} ${indent}${paint(style, `${marks} ${visible(label)}`.trimEnd())}`]
}

/** Under a frame, a label that only quotes the line or repeats the help adds nothing. */
const withoutRedundantLabel = (place: Located, help: string): Located =>
  place.excerpt && (place.label === help || /^".*"$/.test(place.label)) ? { ...place, label: '' } : place

function block(finding: Finding, paint: Paint): string {
  const { severity, rule, message, notes, help } = finding
  const { cause } = finding
  const related = otherPlaces(finding).filter((place) => !cause || lineOf(place) !== lineOf(cause))
  const listed = related
    .slice(0, MAX_LISTED)
    .map((place) => `  ${paint('faint', '├─')} ${where(place)}  ${visible(place.label)}`.trimEnd())
  const rest =
    related.length > MAX_LISTED
      ? [`and ${count(related.length - MAX_LISTED, 'more place')}; --format json lists all`]
      : []
  return [
    `${paint(severity, `${severity}[${visible(rule)}]`)}${paint('bold', `: ${visible(message)}`)}`,
    ...frame(finding, '┌─', severity, paint),
    ...(cause ? frame({ ...cause, label: describeCause(cause) }, '├─', 'faint', paint) : []),
    ...(related.length > MAX_FRAMES
      ? listed
      : related.flatMap((place) => frame(withoutRedundantLabel(place, help), '├─', 'faint', paint))),
    ...[...rest, ...notes].map((note) => `  ${paint('faint', '=')} ${visible(note)}`),
    `  ${paint('faint', '=')} ${paint('bold', 'help')}: ${visible(help)}\n`,
  ].join('\n')
}

function note(finding: Finding, paint: Paint): string {
  const { rule, message, help } = finding
  const others = otherLines(finding).map(lineOf)
  const see = others.length > 0 ? ` (see ${listOf(others, MAX_IN_LINE)})` : ''
  return [
    `${paint('note', `note[${visible(rule)}]`)}: ${where(finding)}: ${visible(message)}`,
    paint('faint', `  = help: ${visible(help + see)}`),
  ].join('\n')
}

/** Says nothing of older findings, which people would read at every commit. */
export const formatCleanCommit = (notices: readonly string[]): string =>
  withoutCommands([...notices.map(visible), 'No new findings.'].join('\n'))

export function formatText(result: LintResult, colour: boolean, options: NoteOptions = {}): string {
  const paint = painter(colour)
  const { shown: findings, rest } = limitNotes(result, options)
  const printed = findings.map((finding) => (finding.severity === 'note' ? note : block)(finding, paint))
  const gap = findings.at(-1)?.severity === 'note' ? [''] : []
  const lines = [...printed, ...rest, ...gap, ...allNotices(result).map(visible), ...summaryLines(result)]
  return withoutCommands(`${lines.join('\n')}\n`)
}
