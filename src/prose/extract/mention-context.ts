import { NONE, type CodeBlock, type Document, type Index } from '../../markdown/document.ts'
import { memoizeLast } from '../../util/collections.ts'
import type { Range } from '../../text/position.ts'
import { NAMING_STYLE } from '../lexicon/code.ts'

/** Stands for a code span or a link's address, so that no word inside one is taken for prose. */
const CODE = '§'

/** Of each kind in one document. Weighing the words around one is the costly part, and no real file comes near. */
export const MAX_MENTIONS = 1000

const REACH = 400

/** The words around a piece of code or a link, in lower case. */
export interface MentionContext {
  /** In the same sentence. */
  before: string
  after: string
  /** What introduces it: the lead-in, and a table's header or a code block's comment. */
  introduction: string
  heading: string
}

const withoutCode = (text: string): string =>
  text
    .replace(/`[^`]*`/g, CODE)
    .replaceAll('’', "'")
    .toLowerCase()

/** The words around any range of a document. Ask only about a name that failed to resolve. */
export function contextAt(document: Document, text: string, range: Range): MentionContext {
  const prose = MaskedText.of(document, text)
  const holds = ({ start, end }: Range): boolean => start <= range.start && range.start < end
  const block = document.codeBlocks.find(holds)
  if (!block) return prose.around(range, document.statements.findIndex(holds))
  const line = lineAround(text, range)
  const above = lineAround(text, { start: line.start - 1, end: line.start - 1 })
  const comment = /^\s*(?:#|\/\/) .*/.exec(text.slice(above.start, above.end))?.[0] ?? ''
  return prose.inBlock(
    block,
    `${comment} ${text.slice(line.start, range.start)}${CODE}${text.slice(range.end, line.end)}`,
  )
}

/** The line that holds `range`; of a long one, the part nearby. */
export function lineAround(text: string, { start, end }: Range): Range {
  const [before, after] = [text.slice(Math.max(0, start - REACH / 2), start), text.slice(end, end + REACH / 2)]
  return {
    start: start - before.length + before.lastIndexOf('\n') + 1,
    end: end + (after.includes('\n') ? after.indexOf('\n') : after.length),
  }
}

/** A document's text with its code blanked out. Only a bounded stretch is read for each question. */
export class MaskedText {
  readonly #document: Document
  readonly #masked: string

  /** Several analyses ask about one document. */
  static readonly of = memoizeLast((document: Document, text: string) => new MaskedText(document, text))

  private constructor(document: Document, text: string) {
    this.#document = document
    const hidden = [
      ...document.codeSpans
        .filter((span) => !NAMING_STYLE.test(span.text))
        .map(({ start, end }) => ({ start: start - 1, end: end + 1 })),
      ...document.links
        .filter(({ html }) => !html)
        .map(({ start, end }) => ({ start: start + text.slice(start, end).lastIndexOf(']') + 1, end })),
    ].sort((a, b) => a.start - b.start)
    let masked = ''
    for (const { start, end } of hidden) {
      const from = Math.max(start, masked.length)
      masked += text.slice(masked.length, from) + CODE.repeat(Math.max(0, end - from))
    }
    this.#masked = masked + text.slice(masked.length)
  }

  around(range: Range, index: Index): MentionContext {
    const statement = this.#document.statements[index]
    const passage = this.#document.passages[statement?.passage ?? NONE]
    const { start, end } = statement ?? range
    const header = passage?.header?.slice(0, 12).join(' | ').slice(0, REACH) ?? ''
    return {
      before: this.of({ start: Math.max(start, range.start - REACH), end: range.start }).replace(/[[§]+$/, ''),
      after: this.of({ start: range.end, end: Math.min(end, range.end + REACH) }).replace(/^§/, ''),
      introduction: this.#endOf(passage?.leadIn ?? NONE) + withoutCode(header),
      heading: this.#heading(passage?.heading ?? NONE),
    }
  }

  /** `comment` is the one that goes with the line. */
  inBlock(block: CodeBlock, comment: string): MentionContext {
    const introduction = `${this.#endOf(block.leadIn)}\n${withoutCode(comment.slice(0, REACH))}`
    return { before: '', after: '', introduction, heading: this.#heading(block.heading) }
  }

  of({ start, end }: Range): string {
    return this.#masked
      .slice(start, end)
      .replace(/\]?§+/g, CODE)
      .replace(/[*_`]+/g, '')
      .replace(/\s+/g, ' ')
      .replaceAll('’', "'")
      .toLowerCase()
  }

  #heading(index: Index): string {
    return withoutCode(this.#document.headings[index]?.text.slice(0, REACH) ?? '')
  }

  /** The last sentence of a passage: the one that leads into what follows. */
  #endOf(index: Index): string {
    const passage = this.#document.passages[index]
    if (!passage) return ''
    const text = this.of({ start: Math.max(passage.start, passage.end - REACH), end: passage.end })
    return text.split(/(?<!e\.g|i\.e)[.!?] (?=\S)|[。！？](?=.)/).at(-1) ?? ''
  }
}
