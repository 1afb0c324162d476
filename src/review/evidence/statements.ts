import type { InstructionFile } from '../../repository/repository.ts'
import { floorIndex } from '../../text/position.ts'
import { child } from '../../tree/paths.ts'
import { unique } from '../../util/collections.ts'
import { unitsOf } from '../quotes.ts'
import { isFound, type NamedPath, type PathFinder } from './named-paths.ts'
import type { Query } from './search-index.ts'
import { queryTerms } from './terms.ts'

/** A sentence, a row, a heading or a line of code, with what it names. */
export interface Statement {
  file: InstructionFile
  line: number
  endLine: number
  /** As written, without URLs. */
  text: string
  /** Without markup and line breaks. */
  plainText: string
  /** An `entry` is a line of a directory tree. */
  kind: 'prose' | 'code' | 'entry'
  paths: NamedPath[]
  names: string[]
  query: Query
}

const MAX_LENGTH = 1500
const HEADING_SHARE = 0.4
const URL = /\b[a-z]+:\/\/[^\s)>`]+/g
const IDENTIFIER = /@[\w-]+\/[\w.-]*\w|[A-Za-z_]\w*(?:-\w+)*/g
const COMPOUND = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]/
const TREE_BRANCH = /[├└]|[|`+]-- |^ +[\w.-]+\/(?:\s|$)/m
const TREE_ENTRY = /^([\s│├└─|`+-]*)([\w.@[(][\w.@[\]()/*<>{}-]*)(?=\s|$)/

/** Compound identifiers anywhere, and any word of a code span without spaces. */
function namesIn(text: string, paths: readonly NamedPath[]): string[] {
  const rest = paths.reduce((left, { written }) => (/[./]/.test(written) ? left.replaceAll(written, ' ') : left), text)
  const spans = rest
    .split('`')
    .filter((span, index) => index % 2 === 1 && /^[^\s/-]\S*$/.test(span.replace(/\(.*/, '')))
  const compounds = (rest.match(IDENTIFIER) ?? []).flatMap((word) =>
    word.startsWith('@') ? word : word.split('-').filter((part) => COMPOUND.test(part)),
  )
  return unique([...spans.flatMap((span) => span.match(IDENTIFIER) ?? []), ...compounds]).filter(
    (name) => name.length > 2 && !name.endsWith('_'),
  )
}

/** Gives each line of a directory tree, in order, its whole path. */
function treeReader(
  finder: PathFinder,
  file: InstructionFile,
): (line: string) => { path: NamedPath; rest: string } | undefined {
  let parents: { column: number; path: string }[] = []
  return (line) => {
    const [entry, branch = '', name = ''] = TREE_ENTRY.exec(line) ?? []
    if (entry === undefined || !/[a-z]/i.test(name)) return undefined
    parents = parents.filter(({ column }) => column < branch.length)
    const path = finder.resolve(file, child(parents.at(-1)?.path ?? '', name))
    // Trees show steps and classes too.
    if (!isFound(path) && !/\/|\.[a-z]+$/.test(name)) return undefined
    // The first line is often the name of the clone.
    const isLabel = branch === '' && !isFound(path) && !path.written.includes('/')
    parents.push({ column: branch.length, path: isLabel ? '' : (path.folders[0] ?? path.written) })
    return { path, rest: line.slice(entry.length) }
  }
}

export function readStatements(finder: PathFinder, file: InstructionFile): Statement[] {
  const { source, document } = file
  const headingStarts = document.headings.map(({ start }) => start)
  const headingTerms = document.headings.map(({ text }) => queryTerms(text))
  const blockStarts = document.codeBlocks.map(({ start }) => start)
  const trees = document.codeBlocks.map(({ start, end }) =>
    TREE_BRANCH.test(source.text.slice(start, end)) ? treeReader(finder, file) : undefined,
  )
  return unitsOf(file).map(({ start, end, text: plainText }): Statement => {
    const { line, endLine } = source.place({ start, end })
    const index = floorIndex(blockStarts, start)
    const block = document.codeBlocks[index]
    const isCode = block !== undefined && block.start <= start && start < block.end
    const isFence = isCode && /^[`~]{3}/.test(plainText)
    const text = isFence ? '' : source.text.slice(start, Math.min(end, start + MAX_LENGTH)).replace(URL, ' ')
    const entry = isCode && !isFence ? trees[index]?.(source.line(line)) : undefined
    const paths = [...(entry ? [entry.path] : []), ...finder.pathsIn(file, entry?.rest ?? text, isCode)]
    const inherited = isFence ? [] : (headingTerms[floorIndex(headingStarts, start)] ?? [])
    const query = new Map([...inherited].map((term) => [term, HEADING_SHARE]))
    for (const term of queryTerms(text)) query.set(term, 1)
    const kind = entry ? 'entry' : isCode ? 'code' : 'prose'
    return { file, line, endLine, text, plainText, kind, paths, names: namesIn(entry?.rest ?? text, paths), query }
  })
}
