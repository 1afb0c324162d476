import { count } from '../util/wording.ts'
import { markdownText } from './plain.ts'

/** Cells are already escaped. Rows past `mostBytes` are counted instead. */
export function markdownTable(header: readonly string[], rows: readonly string[][], mostBytes: number): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`
  let bytes = 0
  const kept = rows.map(line).filter((row) => (bytes += Buffer.byteLength(row)) <= mostBytes)
  const rest = kept.length < rows.length ? `\n${count(rows.length - kept.length, 'more row')} did not fit.\n` : ''
  return line(header) + line(header.map(() => '---')) + kept.join('') + rest
}

/** The blank lines let Markdown work inside the HTML. */
export const folded = (title: string, body: string): string =>
  `<details><summary>${title}</summary>\n\n${body}\n</details>\n`

/** A tag, since a code span would show our escapes. */
export const code = (text: string): string => `<code>${markdownText(text)}</code>`

/** One of our messages, with what it has in backticks as code. */
export const sentence = (text: string): string =>
  text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? code(part) : markdownText(part)))
    .join('')

/** A code block that no run of backticks in `lines` can close. */
export function codeBlock(lines: readonly string[], language: string): string {
  const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2)
  const fence = '`'.repeat(longest + 1)
  return [fence + language, ...lines, fence].join('\n')
}
