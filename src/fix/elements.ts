import type { Document } from '../markdown/document.ts'
import type { Range } from '../text/position.ts'
import { getOrInsert } from '../util/collections.ts'

const TAG = /<(\/?)(\p{L}[\p{L}\p{N}_:-]*)(?:\s[^<>]*)?(?<!\/)>/gu
const SUMMARY = /^\s*<summary\b.*/

/** An HTML or XML element that spans lines. */
export interface Element extends Range {
  /** The start tag, with the summary of a `<details>`. */
  opening: string
  closing: string
}

/** Marks the characters of code and comments, where markup means nothing. */
export function literalMask(text: string, { codeBlocks, codeSpans, comments }: Document): Uint8Array {
  const literal = new Uint8Array(text.length)
  for (const { start, end } of [...codeBlocks, ...codeSpans, ...comments]) literal.fill(1, start, end)
  return literal
}

export function elementsIn(text: string, document: Document): Element[] {
  const literal = literalMask(text, document)
  const open = new Map<string, Range[]>()
  return [...text.matchAll(TAG)].flatMap(({ 0: tag, 1: slash, 2: name = '', index }) => {
    if (literal[index]) return []
    const stack = getOrInsert(open, name.toLowerCase(), () => [])
    const end = index + tag.length
    if (!slash) stack.push({ start: index, end })
    const first = slash ? stack.pop() : undefined
    const content = first ? text.slice(first.end, index) : ''
    if (!first || !content.includes('\n')) return []
    const opening = text.slice(first.start, first.end) + (SUMMARY.exec(content)?.[0].trim() ?? '')
    return [{ start: first.start, end, opening, closing: tag }]
  })
}
