import { endOf, trimmedLength, type Line } from './lines.ts'
import type { Leaf, Row } from './nodes.ts'

/** It may be the row of dashes under a table's header. */
export const mayBeDelimiterRow = (line: Line | undefined): line is Line =>
  line?.kind === 'text' && /^[-|: \t]+$/.test(line.text) && line.text.includes('-') && /[|:]/.test(line.text)

/** The rows of a table, header first, or nothing if it is not plainly one. Adds the cells to `leaves`. */
export function plainRows(header: Line, delimiter: Line, body: readonly Line[], leaves: Leaf[]): Row[] | undefined {
  const columns = cellsOf(delimiter)
  if (columns.length !== cellsOf(header).length || !columns.every(({ source }) => /^:?-+:?$/.test(source))) {
    return undefined
  }
  if ([header, delimiter, ...body].some((line) => line.lazy || line.indent > 3 || /^\|[ \t]*$/.test(line.text))) {
    return undefined
  }
  return [header, ...body].map((line) => {
    const cells = cellsOf(line)
    for (const cell of cells) leaves.push(cell)
    return { start: line.start, end: endOf(line), children: cells.map((cell) => cell.owner) }
  })
}

function cellsOf({ text, start }: Line): Leaf[] {
  const cells: Leaf[] = []
  const length = trimmedLength(text)
  for (let from = text[0] === '|' ? 1 : 0; from < length;) {
    while (text[from] === ' ' || text[from] === '\t') from++
    let to = from
    while (to < length && text[to] !== '|') to += text[to] === '\\' ? 2 : 1
    const padded = text.slice(from, to)
    const source = padded.slice(0, trimmedLength(padded))
    cells.push({ owner: { children: [] }, start: start + from, source, inTable: true })
    from = to + 1
  }
  return cells
}
