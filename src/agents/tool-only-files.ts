import type { Source } from '../text/source.ts'
import { child, nameOf } from '../tree/paths.ts'
import { getOrInsert, unique } from '../util/collections.ts'
import { TOOLS } from './all-tools.ts'
import { linkedAsText } from './bridges.ts'
import { hasRules, pointsAt } from './content.ts'
import { ownerOf, type Inventory } from './inventory.ts'
import type { LoaderEnvironment } from './tool.ts'

/** A tool's own main file, such as CLAUDE.md, whose folder has no AGENTS.md with text of its own. */
export interface ToolOnlyFile {
  path: string
  source: Source
  folder: string
  /** The AGENTS.md that only refers its reader to this file. */
  pointer?: Source
}

const isMainFile = (name: string): boolean => /^[A-Z]+\.md$/.test(nameOf(name))

function findInFolder(environment: LoaderEnvironment, folder: string, names: readonly string[]): ToolOnlyFile[] {
  const { tree } = environment
  const paths = names.map((name) => child(folder, name)).filter((path) => tree.has(path))
  if (paths.length === 0) return []
  const agentsName = tree.list(folder).find((name) => /^agents\.md$/i.test(name))
  const agents = agentsName === undefined ? undefined : tree.source(child(folder, agentsName))
  // A broken or misnamed AGENTS.md has a finding of its own.
  if (agentsName !== undefined && (agentsName !== 'AGENTS.md' || !agents || linkedAsText(tree, agents))) return []
  const pointer = agents?.blank ? undefined : agents
  const found = new Map<Source, ToolOnlyFile>()
  for (const path of paths) {
    const source = tree.source(path)
    if (!source || source === pointer || (pointer && !pointsAt(environment, pointer, nameOf(path)))) continue
    const isPointer = ['AGENTS.md', ...names].some(
      (name) => nameOf(name) !== nameOf(path) && pointsAt(environment, source, nameOf(name)),
    )
    if (isPointer || !hasRules(environment, source)) continue
    getOrInsert(found, source, () => ({ path, source, folder, pointer }))
  }
  return [...found.values()]
}

const known = new WeakMap<Inventory, ToolOnlyFile[]>()

/** The text that tools which read AGENTS.md may miss. */
export const toolOnlyFiles = (environment: LoaderEnvironment, inventory: Inventory): readonly ToolOnlyFile[] =>
  getOrInsert(known, inventory, () => {
    const names = TOOLS.flatMap(({ ownFiles = [] }) => ownFiles.filter(isMainFile))
    const folders = unique(inventory.candidates.filter((path) => names.includes(nameOf(path))).map(ownerOf))
    // A hidden folder belongs to some program, which reads its files itself.
    const visible = folders.filter((folder) => !/(?:^|\/)\./.test(folder))
    return visible.sort().flatMap((folder) => findInFolder(environment, folder, names))
  })
