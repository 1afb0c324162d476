import { slug } from 'github-slugger'
import { respellings } from '../../src/project/similar-names.ts'
import { pathInLink } from '../../src/references/path-syntax.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { extensionOf, folderOf } from '../../src/tree/paths.ts'
import { decodeUrl } from '../../src/util/url.ts'

/** A line, the top of the page, a route, and the anchors that a site generator gives to API members. */
const NO_HEADING = /^(?:L\d|top$|readme$|user-content-|repo-content-|$)|[./:=]/
/** An explicit anchor, or a heading in HTML. */
const ANCHOR = /(?<=\b(?:id|name)=["']?|\{:? ?#)[^"'\s>}]+|(?<=<h[1-6][^>\n]{0,200}>)[^<\n]+/g
/** A site generator fills in text that we cannot see. */
const INCLUDES = /^(?:--8<--|::: |\{%|\{\{ ?#include)/m

/** Renderers differ on punctuation, so only letters and digits are compared. */
const letters = (text: string): string => slug(text.normalize('NFC')).replace(/[-_]/g, '')

/** Links to a heading that another page does not have. */
export const checkFragments = ({ tree, environment }: Repository, file: InstructionFile): Report[] =>
  file.document.links.flatMap((link) => {
    const fragment = decodeUrl(/#(.*)/.exec(link.url)?.[1] ?? '')
    const path = NO_HEADING.test(fragment) ? '' : (pathInLink(link.url)?.path ?? '')
    const page = extensionOf(path) === '.md' && tree.source(tree.resolve(folderOf(file.path), path))
    if (!page || page.partial || INCLUDES.test(page.text)) return []
    const { headings, unparsed } = environment.documentOf(page)
    const titles = headings.map(({ text }) => text)
    // The second heading of a name ends in "-1".
    const wanted = [fragment, fragment.replace(/[-_]\d+$/, '')].map(letters)
    const isWanted = (anchor: string): boolean => wanted.includes(letters(anchor))
    if (titles.length === 0 || unparsed.length > 0 || titles.some(isWanted) || page.text.match(ANCHOR)?.some(isWanted))
      return []
    const [similar] = respellings(
      fragment,
      titles.map((title) => slug(title)),
    )
    return {
      at: file.source.place(link),
      message: `The link to #${fragment} matches no heading in ${page.path}`,
      help: similar ? `did you mean #${similar}?` : 'link to a heading that the page has, or delete the fragment',
      key: link.url,
      dependsOn: [{ path: page.path, name: fragment }],
      group: `fragment ${link.url}`,
    }
  })
