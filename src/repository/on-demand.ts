import { isInstalled, isFromKit } from '../agents/add-ons/installed.ts'
import { TOOLS } from '../agents/all-tools.ts'
import { ownerOf } from '../agents/inventory.ts'
import { isProse } from '../agents/prose-file.ts'
import { unmodelledFolders } from '../agents/unmodelled.ts'
import { TEMPLATE_FOLDER } from '../prose/lexicon/generators.ts'
import { isHistoricalPath } from '../references/pages.ts'
import { compareText } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import { filesBeneath } from '../tree/find-files.ts'
import { folderOf, isOutside, nameOf, relativeTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy, unique } from '../util/collections.ts'
import { listOf } from '../util/wording.ts'
import type { Documents } from './documents.ts'
import { findPages } from './linked-pages.ts'
import type { OnDemandFile, Repository, Selection } from './repository.ts'

type Traits = Pick<OnDemandFile, 'kind' | 'base' | 'installed' | 'tools'> & { folder: string }

/** What a skill hands out or fills in, and does not itself claim. */
const SAMPLE = /(?:^|[/_.-])(?:assets|templates?|examples?|samples?|evals?|tests?|fixtures?)[/_.-]/i

/** The pages in a skill's folder that its SKILL.md names, or whose folder it names. */
function skillPages(tree: Tree, { path, text }: Source): string[] {
  const folder = folderOf(path)
  return filesBeneath(tree, folder).filter((page) => {
    const inner = relativeTo(folder, page)
    if (!/\.mdx?$/.test(page) || SAMPLE.test(inner) || isHistoricalPath(inner)) return false
    return text.includes(nameOf(page)) || (inner.includes('/') && text.includes(`${folderOf(inner)}/\``))
  })
}

/** All that agents are sent to read beyond `files`. A file that is reached in several ways keeps the first. */
export function findOnDemandFiles(
  { tree, inventory, files, registrations }: Pick<Repository, 'tree' | 'inventory' | 'files' | 'registrations'>,
  documents: Documents,
  { skips, includedIn }: Selection,
): OnDemandFile[] {
  const taken = new Set(files.map(({ path }) => path))
  const onDemandFiles: OnDemandFile[] = []
  const add = (path: string, { folder, ...traits }: Traits): OnDemandFile | undefined => {
    const real = tree.realPath(path)
    if (real === undefined || taken.has(real) || isOutside(real) || skips(real)) return undefined
    const source = tree.source(real)
    if (!source) return undefined
    taken.add(real)
    onDemandFiles.push({
      ...traits,
      path: real,
      source,
      via: traits.kind === 'page' ? 'import' : 'name',
      scope: { folder, onRequest: true },
      get document() {
        return documents.of(source)
      },
      get mdast() {
        return documents.mdastOf(source)
      },
    })
    return onDemandFiles.at(-1)
  }
  const registered = groupBy(registrations, ({ source }) => source)
  for (const { kind, path } of inventory.addOns) {
    const source = tree.source(path)
    if (!source) continue
    const folder = ownerOf(path)
    const base = kind === 'skill' ? folderOf(source.path) : folder
    const tools = unique(registered.get(source)?.map(({ tool }) => tool.id) ?? [])
    // What the project ships to others speaks of their repositories, as what it has installed does.
    const installed = isInstalled(tree, kind, source) || TEMPLATE_FOLDER.test(`${folder}/`)
    add(path, { kind, folder, base, installed, tools })
  }
  for (const { source, base, installed, tools, scope } of onDemandFiles.filter(({ kind }) => kind === 'skill')) {
    const traits: Traits = { kind: 'skill-page', folder: scope.folder, base, installed, tools }
    for (const path of skillPages(tree, source)) add(path, traits)
  }
  const asPage = (path: string, folder: string, tools: Traits['tools']): void =>
    void add(path, {
      kind: 'page',
      folder,
      base: folderOf(tree.realPath(path) ?? path),
      installed: isFromKit(path),
      tools,
    })
  const included = includedIn(tree)
  const isHandled = (path: string): boolean => taken.has(path) || skips(path) || included.includes(path)
  for (const { path, from } of findPages(tree, files, documents, isHandled)) asPage(path, from.scope.folder, from.tools)
  for (const path of included.filter(isProse)) asPage(path, '', [])
  const unmodelled = unmodelledFolders(inventory, (path) => taken.has(tree.realPath(path) ?? path))
  if (unmodelled.length > 0 && inventory.considered === TOOLS) {
    tree.notices.add(
      `No tool that we model reads ${listOf(unmodelled, 3)}; list it under "include" to have it checked.`,
    )
  }
  const others = included.filter((path) => !isProse(path) && !taken.has(path))
  if (others.length > 0)
    tree.notices.add(`"include" takes only Markdown and text, so it leaves out ${listOf(others, 2)}.`)
  return onDemandFiles.sort((a, b) => compareText(a.path, b.path))
}
