import type { RootContent } from 'mdast'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

/** `inline` reads the whole text as one paragraph, after any definitions. */
type Grammar = 'blocks' | 'blocks and tables' | 'inline'

const BLOCK_CONSTRUCTS = [
  'blockQuote',
  'codeFenced',
  'codeIndented',
  'headingAtx',
  'htmlFlow',
  'list',
  'setextUnderline',
  'thematicBreak',
]

const parsers: Partial<Record<Grammar, (text: string) => RootContent[]>> = {}

function parserFor(grammar: Grammar): (text: string) => RootContent[] {
  const processor = unified().use(remarkParse)
  const data = processor.data()
  if (grammar === 'inline') data.micromarkExtensions = [{ disable: { null: BLOCK_CONSTRUCTS } }]
  if (grammar === 'blocks and tables') {
    data.micromarkExtensions = [gfmTable()]
    data.fromMarkdownExtensions = [gfmTableFromMarkdown()]
  }
  return (text) => processor.parse(text).children
}

/** The only way to remark. Its packages are touched on the first call, so that a bundle can load them late. */
export const remark = (text: string, grammar: Grammar): RootContent[] => (parsers[grammar] ??= parserFor(grammar))(text)
