// The pages that `split` writes. They stay a part of their guide, so moved text keeps its findings.
import { PAGE_OPENING } from '../prose/lexicon/split.ts'
import type { Place } from '../text/position.ts'
import { folderOf, isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { decodeUrl } from '../util/url.ts'
import type { Documents } from './documents.ts'
import type { InstructionFile, Repository } from './repository.ts'

/** It runs on every guide before any is parsed. */
const PAGE_LINK = /\]\(([^\s()#:]+\.md)\)/g

/** The pages that `guide` links to, and whose first line links back to it. */
export function splitPagesOf(tree: Tree, guide: InstructionFile, documents: Documents): InstructionFile[] {
  const { via, scope, tools } = guide
  const follow = (from: string, url: string) => {
    const path = tree.resolve(folderOf(from), decodeUrl(url))
    return isOutside(path) ? undefined : tree.source(path)
  }
  return [...guide.source.text.matchAll(PAGE_LINK)].flatMap(({ 0: link, 1: url = '', index }) => {
    const source = follow(guide.path, url)
    const back = source && PAGE_OPENING.exec(source.text)?.[1]
    if (!source || !back || follow(source.path, back)?.path !== guide.path) return []
    return {
      path: source.path,
      source,
      via,
      scope,
      tools,
      partOf: guide.source.place({ start: index, end: index + link.length }),
      get document() {
        return documents.of(source)
      },
      get mdast() {
        return documents.mdastOf(source)
      },
    }
  })
}

const withoutDestinations = (line: string): string => line.replace(/\]\([^)]*\)/g, '').trim()

/** Whether a place lies in what a page only repeats: its opening line, or a heading or lead-in that its guide still has. */
export function isRepeatedContext({ fileAt }: Repository, { path, line }: Place): boolean {
  const page = fileAt(path)
  const guide = page?.partOf && fileAt(page.partOf.path)
  if (!guide) return false
  if (line === 1) return true
  const { source, document } = page
  const { start, end } = source.lineRange(line)
  const context = [...document.headings, ...document.passages.filter(({ followedBy }) => followedBy === 'list')]
  if (!context.some((range) => range.start <= end && start < range.end)) return false
  return guide.source.text
    .split('\n')
    .map(withoutDestinations)
    .includes(withoutDestinations(source.line(line)))
}
