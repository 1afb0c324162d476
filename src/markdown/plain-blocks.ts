import { endOf, interruptsParagraph, ITEM, lineOf, trimmedLength, type Line } from './lines.ts'
import type { Block, Inline, Leaf } from './nodes.ts'
import { mayBeDelimiterRow, plainRows } from './plain-table.ts'
import { verbatimAt } from './verbatim.ts'

const DEEPEST = 10
const DEFINITION = /^\[([\w./-][\w ./-]{0,200})\]: +([^\0- <>()\\&\x7f]+)$/
const MAY_BE_DEFINITION = /^\[(?:[^\]\\]|\\[^]){0,2000}(?:\]:|(?![^\n])|\\$)/
const UNDERLINE = /^(?:=+|--+)[ \t]*$/

/**
 * The blocks of a stretch that holds only everyday Markdown, exactly as remark would find them; nothing at the first
 * doubt. Inline content is not parsed but added to `leaves`.
 */
export function plainBlocks(lines: readonly Line[], leaves: Leaf[], depth = 0): Block[] | undefined {
  return depth > DEEPEST ? undefined : new BlockReader(lines, leaves, depth).read()
}

/** Each method takes the line at `#index`, moves past its block, and returns nothing when in doubt. */
class BlockReader {
  readonly #lines: readonly Line[]
  readonly #leaves: Leaf[]
  readonly #depth: number
  #index = 0

  constructor(lines: readonly Line[], leaves: Leaf[], depth: number) {
    this.#lines = lines
    this.#leaves = leaves
    this.#depth = depth
  }

  read(): Block[] | undefined {
    const blocks: Block[] = []
    for (let line = this.#lines[0]; line; line = this.#lines[this.#index]) {
      if (line.kind === 'blank') {
        this.#index++
        continue
      }
      if (line.lazy) return undefined
      const block = line.indent > 3 ? this.#indentedCode(line, blocks.at(-1)) : this.#block(line)
      if (!block) return undefined
      blocks.push(block)
    }
    return blocks
  }

  #block(line: Line): Block | undefined {
    switch (line.kind) {
      case 'text':
        if (mayBeDelimiterRow(this.#lines[this.#index + 1])) return this.#table(line)
        return MAY_BE_DEFINITION.test(line.text) ? this.#definition(line) : this.#paragraph(line)
      case 'item':
        return this.#item(line)
      case 'heading':
        return this.#heading(line)
      case 'quote':
        return this.#quote(line)
      case 'rule':
        this.#index++
        return { type: 'rule', start: line.start, end: endOf(line) }
      case 'doubtful':
        return undefined
      default:
        return this.#verbatim()
    }
  }

  #leaf<Owner extends { children: Inline[] }>(owner: Owner, start: number, source: string): Owner {
    this.#leaves.push({ owner, start, source: source.slice(0, trimmedLength(source)), inTable: false })
    return owner
  }

  #heading(line: Line): Block | undefined {
    if (line.text[trimmedLength(line.text) - 1] === '#' && /[ \t]#+[ \t]*$|^#+[ \t]*$/.test(line.text)) return undefined
    this.#index++
    const from = /^#+[ \t]*/.exec(line.text)?.[0].length ?? 0
    const depth = line.text.search(/[ \t]/)
    const heading: Block = { type: 'heading', start: line.start, end: endOf(line), depth, children: [] }
    return this.#leaf(heading, line.start + from, line.text.slice(from))
  }

