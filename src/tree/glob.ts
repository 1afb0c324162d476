import picomatch from 'picomatch'
import { remember } from '../text/collections.ts'
import { child } from './paths.ts'
import type { Tree } from './tree.ts'

export type Matcher = (path: string) => boolean

const MOST_ALTERNATIVES = 256
const LONGEST_PATTERN = 1024

/** Splits at commas outside braces. */
export function splitAtCommas(text: string): string[] {
  const parts: string[] = []
  let [start, depth] = [0, 0]
  for (const { 0: mark, index } of text.matchAll(/[{},]/g)) {
    if (mark !== ',') depth = Math.max(0, depth + (mark === '{' ? 1 : -1))
    else if (depth === 0) {
      parts.push(text.slice(start, index))
      start = index + 1
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean)
}

/** The patterns that braces stand for, or nothing where matching them could take very long. */
export function expandBraces(pattern: string): string[] | undefined {
  if (pattern.length > LONGEST_PATTERN) return undefined
  const done = new Set<string>()
  const waiting = [pattern]
  for (let steps = 0, next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (done.size >= MOST_ALTERNATIVES || ++steps > MOST_ALTERNATIVES * 4) return undefined
    const group = /\{([^{},]*,[^{}]*)\}/.exec(next)
    if (!group) done.add(next)
    const [before, after] = [next.slice(0, group?.index), next.slice((group?.index ?? 0) + (group?.[0].length ?? 0))]
    for (const choice of group?.[1]?.split(',').reverse() ?? []) waiting.push(before + choice + after)
  }
  return [...done].some(backtracks) ? undefined : [...done]
}

/** How many leading patterns of a list we match: each must be within the limits, and so must their alternatives together. */
export function withinPatternLimit(patterns: readonly string[]): number {
  let alternatives = 0
  const past = patterns.findIndex(
    (pattern) => (alternatives += expandBraces(pattern)?.length ?? Infinity) > MOST_ALTERNATIVES,
  )
  return past === -1 ? patterns.length : past
}

const wildcardsIn = (text: string): number => text.match(/\*+|[?@!]\(/g)?.length ?? 0

const backtracks = (pattern: string): boolean =>
  /[*+]\(/.test(pattern) || wildcardsIn(pattern) > 6 || pattern.split('/').some((part) => wildcardsIn(part) > 3)

/** Dot files match. A pattern past our limits matches nothing. */
export function globMatcher(pattern: string): Matcher {
  return compile(pattern, undefined)
}

/** `literalBrackets` is false where [id] is only ever a class, and undefined where it may also be a name. */
function compile(pattern: string, literalBrackets: false | undefined): Matcher {
  const matchers = (expandBraces(pattern) ?? []).filter(Boolean).map((alternative): Matcher => {
    // Route groups such as app/(shop) are folder names, which picomatch would take for a regular expression.
    const escaped = alternative.replace(/(?<![?@!\\])\(([^()|]*)\)/g, '\\($1\\)')
    const test = picomatch(escaped, {
      dot: true,
      nonegate: true,
      nobrace: true,
      posix: true,
      literalBrackets,
      windows: false,
    })
    const ending = /[\w.-]{0,32}$/.exec(alternative)?.[0].replace(/^\.+$/, '') ?? ''
    return (path) => path.endsWith(ending) && test(path)
  })
  return (path) => matchers.some((matches) => matches(path))
}

export const isGlob = (pattern: string): boolean => /[*?[{]|[@!]\(/.test(pattern)

const expansions = new WeakMap<Tree, Map<string, string[]>>()
const subtrees = new WeakMap<Tree, Map<string, string[]>>()

/** The files that a path or glob names from `folder`, unsorted. */
export function expandGlob(tree: Tree, folder: string, pattern: string): readonly string[] {
  const known = remember(expansions, tree, () => new Map<string, string[]>())
  return remember(known, `${folder}\0${pattern}`, () => {
    return [...new Set((expandBraces(pattern) ?? []).flatMap((alternative) => walk(tree, folder, alternative)))]
  })
}

function walk(tree: Tree, folder: string, pattern: string): string[] {
  const parts = pattern.split('/')
  const firstGlob = parts.findIndex(isGlob)
  if (firstGlob === -1) return [tree.resolve(folder, pattern)].filter((path) => tree.isFile(path))
  const fixed = parts.slice(0, firstGlob).map((part) => `${part}/`)
  let paths = [tree.resolve(folder, fixed.join(''))]
  for (const part of [...parts.slice(firstGlob), ...(parts.at(-1) === '**' ? ['*'] : [])]) {
    if (part === '**')
      paths = remember(
        remember(subtrees, tree, () => new Map<string, string[]>()),
        paths.join('\0'),
        () => foldersBeneath(tree, paths),
      )
    else if (!isGlob(part)) paths = paths.map((path) => tree.resolve(path, part))
    else {
      const matches = compile(part, false)
      paths = paths.flatMap((path) => tree.list(path).flatMap((name) => (matches(name) ? [child(path, name)] : [])))
    }
  }
  return paths.filter((path) => tree.isFile(path))
}

/** Links are followed, but no folder is entered twice. */
function foldersBeneath(tree: Tree, starts: readonly string[]): string[] {
  const folders = new Map(starts.map((folder) => [tree.realPath(folder), folder]))
  for (const folder of folders.values()) {
    for (const name of tree.list(folder)) {
      const path = child(folder, name)
      if (name !== '.git' && tree.isFolder(path) && !folders.has(tree.realPath(path)))
        folders.set(tree.realPath(path), path)
    }
  }
  return [...folders.values()]
}

/** Every file beneath `folder`, each folder's own files first. Links are followed, but no folder is entered twice. */
export function filesBeneath(tree: Tree, folder: string, entered = new Set<string>()): string[] {
  const real = tree.realPath(folder)
  if (real === undefined || entered.has(real)) return []
  entered.add(real)
  const paths = tree.list(folder).map((name) => child(folder, name))
  const deeper = paths.filter((path) => tree.isFolder(path)).flatMap((path) => filesBeneath(tree, path, entered))
  return [...paths.filter((path) => tree.isFile(path)), ...deeper]
}
