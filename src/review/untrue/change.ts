// Which statements a change adds, or may have made untrue.
import type { InstructionFile, Repository } from '../../repository/repository.ts'
import type { Range } from '../../text/position.ts'
import { groupBy, sum } from '../../util/collections.ts'
import { ChangeMatcher } from '../evidence/change-matcher.ts'
import { codebaseFor } from '../evidence/codebase.ts'
import { Evidence, linesBetween } from '../evidence/evidence.ts'
import type { EvidenceFinder } from '../evidence/select.ts'
import type { Statement } from '../evidence/statements.ts'
import { partOf, partsOf, reviewedFiles } from '../parts.ts'
import { unitsOf } from '../quotes.ts'
import type { Section } from './sections.ts'

const BYTES_PER_STATEMENT = 2000

/** The lines of a statement, with those that it cannot be understood without: its lead-in, its table's header, its tree's parents. */
function withContext({ file: { source, document }, line, endLine }: Statement): number[] {
  const { start, end } = source.lineRange(line)
  const holds = (range: Range): boolean => range.start <= end && start < range.end
  const linesOf = (range: Range | undefined): number[] =>
    range ? linesBetween(source.lineOf(range.start), source.lineOf(range.end)) : []
  const passage = document.passages.find(holds)
  const code = document.codeBlocks.find(holds)
  const { leadIn = -1, parent = -1 } = passage ?? code ?? {}
  let header = line
  while (passage?.kind === 'row' && source.line(header - 1).includes('|') && header > 1) header--
  return [
    ...linesOf(document.passages[leadIn]).slice(-2),
    ...linesOf(document.passages[parent]).slice(0, 1),
    ...linesOf(code).filter((each, index) => index < 2 || Math.abs(each - line) <= 2),
    ...linesOf(passage),
    ...linesBetween(line, endLine),
    header,
  ]
}

/** The statements that the change adds, with their evidence, and those that it may have made untrue, with the changed code. */
export function concernedSections(
  finder: EvidenceFinder,
  files: readonly InstructionFile[],
  base: Repository,
  room: number,
): Section[] {
  const statements = files.flatMap((file) => finder.statementsIn(file))
  const matcher = new ChangeMatcher(finder, codebaseFor(base), statements)
  const known = new Set(reviewedFiles(base).flatMap((file) => unitsOf(file).map(({ text }) => text)))
  const concerned = statements.flatMap((statement) => {
    const isNew = !known.has(statement.plainText)
    const items = matcher.evidenceFor(statement)
    return isNew || items.length > 0 ? [{ statement, isNew, items }] : []
  })
  return files.flatMap((file) => {
    const byLine = groupBy(
      concerned.filter(({ statement }) => statement.file === file),
      ({ statement }) => statement.line,
    )
    return partsOf(file, room / 4, true).flatMap((part) => {
      const own = part.lines.flatMap((line) => byLine.get(line) ?? [])
      if (own.length === 0) return []
      const shown = new Set([part.lines[0], ...own.flatMap(({ statement }) => withContext(statement))])
      const limit = Math.min(room / 2, BYTES_PER_STATEMENT * own.length)
      const evidence = new Evidence(finder.codebase).fill(
        own.flatMap(({ items }) => items),
        limit,
      )
      const added = own.flatMap(({ statement, isNew }) => (isNew ? statement : []))
      evidence.fill(finder.select(added, 800 + 2 * sum(added, ({ text }) => text.length), limit).items, room / 2)
      return {
        part: partOf(
          file,
          part.lines.filter((line) => shown.has(line)),
        ),
        evidence,
      }
    })
  })
}
