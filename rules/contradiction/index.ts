import type { Repository } from '../../src/repository/repository.ts'
import { withReviewed } from '../../src/review/reports.ts'
import { inPlaces, linkedGroups } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import type { Conflict } from '../../src/prose/compare/conflicts.ts'
import { placeOf, textOf } from '../../src/repository/statement-ref.ts'
import { unique } from '../../src/util/collections.ts'
import { count, quote } from '../../src/util/wording.ts'
import { findContradictions, type Contradiction } from './find.ts'
import { settle } from './settle.ts'

export default defineRule({
  id: 'contradiction',
  severity: 'warning',
  summary: 'Two statements that govern the same paths cannot both be obeyed.',
  why: `An agent that receives both follows either. The rule reports:

- a sentence, command, path, variable or named tool that is both ordered and forbidden;
- two answers to an exclusive choice, such as the package manager, or two values for a setting;
- a line that two files share but for one number or literal;
- the pairs that a [review by a model](../review.md) has stored.

A stated default, exception or narrower scope lets both stand.`,
  limits: ['Any other conflict needs a review. Code blocks are not read.'],
  examples: [
    {
      title: 'A migration left half done',
      files: { 'AGENTS.md': '- Use pnpm to install dependencies.\n\n## Setup\n\n- 依赖一律用 yarn 安装。\n' },
      findings: ['AGENTS.md:5:3 "依赖一律用 yarn 安装。" contradicts "Use pnpm to install dependencies."'],
    },
    {
      title: 'A package that says it differs',
      files: { 'AGENTS.md': '- Use pnpm.\n', 'printer/AGENTS.md': '- This package overrides the root: use yarn.\n' },
      findings: [],
    },
  ],
  check: (repository) => withReviewed(repository, proven(repository)),
  collapse(reports) {
    const others = unique(reports.map(({ key }) => key)).length - 1
    return others === 0
      ? inPlaces(reports)
      : { message: `${reports[0].message}, with ${count(others, 'more conflict')} like it` }
  },
})

function describe(conflict: Conflict): string {
  if (conflict.kind === 'directive') return 'one forbids what the other asks for'
  if (conflict.kind === 'template') return 'the two lines differ only in this literal'
  const { first: a, second: b } = conflict
  if (a.bound === 'banned' || b.bound === 'banned') {
    return `they disagree on whether to use ${(a.bound === 'banned' ? b : a).answers.join(' or ')}`
  }
  return `they disagree on the ${a.topic} (${a.answers.join(', ')} or ${b.answers.join(', ')})`
}

const pairKey = ({ first, second }: Contradiction): string => [textOf(first), textOf(second)].sort().join('\n')

/** One cause: all answers to a question, all orders against a ban, or the lines in which two copies have drifted. */
function causeKey({ first, second, conflict }: Contradiction): string {
  const { scope, path } = first.file
  if (conflict.kind === 'value') return `${scope.folder}\n${conflict.first.topic}`
  return conflict.kind === 'directive' ? `ban\n${conflict.ban.anchor}` : [path, second.file.path].sort().join('\n')
}

const driftedLine = ({ first, conflict }: Contradiction): string[] =>
  conflict.kind === 'template' ? [`${first.file.path}\n${first.item}`] : []

function* proven(repository: Repository): Iterable<Report> {
  const contradictions = findContradictions(repository)
  // Mirrored files repeat a conflict word for word.
  const groups = linkedGroups(contradictions, (each) => [causeKey(each), pairKey(each), ...driftedLine(each)])
  for (const [index, contradiction] of contradictions.entries()) {
    const { first, second, conflict } = contradiction
    const settled = settle(repository, contradiction)
    const isSameFile = first.file === second.file
    const isNested = first.file.scope.folder !== second.file.scope.folder
    const [earlier, later] = [textOf(first), textOf(second)]
    yield {
      at: placeOf(second),
      // A quotation of copies may be cut before their difference.
      message:
        conflict.kind === 'template'
          ? `This line says ${conflict.second.literal}, but its copy in ${first.file.path} says ${conflict.first.literal}`
          : `${quote(later, 60)} contradicts ${quote(earlier, 60)}${isSameFile ? '' : ` in ${first.file.path}`}`,
      label: describe(conflict),
      help: settled
        ? `${settled.evidence}, so correct or delete line ${placeOf(settled.wrong).line} of ${settled.wrong.file.path}`
        : `delete the one that is out of date, or say ${isNested ? 'that this one holds "in this package"' : 'when each applies'}`,
      notes: isSameFile ? [] : repository.precedence(first.file, second.file),
      related: [{ at: placeOf(first), label: 'the other rule' }],
      key: pairKey(contradiction),
      group: groups[index],
      summary: quote(later, 60),
    }
  }
}
