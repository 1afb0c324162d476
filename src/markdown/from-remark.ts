import type { Code, Html, Nodes, PhrasingContent, RootContent } from 'mdast'
import type { Range } from '../text/position.ts'
import { FENCE, trimmedLength } from './lines.ts'
import { trimLines, unescapePipes, unwrap, type Block, type Inline, type Leaf } from './nodes.ts'
import { remark } from './remark.ts'

/** Past this, walking the tree could overflow the stack. */
const DEEPEST = 100

/**
 * remark's blocks for `source`, which starts at the offset `start`; nothing if they nest too deeply.
 * `definitions` is Markdown for the link definitions that it may refer to.
 */
export function remarkBlocks(source: string, start: number, definitions = ''): Block[] | undefined {
  // Without a line before it, remark would drop a byte order mark and shift every offset.
  const text = `${definitions}\n${source}\n`
  // The table extension tries every line as a header row, so it only runs where a delimiter row could be.
  const nodes = remark(text, /-[ \t]*[|:]|[|:][ \t]*-/.test(source) ? 'blocks and tables' : 'blocks')
  if (tooDeep(nodes)) return undefined
  const blocks = new Converter(text, start - definitions.length - 1, false).blocks(nodes)
  return blocks.filter((block) => block.start >= start)
}

/** The same for the content of a paragraph, heading or cell. */
export function remarkInline({ source, start, inTable }: Leaf, definitions: string): Inline[] | undefined {
  // After a word, the text cannot be taken for a definition.
  const lead = `${definitions}\nx\n`
  const paragraph = remark(lead + source, 'inline').at(-1)
  if (paragraph?.type !== 'paragraph' || tooDeep(paragraph.children)) return undefined
  const [first, ...rest] = new Converter(lead + source, start - lead.length, inTable).inline(paragraph.children)
  return first?.type === 'text' && first.value.length > 2
    ? [{ ...first, start, value: first.value.slice(2) }, ...rest]
    : rest
}

const tooDeep = (nodes: readonly Nodes[], depth = 0): boolean =>
  depth > DEEPEST || nodes.some((node) => 'children' in node && tooDeep(node.children, depth + 1))

const lineCount = (text: string): number => (text === '' ? 0 : text.split('\n').length)

class Converter {
  readonly #text: string
  /** From an offset in `#text` to one in the file. */
  readonly #shift: number
  readonly #escapedPipes: boolean

  constructor(text: string, shift: number, escapedPipes: boolean) {
    this.#text = text
    this.#shift = shift
    this.#escapedPipes = escapedPipes
  }

  blocks(nodes: readonly RootContent[]): Block[] {
    return nodes.flatMap((node): Block | Block[] => {
      const range = this.#range(node)
      switch (node.type) {
        case 'paragraph':
          return { type: 'paragraph', ...range, children: this.inline(node.children) }
        case 'heading':
          return { type: 'heading', ...range, depth: node.depth, children: this.inline(node.children) }
        case 'blockquote':
          return { type: 'quote', ...range, children: this.blocks(node.children) }
        case 'list':
          return this.blocks(node.children)
        case 'listItem': {
          const marker = /[-*+.)]/.exec(this.#source(node))?.[0] ?? ''
          return { type: 'item', ...range, marker, children: this.blocks(node.children) }
        }
        case 'table': {
          const children = node.children.map((row) => ({
            ...this.#range(row),
            children: row.children.map((cell) => ({ children: this.inline(cell.children) })),
          }))
          return { type: 'table', ...range, children }
        }
        case 'code':
          return this.#code(node)
        case 'html':
          return { type: 'html', start: range.start, end: this.#trimmedEnd(node, 0) }
        case 'definition':
          return { type: 'definition', ...range, label: node.label ?? '', identifier: node.identifier, url: node.url }
        default:
          return { type: 'rule', ...range }
      }
    })
  }

  inline(nodes: readonly PhrasingContent[]): Inline[] {
    return nodes.map((node): Inline => {
      const range = this.#range(node)
      switch (node.type) {
        case 'text':
          return { type: 'text', ...range, value: node.value }
        case 'html':
          return { type: 'html', ...range, value: trimLines(node.value) }
        case 'inlineCode': {
          const value = this.#source(node).includes('\n') ? unwrap(node.value) : node.value
          return { type: 'code', ...range, value: this.#escapedPipes ? unescapePipes(value) : value }
        }
        case 'strong':
        case 'emphasis':
          return { type: node.type, ...range, children: this.inline(node.children) }
        case 'linkReference':
          return { type: 'reference', ...range, children: this.inline(node.children) }
        case 'link':
          return { type: 'link', ...range, url: node.url, children: this.inline(node.children) }
        case 'image':
          return { type: 'image', ...range, url: node.url, alt: node.alt ?? '' }
        case 'imageReference':
          return { type: 'image', ...range, alt: node.alt ?? '' }
        default:
          // A hard line break.
          return { type: 'text', ...range, value: '\n' }
      }
    })
  }

  #code(node: Code): Block {
    const { start, end } = this.#range(node)
    const source = this.#source(node)
    const opening = FENCE.exec(source.split('\n', 1)[0] ?? '')?.[0]
    const lastLine = source.slice(source.lastIndexOf('\n') + 1)
    if (opening !== undefined && lastLine.includes(opening) && lineCount(source) > lineCount(node.value) + 1) {
      return { type: 'code', start, end, fence: 'closed' }
    }
    const trimmedEnd = this.#trimmedEnd(node, opening === undefined ? 0 : 1)
    if (opening !== undefined) return { type: 'code', start, end: trimmedEnd, fence: 'unclosed' }
    return { type: 'code', start: start + source.search(/[^ \t]/), end: trimmedEnd, fence: 'indented' }
  }

  /**
   * Where the last line with text ends. How much blank space remark adds to an open block depends on what follows it.
   * `extraLines` are those of the source that come before the value.
   */
  #trimmedEnd(node: Code | Html, extraLines: number): number {
    const lines = extraLines + lineCount(node.value.slice(0, trimmedLength(node.value)))
    return this.#range(node).start + trimmedLength(this.#source(node).split('\n', lines).join('\n'))
  }

  #source({ position }: Nodes): string {
    return this.#text.slice(position?.start.offset, position?.end.offset)
  }

  #range({ position }: Nodes): Range {
    return { start: (position?.start.offset ?? 0) + this.#shift, end: (position?.end.offset ?? 0) + this.#shift }
  }
}
