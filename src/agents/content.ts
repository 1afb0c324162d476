import type { Source } from '../text/source.ts'
import type { LoaderEnvironment } from './tool.ts'

export const POINTER_BYTES = 400

/** A mention of AGENTS.md, unless it ends the path of another folder's. */
export const NAMES_AGENTS_FILE = /(?<![\w-]\/)AGENTS\.md/

/** Whether a file says more than headings, comments and `@path` lines, which a tool without imports sends as they are. */
export function hasRules(environment: LoaderEnvironment, source: Source): boolean {
  if (source.partial) return true
  const { passages, codeBlocks, unparsed } = environment.documentOf(source)
  const saysSomething = passages.some(({ text }) => /[\p{L}\d]/u.test(text.replace(/(?<!\S)@\S+|^\S+\.md$/g, '')))
  // The parser gives no passage for the text of an HTML block.
  const inHtml = /^ {0,3}<[a-z]/im.test(source.text.replace(/<!--[^]*?(?:-->|$)/g, ''))
  return saysSomething || inHtml || codeBlocks.length + unparsed.length > 0
}

/** Whether a file does nothing but refer its reader to the file `name`. */
export function pointsAt(environment: LoaderEnvironment, source: Source, name: string): boolean {
  if (source.textBytes >= POINTER_BYTES || !source.text.includes(name)) return false
  const { passages, statements, codeBlocks } = environment.documentOf(source)
  const hasOwnItems = passages.some(({ kind, text }) => kind === 'item' && !text.includes(name))
  return statements.length < 4 && codeBlocks.length === 0 && !hasOwnItems
}
