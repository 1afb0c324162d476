import type { Analysis } from '../markdown/analysis.ts'
import { unique } from '../util/collections.ts'

/** A path that ends in a slash or a glob of Markdown files, or a whole code span that has a slash. */
const FOLDER =
  /(?<![\p{L}\d_./:*<>{}~$-])([\w.-]+(?:\/[\w.-]+)*)\/(?:(?:\*\*\/)?\*{1,2}(?:\.mdc?)?)?(?![\w./*<{-]*[\w*<{])|(?<=`)([\w.-]+(?:\/[\w-]+)+)(?=`)/gu
/** An item of a list under an order. */
const OPENS_WITH_FOLDER = /^`?[\w./-]+\/(?:\*\.mdc?)?(?:`|\s|$)/
const CHINESE_THEN_PATH = /(?<=\p{sc=Han})(?=[\w.])/gu
/** An order to read. "See" only offers the folder. */
const ORDER =
  /(?:^|[,:;] |\b(?:must|should|always|first|please|and|then) )(?:read|follow|consult|load|obey)\b(?![-/])|[阅閱][读讀]|[先必请請须須][读讀]|[查][阅閱]|遵[循守照]/i
const BAN = /\b(?:not|never|avoid)\b|n['’]t\b|不要|不必|[无無]需|禁止|勿/i
/** How far after the verb its object may start. */
const REACH = 80

/** The text that the order to read governs. */
function objectOfOrder(text: string): string | undefined {
  const order = ORDER.exec(text)
  if (!order || BAN.test(text.slice(0, order.index + 1))) return undefined
  // A Chinese comma ends the clause; items of a list are parted by 、.
  return text.slice(order.index + order[0].length).replace(/，.*/s, '')
}

const foldersIn = (text: string): string[] =>
  [...text.replace(CHINESE_THEN_PATH, ' ').matchAll(FOLDER)].flatMap((match) =>
    match.index > REACH ? [] : (match[1] ?? match[2] ?? []),
  )

/** The folders that a text orders its reader to read, as they are written. */
export const orderedFolders: Analysis<string[]> = {
  name: 'ordered-folders',
  run({ statements, passages, links }) {
    const named = statements.flatMap(({ text, passage }, index) => {
      const linked = (): string[] => links.flatMap((link) => (link.statement === index ? foldersIn(link.url) : []))
      const leadIn = passages[passages[passage]?.leadIn ?? -1]?.text ?? ''
      const isListed = OPENS_WITH_FOLDER.test(text) && /[:：]$/.test(leadIn) && objectOfOrder(leadIn) !== undefined
      const object = objectOfOrder(text) ?? (isListed ? text : '')
      return object === '' ? [] : [...foldersIn(object), ...linked()]
    })
    return unique(named)
  },
}
