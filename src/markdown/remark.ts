import type { RootContent } from 'mdast'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified, type Processor } from 'unified'

function tables(this: Processor): void {
  const data = this.data()
  data.micromarkExtensions = [gfmTable()]
  data.fromMarkdownExtensions = [gfmTableFromMarkdown()]
}

const plain = unified().use(remarkParse).freeze()
const withTables = unified().use(remarkParse).use(tables).freeze()

/** The table extension tries every line as a header row, so it only runs where a delimiter row could be. */
export const remarkBlocks = (text: string): RootContent[] =>
  (/^[ \t>|:]*-[ \t|:-]*$/m.test(text) && /[|:]/.test(text) ? withTables : plain).parse(text).children
