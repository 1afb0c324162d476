import type { Analysis } from '../../src/markdown/analysis.ts'
import { ARCHIVED_PATH } from '../../src/prose/lexicon/code.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Range } from '../../src/text/position.ts'

const OPENS_WITH_DATE = /^[[(（【]?20\d\d[-/.年] ?[01]?\d[-/.月] ?[0-3]?\d/

/** The sections, items and rows that open with a date, with what is nested in them. */
const logEntries: Analysis<Range[]> = {
  name: 'log-entries',
  run({ headings, passages }) {
    const dated: boolean[] = []
    for (const { text, parent } of passages) dated.push(OPENS_WITH_DATE.test(text) || dated[parent] === true)
    return [
      ...headings.flatMap(({ text, start, sectionEnd: end }) => (OPENS_WITH_DATE.test(text) ? { start, end } : [])),
      ...passages.flatMap(({ start, end }, index) => (dated[index] ? { start, end } : [])),
    ]
  },
}

/** An entry of a log tells what held on its day, and nobody corrects it. */
export const isInLogEntry = (repository: Repository, file: InstructionFile, range: Range): boolean =>
  repository.analyse(file, logEntries).some(({ start, end }) => start <= range.start && range.start < end)

/** Nor does anybody keep up an archive, a plan or a page's list of tasks. */
export function isInPlanOrArchive(
  { onDemandAt }: Repository,
  { path, source }: InstructionFile,
  range: Range,
): boolean {
  const isTask = /^\s*[-*] \[[ x]\] /.test(source.text.slice(lineAround(source.text, range).start, range.start))
  return ARCHIVED_PATH.test(path) || (isTask && onDemandAt(path)?.kind === 'page')
}
