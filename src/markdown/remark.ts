import type { Root } from 'mdast'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

const INLINE_CONSTRUCTS = [
  'attention',
  'autolink',
  'characterEscape',
  'characterReference',
  'codeText',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
]

/** Part of every table's delimiter row. The table extension tries each line, so it is left out where none can be. */
const MAY_HOLD_TABLE = /[|:][ \t]*-|-[ \t]*[|:]/

const processorWithout = (constructs: string[]) =>
  unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable(), { disable: { null: constructs } }])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])

const whole = processorWithout([])
const withoutTables = unified().use(remarkParse)
const blocksOnly = processorWithout(INLINE_CONSTRUCTS)

/** CommonMark with GitHub's tables. */
export const remark = (text: string): Root => (MAY_HOLD_TABLE.test(text) ? whole : withoutTables).parse(text)

/** The same blocks, with their content left as plain text. */
export const remarkBlocks = (text: string): Root => blocksOnly.parse(text)
