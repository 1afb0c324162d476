import type { CodeBlock } from '../../src/markdown/document.ts'
import { looksLikeFile } from '../../src/references/path-syntax.ts'
import type { Range } from '../../src/text/position.ts'

/** One name of a directory diagram. */
export interface DiagramEntry extends Range {
  path: string
  line: Range
  parent: DiagramEntry | undefined
}

const BRANCH = /[├└┣┗╰][─━]|[|+`\\]--/
const LAST_BRANCH = /[├└┣┗╰][^├└┣┗╰]*$/
/** The lines and pictures before a name, and the name. */
const LINE =
  /^((?:[\s>│┃|├└┣┗╰─━┬]|\ufe0f|[+`\\]-+|-+(?= )|(?<=[|-])-|\p{Extended_Pictographic})*)([^\s#,:;（←→，：]*)/u
const SPACED_NAME = /^[\p{L}\d][\p{L}\d.-]*(?: [\p{L}\d][\p{L}\d.-]*)+\/?(?=$|\s)/u
const PLAIN_LANGUAGE = /^(?:text|txt|plain|plaintext|tree|bash|sh|shell)?$/
const MAX_LINE_LENGTH = 500

export const isFileOrFolder = (path: string): boolean => looksLikeFile(path) || path.endsWith('/')

/** The entries of a block that draws folders and files, with lines or by indentation. Otherwise none. */
export function readDiagram(block: CodeBlock, text: string): DiagramEntry[] {
  const content = text.slice(block.content.start, block.content.end)
  const isDrawn = BRANCH.test(content)
  if (!isDrawn && !(PLAIN_LANGUAGE.test(block.language) && /\/(?!\w)/.test(content))) return []
  const entries: DiagramEntry[] = []
  const open: { column: number; entry: DiagramEntry }[] = []
  for (const { 0: written, index } of content.matchAll(/.+/g)) {
    const [, lead = '', word = ''] = LINE.exec(written.slice(0, MAX_LINE_LENGTH)) ?? []
    const name = nameAt(written.slice(lead.length, MAX_LINE_LENGTH), word)
    // In a drawing, an indented line without a branch goes on with the comment above it.
    const isComment = isDrawn && /[│┃|]/.test(lead) && !BRANCH.test(lead)
    if (!/^[\p{L}\d_./[(<{@$*]/u.test(name) || isComment) continue
    // Branches of one level differ in length more often than in where they start.
    const column = lead.search(LAST_BRANCH) + 1 || lead.length
    while ((open.at(-1)?.column ?? -1) >= column) open.pop()
    const line = { start: block.content.start + index, end: block.content.start + index + written.length }
    const start = line.start + lead.length
    const entry: DiagramEntry = {
      start,
      end: start + name.length,
      path: name.normalize('NFC'),
      line,
      parent: open.at(-1)?.entry,
    }
    entries.push(entry)
    open.push({ column, entry })
  }
  return drawsFiles(entries, isDrawn) ? entries : []
}

/** The first word, unless that only starts a name with spaces. */
function nameAt(rest: string, word: string): string {
  const [spaced = ''] = isFileOrFolder(word) ? [] : (SPACED_NAME.exec(rest) ?? [])
  return isFileOrFolder(spaced) ? spaced : word
}

/** Calls, classes and pages are drawn with the same lines, and a list of scripts to run has no folders. */
function drawsFiles(entries: readonly DiagramEntry[], isDrawn: boolean): boolean {
  const paths = entries.filter(({ path }) => isFileOrFolder(path))
  if (isDrawn) return paths.length >= 2 && paths.length * 3 >= entries.length
  return paths.length >= 3 && paths.length * 4 >= entries.length * 3 && paths.some(({ path }) => path.endsWith('/'))
}
