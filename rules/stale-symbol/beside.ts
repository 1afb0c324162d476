// Which source file the text places a name in.
import { isCode } from '../../src/history/source-files.ts'
import { projectOf } from '../../src/project/project.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import { isWithin } from '../../src/tree/paths.ts'
import { isCompound } from './extract.ts'
import type { Mention } from './resolve.ts'

const FILE = /(?<![\w./@-])(?:\.\/)?([\w.-]+(?:\/[\w.-]+)*\.\w+)(?![\w/-])/g
const NODE_ID = /(?<![\w./@-])(?:\.\/)?([\w./-]+\.\w+)::(?:\w+::)*$/
/** Between a name and its file: "in" or a bracket. */
const NAME_IN_FILE = /^(?:\(\))?[`*]* ?(?:[(（]|(?:(?:is )?defined |lives )?in |(?:定义)?(?:位于|在) ?)[`[]*$/
/** Before a file that a row, an item or a diagram's entry is about. */
const OPENS_ENTRY = /^[^\p{L}\d]*[-*|─][^\p{L}\d]*$/u

/** The file of a test's node id, such as `tests/test_cart.py::test_total`. */
export function fileOfNodeId(mention: Mention): string | undefined {
  const { file, name } = mention
  const { text } = file.source
  const written = text[name.start - 1] === ':' && NODE_ID.exec(text.slice(lineAround(text, name).start, name.start))
  return written ? locate(mention, written[1] ?? '') : undefined
}

/** The one source file on the name's line, where the two are plainly paired. */
export function fileBeside(mention: Mention): string | undefined {
  const { file, name } = mention
  const { text } = file.source
  if (name.form === 'prose' || !isCompound(name.word) || name.word.includes('-')) return undefined
  const range = lineAround(text, name)
  const [line, start, end] = [text.slice(range.start, range.end), name.start - range.start, name.end - range.start]
  const [found, other] = [...line.matchAll(FILE)].filter(([, path = '']) => isCode(path))
  if (!found || other) return undefined
  const [{ 0: written, 1: path = '', index }, isRow] = [found, line.trimStart().startsWith('|')]
  const isPaired =
    name.form === 'sample'
      ? /[├└]/.test(line) && index < start && OPENS_ENTRY.test(line.slice(0, index))
      : isRow
        ? [written, name.word].every((each) => line.split('|').some((cell) => cell.replace(/[`*()\s]/g, '') === each))
        : index > start
          ? NAME_IN_FILE.test(line.slice(end, index))
          : /^[`*]* ?(?:[-—–:：(（]|的|中的?)[\s`*]*$/.test(line.slice(index + written.length, start))
  return isPaired ? locate(mention, path) : undefined
}

/** The file that `written` ends, if there is only one in the repository or in the text's scope. */
function locate({ repository, file }: Mention, written: string): string | undefined {
  const all = isCode(written) ? projectOf(repository.tree).paths.endingWith(written) : []
  const [path, other] = all.length > 1 ? all.filter((each) => isWithin(file.scope.folder, each)) : all
  return other === undefined ? path : undefined
}
