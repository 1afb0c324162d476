import { bodyStartOf } from '../markdown/front-matter.ts'
import type { Change } from '../text/fix.ts'
import type { Source } from '../text/source.ts'
import { child, folderOf, nameOf, relativeTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import type { Context } from './context.ts'
import { banOnImport } from './bridge-bans.ts'
import type { Tool } from './tool.ts'

export type Bridge = NonNullable<Tool['bridge']>

/** The file through which the tool would get the AGENTS.md of `folder`. It need not exist. */
export function bridgePath(tree: Tree, bridge: Bridge, folder: string): string {
  const usual = child(folder, bridge.name)
  const other = bridge.alsoAt === undefined ? usual : child(folder, bridge.alsoAt)
  return !tree.has(usual) && tree.isFile(other) ? other : usual
}

export const importLine = (from: string, target: string): string => `@${relativeTo(folderOf(from), target)}`

/** The file that a text file would link to, where it holds nothing but a path: a symlink that was committed as text. */
export function linkedAsText(tree: Tree, source: Source): string | undefined {
  const written = source.bytes < 256 ? /^[\w./-]+\.md$/.exec(source.text.trim())?.[0] : undefined
  const target = written === undefined ? undefined : tree.resolve(folderOf(source.path), written)
  return target !== undefined && target !== source.path && tree.isFile(target) ? target : undefined
}

/** The change that gives the tool of `context` this AGENTS.md, or why a person must make it. */
export function bridgeChange(tree: Tree, context: Context, bridge: Bridge, agentsFile: string): Change[] | string {
  const path = bridgePath(tree, bridge, folderOf(agentsFile))
  const ban = banOnImport(tree, path, agentsFile)
  if (ban) return ban
  const line = importLine(path, agentsFile)
  if (!tree.has(path)) return [{ kind: 'create', path, text: `${line}\n` }]
  const source = tree.source(path)
  if (tree.isFolder(path)) return `${path} is a folder`
  if (source?.path !== path) return `${path} is a link, and we never write through one`
  if (linkedAsText(tree, source) === agentsFile) return [{ kind: 'edit', at: source.top, text: line }]
  const brokenImport = context.problems.find(({ at, target, fix }) => fix && at.path === path && target === agentsFile)
  if (brokenImport?.fix) return brokenImport.fix.changes
  const start = bodyStartOf(source.text)
  const gap = source.blank || source.text[start] === '\n' ? '\n' : '\n\n'
  return [{ kind: 'edit', at: source.place({ start, end: start }), text: leadFor(source) + line + gap }]
}

/** What goes before an import at the start of a file's body. Some tools see none right after a byte order mark. */
export const leadFor = ({ text, bom }: Source): string => (bom || bodyStartOf(text) > 0 ? '\n' : '')

/** Whether `path` is where a tool looks for its bridge. */
export const isBridgeName = (bridge: Bridge, path: string): boolean => nameOf(path) === bridge.name
