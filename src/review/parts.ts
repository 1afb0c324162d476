import { holdsProse } from '../agents/prose-file.ts'
import { headingsAbove, NONE } from '../markdown/document.ts'
import type { InstructionFile, OnDemandFile, Repository } from '../repository/repository.ts'
import { scopeKey } from '../repository/scopes.ts'
import { compareText } from '../text/position.ts'
import { isPrivateFile } from '../text/private-files.ts'
import { child, foldersDownTo, isOutside, isUrl, nameOf } from '../tree/paths.ts'
import { groupBy } from '../util/collections.ts'
import { digest } from '../util/digest.ts'

/** A file, or a stretch of a large one, as a model sees it. */
export interface Part {
  file: InstructionFile
  lines: readonly number[]
  text: string
  bytes: number
  /** Changes with its words, its path and its scope, but not with its line numbers. */
  hash: string
}

/** Whether it is a page that instructions link to. */
export const isPage = (file: InstructionFile | OnDemandFile): boolean => 'kind' in file && file.kind === 'page'

const rank = (file: InstructionFile): number =>
  Number(isPage(file)) * 1000 +
  foldersDownTo(file.scope.folder).length * 4 +
  (file.scope.globs || file.scope.onRequest ? 2 : 0) +
  Number(nameOf(file.path) !== 'AGENTS.md')

export const broadestFirst = (a: InstructionFile, b: InstructionFile): number =>
  rank(a) - rank(b) || compareText(a.path, b.path)

/** The repository's own prose, broadest first, then the tracked pages that it links to. A bare bridge says nothing, and an exact copy nothing new. */
export function reviewedFiles({ files, onDemandFiles, tree }: Repository): InstructionFile[] {
  const pages = onDemandFiles.filter((file) => isPage(file) && !file.installed && tree.isTracked(file.path))
  const worded = [...files, ...pages]
    .filter(({ path, via }) => holdsProse(via, path) && !isOutside(path) && !isUrl(path) && !isPrivateFile(path))
    .filter(({ source }) => /(?:^|\s)[^\s@]/.test(source.text))
  const copies = groupBy(worded.sort(broadestFirst), ({ scope, source }) => `${scopeKey(scope)}\n${source.text.trim()}`)
  return [...copies.values()].map(([first]) => first)
}

function scopeInWords(file: InstructionFile): string {
  const { folder, globs, onRequest } = file.scope
  const place = folder === '' ? 'the whole repository' : child(folder, '')
  if (isPage(file)) return `${place}, as a linked page`
  return (globs ? `files matching ${globs.join(', ')} in ${place}` : place) + (onRequest ? ', on request' : '')
}

export function partOf(file: InstructionFile, lines: readonly number[]): Part {
  const { source, document, path } = file
  const { start } = source.lineRange(lines[0] ?? 1)
  const above = document.headings.findLastIndex((heading) => heading.start < start && start < heading.sectionEnd)
  const trail = headingsAbove(document, above).map(({ text }) => text)
  const continued = above === NONE ? '' : `; continued under "${trail.reverse().join(' > ')}"`
  const head = `=== ${path} (applies to ${scopeInWords(file)}${continued}) ===`
  const text = `${[head, ...lines.map((line) => `${line}| ${source.line(line)}`)].join('\n')}\n\n`
  const hash = digest([head, ...lines.map((line) => source.line(line))].join('\n')).slice(0, 12)
  return { file, lines, text, bytes: Buffer.byteLength(text), hash }
}

/** The file in parts of about `size` bytes at most, cut before a heading where there is one. `everyHeading` cuts all sections apart. */
export function partsOf(file: InstructionFile, size = Infinity, everyHeading = false): Part[] {
  const { source, document } = file
  const headings = new Set(document.headings.map(({ start }) => source.lineOf(start)))
  const sizeOf = (line: number): number => Buffer.byteLength(`${line}| ${source.line(line)}\n`)
  const stretches: number[][] = []
  let lines: number[] = []
  let bytes = 0
  for (let line = 1; line <= source.lineCount; line++) {
    if (!/\S/.test(source.line(line))) continue
    const startsSection = everyHeading && headings.has(line) && lines.some((each) => !headings.has(each))
    while (lines.length > 0 && (startsSection || bytes + sizeOf(line) > size)) {
      const heading = headings.has(line) ? NONE : lines.findLastIndex((each) => headings.has(each))
      const stretch = lines.slice(0, heading > 0 ? heading : undefined)
      stretches.push(stretch)
      lines = lines.slice(stretch.length)
      for (const each of stretch) bytes -= sizeOf(each)
    }
    lines.push(line)
    bytes += sizeOf(line)
  }
  return [...stretches, lines].map((stretch) => partOf(file, stretch))
}
