import { endOf, FENCE, htmlClosing, trimmedLength, type Line } from './lines.ts'
import type { Block } from './nodes.ts'

/** The code fence or HTML block that `lines[index]` opens, if any, and the index of the line after it. */
export function verbatimAt(lines: readonly Line[], index: number): { block: Block; next: number } | undefined {
  const first = lines[index]
  if (!first || first.indent > 3) return undefined
  if (first.kind !== 'fence' && first.kind !== 'html' && first.kind !== 'tag') return undefined
  const fence = FENCE.exec(first.text)?.[0]
  const closes = fence === undefined ? closesHtml(first) : closesFence(fence)
  let last = first
  let next = fence === undefined ? index : index + 1
  let closed = false
  for (let line = lines[next]; line && !closed; line = lines[++next]) {
    closed = closes(line)
    if (line.kind !== 'blank') last = line
  }
  const { start } = first
  const end = closed ? endOf(last) : last.start + trimmedLength(last.text)
  if (fence === undefined) return { block: { type: 'html', start, end }, next }
  return { block: { type: 'code', start, end, fence: closed ? 'closed' : 'unclosed' }, next }
}

const closesFence =
  (fence: string) =>
  ({ kind, indent, text }: Line): boolean =>
    kind === 'fence' && indent < 4 && text.startsWith(fence) && /^(?:`+|~+)[ \t]*$/.test(text)

function closesHtml(first: Line): (line: Line) => boolean {
  const closing = htmlClosing(first.text)
  return (line) => closing.test(line.text)
}
