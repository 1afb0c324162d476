/**
 * What a line would start if it were indented by less than four columns. `tag` is one HTML tag alone on its line,
 * which cannot interrupt a paragraph. Only remark can tell what a `doubtful` line starts.
 */
type Kind = 'blank' | 'text' | 'heading' | 'rule' | 'fence' | 'html' | 'tag' | 'quote' | 'item' | 'doubtful'

/** A line, or what is left of it inside a quote or list item. */
export interface Line {
  kind: Kind
  /** From the first character that is not indentation, without the line break. */
  text: string
  start: number
  /** In columns. */
  indent: number
  /** It lacks its container's prefix, so it can only continue a paragraph. */
  lazy: boolean
}

export const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/
/** A list marker, with the spaces before the item's text. */
export const ITEM = /^(?:[-*+]|\d{1,9}[.)]) {1,4}(?=[^ \t])/
const MARKER = /^(?:[-*+]|\d{1,9}[.)])(?![^ \t])/
const RULE = /^(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/
const BLANK = /^$/

/** How each kind of HTML block opens, and the line that ends it. */
const HTML_BLOCKS: readonly (readonly [opening: RegExp, closing: RegExp])[] = [
  [/^<!--/, /-->/],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![a-z]/i, />/],
  [/^<(?:pre|script|style|textarea)(?![^ \t>])/i, /<\/(?:pre|script|style|textarea)>/i],
  [
    /^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:[ \t>]|\/>|$)/i,
    BLANK,
  ],
]

/** Matches the line that ends the HTML block which `text` opens. */
export const htmlClosing = (text: string): RegExp => HTML_BLOCKS.find(([opening]) => opening.test(text))?.[1] ?? BLANK

function kindOf(text: string): Kind {
  if (text === '') return 'blank'
  if (!/^[-*+_#>`~<\d]/.test(text)) return 'text'
  if (text[0] === '#') return /^#{1,6}(?![^ \t])/.test(text) ? 'heading' : 'text'
  if (text[0] === '>') return 'quote'
  if (text[0] === '<') return kindOfHtml(text)
  if (RULE.test(text)) return 'rule'
  const marker = ITEM.exec(text)?.[0]
  if (marker === undefined) return FENCE.test(text) ? 'fence' : MARKER.test(text) ? 'doubtful' : 'text'
  // How remark reads a second marker depends on the lines before.
  const content = text.slice(marker.length)
  return content[0] === '>' || MARKER.test(content) ? 'doubtful' : 'item'
}

function kindOfHtml(text: string): Kind {
  if (HTML_BLOCKS.some(([opening]) => opening.test(text))) return 'html'
  if (/^<(?:\/[a-z][a-z\d-]*|[a-z][a-z\d-]*(?: [a-z][\w-]*="[^"]*"){0,20} ?\/?)>[ \t]*$/i.test(text)) return 'tag'
  const mayBeOneTag = /^<\/?[a-z][a-z\d-]*[ \t/]/i.test(text) && text[trimmedLength(text) - 1] === '>'
  return mayBeOneTag ? 'doubtful' : 'text'
}

/** `raw` starts at the offset `start`. */
export function lineOf(raw: string, start: number): Line {
  let at = 0
  let indent = 0
  for (; raw[at] === ' ' || raw[at] === '\t'; at++) indent += raw[at] === ' ' ? 1 : 4 - (indent % 4)
  const text = raw.slice(at)
  return { kind: kindOf(text), text, start: start + at, indent, lazy: false }
}

/** The first `most` lines from the offset `start`. */
export function linesOf(text: string, start: number, most: number): Line[] {
  const lines: Line[] = []
  for (let at = start; at < text.length && lines.length < most;) {
    const lineBreak = text.indexOf('\n', at)
    const end = lineBreak === -1 ? text.length : lineBreak
    lines.push(lineOf(text.slice(at, end), at))
    at = end + 1
  }
  return lines
}

export const endOf = (line: Line): number => line.start + line.text.length

/** Only a bullet or the number 1 starts a list in the middle of a paragraph. */
export const interruptsParagraph = (item: Line): boolean => /^(?:\D|1\D)/.test(item.text)

/** The length of `text` without trailing spaces, tabs and line breaks. */
export function trimmedLength(text: string): number {
  let length = text.length
  while (text[length - 1] === ' ' || text[length - 1] === '\t' || text[length - 1] === '\n') length--
  return length
}
