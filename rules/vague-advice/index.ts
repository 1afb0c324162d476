import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { isGeneratedText, originOf } from '../../src/repository/copies.ts'
import { placeOf, textOf } from '../../src/repository/statement-ref.ts'
import { vagueness, type Vague } from './classify.ts'
import type { Theme } from './themes.ts'
import { projectOf, type Task } from '../../src/project/project.ts'
import { digest } from '../../src/util/digest.ts'
import { count, quote } from '../../src/util/wording.ts'

/** This many lines of plain filler show a padded file. */
const PADDED = 3
const CONCRETE_FORMS: Record<Theme, string> = {
  test: 'say which tests to write or run',
  format: 'name the formatter',
  typecheck: 'name the type checker, or the types to stay away from',
  build: 'give the build command',
  lint: 'name the check that enforces it, or one rule that a reviewer could point at',
  errors: 'say what happens on an error, such as which type to throw and where to log it',
  speed: 'give a budget, or name the slow pattern to stay away from',
  security: 'name the threat and the measure, such as "bind SQL values as parameters"',
  docs: 'say what gets a comment or a page, and where',
  naming: 'give the naming pattern, with an example',
}
const TASK_THEMES: readonly Task[] = ['test', 'format', 'typecheck', 'build', 'lint']

export default defineRule({
  id: 'vague-advice',
  severity: 'warning',
  summary: 'An instruction gives nothing that anyone could check.',
  why: `"Write clean code" changes nothing that an agent does, and it dilutes the rules that would.

It fires on a whole instruction that rests on a word of judgement (clean, proper, careful, 合理, 优雅) and names no command, path, identifier, number, tool or observable action. Descriptions, quotations, examples, titles, lists of features, benefits or plans, items that finish a lead-in, steers on how to reply or against over-engineering, and generated text are left alone.

A line that its author may well mean, such as "Keep functions focused" or "Keep the tariffs readable", is a note at most, and one with a subject of its own is listed only beside other vague lines. The vague lines of a file are one finding: a warning if three of them are plain filler or one would fit any project word for word, and otherwise a note.`,
  limits: [
    'Vague advice in uncommon words, such as a proverb, is missed.',
    'It reads English and Chinese only, and no tables.',
  ],
  examples: [
    {
      title: 'Nothing to check',
      files: { 'AGENTS.md': '- Test your changes thoroughly.\n' },
      findings: ['AGENTS.md:1:3 "Test your changes thoroughly." gives an agent nothing to check'],
    },
    { title: 'The concrete form', files: { 'AGENTS.md': '- Run `npm test` before each commit.\n' }, findings: [] },
  ],
  *check(repository) {
    for (const file of repository.files) {
      // A copied file repeats its original's lines, and the files of sibling packages each other's. They are one fault.
      const origin = originOf(repository, file)
      const shared = fillerIn(repository, origin).map(({ statement: item }) => textOf({ file: origin, item }))
      const group = shared.length > 0 ? digest(shared.join('\n')) : file.path
      const lines = fillerIn(repository, file)
      const isPadded = lines.filter(({ softenedBy }) => !softenedBy).length >= PADDED
      for (const { statement: item, word, theme, softenedBy, platitude } of lines) {
        const text = textOf({ file, item })
        yield {
          at: placeOf({ file, item }),
          message: `${quote(text)} gives an agent nothing to check`,
          label: `"${word}" is left to the reader`,
          help: `${concreteForm(repository, file, theme)}; or delete it`,
          summary: quote(text, 60),
          group,
          leads: !softenedBy,
          ...((softenedBy || !(isPadded || platitude)) && { severity: 'note' }),
        }
      }
    }
  },
  collapse: (reports) => ({
    message: `${reports[0].message.replace(/ gives an agent nothing to check$/, '')} and ${count(reports.length - 1, 'more line')} give an agent nothing to check`,
  }),
})

function concreteForm({ tree }: Repository, { scope }: InstructionFile, theme: Theme | undefined): string {
  if (theme === undefined) return 'name the command, file, limit or action that you mean'
  const task = TASK_THEMES.find((each) => each === theme)
  const found = task && projectOf(tree).commandFor(task, scope.folder)
  return found ? `say what to run, such as "Run \`${found.command}\` before you finish"` : CONCRETE_FORMS[theme]
}

function fillerIn(repository: Repository, file: InstructionFile): Vague[] {
  const lines = repository
    .analyse(file, vagueness)
    .filter(({ statement: item }) => !isGeneratedText(repository, { file, item }))
  // Among concrete rules, a line with a subject of its own is most often one more of them.
  return lines.every(({ hasOwnSubject }) => hasOwnSubject) ? [] : lines
}
