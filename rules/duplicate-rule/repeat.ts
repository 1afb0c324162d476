import { linkTarget } from '../../src/fix/relink.ts'
import { NONE, type Index, type Passage } from '../../src/markdown/document.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Range } from '../../src/text/position.ts'
import { folderOf } from '../../src/tree/paths.ts'
import { getOrInsert, groupBy } from '../../src/util/collections.ts'

/** A statement, or a code block. */
export interface Span extends Range {
  file: InstructionFile
  text: string
  heading: Index
  /** `NONE` for a code block, which has no passage either. */
  statement: Index
  passage?: Passage
}

/** Text that repeats earlier or broader text. */
export interface Repeat {
  /** Only a `rule` is reported by itself. `text` is any other statement, such as a fact or a table's row. */
  kind: 'rule' | 'text' | 'code'
  copy: Span
  kept: Span
  /** Where further files say it. */
  others: readonly Span[]
  verbatim: boolean
  /** How far it shows that the copy is redundant: from 0, where it adds something, to 2. */
  evidence: number
  /** Every tool that receives the copy receives the kept text too. */
  covered: boolean
}

/** A page that `split` wrote is a section of its guide. */
export const guidePath = ({ file }: Pick<Span, 'file'>): string => file.partOf?.path ?? file.path

export const inOneGuide = (a: Span, b: Span): boolean => guidePath(a) === guidePath(b)

export const byteSize = ({ file, start, end }: Span): number => Buffer.byteLength(file.source.text.slice(start, end))

const spans = new WeakMap<InstructionFile, Span[]>()

/** One for each of the file's statements, in their order. */
export const statementSpans = (file: InstructionFile): Span[] =>
  getOrInsert(spans, file, () =>
    file.document.statements.map(({ start, end, text, passage: index }, statement) => {
      const passage = file.document.passages[index]
      return { file, start, end, text, statement, passage, heading: passage?.heading ?? NONE }
    }),
  )

const pages = new WeakMap<InstructionFile, Map<Index, { url: string }[]>>()

/** The pages that a statement links to or names in code, resolved from its file. */
export function linkedPages({ tree }: Repository, { file, statement }: Span): string[] {
  const { links, codeSpans } = file.document
  const byStatement = getOrInsert(pages, file, () => {
    const named = codeSpans.flatMap((span) => (span.text.endsWith('.md') ? [{ ...span, url: span.text }] : []))
    return groupBy(
      [...links, ...named].filter((each) => each.statement !== NONE),
      (each) => each.statement,
    )
  })
  return (byStatement.get(statement) ?? []).map(({ url }) => linkTarget(tree, url, folderOf(file.path)) ?? url)
}
