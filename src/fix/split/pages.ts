// Turns a guide's moves into pages and edits.
import { WORDINGS, type Wording } from '../../prose/lexicon/split.ts'
import type { Change, Fix } from '../../text/fix.ts'
import { floorIndex } from '../../text/position.ts'
import { folderOf, relativeTo } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { groupBy } from '../../util/collections.ts'
import { decodeUrl, encodePath } from '../../util/url.ts'
import { lineEndsLike } from '../draft.ts'
import { languageOf } from '../language.ts'
import { joinBlocks, withDefinitions, withoutBlocks } from '../movable-blocks.ts'
import { linkEdits, rebased, rewriter, type Replacement } from '../relink.ts'
import { anchorsOf, fragmentsIn, linkedAnchors, type Anchor } from './anchors.ts'
import type { Move } from './candidates.ts'
import { guideEdits, withoutFinalRuler } from './guide-edits.ts'
import { pointerTo } from './names.ts'
import type { Block, Outline, Section } from './outline.ts'
import type { GuidePlan } from './plan.ts'

export interface Page {
  move: Move
  path: string
}

/** A file after the split. */
interface Destination {
  path: string
  blocks: Block[]
  fragments: Map<Anchor, string>
}

const headingsOver = (section: Section | undefined): Block[] =>
  section?.heading ? [...headingsOver(section.parent), section.heading] : []

/** The moved blocks, with the headings and lead-ins over them and the definitions that they use. */
function pageBlocks({ blocks }: Outline, { section, blocks: moved }: Move, definitions: readonly Block[]): Block[] {
  const own = new Set(moved)
  const range = blocks.slice(section.start, (moved.at(-1)?.index ?? 0) + 1)
  const context = new Set(withoutBlocks(range, (block) => !own.has(block)))
  const body = range.filter((block) => own.has(block) || context.has(block))
  return withDefinitions([...headingsOver(section), ...body], definitions)
}

/** The link's text is the path from the root: a tool that joins several guides does not say where each lies. */
const linkTo = (from: string, path: string, fragment = ''): string =>
  `[${path.replace(/[[\]*]|(?<![a-z\d])_/gi, '\\$&')}](${encodePath(relativeTo(folderOf(from), path))}${fragment && `#${fragment}`})`

