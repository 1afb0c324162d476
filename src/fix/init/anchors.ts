// A merge can give two headings one name, and a link within the page then leads to the first.
import GithubSlugger from 'github-slugger'
import { headingsAbove, type Document } from '../../markdown/document.ts'
import type { Repository } from '../../repository/repository.ts'
import { child } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { groupBy } from '../../util/collections.ts'
import { decodeUrl } from '../../util/url.ts'
import { retitled, titleSubjectOf } from '../title.ts'
import type { MoveSource } from './sources.ts'

/** For each fragment, its heading with all those above it. */
function trailsByFragment(document: Document): Map<string, string> {
  const slugger = new GithubSlugger()
  const trail = (index: number): string[] =>
    headingsAbove(document, index).flatMap(
      ({ depth, text }) => (depth === 1 ? titleSubjectOf(retitled(text)) : text.toLowerCase()) || [],
    )
  return new Map(document.headings.map(({ text }, index) => [`#${slugger.slug(text)}`, trail(index).join('\n')]))
}

/** The first link within a page that would lead to another section in the tree `after`, in words. */
export function firstCrossedAnchor(
  before: Repository,
  after: Tree,
  sources: readonly MoveSource[],
): string | undefined {
  for (const [folder, own] of groupBy(sources, (source) => source.folder)) {
    const path = child(folder, 'AGENTS.md')
    const merged = after.source(path)
    if (!merged?.text.includes('#')) continue
    const now = trailsByFragment(before.environment.documentOf(merged))
    for (const file of [before.fileAt(path) ?? [], own.map((source) => source.file)].flat()) {
      const old = trailsByFragment(file.document)
      const crossed = file.document.links.find(({ url }) => {
        const fragment = decodeUrl(url).toLowerCase()
        return old.has(fragment) && now.has(fragment) && old.get(fragment) !== now.get(fragment)
      })
      if (crossed) return `the link to ${crossed.url} in ${file.path} would lead to another section; rename one heading`
    }
  }
  return undefined
}
