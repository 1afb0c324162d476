import type { Code, Heading, Html, List, Paragraph, PhrasingContent, RootContent, Table } from 'mdast'
import { toString } from 'mdast-util-to-string'
import type { Range } from '../text/position.ts'
import { emptyDocument, NONE, type Document, type Index, type Passage, type Surroundings } from './document.ts'
import { InlineText } from './inline-text.ts'
import { mentionsInNodes, mentionsInText } from './mentions.ts'
import { rangeOf } from './node-range.ts'
import { splitSentences } from './sentences.ts'

interface Container {
  parent: Index
  leadIn: Index
  quoted: boolean
  /** The list item whose children these are. */
  item?: { start: number; ordered: boolean }
}

const TOP: Container = { parent: NONE, leadIn: NONE, quoted: false }

export function buildDocument(file: string, blocks: readonly RootContent[]): Document {
  const builder = new Builder(file)
  builder.addBlocks(blocks, TOP)
  return builder.document
}

function tidy(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim()
  const joined = text.replace(/(?<=[\p{Script=Han}，、；：])\n(?=\p{Script=Han})/gu, '')
  return joined.replace(/\s+/g, ' ').trim().normalize('NFC')
}

class Builder {
  readonly document = emptyDocument()
  readonly #file: string
  #heading: Index = NONE

  constructor(file: string) {
    this.#file = file
  }

