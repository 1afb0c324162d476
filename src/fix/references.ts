// Reference-style links and footnotes, which `Document` does not list.
import type { Document } from '../markdown/document.ts'
import type { Range } from '../text/position.ts'
import { literalMask } from './elements.ts'

/** A label between its brackets. That of a footnote starts with `^`. */
export interface Label extends Range {
  /** Case-folded, as Markdown compares labels. */
  id: string
  /** It is also the link's text, as in `[text]` and `[text][]`. */
  implicit: boolean
}

export interface Definition extends Range {
  label: Label
  /** A link's destination, or a footnote's text. */
  value: string
}

export interface References {
  definitions: Definition[]
  /** Every bracketed text that is a reference if its label is defined. */
  uses: Label[]
}

const FOOTNOTE = /^ {0,3}\[\^[^\]\s]+\]:.*(?:\n(?! {0,3}(?:\[[^\]\n]+\]:|[#>*+-]|```)).+|\n+ {4}.+)*/gm
const DEFINITION = /^( {0,3}\[)([^\]]+)\]:/
const BRACKETS = /(?<!\\)\[([^[\]\n]{1,200})\](?!\()/g

const idOf = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase()

export function referencesIn(text: string, document: Document): References {
  if (!text.includes(']:')) return { definitions: [], uses: usesIn(text, document, []) }
  const literal = literalMask(text, document)
  const footnotes = [...text.matchAll(FOOTNOTE)]
    .filter(({ index }) => !literal[index])
    .map(({ 0: whole, index }) => ({ start: index, end: index + whole.length, url: undefined }))
  const links = document.links.filter(({ start }) => text[start + 1] !== '^')
  const definitions = [...links, ...footnotes].flatMap(({ start, end, url }) => {
    const [opening, lead = '', label = ''] = DEFINITION.exec(text.slice(start, end)) ?? []
    if (opening === undefined) return []
    const at = start + lead.length
    const value =
      url ??
      text
        .slice(start + opening.length, end)
        .replace(/\s+/g, ' ')
        .trim()
    return [{ start, end, value, label: { start: at, end: at + label.length, id: idOf(label), implicit: false } }]
  })
  definitions.sort((a, b) => a.start - b.start)
  return { definitions, uses: usesIn(text, document, definitions) }
}

function usesIn(text: string, document: Document, definitions: readonly Definition[]): Label[] {
  const literal = literalMask(text, document)
  for (const { label } of definitions) literal[label.start - 1] = 1
  return [...text.matchAll(BRACKETS)].flatMap(({ 0: whole, 1: label = '', index }) => {
    const isFootnote = label.startsWith('^')
    const isLinkText = !isFootnote && /^\[[^\]^]/.test(text.slice(index + whole.length, index + whole.length + 2))
    if (literal[index] || isLinkText) return []
    const implicit = !isFootnote && text[index - 1] !== ']'
    return [{ start: index + 1, end: index + 1 + label.length, id: idOf(label), implicit }]
  })
}

/** By label. Where one is defined twice, the first definition wins. */
export const definitionsById = ({ definitions }: References): Map<string, Definition> =>
  new Map(definitions.toReversed().map((definition) => [definition.label.id, definition]))