/** `linked`: the fragments of the guide that other files link to. */
export function splitFix(
  tree: Tree,
  { outline, paths }: GuidePlan,
  pages: readonly Page[],
  linked: ReadonlySet<string>,
): Fix {
  const { source, document, blocks } = outline
  const { path: guidePath, text } = source
  const wording: Wording = WORDINGS[languageOf(document)]
  const anchors = anchorsOf(outline)
  const anchorsByBlock = groupBy(anchors, ({ block }) => block)
  const destination = (path: string, own: Block[]): Destination => ({
    path,
    blocks: own,
    fragments: fragmentsIn(anchorsByBlock, own),
  })
  const definitions = blocks.filter(({ defines }) => defines.length > 0)
  const written = pages.map(({ move, path }) => ({
    move,
    ...destination(path, pageBlocks(outline, move, definitions)),
  }))
  const pageOf = new Map(written.flatMap((page) => page.move.blocks.map((block) => [block, page] as const)))

  // What other files link to stays: a heading with those over it, and for any other anchor a stub.
  const reached = linkedAnchors(anchors, linked).filter(({ block }) => pageOf.has(block))
  const sectionOf = new Map(outline.sections.map((section) => [section.heading, section]))
  const redirects = new Set(reached.flatMap(({ block }) => headingsOver(sectionOf.get(block))))
  const stubs = groupBy(
    reached.filter(({ block }) => !redirects.has(block)),
    ({ block }) => pageOf.get(block),
  )
  const copied = new Set(written.flatMap((page) => page.blocks.filter(({ kind }) => kind === 'definition')))
  const remaining = blocks.filter((block) => (!pageOf.has(block) && !copied.has(block)) || redirects.has(block))
  const guide = destination(
    guidePath,
    withDefinitions(remaining, definitions).sort((a, b) => a.index - b.index),
  )

  const byFragment = new Map(anchors.map((anchor) => [anchor.fragment.toLowerCase(), anchor]))
  const relink = (url: string, into: Destination): string => {
    const anchor = url.startsWith('#') ? byFragment.get(decodeUrl(url.slice(1)).toLowerCase()) : undefined
    if (!anchor) return rebased(tree, url, folderOf(guidePath), folderOf(into.path))
    const home = pageOf.get(anchor.block) ?? guide
    const fragment = home.fragments.get(anchor) ?? anchor.fragment
    const file = home === into ? '' : encodePath(relativeTo(folderOf(into.path), home.path))
    return file + (fragment === anchor.fragment ? url : `#${fragment}`)
  }
  const starts = blocks.map(({ start }) => start)
  const links = groupBy(document.links, ({ start }) => blocks[floorIndex(starts, start)])
  const relinked = (into: Destination): Replacement[] =>
    linkEdits(
      text,
      into.blocks.flatMap((block) => links.get(block) ?? []),
      (url) => relink(url, into),
    )

  const lines = written.flatMap((page) => {
    const { section, kind } = page.move
    const body = blocks.slice(section.start, section.bodyEnd)
    const region = page.move.blocks[0]?.region
    const last = body.findLast(
      (block) => block.region === region && block.units.length > 0 && block.kind !== 'definition',
    )
    const partial =
      kind === 'blocks' &&
      body.some((block) => block.units.length > 0 && !pageOf.has(block) && block.kind !== 'definition')
    const ids = stubs.get(page)?.map(({ fragment }) => `<a id="${fragment}"></a>`) ?? []
    const line = ids.join('') + pointerTo(linkTo(guidePath, page.path), outline, page.move, partial, wording)
    const moved = page.move.blocks.filter((block) => redirects.has(block))
    const fragmentOf = (block: Block): string | undefined =>
      anchorsByBlock.get(block)?.map((each) => page.fragments.get(each))[0]
    return [
      { after: last?.index ?? section.start - 1, line },
      ...moved.map((block) => ({
        after: block.index,
        line: wording.redirect(linkTo(guidePath, page.path, fragmentOf(block))),
      })),
    ]
  })
  const edits = [...guideEdits(outline, guide.blocks, lines), ...relinked(guide)]

  const creations = written.flatMap((page): Change[] => {
    const rewrite = rewriter(text, relinked(page))
    const lastMoved = page.move.blocks.at(-1)
    const next = blocks[(lastMoved?.index ?? 0) + 1]
    const guideKeepsRuler = !next || (next.depth > 0 && (!pageOf.has(next) || redirects.has(next)))
    const body = page.blocks.map((block) => ({
      ...block,
      text: block === lastMoved && guideKeepsRuler ? withoutFinalRuler(block, rewrite(block)) : rewrite(block),
    }))
    const opening = wording.opening(linkTo(page.path, guidePath), folderOf(guidePath))
    const at = lastMoved?.start ?? 0
    const wrapped = outline.wrappers
      .filter(({ start, end }) => start < at && at < end)
      .reduce((inner, element) => `${element.opening}\n\n${inner}\n${element.closing}\n`, joinBlocks(body))
    const content = lineEndsLike(tree, guidePath, `${opening}\n\n${body[0]?.depth ? '' : '---\n\n'}${wrapped}`)
    return [{ kind: 'create', path: page.path, text: content }]
  })
  return {
    title: `split ${guidePath}`,
    safe: false,
    changes: [
      ...paths.flatMap((path) => {
        // A copy may open differently, so its offsets count from the end.
        const own = tree.source(path) ?? source
        const shift = own.text.length - text.length
        return edits.map(({ start, end, text: words }): Change => {
          return { kind: 'edit', at: own.place({ start: start + shift, end: end + shift }), text: words }
        })
      }),
      ...creations,
    ],
    moves: paths.flatMap((from) => pages.map(({ path: to }) => ({ from, to }))),
  }
}
