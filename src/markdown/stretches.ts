import { interruptsParagraph, ITEM, type Line } from './lines.ts'

/**
 * The index of the line after the stretch that starts at `lines[index]`. A stretch parses the same alone as in its
 * text, with one exception that the caller sees to: its last block may be a fence or HTML that runs on.
 */
export function stretchEnd(lines: readonly Line[], index: number): number {
  const first = lines[index]
  if (!first) return index
  const mayBeHtml = first.kind === 'doubtful' && first.text[0] === '<'
  // While every line is indented this far, the first line's list item is still open.
  let itemIndent = first.kind === 'item' && first.indent === 0 ? ITEM.exec(first.text)?.[0].length : undefined
  let previous = first
  let afterBlank = false
  let next = index + 1
  for (let line = lines[next]; line; line = lines[++next]) {
    if (line.kind === 'blank') {
      afterBlank = true
      continue
    }
    if (line.indent === 0 && (afterBlank || !mayBeHtml)) {
      if (startsAnywhere(line) || (line.kind === 'item' && itemIndent !== undefined)) break
      // To remark, a list or quote interrupts indented code even after a blank line.
      if (afterBlank && (previous.indent < 4 || line.kind === 'text' || line.kind === 'rule')) break
    }
    if (itemIndent !== undefined && line.indent < itemIndent) itemIndent = undefined
    previous = line
    afterBlank = false
  }
  return next
}

const startsAnywhere = (line: Line): boolean =>
  line.kind === 'item'
    ? interruptsParagraph(line)
    : line.kind === 'heading' || line.kind === 'fence' || line.kind === 'html'
