// Where a value ends in running text, whatever characters it holds.

const MAX_LOOKBEHIND = 512
const MAX_QUOTED_LENGTH = 4096
const IN_VALUE = String.raw`[^\s\p{Script=Han}\u3000-\u303f\uff00-\uffef“”‘’]`
/** Chinese text has no spaces, so it ends a value itself, unless something with a digit goes on behind it. */
const UNQUOTED = new RegExp(String.raw`${IN_VALUE}*(?:\p{Script=Han}{1,8}(?=${IN_VALUE}{0,64}\d)${IN_VALUE}+)*`, 'uy')
const CLOSING_PUNCTUATION = /(?:\*\*|["'`.,;:)\]}\\]){1,8}$/
const CLOSERS: Readonly<Record<string, RegExp>> = {
  '"': /(?<!\\)"(?![A-Za-z0-9])/,
  "'": /(?<![\\'])'(?![A-Za-z0-9'])/,
  '`': /`(?![A-Za-z0-9])/,
  '“': /”/,
  '‘': /’/,
  '「': /」/,
}
/** An apostrophe opens nothing. */
const QUOTES = /["`]|(?<![a-z])'|'(?![a-z])/gi

/** The end of the value that begins at `start`: its closing quote, or else the end of the word. */
export function endOfValue(text: string, start: number): number {
  const before = text.slice(Math.max(0, start - MAX_LOOKBEHIND), start)
  const line = before.slice(before.lastIndexOf('\n') + 1)
  const ownCloser = CLOSERS[line.at(-1) ?? '']
  if (ownCloser) {
    const length = (text.slice(start, start + MAX_QUOTED_LENGTH).split('\n', 1)[0] ?? '').search(ownCloser)
    if (length !== -1) return start + length
  }
  UNQUOTED.lastIndex = start
  let word = UNQUOTED.exec(text)?.[0] ?? ''
  // The code span, string or table cell around the assignment ends it too.
  const quotes = line.match(QUOTES) ?? []
  const open = Object.entries(CLOSERS).filter(([quote]) => quotes.filter((each) => each === quote).length % 2 === 1)
  for (const closer of [...open.map(([, each]) => each), ...(/^\s*\|/.test(line) ? [/(?<!\\)\|/] : [])]) {
    const length = word.search(closer)
    if (length !== -1) word = word.slice(0, length)
  }
  return start + word.replace(CLOSING_PUNCTUATION, '').length
}
