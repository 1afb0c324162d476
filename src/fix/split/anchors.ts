// Keeps links to headings working when the headings move.
import GithubSlugger, { slug } from 'github-slugger'
import { floorIndex } from '../../text/position.ts'
import { quietly } from '../../tree/disk.ts'
import { nameOf } from '../../tree/paths.ts'
import { MAX_FILE_BYTES, type Tree } from '../../tree/tree.ts'
import { getOrInsert, groupBy, unique } from '../../util/collections.ts'
import { decodeUrl } from '../../util/url.ts'
import type { Block, Outline } from './outline.ts'

const MAY_LINK = /\.(?:md[cx]?|txt|rst|adoc|html?|ya?ml)$|rules$/i
const ANCHOR_LINK = /([\w.-]{1,80})#([\p{L}\p{N}%_-]+)/gu
const EXPLICIT_ANCHOR = /<\w+\s[^<>]*?\b(?:id|name)=["']([^"']+)["']|\{#([\w-]+)\}/g

/** By file name, the fragments that any document links to. The name is enough: a false match only keeps a heading. */
export function linkedFragments(tree: Tree, guides: readonly string[]): Map<string, Set<string>> {
  const names = unique(guides.map(nameOf))
  const fragments = new Map<string, Set<string>>()
  for (const path of tree.filesMatching(MAY_LINK)) {
    if (tree.store.kind(path) !== 'file') continue
    // Most files have no such link, and need no decoding.
    const data = quietly(() => Buffer.from(tree.store.read(path, Math.min(tree.store.size(path), MAX_FILE_BYTES))))
    if (!names.some((name) => data?.includes(`${name}#`))) continue
    for (const [, name = '', fragment = ''] of tree.source(path)?.text.matchAll(ANCHOR_LINK) ?? [])
      getOrInsert(fragments, name, () => new Set()).add(decodeUrl(fragment).toLowerCase())
  }
  return fragments
}

/** A heading, or an element with an id. */
export interface Anchor {
  block: Block
  /** A heading's text, from which its fragment is made. */
  heading?: string
  fragment: string
}

export function anchorsOf({ source, document, blocks }: Outline): Anchor[] {
  const starts = blocks.map(({ start }) => start)
  const slugger = new GithubSlugger()
  const all = [
    ...document.headings.map(({ start, text }) => ({ start, heading: text, fragment: slugger.slug(text) })),
    ...[...source.text.matchAll(EXPLICIT_ANCHOR)].map(({ index, 1: id, 2: braced }) => ({
      start: index,
      fragment: id ?? braced ?? '',
    })),
  ]
  return all.flatMap(({ start, ...anchor }) => {
    const block = blocks[floorIndex(starts, start)]
    return block ? [{ ...anchor, block }] : []
  })
}

/** The anchors that `linked` reaches. Namesakes are numbered in order, so all of them count. */
export function linkedAnchors(anchors: readonly Anchor[], linked: ReadonlySet<string>): Anchor[] {
  const namesakes = groupBy(anchors, ({ heading, fragment }) => (heading === undefined ? fragment : slug(heading)))
  return [...namesakes.values()].filter((all) => all.some(({ fragment }) => linked.has(fragment.toLowerCase()))).flat()
}

/** The fragments that anchors have in a file that holds these blocks. */
export function fragmentsIn(byBlock: ReadonlyMap<Block, Anchor[]>, blocks: readonly Block[]): Map<Anchor, string> {
  const slugger = new GithubSlugger()
  const own = blocks.flatMap((block) => byBlock.get(block) ?? [])
  return new Map(own.map((each) => [each, each.heading === undefined ? each.fragment : slugger.slug(each.heading)]))
}
