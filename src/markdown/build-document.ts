import { toString } from 'mdast-util-to-string'
import type { Range } from '../text/position.ts'
import { emptyDocument, NONE, type Document, type Index, type Passage, type Surroundings } from './document.ts'
import { InlineText } from './inline-text.ts'
import { mentionsInNodes, mentionsInText } from './mentions.ts'
import type { Block, BlockOf, Inline } from './nodes.ts'
import { splitSentences } from './sentences.ts'
import { composed, tidy } from './tidy.ts'

interface Container {
  parent: Index
  leadIn: Index
  quoted: boolean
  /** The list item whose children these are. */
  item?: BlockOf<'item'>
}

const TOP: Container = { parent: NONE, leadIn: NONE, quoted: false }

export function buildDocument(file: string, blocks: readonly Block[]): Document {
  const builder = new Builder(file)
  builder.addBlocks(blocks, TOP)
  return builder.document
}

class Builder {
  readonly document = emptyDocument()
  readonly #file: string
  #heading: Index = NONE

  constructor(file: string) {
    this.#file = file
  }

  addBlocks(blocks: readonly Block[], container: Container): void {
    let { parent } = container
    let previous: Index = NONE
    let list: { marker: string; leadIn: Index } | undefined
    const { quoted } = container
    for (const block of blocks) {
      const heading = this.#heading
      if (block.type !== 'item') list = undefined
      if (block.type === 'paragraph') {
        const item = block === blocks[0] ? container.item : undefined
        const around = { heading, parent, leadIn: container.leadIn, quoted }
        previous = this.#addParagraph(block, around, item, container.item !== undefined)
        if (item) parent = previous
        continue
      }
      if (block.type === 'item') {
        if (list?.marker !== block.marker) list = { marker: block.marker, leadIn: this.#lead(previous, 'list') }
        this.addBlocks(block.children, { parent, leadIn: list.leadIn, quoted, item: block })
      } else if (block.type === 'table') {
        this.#addTable(block, { heading, parent, leadIn: this.#lead(previous, 'table'), quoted })
      } else if (block.type === 'code') {
        this.#addCode(block, { heading, parent, leadIn: this.#lead(previous, 'code'), quoted })
      } else if (block.type === 'heading') this.#addHeading(block)
      else if (block.type === 'quote') this.addBlocks(block.children, { parent, leadIn: previous, quoted: true })
      else if (block.type === 'html') this.#addHtml(block, container === TOP)
      else if (block.type === 'definition') {
        const { start, end, url, label } = block
        this.document.links.push({ start, end, url, text: tidy(label), statement: NONE })
      }
      // A comment, such as a suppression, does not part a lead-in from its list.
      if (block.type !== 'html') previous = NONE
    }
  }

  /** Notes what follows the passage, if there is one, and returns its index. */
  #lead(index: Index, followedBy: NonNullable<Passage['followedBy']>): Index {
    const leader = index === NONE ? undefined : this.document.passages[index]
    if (leader) leader.followedBy = followedBy
    return index
  }

