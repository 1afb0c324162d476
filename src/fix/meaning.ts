import { NONE, type Document, type Heading, type Passage, type Surroundings } from '../markdown/document.ts'
import { bodyStartOf } from '../markdown/front-matter.ts'
import { endsInColon } from '../markdown/sentences.ts'
import { POINTER } from '../prose/lexicon/split.ts'
import { floorIndex, type Range } from '../text/position.ts'
import { nameOf } from '../tree/paths.ts'
import { getOrInsert, groupBy, unique } from '../util/collections.ts'
import { digest } from '../util/digest.ts'
import { elementsIn, type Element } from './elements.ts'
import { definitionsById, referencesIn, type References } from './references.ts'
import { retitled, titleSubjectOf } from './title.ts'

/** A paragraph, an item, a row, a code block, or any other line with words. */
export interface ContentUnit extends Range {
  text: string
  /** Two units that share a key have the same words in the same context. */
  keys: string[]
  /** How often the text has it in this context. A repeat may be a step of a procedure. */
  copies: number
  /** The destinations of its links, inline or by reference. */
  urls: string[]
  /** It would be read as part of whatever came to stand before it. */
  dependsOnPrevious: boolean
  /** An item of a bulleted procedure. */
  isStep: boolean
  /** Like a heading, it governs the rest of its section. */
  actsAsHeading: boolean
}

export interface Meaning {
  /** In the order of the text. */
  units: ContentUnit[]
  /** Stretches that change their meaning when cut apart: a procedure, an HTML element, a rule and its exception. */
  atomicRanges: Range[]
  /** Those of `atomicRanges` that are elements. */
  elements: Element[]
  /** Headings and lead-ins with nothing under them. */
  emptySections: string[]
  references: References
}

// These lists are generous: a wrong match only keeps a fix from parting two neighbours.
const REFERS_BACK =
  /^\W*(?:but|and|or|so|only|unless|except|then|next|finally|there)\b|\b(?:this(?! (?:file|project|repo))|that|these|those|it|its|they|them|such|same|above|previous|preceding|former|latter|otherwise|however|instead|also|too|afterwards?|exceptions?)\b|^(?:但|不[過过]|除|[僅仅]|只有|再|最[後后])|[此這这那它也]|(?<![應应])[該该]|[以如同]上|上[述面一]|前[述者]|否[則则]|例外|[然之][後后]|同[樣样]/i
const NAMES_PREVIOUS =
  /\b(?:above|previous|preceding|(?:this|that|these|those) (?:rule|step)s?|exception to)\b|[以如同]上|上[述面一]|前述|例外/i
const SHORT_PASSAGE = 160
const REFERS_AHEAD = /[:：]$|\b(?:the following|below|as follows|what follows)\b|[以如]下|下[列述面]/i
/** A heading or lead-in that announces steps. */
const ANNOUNCES_STEPS =
  /\b(?:in (?:\w+ ){0,2}order(?! to)|in turn|steps?|sequence|procedure|workflow|checklist)\b|步[骤驟]|[顺順]序|依次|流程/i
/** An import, or the sentence that stands for one. What follows does not depend on it. */
const BRIDGE = /^(?:@\S+\s*)+$|^(?:The shared instructions are in|共用的说明见) AGENTS\.md[.。]$/
export const RULER = /^ {0,3}([-*_])(?: *\1){2,} *$/m

interface Unit extends Range, Partial<Surroundings> {
  text: string
  passage?: Passage
}

/** A unit with the digest of its words and of all that stands over it within its section. */
interface Placed extends Unit {
  key: string
  /** The unit before it, unless a heading or a ruler parts the two. */
  previous: Placed | undefined
  actsAsHeading: boolean
}

const meanings = new WeakMap<Document, Meaning>()

export const meaningOf = (text: string, document: Document): Meaning =>
  getOrInsert(meanings, document, () => read(text, document))

/** The first heading, where it is the only one of level 1 or names the file. */
export function titleOf({ headings }: Document): Heading | undefined {
  const [first, ...others] = headings
  return first?.depth === 1 && (/\.md\b/.test(first.text) || others.every(({ depth }) => depth > 1)) ? first : undefined
}

