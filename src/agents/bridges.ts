import { bodyStartOf } from '../markdown/front-matter.ts'
import type { Change } from '../text/fix.ts'
import type { Place } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import { child, folderOf, nameOf, relativeTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import type { Context } from './context.ts'
import type { Tool } from './tool.ts'

type Bridge = NonNullable<Tool['bridge']>

const NEVER = String.raw`(?:\b(?:do not|don['’]t|never|must not|should not|avoid|(?:deliberately|intentionally) (?:does )?not)\b|不要|不得|不应|不應|禁止|勿|[严嚴]禁)`
const IMPORT = String.raw`(?:\b(?:import|inline|includ|embed|load)\w*|[导導]入|引入|引用|加[载載]|@)`
const CREATE = String.raw`(?:\b(?:create|add|commit)\b|[创創]建|新[建增]|添加|提交)`
const GAP = '[^.。;；\\n]{0,40}'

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

/** The first line of `source` that holds a match. */
export function lineWith(source: Source, pattern: RegExp): Place | undefined {
  const match = pattern.exec(source.text)
  return match ? source.place(source.lineRange(source.lineOf(match.index))) : undefined
}

/** A line by which the maintainers rule this bridge out. */
function objection(tree: Tree, bridge: Bridge, path: string, agentsFile: string): Place | undefined {
  const literal = (text: string): string => text.replace(/[^\w/]/g, '[^]')
  const importing = (name: string): string =>
    `${NEVER}${GAP}${IMPORT}[^。;；\\n]{0,40}${name}|${name}${GAP}${NEVER}${GAP}${IMPORT}`
  const creating = `${NEVER}\\s*${CREATE}(?:\\s|\`|an? |any |new |nested |more |separate )*${literal(bridge.name)}`
  const readers = new Set([path, agentsFile, bridge.name, 'AGENTS.md'].flatMap((each) => tree.source(each) ?? []))
  for (const source of readers) {
    if (!/(?:AGENTS|CLAUDE|GEMINI)\.md|this file|本文件/.test(source.text)) continue
    const names = [agentsFile.includes('/') ? literal(agentsFile) : '(?<![\\w-]/)AGENTS\\.md']
    if (source.path === path && agentsFile.includes('/')) names.push('(?<![\\w-]/)AGENTS\\.md')
    if (source.path === agentsFile) names.push(`(?:this file|本文件)${GAP}${literal(bridge.name)}`)
    const patterns = [...names.map(importing), ...(tree.has(path) ? [] : [creating])]
    const place = lineWith(source, new RegExp(patterns.join('|'), 'i'))
    if (place) return place
  }
  return undefined
}

/** The change that gives the tool of `context` this AGENTS.md, or why a person must make it. */
export function bridgeChange(tree: Tree, context: Context, bridge: Bridge, agentsFile: string): Change[] | string {
  const path = bridgePath(tree, bridge, folderOf(agentsFile))
  const forbidden = objection(tree, bridge, path, agentsFile)
  if (forbidden) return `${forbidden.path}:${forbidden.line} rules this bridge out`
  const line = importLine(path, agentsFile)
  if (!tree.has(path)) return [{ kind: 'create', path, text: `${line}\n` }]
  const source = tree.source(path)
  if (source?.path !== path) return `${path} is a link, and we never write through one`
  if (linkedAsText(tree, source) === agentsFile) return [{ kind: 'edit', at: source.top, text: line }]
  const slip = context.problems.find(({ at, target, fix }) => fix && at.path === path && target === agentsFile)
  if (slip?.fix) return slip.fix.changes
  const start = bodyStartOf(source.text)
  // Some tools see no import right after a byte order mark.
  const lead = start > 0 || source.bom ? '\n' : ''
  const gap = source.blank || source.text[start] === '\n' ? '\n' : '\n\n'
  return [{ kind: 'edit', at: source.place({ start, end: start }), text: lead + line + gap }]
}

/** Whether `path` is where a tool looks for its bridge. */
export const isBridgeName = (bridge: Bridge, path: string): boolean => nameOf(path) === bridge.name
