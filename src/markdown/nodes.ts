import type { Range } from '../text/position.ts'
import type { CodeBlock } from './document.ts'

/** The part of the Markdown syntax tree that a document is built from. Ranges are offsets into the whole text. */
export type Block = Range &
  (
    | { type: 'paragraph'; children: Inline[] }
    | { type: 'heading'; depth: number; children: Inline[] }
    | { type: 'quote'; children: Block[] }
    /** Neighbours with the same `marker` (the bullet, or what follows the number) form a list. */
    | { type: 'item'; marker: string; children: Block[] }
    | { type: 'table'; children: Row[] }
    | { type: 'code'; fence: CodeBlock['fence'] }
    | { type: 'definition'; label: string; identifier: string; url: string }
    | { type: 'html' | 'rule' }
  )

export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>

export interface Row extends Range {
  children: { children: Inline[] }[]
}

export type Inline = Range &
  (
    | { type: 'text' | 'code' | 'html'; value: string }
    /** A `reference` is a link whose address is in a definition. */
    | { type: 'strong' | 'emphasis' | 'reference'; children: Inline[] }
    | { type: 'link'; url: string; children: Inline[] }
    /** Without `url` when the address is in a definition. */
    | { type: 'image'; url?: string; alt: string }
  )

/** The inline content of a paragraph, heading or table cell, still to be parsed into `owner.children`. */
export interface Leaf {
  owner: { children: Inline[] }
  start: number
  /** As in the file, but with spaces in place of the quote markers of continued lines. */
  source: string
  inTable: boolean
}

// The look-behind keeps a long run of spaces from being scanned once per space.
const LINE_BREAK = /(?<![ \t])[ \t]*\n[ \t]*/g

/** Takes the spaces from around each line break. */
export const trimLines = (text: string): string => (text.includes('\n') ? text.replace(LINE_BREAK, '\n') : text)

/** The value of a code span that is wrapped over lines. */
export const unwrap = (code: string): string => code.replace(LINE_BREAK, ' ').trim()

/** In a table, a pipe is escaped even inside a code span. */
export const unescapePipes = (code: string): string => code.replace(/\\[\\|]/g, (pair) => (pair === '\\|' ? '|' : pair))
