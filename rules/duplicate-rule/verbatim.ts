// Copied text that need not be a rule: facts, tables and code blocks.
import { NONE } from '../../src/markdown/document.ts'
import type { Matcher } from '../../src/prose/compare/candidate-index.ts'
import { managedBlocks } from '../../src/prose/extract/generated.ts'
import { textKeys } from '../../src/prose/extract/text-key.ts'
import { diverge } from '../../src/prose/tokenize/terms.ts'
import { isGenerated, isTemplateOf } from '../../src/repository/copies.ts'
import { candidatesIn } from '../../src/repository/matching.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { unique } from '../../src/util/collections.ts'
import { describesFolder } from './exemptions.ts'
import { byteSize, inOneGuide, linkedPages, statementSpans, type Repeat, type Span } from './repeat.ts'

/** A span with what it is compared by: a statement's text, or each line of a code block. */
interface Keyed {
  span: Span
  keys: string[]
}

/** Of the longer code block's lines. */
const MIN_SHARED_LINES = 0.7
/** A shorter statement may be alike by chance. */
const MIN_TELLING_BYTES = 40
const MATCHER: Matcher<Keyed> = { keys: ({ keys }) => keys, probes: ({ keys }) => keys }

/** The distinct lines that hold a word, whatever their indentation and alignment. */
export const codeLines = (code: string): string[] =>
  unique(code.split('\n').flatMap((line) => (/[\p{L}\p{N}]/u.test(line) ? line.trim().replace(/\s+/g, ' ') : [])))

function keyedSpans(repository: Repository, file: InstructionFile): Keyed[] {
  if (isGenerated(repository, file)) return []
  const keys = repository.analyse(file, textKeys)
  const statements = statementSpans(file).map((span) => ({ span, keys: [keys[span.statement] ?? ''] }))
  const code = file.document.codeBlocks.map(({ start, end, content, heading }) => {
    const text = file.source.text.slice(content.start, content.end)
    return { span: { file, start, end, text, heading, statement: NONE }, keys: codeLines(text) }
  })
  const managed = managedBlocks(file.source.text)
  return [...statements, ...code].filter(
    ({ span }) => !managed.some(({ start, end }) => start < span.start && span.start < end),
  )
}

function sharedShare(a: Keyed, b: Keyed): number {
  const known = new Set(a.keys)
  return b.keys.filter((key) => known.has(key)).length / Math.max(a.keys.length, b.keys.length)
}

/** Each statement and code block that stands in another file too, where every tool that gets the copy gets both. */
export function* findVerbatimRepeats(repository: Repository): Generator<Repeat> {
  const isCopyOf = (copy: Span, kept: Span): boolean =>
    !inOneGuide(copy, kept) &&
    !copy.passage === !kept.passage &&
    repository.covers(kept.file, copy.file) &&
    !isTemplateOf(kept.file, copy.file) &&
    !diverge(linkedPages(repository, copy), linkedPages(repository, kept)) &&
    (copy.file.scope.folder === kept.file.scope.folder || !describesFolder(copy))
  for (const [{ item }, earlier] of candidatesIn(repository, (file) => keyedSpans(repository, file), MATCHER)) {
    const copy = item.span
    const [closest] = earlier
      .map(({ item: other }) => ({ kept: other.span, share: sharedShare(other, item) }))
      .filter(({ kept, share }) => share >= MIN_SHARED_LINES && isCopyOf(copy, kept))
      .sort((a, b) => b.share - a.share)
    if (!closest) continue
    yield {
      kind: copy.passage ? 'text' : 'code',
      copy,
      kept: closest.kept,
      others: [],
      verbatim: closest.share === 1,
      evidence: copy.passage?.kind === 'row' || byteSize(copy) >= MIN_TELLING_BYTES ? 2 : 1,
      covered: true,
    }
  }
}
