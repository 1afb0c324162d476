import type { Position } from 'vscode-languageserver'
import type { Occurrence } from '../engine/occurrence.ts'
import type { Document } from '../markdown/document.ts'
import { bodyStartOf } from '../markdown/front-matter.ts'
import type { Repository } from '../repository/repository.ts'
import type { Range } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import { isProse } from '../agents/prose-file.ts'

interface Insertion {
  position: Position
  text: string
}

/** The lines that a comment must not part: a code block, a table, or a paragraph. */
function blockAround(source: Source, { codeBlocks, passages }: Document, line: number): [first: number, last: number] {
  const holds = ({ start, end }: Range): boolean => source.lineOf(start) <= line && line <= source.lineOf(end)
  const block = codeBlocks.find(holds) ?? passages.find(holds)
  if (!block) return [line, line]
  let [first, last] = [source.lineOf(block.start), source.lineOf(block.end)]
  if ('kind' in block && block.kind === 'row') {
    const rows = new Set(passages.flatMap(({ kind, start }) => (kind === 'row' ? [source.lineOf(start)] : [])))
    while (rows.has(first - 1)) first--
    while (rows.has(last + 1)) last++
    // The header, and the dashes under it.
    first -= 2
  }
  return [first, last]
}

/** The comments that silence an occurrence and leave the Markdown as it reads. Nothing where a file takes none. */
export function suppressionEdit(
  { tree, environment, fileAt }: Repository,
  { at, rule, wholeFile }: Occurrence,
): { title: string; insertions: Insertion[] } | undefined {
  const source = tree.source(at.path)
  const takesComments = isProse(at.path) || fileAt(at.path)?.via === 'name'
  // A rule that judges the comments themselves is answered by fixing them.
  if (source?.path !== at.path || !takesComments || rule.checkUnusedDirectives) return undefined

  const comment = (verb: string, indent = ''): string => `${indent}<!-- agentsmd-check-${verb} ${rule.id} -->`
  const before = (line: number, text: string): Insertion =>
    source.lineRange(line).start < source.text.length || source.text.endsWith('\n')
      ? { position: { line: line - 1, character: 0 }, text: `${text}\n` }
      : { position: { line: source.lineCount - 1, character: source.line(source.lineCount).length }, text: `\n${text}` }

  const bodyStart = bodyStartOf(source.text)
  if (wholeFile || source.lineRange(at.line).start < bodyStart) {
    const line = bodyStart === 0 ? 1 : source.lineOf(bodyStart - 1) + 1
    return { title: `Suppress ${rule.id} in this file`, insertions: [before(line, comment('disable-file'))] }
  }

  const [first, last] = blockAround(source, environment.documentOf(source), at.line)
  const indent = /^[\s>]*/.exec(source.line(first))?.[0]
  if (first === at.line)
    return {
      title: `Suppress ${rule.id} on this line`,
      insertions: [before(first, comment('disable-next-line', indent))],
    }
  return {
    title: `Suppress ${rule.id} in this block`,
    insertions: [before(first, comment('disable', indent)), before(last + 1, comment('enable', indent))],
  }
}
