import type { Document } from '../../src/markdown/document.ts'
import { contextAt, type MentionContext } from '../../src/prose/extract/mention-context.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Range } from '../../src/text/position.ts'

/** A sentence, a table's row, or a line of a block that holds no source code. */
export interface Line {
  start: number
  /** As long as in the file, with emphasis and addresses blanked out. */
  text: string
  inBlock: boolean
}

/** Something that a line says of the project. The range is what a report marks. */
export interface Claim extends Range {
  line: Line
}

const PLAIN_BLOCK = /^(?:sh|bash|zsh|shell|console|text|txt|plain|plaintext)?$/
const MARKUP = /\]\([^)\s]*\)|https?:\/\/\S+|\*\*|[[\]\n]|~~.*?~~/g
const MAX_LINE_LENGTH = 1000

export function claimLines(document: Document, text: string): Line[] {
  const sentences = document.statements.map(({ start, end }) => ({
    start,
    text: text.slice(start, end),
    inBlock: false,
  }))
  const inBlocks = document.codeBlocks
    .filter(({ language }) => PLAIN_BLOCK.test(language))
    .flatMap(({ content: { start, end } }) =>
      [...text.slice(start, end).matchAll(/.+/g)].map(({ 0: line, index }) => ({
        start: start + index,
        text: line,
        inBlock: true,
      })),
    )
  return [...sentences, ...inBlocks]
    .filter((line) => line.text.length <= MAX_LINE_LENGTH)
    .map((line) => ({ ...line, text: line.text.replace(MARKUP, (markup) => ' '.repeat(markup.length)) }))
}

export const claimAt = (line: Line, index: number, length: number): Claim => ({
  line,
  start: line.start + index,
  end: line.start + index + length,
})

export const textBefore = ({ line, start }: Claim): string => line.text.slice(0, start - line.start)

export const textAfter = ({ line, end }: Claim): string => line.text.slice(end - line.start)

export function wordsAround({ document, source }: InstructionFile, claim: Claim): MentionContext {
  const context = contextAt(document, source.text, claim)
  if (!claim.line.inBlock) return context
  return { ...context, before: textBefore(claim).toLowerCase(), after: textAfter(claim).toLowerCase() }
}
