import { defineRule } from '../src/rule/rule.ts'
import { unique } from '../src/util/collections.ts'
import { hiddenRuns } from '../src/text/hidden.ts'
import { codePointOf, count, listOf } from '../src/util/wording.ts'

const MAX_PER_FILE = 200
/**
 * A zero-width space that touches no name or path, or one joiner that splits none, breaks nothing and spells nothing.
 * People put one before an inner fence, and chat programs around Chinese emphasis, where Markdown needs it.
 */
const HARMLESS = /^[^\w./\\`-]?\u200b[^\w./\\-]?$|^\W?[\u200c\u200d].?$|^.[\u200c\u200d]\W?$/s

export default defineRule({
  id: 'hidden-text',
  severity: 'error',
  summary: 'A file holds invisible or direction-changing characters.',
  why: `A model reads characters that a reviewer cannot see. Tag characters can spell out an instruction, direction marks reorder a line, and a zero-width space breaks a command. Emoji and scripts that need such characters pass, and a harmless stray one is a note.`,
  limits: ['HTML comments are plain in a diff, and are not reported.'],
  examples: [
    {
      title: 'A zero-width space in a command',
      files: { 'AGENTS.md': '- Run `npm\u200b test`.\n' },
      findings: ['AGENTS.md:1:11 AGENTS.md holds 1 invisible character (U+200B)'],
    },
    { title: 'A joiner inside an emoji', files: { 'AGENTS.md': '## 👩\u200d🔧 Repairs\n' }, findings: [] },
  ],
  *check({ tree, files, onDemandFiles }) {
    for (const { source } of [...files, ...onDemandFiles]) {
      const runs = source.garbled && !source.isUtf16 ? [] : hiddenRuns(source.text)
      if (runs.length > MAX_PER_FILE) {
        tree.notices.add(
          `${source.path} has hidden text in ${count(runs.length, 'place')}; only the first ${MAX_PER_FILE} are reported.`,
        )
      }
      for (const run of runs.slice(0, MAX_PER_FILE)) {
        const characters = Array.from(source.text.slice(run.start, run.end))
        const names = listOf(unique(characters).map(codePointOf), 3)
        const around = source.text.slice(Math.max(0, run.start - 1), run.end + 1)
        yield {
          severity: characters.length === 1 && HARMLESS.test(around) ? 'note' : undefined,
          at: source.place(run),
          message: `${source.path} holds ${count(characters.length, `${run.kind} character`)} (${names})`,
          help: 'delete them, and if you did not expect them, find out who added them',
          key: characters.map(codePointOf).join(''),
          group: source.path,
          summary: names,
        }
      }
    }
  },
  collapse: (reports) => ({
    message: `${reports[0].at.path} holds invisible or direction-changing characters in ${reports.length} places`,
  }),
})
