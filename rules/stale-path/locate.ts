// Looks a written path up in today's tree.
import type { Project } from '../../src/project/project.ts'
import { OUTPUT_DIRECTORY } from '../../src/prose/lexicon/code.ts'
import { child, extensionOf, folderOf, foldersDownTo, isOutside, isWithin, nameOf } from '../../src/tree/paths.ts'
import { memoizePer } from '../../src/util/collections.ts'

/** One way to read a written path. */
export interface Reading {
  /** The folder that it is written from. */
  base: string
  /** Its tree path from there. */
  path: string
}

export interface UnresolvedPath extends Reading {
  /** How many of its leading names do exist. */
  anchored: number
  /** The names of `path` from the first that does not exist. */
  missing: readonly string[]
}

/** Each person makes their own. */
const PERSONAL = /^\.env(?!.*\.(?:example|sample|template)$)|[.-](?:local|override)\./
const TEMPLATE_ENDINGS = ['.example', '.sample', '.template', '.dist', '.in', '.tpl']
/** What an import leaves out. */
const MODULE_ENDINGS = '.ts .tsx .js .jsx .mjs .vue .svelte .py .go .rs .rb .java .kt .md .json .sh .d.ts'.split(' ')
const MAX_BASES = 24

/** The names of a written path, without what says where it starts. */
export const suffixOf = (written: string): string => written.replace(/^(?:\.{0,2}\/)+|\/$/g, '')

/** From each of `bases`. It may lead out of the repository. */
export function readingsFrom({ tree }: Project, written: string, bases: readonly string[]): Reading[] {
  const relative = written.replace(/^\/|\/$/g, '')
  const isPlain = !/(?:^|\/)\.\.?(?:\/|$)|\/\/|^\/|:|^$/.test(relative)
  return bases.map((base) => ({ base, path: isPlain ? child(base, relative) : tree.resolve(base, relative) }))
}

/** What `suffix` would name from any folder: itself, a module that it imports, or a template that it is copied from. */
export const namesakes = ({ paths }: Project, suffix: string): readonly string[] => namesakesIn(paths, suffix)

const namesakesIn = memoizePer((paths: Project['paths'], suffix) =>
  spellings(suffix).flatMap((spelling) => paths.endingWith(spelling)),
)

/** In any normal form, or as a module or a template. */
export function existsAt(project: Project, path: string): boolean {
  const others = namesakes(project, nameOf(path))
  return project.has(path) || (others.length > 0 && spellings(path).some((spelling) => others.includes(spelling)))
}

/** It may exist without git's listing it. */
export const isUntracked = ({ tree, submodules }: Project, path: string): boolean =>
  tree.isIgnored(path) ||
  PERSONAL.test(nameOf(path)) ||
  // A folder whose content is ignored is absent too.
  (extensionOf(path) === '' && tree.isIgnored(child(path, '_'))) ||
  submodules.some((submodule) => isWithin(submodule, path))

/** A fresh clone is expected to lack it. */
export const isUncommitted = (project: Project, { path, missing }: UnresolvedPath): boolean =>
  missing.some((name) => OUTPUT_DIRECTORY.test(name) || PERSONAL.test(name)) ||
  isUntracked(project, path) ||
  project.tree.ignoresFilesIn(path)

/**
 * Where a path that does not exist would lie, the likeliest place first. With `anywhere`, it may also start in any
 * folder that has its first name.
 */
export function placesFor(
  project: Project,
  written: string,
  readings: readonly Reading[],
  anywhere: boolean,
): UnresolvedPath[] {
  const suffix = suffixOf(written)
  const [first = '', ...rest] = suffix.split('/')
  const measure = ({ base, path }: Reading): UnresolvedPath => {
    const at = foldersDownTo(path).findIndex((part) => !project.has(part))
    const missing = at === -1 ? [] : path.split('/').slice(at - 1)
    return { base, path, missing, anchored: Math.max(0, rest.length + 1 - missing.length) }
  }
  const places = readings.filter(({ path }) => !isOutside(path)).map(measure)
  const starts = anywhere && rest.length > 0 ? project.paths.endingWith(first) : []
  // Among very many folders of that name, the file's own is the one meant.
  if (starts.length <= MAX_BASES || places.every(({ anchored }) => anchored === 0))
    places.push(
      ...starts
        .slice(0, MAX_BASES)
        .map(folderOf)
        .map((base) => measure({ base, path: child(base, suffix) })),
    )
  return places.sort((a, b) => b.anchored - a.anchored)
}

function spellings(path: string): string[] {
  const extension = extensionOf(path)
  const stem = path.slice(0, path.length - extension.length)
  return [
    path,
    ...TEMPLATE_ENDINGS.flatMap((ending) => [path + ending, stem + ending + extension]),
    ...(MODULE_ENDINGS.includes(extension) ? [] : MODULE_ENDINGS.map((ending) => path + ending)),
  ]
}
