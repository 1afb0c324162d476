import type { PhrasingContent } from 'mdast'
import { floorIndex, type Range } from '../text/position.ts'
import { rangeOf } from './node-range.ts'

/** The readable text of some inline nodes, and the way back from it to the file. */
export class InlineText {
  /** Line breaks are kept. Code spans keep single backticks. */
  text = ''
  /** Code spans and link labels, as ranges of `text`: no sentence ends inside one. */
  readonly unbreakable: Range[] = []
  readonly #file: string
  readonly #textOffsets: number[] = []
  readonly #fileOffsets: number[] = []

  constructor(file: string, nodes: readonly PhrasingContent[]) {
    this.#file = file
    this.#add(nodes)
  }

  /** The stretch of the file that a range of `text` came from. */
  inFile({ start, end }: Range): Range {
    return { start: this.#fileOffset(start), end: this.#fileOffset(end - 1) + 1 }
  }

  #fileOffset(offset: number): number {
    const piece = floorIndex(this.#textOffsets, offset)
    return (this.#fileOffsets[piece] ?? 0) + offset - (this.#textOffsets[piece] ?? 0)
  }

  #append(text: string, fileOffset: number): void {
    this.#textOffsets.push(this.text.length)
    this.#fileOffsets.push(fileOffset)
    this.text += text
  }

  #add(nodes: readonly PhrasingContent[]): void {
    for (const node of nodes) {
      const range = rangeOf(node)
      const start = this.text.length
      if (node.type === 'text') this.#addText(node.value, range)
      else if (node.type === 'break') this.#append('\n', range.end - 1)
      else if (node.type === 'html' && /^<br\b/i.test(node.value)) this.#append(' ', range.start)
      else if (node.type === 'html' && isPlaceholder(node.value)) this.#append(node.value, range.start)
      else if ('children' in node) this.#add(node.children)
      else if (node.type === 'inlineCode') {
        this.#append(`\`${node.value.replace(/[`\n]/g, ' ')}`, range.start)
        this.#append('`', range.end - 1)
      }
      if (node.type === 'inlineCode' || node.type === 'link') this.unbreakable.push({ start, end: this.text.length })
    }
  }

  /** Escapes, entities and the indentation of continued lines make the value shorter than its source. */
  #addText(value: string, { start, end }: Range): void {
    if (value.length === end - start) return this.#append(value, start)
    let at = start
    for (const piece of value.match(/[\p{L}\p{N}]+|[^]/gu) ?? []) {
      const found = this.#file.slice(at, Math.min(end, at + piece.length + 64)).indexOf(piece)
      this.#append(piece, found === -1 ? Math.min(at, end - piece.length) : at + found)
      if (found !== -1) at += found + piece.length
    }
  }
}

const FORMATTING_TAG = /^<\/?(?:a|b|i|u|p|s|em|strong|span|div|code|kbd|sub|sup|img|mark|details|summary|li|ul|ol)\b/i

/** `<name>` in prose is a placeholder that happens to look like a tag. */
const isPlaceholder = (html: string): boolean => !html.startsWith('<!') && !FORMATTING_TAG.test(html)
