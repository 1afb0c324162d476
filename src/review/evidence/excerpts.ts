// Stretches of a file, found by indentation and common keywords, so that any language will do.
import { linesBetween } from './evidence.ts'

const MAX_OUTLINE = 30
const DECLARATION =
  /^\s{0,4}(?:(?:export|default|pub(?:\(\w+\))?|public|protected|internal|static|async|abstract|final|shared|data|sealed|partial|overridable|overrides)\s+)*(?:func|function|def|fn|fun|sub|class|interface|type|struct|enum|trait|record|module|namespace|impl)\b|^(?:export|pub) |^\s{0,4}public \S/i

const indentOf = (line: string): number => line.length - line.trimStart().length

/** The line and what is indented under it, up to `most` lines. */
export function block(lines: readonly string[], line: number, most: number): number[] {
  const indent = indentOf(lines[line - 1] ?? '')
  const isInside = (text: string | undefined): boolean =>
    text !== undefined && (!/\S/.test(text) || indentOf(text) > indent || /^\s*(?:\{|\).*[{:])\s*$/.test(text))
  let last = line
  while (last - line + 1 < most && isInside(lines[last])) last++
  return linesBetween(line, last)
}

/** The line with its neighbours, the start of the block that it opens, and the line that it is indented under. */
export function around(lines: readonly string[], line: number, reach: number): number[] {
  const indent = indentOf(lines[line - 1] ?? '')
  const parent = lines.slice(0, line - 1).findLastIndex((text) => /\w/.test(text) && indentOf(text) < indent) + 1
  const last = Math.max(line + reach, block(lines, line, 4 * reach).at(-1) ?? line)
  const first = Math.max(1, line - reach)
  return [...(parent > 0 && parent < first ? [parent] : []), ...linesBetween(first, last)]
}

/** The lines that declare its types and functions. */
export const outline = (lines: readonly string[]): number[] =>
  lines.flatMap((text, index) => (DECLARATION.test(text) ? index + 1 : [])).slice(0, MAX_OUTLINE)
