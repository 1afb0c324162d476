import { holdsProse } from '../agents/prose-file.ts'
import { orderedFolders } from '../references/folders.ts'
import { hasHistoricalTitle, isHistoricalPath, linkedPages } from '../references/pages.ts'
import { folderOf, isOutside, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { listOf } from '../util/wording.ts'
import type { Documents } from './documents.ts'
import type { InstructionFile } from './repository.ts'

const NOT_GUIDANCE = /template|licen[cs]e|code.of.conduct/i

/** A larger folder is reference material, of which an agent reads a part. */
const MAX_FOLDER_PAGES = 30

/** The paths inside the repository that `written` may mean in `file`, likeliest first. */
function resolveFrom(tree: Tree, { path, scope }: InstructionFile, written: string): string[] {
  const bases = written.startsWith('/') ? [''] : [folderOf(path), scope.folder, '']
  return bases.map((base) => tree.resolve(base, written.replace(/^\//, ''))).filter((each) => !isOutside(each))
}

const isGuidance = (path: string): boolean => !isHistoricalPath(path) && !NOT_GUIDANCE.test(path)

const isCurrent = (tree: Tree, path: string): boolean => !hasHistoricalTitle(tree.source(path)?.text ?? '')

const findLinkedPages = (tree: Tree, file: InstructionFile, documents: Documents): string[] =>
  documents.analyse(file.source, linkedPages).flatMap((written) => {
    const page = resolveFrom(tree, file, written).find((path) => tree.isFile(path))
    return page !== undefined && isGuidance(page) && isCurrent(tree, page) ? page : []
  })

/** Each folder that `file` orders read, with its pages at any depth. A folder of code is not read for its READMEs. */
const findOrderedFolders = (tree: Tree, file: InstructionFile, documents: Documents): [string, string[]][] =>
  documents.analyse(file.source, orderedFolders).flatMap((written): [string, string[]][] => {
    const found = resolveFrom(tree, file, written).find((path) => tree.isFolder(path))
    const folder = found ? tree.realPath(found) : undefined
    if (!folder || isOutside(folder) || !isGuidance(`${folder}/`)) return []
    const all = tree.filesIn(folder)
    const pages = all.filter((path) => /\.md[cx]?$/.test(path))
    if (pages.length * 2 < all.length || pages.some((path) => nameOf(path) === 'SKILL.md')) return []
    const wanted = pages.filter(isGuidance)
    return [[folder, wanted.length > MAX_FOLDER_PAGES ? wanted : wanted.filter((path) => isCurrent(tree, path))]]
  })

/** The pages that `files` send an agent to. A folder past the bound gets a notice, unless all its pages are handled otherwise. */
export function* findPages(
  tree: Tree,
  files: readonly InstructionFile[],
  documents: Documents,
  isHandled: (path: string) => boolean,
): Iterable<{ path: string; from: InstructionFile }> {
  const guides = files.filter(({ path, via }) => !isOutside(path) && holdsProse(via, path))
  for (const from of guides) for (const path of findLinkedPages(tree, from, documents)) yield { path, from }
  const large = new Set<string>()
  for (const from of guides) {
    for (const [folder, pages] of findOrderedFolders(tree, from, documents)) {
      if (pages.length <= MAX_FOLDER_PAGES) for (const path of pages) yield { path, from }
      else if (!pages.every(isHandled)) large.add(folder)
    }
  }
  if (large.size === 0) return
  const folders = listOf([...large], 3)
  tree.notices.add(
    `A folder of over ${MAX_FOLDER_PAGES} pages is not read (${folders}); list it under "include" to have it checked.`,
  )
}
