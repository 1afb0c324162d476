import { deletionsIn } from '../../src/fix/deletions.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import { isGeneratedText } from '../../src/repository/copies.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { passageOf, placeOf, textOf } from '../../src/repository/statement-ref.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import type { Fix } from '../../src/text/fix.ts'
import { sum, unique } from '../../src/util/collections.ts'
import { digest } from '../../src/util/digest.ts'
import { count, quote } from '../../src/util/wording.ts'
import { vagueness, type Vague } from './classify.ts'

/** Stock advice is worth a warning from this many bytes, or where it is this share of the file's statements. */
const COSTLY = { bytes: 1000, share: 0.1 }
/** Fewer lines are no block, unless one is a pure platitude. */
const BLOCK_LINES = 3

export default defineRule({
  id: 'vague-advice',
  severity: 'warning',
  summary: 'Stock advice takes up context and gives nothing that anyone could check.',
  why: `"Write clean code" changes nothing that an agent does. A line is vague if it rests on a word of judgement (clean, careful, 合理) and names no command, path, number, tool or observable action.

A file's vague lines are one note. It is a warning where they make up a tenth, or 1,000 bytes, of a file that always loads.`,
  limits: ['It misses uncommon wording, such as a proverb, and reads no tables.'],
  fixes: 'With `--unsafe`, deletes the lines of a block that hold no specific word, and a section that this empties.',
  examples: [
    {
      title: 'A block of stock advice',
      files: { 'AGENTS.md': '- Write clean code.\n- Follow best practices.\n- Handle errors properly.\n' },
      findings: ['AGENTS.md:1:3 Stock advice in 3 lines costs 62 bytes and gives an agent nothing to check'],
    },
    {
      title: 'A goal above its rules',
      files: { 'AGENTS.md': 'Keep the code clean.\n\n- Handlers never import from `store/`.\n' },
      findings: [],
    },
  ],
  check: (repository) => repository.files.flatMap((file) => reportsIn(repository, file)),
  collapse(reports) {
    const own = reports.filter(({ at }) => at.path === reports[0].at.path)
    const files = unique(reports.map(({ at }) => at.path)).length
    const cost = count(
      sum(own, ({ key = '' }) => Buffer.byteLength(key)),
      'byte',
    )
    return {
      message: `Stock advice in ${count(own.length, 'line')} costs ${cost}${files > 1 ? ` in each of ${files} files` : ''} and gives an agent nothing to check`,
      help: 'delete these lines, or name the command, file, limit or action that each means',
    }
  },
})

function reportsIn(repository: Repository, file: InstructionFile): Report[] {
  const found = repository.analyse(file, vagueness)
  if (found.length === 0) return []
  const checks = new Set(repository.analyse(file, taskMentions).orders)
  const lines = found.filter(({ statement: item }) => !checks.has(item) && !isGeneratedText(repository, { file, item }))
  // Among concrete rules, a lone line with a subject of its own is most often one more of them.
  if (lines.length === 1 && !lines[0]?.stock) return []
  const texts = lines.map(({ statement: item }) => textOf({ file, item }))
  const isWarning = isBlock(lines) && isCostly(file, lines)
  const fixes = isBlock(lines) ? deletions(file, lines) : undefined
  // Copies, and packages with the same filler, are one finding.
  const group = digest(texts.join('\n'))
  return lines.map((line) => {
    const ref = { file, item: line.statement }
    return {
      at: placeOf(ref),
      message: `${quote(textOf(ref))} gives an agent nothing to check`,
      label: `"${line.word}" is left to the reader`,
      help: 'delete it, or name the command, file, limit or action that you mean',
      summary: quote(textOf(ref), 60),
      key: file.source.textAt(placeOf(ref)),
      group,
      fix: fixes?.get(line),
      leads: line.platitude,
      ...(!isWarning && { severity: 'note' }),
    }
  })
}

const isBlock = (lines: readonly Vague[]): boolean =>
  lines.filter(({ stock }) => stock).length >= BLOCK_LINES || lines.some(({ platitude }) => platitude)

/** Maintainers leave a few hundred bytes among concrete rules alone, and a scoped rule that most sessions never load. */
function isCostly({ scope, document }: InstructionFile, lines: readonly Vague[]): boolean {
  if (scope.globs ?? scope.onRequest) return false
  const sizes = document.statements.map(({ text }) => Buffer.byteLength(text))
  const cost = sum(lines, ({ statement }) => sizes[statement] ?? 0)
  return cost >= Math.min(COSTLY.bytes, COSTLY.share * sum(sizes, (size) => size))
}

/** For each generic line that is a whole passage, and that nothing else depends on. */
function deletions(file: InstructionFile, lines: readonly Vague[]): Map<Vague, Fix> {
  const whole = lines.flatMap((line) => {
    const ref = { file, item: line.statement }
    const passage = passageOf(ref)
    return line.generic && passage?.text === textOf(ref) ? [{ line, passage }] : []
  })
  const ranges = deletionsIn(file, new Set(whole.map(({ passage }) => passage)))
  return new Map(
    whole.flatMap(({ line, passage }): [Vague, Fix][] => {
      const range = ranges.get(passage)
      const changes = range ? [{ kind: 'edit', at: file.source.place(range), text: '' } as const] : []
      return range ? [[line, { title: 'Delete stock advice', safe: false, discards: true, changes }]] : []
    }),
  )
}
