import { filesBeneath } from '../../tree/find-files.ts'
import { child, folderOf, foldersDownTo, nameOf } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { memoizePer } from '../../util/collections.ts'

export type AddOnKind = 'skill' | 'subagent' | 'command'

/** A skill, subagent or command: text that a tool lists by name, and sends when it is asked for. */
export interface AddOn {
  kind: AddOnKind
  /** Its SKILL.md or its one file, as a tool finds it. Several may lead to one file. */
  path: string
  /** The folder that holds all of its kind, such as `web/.claude/skills`. */
  folder: string
}

const KIND_BY_FOLDER: Readonly<Record<string, AddOnKind>> = {
  skills: 'skill',
  skill: 'skill',
  agents: 'subagent',
  agent: 'subagent',
  commands: 'command',
  command: 'command',
  prompts: 'command',
  workflows: 'command',
}

const isAddOn = (kind: AddOnKind, name: string): boolean =>
  kind === 'skill'
    ? name === 'SKILL.md'
    : /\.(?:md|toml|prompt)$/.test(name) && !/^(?:readme|agents|claude)\./i.test(name)

const NOT_FOR_USE = /\/(?:\.|_*templates?[_./])/i

/** Leaves out each SKILL.md that lies within another's folder. */
export function outermost(paths: readonly string[]): string[] {
  const skills = new Set(paths.filter((path) => path.endsWith('/SKILL.md')).map(folderOf))
  return paths.filter((path) => !foldersDownTo(folderOf(folderOf(path))).some((above) => skills.has(above)))
}

/** Every tool asks about the same folders, so the answers are kept. */
export const filesIn = memoizePer((tree: Tree, folder): readonly string[] => filesBeneath(tree, folder))

/** The add-ons in tools' folders, such as `.claude`, whichever tool reads them. */
export function findAddOns(tree: Tree, toolFolders: readonly string[]): AddOn[] {
  return toolFolders.flatMap((toolFolder) =>
    Object.entries(KIND_BY_FOLDER).flatMap(([name, kind]) => {
      const folder = child(toolFolder, name)
      if (folder.endsWith('.github/workflows')) return []
      const paths = filesIn(tree, folder).filter(
        (path) => isAddOn(kind, nameOf(path)) && !NOT_FOR_USE.test(path.slice(folder.length)),
      )
      return (kind === 'skill' ? outermost(paths) : paths).map((path) => ({ kind, path, folder }))
    }),
  )
}
