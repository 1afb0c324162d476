// Users' text stays text: it may neither steer a terminal nor forge a command in a CI log.
import { codePointOf } from '../util/wording.ts'

const INVISIBLE = /(?!\t)[\p{Cc}\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e01ef}]/gu

/** One line in which control and invisible characters are spelled out. */
export const visible = (text: string): string => text.replace(INVISIBLE, (character) => `<${codePointOf(character)}>`)

/** Breaks up the two markers by which GitHub's runner knows a command. */
export const withoutCommands = (output: string): string =>
  output.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::(?!:)/gm, '$1:\\:')

/** Parses to the same value as plain JSON, but is safe to print in a log. */
export function safeJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  const json = JSON.stringify(value, undefined, 2).replace(INVISIBLE, (found) =>
    found === '\n' ? found : found.replace(/[^]/g, escape),
  )
  return `${json.replaceAll('##[', '##\\u005b')}\n`
}

/** For Markdown, also inside a table cell: no markup, link, mention or HTML survives. */
export const markdownText = (text: string): string =>
  visible(text)
    .replace(/[\\`*_[\]|~$!#]/g, '\\$&')
    .replace(/&/g, '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;')
    // GitHub finds addresses, mentions, references and emoji after it has parsed the text; a comment parts them.
    .replace(/:(?=\/\/|[\w\\+-]*:)|www(?=\.)|@|(?:#|\bgh-)(?=\d)/gi, '$&<!---->')
