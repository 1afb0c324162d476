import type { Range } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'

/** An `@word`, and how one tool's grammar sees it. */
export interface Attempt extends Range {
  /** After the `@`, up to white space. */
  word: string
  /** The grammar accepts what stands before the `@`. */
  free: boolean
  /** The path that the tool looks for, or nothing where it sees no import. */
  written: string | undefined
}

/** Whether the range has its line to itself, apart from list, quote and emphasis marks. */
export function standsAlone(source: Source, { start, end }: Range): boolean {
  const line = source.lineRange(source.lineOf(start))
  if (start - line.start > 16 || line.end - end > 16) return false
  return /^[\s*>+-]*$/.test(source.text.slice(line.start, start) + source.text.slice(end, line.end))
}

/** In a file that is written for a tool with imports, an `@path` is one wherever it stands. Elsewhere it may be a pointer. */
export const expectsImports = ({ path }: Source): boolean => /(?:^|\/)(?:CLAUDE(?:\.local)?|GEMINI)\.md$/.test(path)
