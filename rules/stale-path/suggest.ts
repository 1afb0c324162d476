import { child, extensionOf, folderOf, isWithin, nameOf } from '../../src/tree/paths.ts'
import type { Tree } from '../../src/tree/tree.ts'
import type { UnresolvedPath } from './locate.ts'
import type { Project } from '../../src/project/project.ts'
import { SAMPLE_DIRECTORY } from '../../src/prose/lexicon/code.ts'
import { respellings } from '../../src/project/similar-names.ts'

export interface Suggestions {
  /** Tree paths. */
  paths: readonly string[]
  /** There is one, and it is more than a namesake. */
  clear: boolean
}

/** So many folders have these that the name alone identifies nothing. */
const COMMON_NAME =
  /^(?:index|main|mod|lib|__init__|readme|agents|claude|gemini|skill|changelog|package|package-lock|pyproject|cargo|tsconfig|types?|utils?|config|constants|page|layout|route|src|tests?|docs?)(?:\.|$)/i
const MAX_OFFERED = 5
const MAX_NAMESAKES = 200
const MAX_SIBLINGS = 2000

/** What a missing path may have been meant to be. These are guesses. */
export function suggestPaths(project: Project, { base, path, missing }: UnresolvedPath): Suggestions {
  const { tree } = project
  const written = isWithin(base, path) ? path.slice(child(base, '').length) : path
  // A bare `storage.fs` could as well be a member of `storage.py`.
  const converted = written.includes('/') ? sameStem(tree, path) : []
  const nearby = converted.length > 0 ? converted : respelled(tree, path, missing)
  if (nearby.length > 0) return { paths: nearby, clear: nearby.length === 1 }

  return moved(project, path, written)
}

function moved(project: Project, path: string, written: string): Suggestions {
  const names = written.split('/')
  const namesakes = project.paths.closestTo(names)
  const identifies = namesakes.matched > 1 || (extensionOf(path) !== '' && !COMMON_NAME.test(nameOf(path)))
  const likely = (namesakes.paths.length > MAX_NAMESAKES ? [] : namesakes.paths)
    .map((other) => ({ other, shared: names.filter((name) => other.split('/').includes(name)).length }))
    .filter(
      ({ other, shared }) =>
        (identifies || shared === names.length) && (SAMPLE_DIRECTORY.test(path) || !SAMPLE_DIRECTORY.test(other)),
    )
  const most = Math.max(...likely.map(({ shared }) => shared))
  const paths = likely.filter(({ shared }) => shared === most).map(({ other }) => other)
  if (paths.length > MAX_OFFERED) return { paths: [], clear: false }
  return { paths, clear: paths.length === 1 && (likely.length === 1 || most === names.length) }
}

/** A file that changed its extension or became a folder, or the reverse. */
function sameStem(tree: Tree, path: string): string[] {
  const stem = (name: string): string => name.slice(0, name.length - extensionOf(name).length)
  const [folder, wanted] = [folderOf(path), stem(nameOf(path))]
  const siblings = tree.list(folder).slice(0, MAX_SIBLINGS)
  return siblings.filter((name) => name.startsWith(wanted) && stem(name) === wanted).map((name) => child(folder, name))
}

/** The paths that differ from `path` in the spelling of its first missing name. */
function respelled(tree: Tree, path: string, [missing = '', ...rest]: readonly string[]): string[] {
  const folder = path
    .split('/')
    .slice(0, -1 - rest.length)
    .join('/')
  return respellings(missing, tree.list(folder))
    .map((name) => child(folder, [name, ...rest].join('/')))
    .filter((other) => tree.has(other) && extensionOf(other) === extensionOf(path))
}
