// The pages that `split` writes. They stay a part of their guide, so moved text keeps its findings.
import { PAGE_OPENING } from '../prose/lexicon/split.ts'
import { folderOf, isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { decodeUrl } from '../util/url.ts'
import type { Documents } from './documents.ts'
import type { InstructionFile } from './repository.ts'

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
