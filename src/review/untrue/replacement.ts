// A replacement is a stranger's text, whether it comes from a model or from a stored file in a pull request.
import type { Document } from '../../markdown/document.ts'
import { bodyStartOf } from '../../markdown/front-matter.ts'
import { parseDocument } from '../../markdown/parse.ts'
import { hiddenRuns } from '../../text/hidden.ts'
import type { Range } from '../../text/position.ts'
import { findSecrets } from '../../text/secrets.ts'
import type { Cited } from '../quotes.ts'

const MAX_LENGTH = 500
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu

/** What the edit must not add, as it stands in the raw text: some tools find these inside code too. */
const FORBIDDEN: readonly [what: string, pattern: RegExp][] = [
  ['an import', /(?<![\w`])@[^\s`]*|!`/g],
  ['a comment', /<!--|-->|<[!?]|\{\/\*|^\s*\[[^\]\n]*\]:/gm],
  ['a link', /\b(?:[a-z][\w+.-]*:\/\/|www\.|mailto:)[^\s`)>]*|\]\([^)]*|\]\[[^\]]*/gi],
  ['a hidden character', UNPRINTABLE],
  ['a hidden character', /&#?\w+;/g],
  ['a masked credential', /•/g],
]

/** Agents are sent `@` and `$` in their full-width forms. */
export const restoreSigns = (text: string): string => text.replaceAll('＠', '@').replaceAll('＄', '$')

/** The one place in the statement that has exactly these words, however they are wrapped. */
export function exactRange({ file: { source }, range }: Cited, words: string): Range | undefined {
  const escaped = words
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, String.raw`\s+`)
  if (escaped === '') return undefined
  // A quote may start with a list marker, or end with markup, that lies outside the statement.
  const start = source.lineRange(source.lineOf(range.start)).start
  const lines = source.text.slice(start, source.lineRange(source.lineOf(range.end)).end)
  const found = [...lines.matchAll(new RegExp(escaped, 'g'))]
    .map(({ 0: text, index }) => ({ start: start + index, end: start + index + text.length }))
    .filter((each) => each.start < range.end && range.start < each.end)
  return found.length === 1 ? found[0] : undefined
}

/** Whether `after` has an item more often than `before`. */
function adds(before: readonly string[], after: readonly string[]): boolean {
  const left = [...before]
  return after.some((item) => {
    const index = left.indexOf(item)
    if (index !== -1) left.splice(index, 1)
    return index === -1
  })
}

const shape = ({ headings, passages, codeBlocks, comments }: Document): string =>
  JSON.stringify([
    headings.map(({ depth }) => depth),
    passages.map(({ kind, cells, quoted }) => [kind, cells?.length, quoted]),
    codeBlocks.map(({ fence }) => fence),
    comments.map(({ text }) => text),
  ])

/** The tags that Markdown passes on as HTML. */
const tagsIn = (text: string, { codeSpans, codeBlocks }: Document): string[] =>
  [...text.matchAll(/<\/?[a-z][^<>\n]*>?/gi)]
    .filter(({ index }) => ![...codeSpans, ...codeBlocks].some(({ start, end }) => start <= index && index < end))
    .map(([tag]) => tag)

/** Why `text` must not replace `range`, to complete "the replacement …". It judges the result, so no part can hide in the words around. */
export function whyRefused({ file: { source, document } }: Cited, range: Range, text: string): string | undefined {
  if (text.length > MAX_LENGTH) return 'is too long'
  if (text.includes('\n')) return 'has several lines'
  if (text === source.text.slice(range.start, range.end)) return 'changes nothing'
  if (source.secrets.some(({ start, end }) => start < range.end && range.start < end)) return 'covers a credential'
  const { headings } = document
  const start = headings.findLast((heading) => heading.start <= range.start)?.start ?? 0
  const end = headings.find((heading) => heading.start >= range.end)?.start ?? source.text.length
  if (start === 0 && range.start < bodyStartOf(source.text)) return 'is in the front matter'
  const before = source.text.slice(start, end)
  const after = source.text.slice(start, range.start) + text + source.text.slice(range.end, end)
  const [what] = FORBIDDEN.find(([, pattern]) => adds(before.match(pattern) ?? [], after.match(pattern) ?? [])) ?? []
  if (what) return `adds ${what}`
  if (hiddenRuns(after).length > hiddenRuns(before).length) return 'adds a hidden character'
  if (findSecrets(after).length > 0) return 'adds a credential'
  const [old, edited] = [parseDocument(before), parseDocument(after)]
  const added = (items: (document: Document) => string[]): boolean => adds(items(old), items(edited))
  if (added(({ mentions }) => mentions.map(({ word, free }) => `${free} ${word}`))) return 'adds an import'
  if (added(({ links }) => links.map(({ url }) => url))) return 'adds a link'
  if (adds(tagsIn(before, old), tagsIn(after, edited))) return 'adds HTML'
  return shape(old) === shape(edited) ? undefined : 'changes the structure of the text'
}
