import type { Repository } from '../../src/repository/repository.ts'
import { withReviewed } from '../../src/review/reports.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import type { Conflict } from '../../src/prose/compare/conflicts.ts'
import { findContradictions } from './find.ts'
import { placeOf, textOf } from '../../src/repository/statement-ref.ts'
import { count, quote } from '../../src/util/wording.ts'

export default defineRule({
  id: 'contradiction',
  severity: 'warning',
  summary: 'Two statements that govern the same paths cannot both be obeyed.',
  why: `An agent that receives both follows either, and not always the same one.

It fires on what it can prove: two answers to an exclusive choice (package manager, test runner, formatter, framework, indentation, quotes, naming, reply language, merge strategy, base branch and more), two numbers for one setting, an order against a ban in nearly the same words, and one command or path that is both ordered and forbidden. It also compares the files of different tools for one folder, and reports the pairs that a [review by a model](../review.md) has stored.

A stated default, an exception, a condition, the phases of a plan, a list of what is installed, a heading or glob that names another language or part, or "in this package" settles it. A package may set a stricter limit than the root. Two lines that a generator wrote are not judged.`,
  limits: [
    'A conflict that takes reasoning about the code, or shares no words or synonyms, is missed.',
    'A choice that is not in its tables, such as where a kind of file belongs, is missed.',
    'Code blocks are not read.',
    'It stays quiet where one rule could be an exception to the other.',
  ],
  examples: [
    {
      title: 'A migration left half done',
      files: { 'AGENTS.md': '- Use pnpm to install dependencies.\n\n## Setup\n\n- 依赖一律用 yarn 安装。\n' },
      findings: ['AGENTS.md:5:3 "依赖一律用 yarn 安装。" contradicts "Use pnpm to install dependencies."'],
    },
    {
      title: 'A package that says it differs',
      files: { 'AGENTS.md': '- Indent with spaces.\n', 'printer/AGENTS.md': '- In this package, indent with tabs.\n' },
      findings: [],
    },
  ],
  check: (repository) => withReviewed(repository, proven(repository)),
  collapse: ([{ message }, ...others]) => ({
    message: `${message}, with ${count(others.length, 'more conflict')} like it`,
  }),
})

function describe(conflict: Conflict): string {
  if (conflict.kind === 'directives') return 'one forbids what the other asks for'
  const { first: a, second: b } = conflict
  if (a.bound === 'banned' || b.bound === 'banned') {
    return `they disagree on whether to use ${(a.bound === 'banned' ? b : a).answers.join(' or ')}`
  }
  const topic = a.topic.startsWith('number ') ? 'number' : a.topic
  return `they disagree on the ${topic} (${a.answers.join(', ')} or ${b.answers.join(', ')})`
}

function* proven(repository: Repository): Iterable<Report> {
  for (const { first, second, conflict } of findContradictions(repository)) {
    const topic = conflict.kind === 'values' && [conflict.first.topic, ...conflict.first.about].join(' ')
    const isSameFile = first.file === second.file
    const isNested = first.file.scope.folder !== second.file.scope.folder
    const [earlier, later] = [textOf(first), textOf(second)]
    yield {
      at: placeOf(second),
      message: `${quote(later, 60)} contradicts ${quote(earlier, 60)}${isSameFile ? '' : ` in ${first.file.path}`}`,
      label: describe(conflict),
      help: isNested
        ? 'delete the one that is out of date, or say that this one holds "in this package"'
        : 'delete the one that is out of date, or say when each applies',
      notes: isSameFile ? [] : repository.precedence(first.file, second.file),
      related: [{ at: placeOf(first), label: 'the other rule' }],
      key: [earlier, later].sort().join('\n'),
      // All answers to one question are one finding, wherever they stand.
      group: topic ? `${first.file.scope.folder}\n${topic}` : `${first.file.path}\n${first.item}`,
      summary: quote(later, 60),
    }
  }
}
