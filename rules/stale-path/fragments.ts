import { slug } from 'github-slugger'
import type { Document, Link } from '../../src/markdown/document.ts'
import { respellings } from '../../src/project/similar-names.ts'
import { MAX_MENTIONS } from '../../src/prose/extract/mention-context.ts'
import { decoded, pathInLink } from '../../src/references/path-syntax.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Source } from '../../src/text/source.ts'
import { extensionOf, folderOf } from '../../src/tree/paths.ts'
import { getOrInsert } from '../../src/util/collections.ts'

/** A line, the top of the page, a route, and the anchors that a site generator gives to API members. */
const NO_HEADING = /^(?:L\d|top$|readme$|user-content-|repo-content-|$)|[./:=]/
const EXPLICIT_ANCHOR = /\b(?:id|name)=["']?([^"'\s>]+)|\{:? ?#([^\s}]+)/g
/** A site generator fills in text that we cannot see. */
const INCLUDES = /^(?:--8<--|::: |\{%|\{\{ ?#include)/m

/** Renderers differ on punctuation, so only letters and digits are compared. */
const letters = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

const anchorSets = new WeakMap<Document, ReadonlySet<string>>()

/** Links to a heading that the page does not have. */
export function checkFragments({ tree, environment, onDemandAt }: Repository, file: InstructionFile): Report[] {
  const pageOf = ({ url }: Link): Source | undefined => {
    if (url.startsWith('#')) return file.source
    const path = pathInLink(url)?.path ?? ''
    return extensionOf(path) === '.md' ? tree.source(tree.resolve(folderOf(file.path), path)) : undefined
  }
  return file.document.links.slice(0, MAX_MENTIONS).flatMap((link) => {
    if (!link.url.includes('#')) return []
    const fragment = decoded(/#(.*)/.exec(link.url)?.[1] ?? '')
    const page = NO_HEADING.test(fragment) ? undefined : pageOf(link)
    if (!page || page.partial) return []
    const document = environment.documentOf(page)
    const anchors = getOrInsert(anchorSets, document, () => anchorsOf(document, page.text))
    // The second heading of a name ends in "-1".
    if ([fragment, fragment.replace(/[-_]\d+$/, '')].some((each) => anchors.has(letters(each)))) return []
    if (document.headings.length === 0 || document.unparsed.length > 0 || INCLUDES.test(page.text)) return []
    const [similar] = respellings(
      fragment,
      document.headings.map(({ text }) => slug(text)),
    )
    const at = file.source.text.slice(link.start, link.end).lastIndexOf(link.url)
    const start = link.start + at
    return {
      at: file.source.place(at === -1 ? link : { start, end: start + link.url.length }),
      message: `The link to #${fragment} matches no heading in ${page.path}`,
      help: similar ? `did you mean #${similar}?` : 'link to a heading that the page has, or delete the fragment',
      // An agent has its own page already, and other text is often a copy of somebody else's.
      ...((page === file.source || onDemandAt(file.path) !== undefined) && { severity: 'note' as const }),
      key: link.url,
      group: `fragments ${file.path}`,
    }
  })
}

function anchorsOf({ headings }: Document, text: string): Set<string> {
  const explicit = [...text.matchAll(EXPLICIT_ANCHOR)].map(([, attribute, braced]) => attribute ?? braced ?? '')
  const inHtml = [...text.matchAll(/<h[1-6][^>\n]*>([^<\n]+)/g)].map(([, heading = '']) => heading)
  return new Set([...headings.map((heading) => heading.text), ...explicit, ...inHtml].map(letters))
}