  #addHeading(node: BlockOf<'heading'>): void {
    const { headings } = this.document
    const { start, end } = node
    let parent = this.#heading
    for (let open = headings[parent]; open && open.depth >= node.depth; open = headings[parent]) {
      open.sectionEnd = start
      parent = open.parent
    }
    const text = tidy(new InlineText(this.#file, node.children).text)
    this.#heading = headings.push({ start, end, depth: node.depth, text, parent, sectionEnd: this.#file.length }) - 1
    this.#addInline(node.children, NONE, false)
  }

  #addParagraph(node: BlockOf<'paragraph'>, around: Surroundings, item: Container['item'], inItem: boolean): Index {
    const { passages, statements } = this.document
    const inline = new InlineText(this.#file, node.children)
    const kind = item ? 'item' : 'paragraph'
    const passage: Passage = {
      start: item?.start ?? node.start,
      end: node.end,
      kind,
      text: tidy(inline.text),
      heading: around.heading,
      parent: around.parent,
      leadIn: around.leadIn,
      quoted: around.quoted,
    }
    const opener = node.children[0]
    if (opener?.type === 'strong' || opener?.type === 'emphasis') passage.label = tidy(toString(opener))
    if (item?.marker === '.' || item?.marker === ')') passage.ordered = true
    const first = statements.length
    const sentences = splitSentences(inline.text, inline.unbreakable)
    for (const sentence of sentences) {
      const { start, end } = sentences.length === 1 ? node : inline.inFile(sentence)
      statements.push({
        start: sentence === sentences[0] ? node.start : start,
        end: sentence === sentences.at(-1) ? node.end : end,
        text: sentences.length === 1 ? passage.text : tidy(inline.text.slice(sentence.start, sentence.end)),
        passage: passages.length,
      })
    }
    this.#addInline(node.children, sentences.length > 0 ? first : NONE, inItem)
    return passages.push(passage) - 1
  }

  #addTable(table: BlockOf<'table'>, { heading, parent, leadIn, quoted }: Surroundings): void {
    const { passages, statements } = this.document
    let header: string[] | undefined
    for (const { start, end, children } of table.children) {
      const cells = children.map((cell) => tidy(new InlineText(this.#file, cell.children).text))
      const statement = header ? statements.length : NONE
      if (header) {
        const text = cells.join(' | ')
        statements.push({ start, end, text, passage: passages.length })
        passages.push({ start, end, kind: 'row', text, heading, parent, leadIn, quoted, cells, header })
      }
      header ??= cells
      for (const cell of children) this.#addInline(cell.children, statement, false)
    }
  }

  #addCode({ start, end, fence }: BlockOf<'code'>, around: Surroundings): void {
    if (fence === 'indented') {
      const content = { start, end }
      while (/[ \t]/.test(this.#file.charAt(content.start - 1))) content.start--
      this.document.codeBlocks.push({ ...content, language: '', ...around, content, fence })
      return
    }
    const raw = this.#file.slice(start, end)
    const language = /^(?:`+|~+)[ \t]*(\S*)/.exec(raw)?.[1]?.toLowerCase() ?? ''
    const firstBreak = raw.indexOf('\n')
    const contentStart = firstBreak === -1 ? end : start + firstBreak + 1
    const contentEnd = fence === 'closed' ? Math.max(contentStart, start + raw.lastIndexOf('\n')) : end
    const content = { start: contentStart, end: contentEnd }
    this.document.codeBlocks.push({ start, end, language, ...around, content, fence })
  }

  #addHtml({ start, end }: Range, topLevel: boolean): void {
    const opensWithComment = this.#file.slice(start, end).trimStart().startsWith('<!--')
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
  #addInline(nodes: readonly Inline[], first: Index, inItem: boolean): void {
    this.#addMarkup(nodes, first)
    if (!this.#file.slice(nodes[0]?.start ?? 0, nodes.at(-1)?.end ?? 0).includes('@')) return
    for (const mention of mentionsInNodes(this.#file, nodes, inItem)) this.document.mentions.push(mention)
  }

  /** Returns the statement that the last node belongs to. */
  #addMarkup(nodes: readonly Inline[], first: Index): Index {
    const { statements, codeSpans, links } = this.document
    let statement = first
    for (const node of nodes) {
      if (node.type === 'text') continue
      const { start, end } = node
      while (statement !== NONE && (statements[statement + 1]?.start ?? Infinity) <= start) statement++
      if (node.type === 'code') {
        const margin = codeMargin(this.#file, node, node.value)
        codeSpans.push({ start: start + margin, end: end - margin, text: composed(node.value), statement })
      } else if ((node.type === 'link' || node.type === 'image') && node.url !== undefined) {
        links.push({ start, end, url: node.url, text: tidy(toString(node)), statement })
      } else if (node.type === 'html') this.#addComments(node, false)
      if ('children' in node) statement = this.#addMarkup(node.children, statement)
    }
    return statement
  }
}

/** How many backticks and spaces of padding stand on each side of a code span's value. */
function codeMargin(file: string, { start, end }: Range, value: string): number {
  let ticks = 1
  while (file[start + ticks] === '`') ticks++
  const padded = file[start + ticks] === ' ' && file[end - ticks - 1] === ' ' && end - start - 2 * ticks > value.length
  return padded ? ticks + 1 : ticks
}