function read(text: string, document: Document): Meaning {
  const elements = elementsIn(text, document)
  const references = referencesIn(text, document)
  const lists = bulletedLists(text, document)
  const announced = lists.filter((items) => isProcedure(items, document))
  // Merging two lists can make a repeat, so one binds its list but is no part of the items' keys.
  const sequences = [...announced, ...lists.filter((items) => unique(items.map(comparable)).length < items.length)]
  const steps = new Set<Passage | undefined>(sequences.flat())
  const procedures = [...numberedProcedures(text, document), ...announced]
  const definitionEnds = new Map(references.definitions.map(({ start, end }) => [start, end]))
  const empty = document.headings.filter(({ end, sectionEnd }) => contentAt(text, end, definitionEnds) >= sectionEnd)
  const placed = place(text, document, unitsOf(text, document, empty, references), elements, procedures)
  const atomicRanges: Range[] = [...elements, ...[...procedures, ...sequences].map((run) => spanOf(run[0], run.at(-1)))]
  const trails = trailsOf(document)
  const headingStarts = document.headings.map(({ start }) => start)
  const linked = linksByUnit(placed, document, references)
  let pseudoHeading: Placed | undefined
  const units = placed.map((unit, index): ContentUnit => {
    const { start, end, text: words, actsAsHeading, passage } = unit
    const antecedent = antecedentOf(unit, document)
    const next = placed[index + 1]
    const ties = [antecedent?.key, next && antecedentOf(next, document) && next.key]
    if (!unit.previous) pseudoHeading = undefined
    if (actsAsHeading) pseudoHeading ??= unit
    const holder = pseudoHeading ?? antecedent
    if (holder) atomicRanges.push(spanOf(holder, unit))
    const heading = start < (headingStarts[0] ?? Infinity) ? NONE : floorIndex(headingStarts, start)
    const links = linked.get(unit) ?? []
    const footnotes = links.flatMap(({ footnote }) => (footnote === undefined ? [] : comparable({ text: footnote })))
    const keys = (trails[heading] ?? ['']).map((trail) => [trail, unit.key, ...ties, ...footnotes].join(' '))
    const dependsOnPrevious = refersBack(unit) || passage?.ordered === true
    const urls = links.flatMap(({ url }) => url ?? [])
    return {
      start,
      end,
      text: words,
      keys,
      copies: 1,
      urls,
      isStep: steps.has(passage),
      dependsOnPrevious,
      actsAsHeading,
    }
  })
  units.push(...unusedDefinitions(references))
  units.sort((a, b) => a.start - b.start)
  for (const alike of groupBy(units, ({ keys }) => keys[0]).values())
    for (const unit of alike) unit.copies = alike.length
  const dangling = placed.filter((unit, index) => endsInColon(unit.text) && !leadsInto(unit, placed[index + 1]))
  return { units, atomicRanges, elements, emptySections: [...empty, ...dangling].map((each) => each.text), references }
}

/** They have no context. A link's is known by its last part, since its path may be rewritten. */
function unusedDefinitions({ definitions, uses }: References): ContentUnit[] {
  const used = new Set(uses.map(({ id }) => id))
  return definitions.flatMap(({ start, end, label, value }) => {
    if (used.has(label.id)) return []
    const text = label.id.startsWith('^') ? value : nameOf(value)
    const traits = { copies: 1, urls: [], isStep: false, dependsOnPrevious: false, actsAsHeading: false }
    return [{ start, end, text, keys: [`definition ${text}`], ...traits }]
  })
}

function linksByUnit(units: readonly Unit[], { links }: Document, references: References) {
  const defined = definitionsById(references)
  const all: { start: number; url?: string; footnote?: string }[] = [
    ...links,
    ...references.uses.flatMap(({ start, id }) => {
      const value = defined.get(id)?.value
      return value === undefined ? [] : [{ start, [id.startsWith('^') ? 'footnote' : 'url']: value }]
    }),
  ]
  const starts = units.map(({ start }) => start)
  return groupBy(all, ({ start }) => {
    const unit = units[floorIndex(starts, start)]
    return unit && unit.start <= start && start < unit.end ? unit : undefined
  })
}

