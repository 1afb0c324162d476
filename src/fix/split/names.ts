// What a page is called, and how the guide points at it.
import { TOOL_IDS } from '../../agents/tool-id.ts'
import { ownerOf } from '../../agents/inventory.ts'
import { GENERIC_HEADING, type Wording } from '../../prose/lexicon/split.ts'
import { child, folderOf, nameOf } from '../../tree/paths.ts'
import { sum, unique } from '../../util/collections.ts'
import { count, quote } from '../../util/wording.ts'
import { retitled, titleSubjectOf } from '../title.ts'
import { tierOf, type Move } from './candidates.ts'
import type { Outline, Section } from './outline.ts'
import { Tier } from './rank.ts'

export const DEFAULT_FOLDER = 'agent-docs'
const MAX_NAME = 48
const MAX_SUBTOPICS = { count: 12, characters: 220 }
/** A tool, a site generator or our own rules would take such a page for something else. */
const RESERVED = new RegExp(
  `^(?:agents?|skill|readme|index|con|prn|aux|nul|${TOOL_IDS.join('|')})(?:-(?:local|override|instructions))?$`,
)

/** Not a path, which would lose its brackets as plain words and then lead nowhere. */
const LEADING_NAME = /^`([\w.-]+)`/

/** A heading or a label as plain words: without numbering, asides, symbols, and what a tool would take for markup. */
function plainTopic(text: string): string {
  const words = text
    .replace(/\s*[(（][^()（）]*[)）]/g, '')
    .replace(/[`*@[\]<>|\\\p{Extended_Pictographic}\ufe0f\u200d]/gu, '')
    .replace(/^\s*(?:\d+(?:\.\d+)+\.?\s*|\d+[.)、]\s*|[一二三四五六七八九十]+、)/, '')
    .replace(/\s+/g, ' ')
    .replace(/[\s:：.。]+$/, '')
    .trim()
  return Array.from(words).slice(0, 80).join('')
}

/** Empty for a title that only names the file. */
const topicOf = ({ heading, name }: Section): string =>
  heading?.kind === 'title' && titleSubjectOf(retitled(name)) === ''
    ? ''
    : plainTopic(name.replace(/^[\w.]+\.md\W+/, ''))

/** A long heading gives its first clause, or as many words as fit. */
function stemOf(topic: string): string {
  const short = topic.length > MAX_NAME ? (topic.split(/[:：,，;—]| - /)[0] ?? '') : topic
  const words = short
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['reference']
  const stem = Array.from(words.join('-'))
  return stem.length <= MAX_NAME
    ? stem.join('')
    : stem
        .slice(0, MAX_NAME)
        .join('')
        .replace(/(?:-\w{1,3})*-[^-]*$/, '')
}

/** `folder` lies beside the guide, or with a leading slash at the root. Never in a tool's folder, where it might load. */
export function pageFolder(guide: string, folder: string): string {
  const owner = ownerOf(guide)
  const parts = folder.startsWith('/') ? [folder, owner] : [owner, folder]
  return parts
    .flatMap((part) => part.split('/'))
    .filter((name) => name !== '' && name !== '.')
    .join('/')
}

/** Paths for a page, best first. The list has no end. */
export function* pagePaths({ source }: Outline, { section }: Move, folder: string): Generator<string, never> {
  const own = stemOf(topicOf(section))
  const stem = RESERVED.test(own) ? `${own}-notes` : own
  const parent = section.parent?.parent?.parent ? plainTopic(section.parent.name) : nameOf(folderOf(source.path))
  yield child(folder, `${stem}.md`)
  if (parent) yield child(folder, `${stemOf(parent)}-${stem}.md`)
  yield child(folder, `more-${stem}.md`)
  for (let number = 2; ; number++) yield child(folder, `${stem}-${number}.md`)
}

/** The headings that move, or else the labels and names that open the moved blocks. */
function subtopicsOf({ document }: Outline, { section, blocks }: Move): string[] {
  const moved = new Set(blocks)
  const headings = section.children.flatMap(({ heading, name }) => (heading && moved.has(heading) ? [name] : []))
  const paragraphs = blocks.filter(({ kind }) => kind !== 'item')
  const starts = new Set((paragraphs.length > 2 ? paragraphs : blocks).map(({ start }) => start))
  const labels = document.passages.flatMap(({ start, label, text }) =>
    starts.has(start) ? (label ?? LEADING_NAME.exec(text)?.[1] ?? []) : [],
  )
  const all = unique((headings.length > 0 ? headings : labels).map(plainTopic)).filter(
    (each) => each.length > 1 && each.length <= 70,
  )
  let room = MAX_SUBTOPICS.characters
  const shown = all.slice(0, MAX_SUBTOPICS.count).filter(({ length }) => (room -= length) >= 0)
  return shown.length < all.length ? [...shown, '…'] : shown
}

/** The line that says when to read a page. `partial`: some of the section stays. */
export function pointerTo(link: string, outline: Outline, move: Move, partial: boolean, wording: Wording): string {
  const [topic, subtopics] = [topicOf(move.section), subtopicsOf(outline, move)]
  const hasOrders = move.blocks.some(({ force, depth }) => force !== 'none' && depth === 0)
  if (tierOf(move) > Tier.reference && move.kind === 'blocks' && GENERIC_HEADING.test(topic))
    return wording.general(link, ownerOf(outline.source.path))
  const named = subtopics.filter((each) => each !== '…')
  const contents =
    topic === '' && named.length > 0
      ? { topics: named, subtopics: [], partial }
      : { topics: [topic || wording.untitled], subtopics, partial }
  return hasOrders ? wording.orders(link, contents) : wording.reference(link, contents)
}

/** A move, for a message. */
export function describeMove({ source, blocks: all }: Outline, { section, kind, blocks }: Move): string {
  const bytes = sum(blocks, ({ size }) => size.byte)
  const isWhole =
    kind === 'section' || bytes > 0.9 * sum(all.slice(section.start, section.end), ({ size }) => size.byte)
  const name = section.heading ? `${isWhole ? '' : 'part of '}${quote(section.name, 40)}` : 'the opening text'
  const start = isWhole ? section.heading?.start : blocks[0]?.start
  return `${name} (${source.path}:${source.lineOf(start ?? 0)}, ${count(bytes, 'byte')})`
}