  #paragraph(first: Line): Block | undefined {
    const { start } = first
    let source = first.text
    for (let line = this.#lines[++this.#index]; line && line.kind !== 'blank'; line = this.#lines[++this.#index]) {
      if (line.indent < 4 && !line.lazy && UNDERLINE.test(line.text)) {
        this.#index++
        const depth = line.text[0] === '=' ? 1 : 2
        return this.#leaf({ type: 'heading', start, end: endOf(line), depth, children: [] }, start, source)
      }
      if (line.indent < 4 && line.kind !== 'text' && line.kind !== 'tag') {
        if (line.kind === 'quote' && /^[> ]*\d+[.)]/.test(line.text)) return undefined
        if (line.kind !== 'item' || interruptsParagraph(line)) break
      }
      if (mayBeDelimiterRow(this.#lines[this.#index + 1])) {
        if (line.kind !== 'text' || line.indent > 3) return undefined
        break
      }
      // Indented this far, the marker is text.
      if (line.kind === 'quote') return undefined
      source += `\n${' '.repeat(line.start - start - source.length - 1)}${line.text}`
    }
    return this.#leaf({ type: 'paragraph', start, end: start + source.length, children: [] }, start, source)
  }

  #definition(line: Line): Block | undefined {
    const [, label, url] = DEFINITION.exec(line.text) ?? []
    const next = this.#lines[++this.#index]
    if (label === undefined || url === undefined) return undefined
    if (next && next.kind !== 'blank' && (next.indent > 3 || !DEFINITION.test(next.text))) return undefined
    return { type: 'definition', start: line.start, end: endOf(line), label, identifier: label, url }
  }

  #table(header: Line): Block | undefined {
    const delimiter = this.#lines[++this.#index]
    const body: Line[] = []
    for (let line = this.#lines[++this.#index]; line?.kind === 'text'; line = this.#lines[++this.#index])
      body.push(line)
    const children = delimiter && plainRows(header, delimiter, body, this.#leaves)
    return children && { type: 'table', start: header.start, end: endOf(body.at(-1) ?? delimiter), children }
  }

  #indentedCode(first: Line, previous: Block | undefined): Block | undefined {
    let last = first
    let line: Line | undefined = first
    for (; line && !line.lazy && (line.indent > 3 || line.kind === 'blank'); line = this.#lines[++this.#index]) {
      if (line.kind !== 'blank') last = line
    }
    // Next to a list or quote, remark departs from CommonMark.
    if (previous?.type === 'item' || previous?.type === 'quote') return undefined
    if (line?.kind === 'quote' || (line?.kind === 'item' && !interruptsParagraph(line))) return undefined
    return { type: 'code', start: first.start, end: last.start + trimmedLength(last.text), fence: 'indented' }
  }

  #verbatim(): Block | undefined {
    const found = verbatimAt(this.#lines, this.#index)
    if (!found) return undefined
    for (; this.#index < found.next; this.#index++) if (this.#lines[this.#index]?.lazy) return undefined
    return found.block
  }

  #item(first: Line): Block | undefined {
    const prefix = ITEM.exec(first.text)?.[0] ?? ''
    const width = first.indent + prefix.length
    const content = lineOf(first.text.slice(prefix.length), first.start + prefix.length)
    const inside = this.#contents(content, (line) => {
      if (line.kind === 'blank') return line
      return line.indent >= width ? { ...line, indent: line.indent - width } : undefined
    })
    const marker = prefix.trimEnd().slice(-1)
    return (
      inside && { type: 'item', start: first.start, end: inside.at(-1)?.end ?? endOf(first), marker, children: inside }
    )
  }

  #quote(first: Line): Block | undefined {
    const inside = this.#contents(unquote(first), (line) =>
      line.kind === 'quote' && line.indent < 4 ? unquote(line) : undefined,
    )
    return inside && { type: 'quote', start: first.start, end: inside.at(-1)?.end ?? endOf(first), children: inside }
  }

  /** The blocks in a container. `enter` takes the container's prefix off a line, if the line has it. */
  #contents(first: Line, enter: (line: Line) => Line | undefined): Block[] | undefined {
    const lines = [first]
    let afterBlank = first.kind === 'blank'
    for (let line = this.#lines[++this.#index]; line; line = this.#lines[++this.#index]) {
      let inner = line.lazy ? line : enter(line)
      if (!inner) {
        if (afterBlank || line.kind === 'blank') break
        if (line.kind === 'tag' || (line.kind !== 'text' && line.indent > 3)) return undefined
        if (line.kind !== 'text') break
        inner = { ...line, lazy: true }
      }
      lines.push(inner)
      afterBlank = inner.kind === 'blank'
    }
    return lines.includes(ODD_QUOTE) ? undefined : plainBlocks(lines, this.#leaves, this.#depth + 1)
  }
}

/** Stands for a quoted line whose marker is followed by a tab, or by no space. */
const ODD_QUOTE: Line = { kind: 'doubtful', text: '', start: 0, indent: 0, lazy: false }

const unquote = ({ text, start }: Line): Line =>
  /^>(?: *\t|[^ ])/.test(text) ? ODD_QUOTE : lineOf(text.slice(2), start + 2)