const spanOf = (first: Range | undefined, last: Range | undefined): Range => ({
  start: first?.start ?? 0,
  end: last?.end ?? 0,
})

/** The first offset from `start` on that is no white space, no ruler and none of the ranges in `skipped`. */
function contentAt(text: string, start: number, skipped: ReadonlyMap<number, number>): number {
  let at = start
  while (at < text.length && (skipped.has(at) || /[\s*_-]/.test(text.charAt(at)))) at = skipped.get(at) ?? at + 1
  return at
}

/** Further into a long passage, a pronoun stands for something in that passage. */
function refersBack({ passage }: Unit): boolean {
  if (!passage || passage.kind === 'row') return false
  const { text, label } = passage
  if (text.length <= SHORT_PASSAGE) return REFERS_BACK.test(text)
  const opening = label ?? /^`[^`]*`|^.{0,50}(?!\w)/.exec(text)?.[0] ?? ''
  return REFERS_BACK.test(opening) || NAMES_PREVIOUS.test(text.slice(0, SHORT_PASSAGE))
}

const leadsInto = (unit: Placed, next: Placed | undefined): boolean =>
  !unit.passage ||
  unit.passage.followedBy !== undefined ||
  (unit.passage.kind === 'paragraph' && next?.previous === unit)

/** The neighbour that a unit speaks of, or that announces it. Its own lead-in is part of its key already. */
function antecedentOf(unit: Placed, { passages }: Document): Placed | undefined {
  const { previous, leadIn = NONE, parent = NONE } = unit
  if (!previous || [leadIn, parent].some((index) => passages[index]?.start === previous.start)) return undefined
  return refersBack(unit) || (previous.passage?.kind === 'item' && REFERS_AHEAD.test(previous.text))
    ? previous
    : undefined
}

/** For each heading, it and all above it. A title may be read with or without the tool's name in it. */
function trailsOf(document: Document): string[][] {
  const title = titleOf(document)
  const trails: string[][] = []
  for (const heading of document.headings) {
    const { text, depth, parent } = heading
    const readings =
      depth > 1 ? [text.toLowerCase()] : unique([text, heading === title ? retitled(text) : text].map(titleSubjectOf))
    const above = trails[parent] ?? ['']
    trails.push(above.flatMap((trail) => readings.map((words) => (words === '' ? trail : digest(`${trail} ${words}`)))))
  }
  return trails
}

/** Runs of numbered steps. A step past the first continues its run, whatever stands between. */
function numberedProcedures(text: string, { passages }: Document): Passage[][] {
  const runs: Passage[][] = []
  for (const siblings of groupBy(passages, ({ heading, parent }) => `${heading} ${parent}`).values()) {
    let run: Passage[] = []
    siblings.forEach((passage, index) => {
      if (!passage.ordered) return
      const before = siblings[index - 1]
      const adjoins = before?.ordered && !RULER.test(text.slice(before.end, passage.start))
      const isFirst = parseInt(text.slice(passage.start, passage.start + 10)) <= 1
      if (run.length === 0 || (isFirst && !adjoins)) runs.push((run = []))
      run.push(passage)
    })
  }
  return runs
}

function bulletedLists(text: string, { passages }: Document): Passage[][] {
  const lists: Passage[][] = []
  for (const siblings of groupBy(passages, ({ heading, parent }) => `${heading} ${parent}`).values()) {
    let list: Passage[] | undefined
    for (const passage of siblings) {
      const last = list?.at(-1)
      if (passage.kind !== 'item' || passage.ordered) list = undefined
      else if (list && last && !RULER.test(text.slice(last.end, passage.start))) list.push(passage)
      else lists.push((list = [passage]))
    }
  }
  return lists
}

/** A checklist, or a list that its lead-in or heading announces as steps. */
function isProcedure(items: readonly Passage[], { passages, headings }: Document): boolean {
  const { leadIn = NONE, heading = NONE } = items[0] ?? {}
  if (items.some(({ text }) => /^\[[ xX]\] /.test(text))) return true
  return ANNOUNCES_STEPS.test(`${passages[leadIn]?.text} ${headings[heading]?.text}`)
}

/** `empty`: a heading over nothing may be a rule itself. Lines of HTML and tables' headers count too. */
function unitsOf(text: string, document: Document, empty: readonly Heading[], references: References): Unit[] {
  const { codeBlocks, headings, comments } = document
  // A definition counts where it is used, so it may stand anywhere and under any label.
  const definitionStarts = new Set(references.definitions.map(({ label }) => label.start - 1))
  const passages = document.passages.filter(({ start }) => !definitionStarts.has(start))
  const title = titleOf(document)
  const spoken = new Set(empty.filter((heading) => heading !== title || titleSubjectOf(retitled(heading.text)) !== ''))
  const covered = new Uint8Array(text.length).fill(1, 0, bodyStartOf(text))
  for (const { start, end } of [
    ...passages,
    ...codeBlocks,
    ...headings.filter((each) => !spoken.has(each)),
    ...comments,
    ...references.definitions,
  ])
    covered.fill(1, start, end)
  const lines = [...text.matchAll(/^.+$/gm)].flatMap(({ 0: line, index: start }) => {
    const end = start + line.length
    return /[\p{L}\p{N}]/u.test(line) && !covered.subarray(start, end).includes(1) ? [{ start, end, text: line }] : []
  })
  const all: Unit[] = [
    ...passages.map((passage) => ({ ...passage, passage })),
    ...codeBlocks.map((block) => ({ ...block, text: text.slice(block.content.start, block.content.end) })),
    ...lines,
  ]
  return all.map((unit) => ({ ...unit, text: unit.text.replace(/\s+/g, ' ').trim() })).sort((a, b) => a.start - b.start)
}

/** A paragraph that acts as a heading: all bold, or announcing something that is no list, table or code block. */
function isPseudoHeading({ kind, parent, followedBy, label, text }: Passage): boolean {
  if (kind !== 'paragraph' || parent !== NONE || followedBy) return false
  return REFERS_AHEAD.test(text) || (label === text && !/[.!。！]$/.test(text))
}

/** Without a final full stop, footnote labels and the destinations of links in raw lines, which are compared apart. */
const comparable = ({ text }: Pick<Unit, 'text'>): string =>
  text.replace(/[.。]$|(?<=\[\^)[^\]\s]+|(?<=\]\(|\b(?:href|src)=["'])[^\s"')]+/g, '')

function place(
  text: string,
  { passages, headings }: Document,
  units: readonly Unit[],
  elements: readonly Element[],
  procedures: readonly Passage[][],
): Placed[] {
  const steps = new Map(
    procedures.flatMap((run) => {
      const whole = digest(run.map(comparable).join('\n'))
      return run.map((step, index) => [step, `${whole} ${index}`] as const)
    }),
  )
  const breaks = [0, ...headings.map(({ start }) => start)]
  const keys = new Map<Passage | undefined, string>()
  let last: Placed | undefined
  let pseudoHeadings = ''
  return units.map((unit) => {
    const { start, passage, parent = NONE, leadIn = NONE, quoted = false } = unit
    const adjoins =
      last && floorIndex(breaks, last.start) === floorIndex(breaks, start) && !RULER.test(text.slice(last.end, start))
    const previous = adjoins ? last : undefined
    if (!previous) pseudoHeadings = ''
    const around = elements.filter((each) => each.start < start && start < each.end).map(({ opening }) => opening)
    const over = [pseudoHeadings, keys.get(passages[parent]), keys.get(passages[leadIn]), around, quoted]
    const key = digest(JSON.stringify([comparable(unit), over, passage?.header, passage && steps.get(passage)]))
    const placed = { ...unit, key, previous, actsAsHeading: passage !== undefined && isPseudoHeading(passage) }
    if ((BRIDGE.test(unit.text) || POINTER.test(unit.text)) && passage?.kind === 'paragraph')
      return { ...placed, previous: undefined }
    if (passage) keys.set(passage, key)
    if (placed.actsAsHeading) pseudoHeadings = key
    return (last = placed)
  })
}
