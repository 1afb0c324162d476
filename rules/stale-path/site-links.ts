import type { Project } from '../../src/project/project.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { folderOf, foldersDownTo, isOutside, relativeTo } from '../../src/tree/paths.ts'
import { suffixOf } from './locate.ts'

/** A page's address has no ending, and starts at the site's root or climbs from another page. */
const ADDRESS = /^(?:\/|(?:\.\.\/)+)[\w-]+(?:\/[\w-]+)*(?=\/?(?:#|$))/
const PAGE_ENDINGS = ['.md', '.mdx', '/index.md', '/index.mdx']

/** Links that were copied from the project's own site. They work only there. */
export function checkSiteLinks(project: Project, { path, source, document }: InstructionFile): Report[] {
  const { tree } = project
  const folder = folderOf(path)
  return document.links.flatMap((link) => {
    const [address] = ADDRESS.exec(link.url) ?? []
    // Any other link that climbs is checked as a path.
    if (address === undefined || !isOutside(tree.resolve(folder, address))) return []
    const suffix = suffixOf(address)
    if (foldersDownTo(folder).some((base) => project.has(tree.resolve(base, suffix)))) return []
    const [page, other] = PAGE_ENDINGS.flatMap((ending) => project.paths.endingWith(suffix + ending))
    if (page === undefined || other !== undefined) return []
    return {
      at: source.place(link),
      message: `The link to ${address} works only on the published site`,
      help: `link to ${relativeTo(folder, page)}, or give the whole address`,
      key: address,
      group: `site link ${address}`,
    }
  })
}
