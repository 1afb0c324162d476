import type { Range } from '../text/position.ts'

export interface FrontMatter extends Range {
  /** The text between the markers. */
  body: string
  bodyStart: number
}

const OPENING = /^---[ \t]*\n/
const KEY_LINE = /^[A-Za-z_][\w-]*[ \t]*:(?:\s|$)/

/** A pair of `---` lines at the very start of the text. */
export function frontMatterOf(text: string): FrontMatter | undefined {
  const bodyStart = OPENING.exec(text)?.[0].length
  if (bodyStart === undefined) return undefined
  const closing = /^---[ \t]*(?:\n|$(?![^]))/gm
  closing.lastIndex = bodyStart
  const match = closing.exec(text)
  if (!match) return undefined
  return { start: 0, end: match.index + match[0].length, bodyStart, body: text.slice(bodyStart, match.index) }
}

/** Front matter that the author meant but that no tool takes for it. The range holds the marker and the keys. */
export function strayFrontMatter(text: string): (Range & { fault: 'unclosed' | 'not-first' }) | undefined {
  const start = text.search(/\S/)
  const rest = text.slice(Math.max(start, 0))
  const opening = OPENING.exec(rest)?.[0]
  if (opening === undefined || !KEY_LINE.test(rest.slice(opening.length))) return undefined
  const closed = frontMatterOf(rest)
  if (closed) return start > 0 ? { start, end: start + closed.end, fault: 'not-first' } : undefined
  const blankLine = rest.indexOf('\n\n')
  return { start, end: blankLine === -1 ? text.length : start + blankLine + 1, fault: 'unclosed' }
}

/** Where the Markdown starts. */
export const bodyStartOf = (text: string): number => (frontMatterOf(text) ?? strayFrontMatter(text))?.end ?? 0

export const trimmedBody = (text: string): string => text.slice(bodyStartOf(text)).trim()
