// Which source file the text places a name in.
import { isCode, isTest } from '../../src/history/source-files.ts'
import { occurrences } from '../../src/history/words.ts'
import { projectOf } from '../../src/project/project.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import { isCompound, type Name } from './extract.ts'
import type { Mention } from './resolve.ts'

const FILE = /(?<![\w./@-])(?:\.\/)?([\w.-]+(?:\/[\w.-]+)*\.\w+)(?![\w/-])/g
/** `tests/test_cart.py::TestCart::`, not within a string. */
const NODE_ID = /(?<![\w./@:-])(?:\.\/)?([\w./-]+\.\w+)::(\w+::)*$/
/** Between a name and its file. */
const NAME_THEN_FILE = /^(?:\(\))?[`*]* ?(?:[(（]|(?:(?:is )?defined |lives )?in |(?:定义)?(?:位于|在) ?)[`[]*$/
const FILE_THEN_NAME = /^[`*]* ?(?:[-—–:：(（]|的|中的?)[\s`*]*$/
const DIAGRAM_LEAD = /^[^\p{L}\d]*[├└][^\p{L}\d]*$/u

/** The files that the text pairs the name with, if they lack it. `isAbsent`: no source file has it. */
export function filesBeside({ repository: { tree }, file, name }: Mention, isAbsent: boolean): readonly string[] {
  const { text } = file.source
  if (!isAbsent && text[name.start - 1] !== ':') return []
  const range = lineAround(text, name)
  const [before, after] = [text.slice(range.start, name.start), text.slice(name.end, range.end)]
  const [, node, outer] = NODE_ID.exec(before) ?? []
  const written = node ?? (isAbsent ? pairedFile(name, before, after) : undefined)
  const paths = written !== undefined && isCode(written) ? projectOf(tree).paths.endingWith(written) : []
  if (isAbsent) return paths
  // A method may be inherited and a function re-exported, but a test runner looks for the first name in the file itself.
  const lacks = (path: string): boolean => {
    const source = tree.source(path)
    return isTest(path) && source?.partial === false && occurrences(source.text, name.word, 1) === 0
  }
  return outer === undefined && paths.every(lacks) ? paths : []
}

/** The one source file on the line, where it plainly goes with the name. */
function pairedFile({ word, form }: Name, before: string, after: string): string | undefined {
  if (form === 'prose' || !isCompound(word) || word.includes('-')) return undefined
  const line = before + word + after
  const [found, other] = [...line.matchAll(FILE)].filter(([, path = '']) => isCode(path))
  if (!found || other) return undefined
  const { 0: written, 1: path, index } = found
  const isCell = (content: string): boolean => line.split('|').some((cell) => cell.replace(/[`*()\s]/g, '') === content)
  if (form === 'sample') return DIAGRAM_LEAD.test(line.slice(0, index)) ? path : undefined
  if (isCell(written) && isCell(word)) return path
  const isPaired =
    index > before.length
      ? NAME_THEN_FILE.test(line.slice(before.length + word.length, index))
      : FILE_THEN_NAME.test(before.slice(index + written.length))
  return isPaired ? path : undefined
}
