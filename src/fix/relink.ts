// Keeps links working in text that moves to another file.
import type { Document, Link } from '../markdown/document.ts'
import type { InstructionFile } from '../repository/repository.ts'
import { floorIndex, type Range } from '../text/position.ts'
import { folderOf, isOutside, relativeTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { decodeUrl, splitUrl } from '../util/url.ts'
import { meaningOf } from './meaning.ts'
import type { MovableBlock } from './movable-blocks.ts'
import { definitionsById } from './references.ts'

export interface Replacement extends Range {
  text: string
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:|^\/\//i

/** The address or the tree path that a link in `folder` leads to. Nothing for a broken link, or one within the page. */
export function linkTarget(tree: Tree, url: string, folder: string): string | undefined {
  if (HAS_SCHEME.test(url) || url.startsWith('/')) return url
  const [path] = splitUrl(url)
  const target = tree.resolve(folder, decodeUrl(path))
  return path !== '' && (tree.has(target) || tree.isBeyondSight(target)) ? target : undefined
}

/**
 * A link written in the folder `from`, as it must be written in `to`. A broken one keeps its spelling, and with that
 * its finding's fingerprint, unless it would then work by chance or leave the repository, where nobody checks it.
 */
export function rebased(tree: Tree, url: string, from: string, to: string): string {
  const target = linkTarget(tree, url, from)
  if (target === url && (HAS_SCHEME.test(url) || url.startsWith('/'))) return url
  if (target === linkTarget(tree, url, to)) return url
  const [path, suffix] = splitUrl(url)
  const whole = tree.resolve(from, path)
  const written = isOutside(whole) ? relativeTo(tree.absolute(to), whole) : relativeTo(to, whole)
  return (written || '.') + (path.endsWith('/') ? '/' : '') + suffix
}

/** What stands before the destination of an inline link or image, a definition, or an HTML tag. */
const BEFORE_URL = /\]\(\s*<?|\]:\s*<?|\b(?:href|src)\s*=\s*["']?/gi

/** How much of `text` spells `url` at `start`, with any escapes. Zero where it does not stand there. */
function writtenLength(text: string, start: number, url: string): number {
  let at = start
  for (const character of url) {
    const forms = [...(character === '&' ? ['&amp;'] : []), `\\${character}`, character]
    const form = forms.find((each) => text.startsWith(each, at))
    if (form === undefined) return 0
    at += form.length
  }
  return at - start
}

/** Replaces the destination of each link by what `change` makes of it. */
export function linkEdits(text: string, links: readonly Link[], change: (url: string) => string): Replacement[] {
  return links.flatMap(({ start, end, url }) => {
    const changed = change(url)
    if (changed === url) return []
    const leads = [...text.slice(start, end).matchAll(BEFORE_URL)].map((lead) => start + lead.index + lead[0].length)
    // The text of a link may hold an image, so its own destination is the last.
    const [at, length] =
      [start, ...leads]
        .map((offset) => [offset, writtenLength(text, offset, url)] as const)
        .findLast(([, size]) => size > 0) ?? []
    if (at === undefined || length === undefined) return []
    const escaped = length > url.length ? changed.replace(/[()]/g, '\\$&') : changed
    return [{ start: at, end: at + length, text: text[at - 1] === '<' ? escaped : escaped.replaceAll(' ', '%20') }]
  })
}

/** Renames link and footnote labels, and keeps the text of each link. */
export function labelEdits(text: string, document: Document, names: ReadonlyMap<string, string>): Replacement[] {
  const { definitions, uses } = meaningOf(text, document).references
  return [...definitions.map(({ label }) => label), ...uses].flatMap(({ start, end, id, implicit }) => {
    const name = names.get(id)
    if (name === undefined) return []
    if (!implicit) return [{ start, end, text: name }]
    return [{ start: end + 1, end: end + (text.startsWith('[]', end + 1) ? 3 : 1), text: `[${name}]` }]
  })
}

/** For each of several files that become one, new names for the labels that mean something else in another. */
export function distinctLabels(tree: Tree, files: readonly InstructionFile[]): Map<string, string>[] {
  const all = files.map(({ source, document }) => {
    const { references } = meaningOf(source.text, document)
    const values = new Map<string, string | undefined>(references.uses.map(({ id }) => [id, undefined]))
    for (const [id, { value }] of definitionsById(references))
      values.set(
        id,
        linkTarget(tree, value, folderOf(source.path)) === undefined
          ? value
          : rebased(tree, value, folderOf(source.path), ''),
      )
    return values
  })
  const taken = new Set(all.flatMap((values) => [...values.keys()]))
  return all.map((values, index) => {
    const names = new Map<string, string>()
    for (const [id, value] of values) {
      // Text in brackets that is no link must not become one.
      const clashes = (other: typeof values, at: number): boolean =>
        other.has(id) && other.get(id) !== value && (at < index || other.get(id) === undefined)
      if (value === undefined || !all.some(clashes)) continue
      let number = 2
      while (taken.has(`${id}-${number}`)) number++
      taken.add(`${id}-${number}`)
      names.set(id, `${id}-${number}`)
    }
    return names
  })
}

/** Gives the text of a block with the replacements that fall in it. */
export function rewriter(
  text: string,
  replacements: readonly Replacement[],
): (block: Pick<MovableBlock, 'start' | 'text'>) => string {
  const sorted = replacements.toSorted((a, b) => a.start - b.start)
  const starts = sorted.map(({ start }) => start)
  return (block) => {
    const end = block.start + block.text.length
    let [result, done] = ['', block.start]
    for (const each of sorted.slice(floorIndex(starts, block.start), floorIndex(starts, end) + 1)) {
      if (each.start < done || each.end > end) continue
      result += text.slice(done, each.start) + each.text
      done = each.end
    }
    return result + text.slice(done, end)
  }
}