  addBlocks(blocks: readonly RootContent[], container: Container): void {
    let { parent } = container
    let previous: Index = NONE
    for (const block of blocks) {
      const around = { heading: this.#heading, parent, leadIn: container.leadIn, quoted: container.quoted }
      if (block.type === 'paragraph') {
        const item = block === blocks[0] ? container.item : undefined
        previous = this.#addParagraph(block, around, item, container.item !== undefined)
        if (item) parent = previous
        continue
      }
      if (block.type === 'list' || block.type === 'table' || block.type === 'code') {
        const leader = this.document.passages[previous]
        if (leader) leader.followedBy = block.type
        const led = { ...around, leadIn: leader ? previous : NONE }
        if (block.type === 'list') this.#addList(block, led)
        else if (block.type === 'table') this.#addTable(block, led)
        else this.#addCode(block, led)
      } else if (block.type === 'heading') this.#addHeading(block)
      else if (block.type === 'blockquote') this.addBlocks(block.children, { parent, leadIn: previous, quoted: true })
      else if (block.type === 'html') this.#addHtml(block, container === TOP)
      else if (block.type === 'definition') {
        this.document.links.push({ ...rangeOf(block), url: block.url, text: block.label ?? '', statement: NONE })
      }
      // A comment, such as a suppression, does not part a lead-in from its list.
      if (block.type !== 'html') previous = NONE
    }
  }

  #addHeading(node: Heading): void {
    const { headings } = this.document
    const { start, end } = rangeOf(node)
    let parent = this.#heading
    for (let open = headings[parent]; open && open.depth >= node.depth; open = headings[parent]) {
      open.sectionEnd = start
      parent = open.parent
    }
    const text = tidy(new InlineText(this.#file, node.children).text)
    this.#heading = headings.push({ start, end, depth: node.depth, text, parent, sectionEnd: this.#file.length }) - 1
    this.#addInline(node.children, rangeOf(node), this.document.statements.length, false)
  }

  #addList(list: List, { parent, leadIn, quoted }: Surroundings): void {
    for (const item of list.children) {
      const marker = { start: rangeOf(item).start, ordered: list.ordered === true }
      this.addBlocks(item.children, { parent, leadIn, quoted, item: marker })
    }
  }

  #addParagraph(node: Paragraph, around: Surroundings, item: Container['item'], inItem: boolean): Index {
    const { passages, statements } = this.document
    const range = rangeOf(node)
    const inline = new InlineText(this.#file, node.children)
    const kind = item ? 'item' : 'paragraph'
    const passage: Passage = {
      start: item?.start ?? range.start,
      end: range.end,
      kind,
      text: tidy(inline.text),
      ...around,
    }
    const [opener] = node.children
    if (opener?.type === 'strong' || opener?.type === 'emphasis') passage.label = tidy(toString(opener))
    if (item?.ordered) passage.ordered = true
    const first = statements.length
    const sentences = splitSentences(inline.text, inline.unbreakable)
    for (const sentence of sentences) {
      const { start, end } = inline.inFile(sentence)
      statements.push({
        start: sentence === sentences[0] ? range.start : start,
        end: sentence === sentences.at(-1) ? range.end : end,
        text: sentences.length === 1 ? passage.text : tidy(inline.text.slice(sentence.start, sentence.end)),
        passage: passages.length,
      })
    }
    this.#addInline(node.children, range, first, inItem)
    return passages.push(passage) - 1
  }

  #addTable(table: Table, around: Surroundings): void {
    const { passages, statements } = this.document
    let header: string[] | undefined
    for (const row of table.children) {
      const range = rangeOf(row)
      const cells = row.children.map((cell) => tidy(new InlineText(this.#file, cell.children).text))
      const first = statements.length
      if (header) {
        const text = cells.join(' | ')
        statements.push({ ...range, text, passage: passages.length })
        passages.push({ ...range, kind: 'row', text, ...around, cells, header })
      }
      header ??= cells
      for (const cell of row.children) this.#addInline(cell.children, rangeOf(cell), first, false)
    }
  }

  #addCode(node: Code, around: Surroundings): void {
    const { start, end } = rangeOf(node)
    const raw = this.#file.slice(start, end)
    const opening = /^(?:`{3,}|~{3,})/.exec(raw)?.[0]
    const block = { start, end, language: node.lang?.toLowerCase() ?? '', ...around }
    if (opening === undefined) {
      this.document.codeBlocks.push({ ...block, content: { start, end }, fence: 'indented' })
      return
    }
    const [firstBreak, lastBreak] = [raw.indexOf('\n'), raw.lastIndexOf('\n')]
    const lastLine = raw
      .slice(lastBreak + 1)
      .replace(/^[\s>]+/, '')
      .trimEnd()
    const closed = lastBreak !== -1 && lastLine.startsWith(opening) && /^(?:`+|~+)$/.test(lastLine)
    const contentStart = firstBreak === -1 ? end : start + firstBreak + 1
    const content = { start: contentStart, end: closed ? Math.max(contentStart, start + lastBreak) : end }
    this.document.codeBlocks.push({ ...block, content, fence: closed ? 'closed' : 'unclosed' })
  }

  #addHtml(node: Html, topLevel: boolean): void {
    const { start, end } = rangeOf(node)
    const opensWithComment = node.value.trimStart().startsWith('<!--')
    const afterComments = this.#addComments({ start, end }, topLevel && opensWithComment)
    if (opensWithComment && afterComments > start && !this.#file.slice(afterComments, end).includes('<!--')) {
      for (const mention of mentionsInText(this.#file, afterComments, end)) this.document.mentions.push(mention)
    }
  }

  /** Returns where the last comment ends. */
  #addComments({ start, end }: Range, block: boolean): number {
    const raw = this.#file.slice(start, end)
    let done = 0
    for (let open = raw.indexOf('<!--'); open !== -1; open = raw.indexOf('<!--', done)) {
      const close = raw.indexOf('-->', open + 4)
      if (close === -1) break
      done = close + 3
      this.document.comments.push({ start: start + open, end: start + done, text: raw.slice(open + 4, close), block })
    }
    return start + done
  }

  /** `first` is the first statement that the nodes can belong to. */
  #addInline(nodes: readonly PhrasingContent[], range: Range, first: Index, inItem: boolean): void {
    const { statements, codeSpans, links, mentions } = this.document
    let statement = first < statements.length ? first : NONE
    const visit = (node: PhrasingContent): void => {
      if (node.type === 'text') return
      const { start, end } = rangeOf(node)
      while (statement !== NONE && (statements[statement + 1]?.start ?? Infinity) <= start) statement++
      if (node.type === 'inlineCode') {
        const margin = Math.max(1, (end - start - node.value.length) >> 1)
        codeSpans.push({ start: start + margin, end: end - margin, text: node.value.normalize('NFC'), statement })
      } else if (node.type === 'link' || node.type === 'image') {
        links.push({ start, end, url: node.url, text: tidy(toString(node)), statement })
      } else if (node.type === 'html') this.#addComments({ start, end }, false)
      if ('children' in node) node.children.forEach(visit)
    }
    nodes.forEach(visit)
    if (!this.#file.slice(range.start, range.end).includes('@')) return
    for (const mention of mentionsInNodes(this.#file, nodes, inItem)) mentions.push(mention)
  }
}
