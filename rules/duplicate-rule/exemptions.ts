// Why two similar statements are no duplicates. A false alarm of this rule most often wants an entry here.
import type { Passage } from '../../src/markdown/document.ts'
import { endsInColon } from '../../src/markdown/sentences.ts'
import { shareOf, similarity } from '../../src/prose/compare/similarity.ts'
import type { Exception } from '../../src/prose/exception.ts'
import type { TermVector } from '../../src/prose/extract/term-vector.ts'
import { leadInOf } from '../../src/prose/parse/context.ts'
import { areApart } from '../../src/prose/parse/scope-tags.ts'
import { says } from '../../src/prose/tokenize/phrases.ts'
import { areEqual, differ, diverge, intersect, isSubset, without } from '../../src/prose/tokenize/terms.ts'
import { isMain, isTemplateOf } from '../../src/repository/copies.ts'
import { nameOf } from '../../src/tree/paths.ts'
import { guidePath, inOneGuide, type Span } from './repeat.ts'

/** One statement of a pair. */
export interface Side extends TermVector, Span {
  passage: Passage
  generated: boolean
  /** The pages that it links to. */
  pages: string[]
}

/** `a` stands in the broader file, or earlier in the same one. */
export type Pair = readonly [a: Side, b: Side]

/** Of the text around a statement, which keeps the work on a pair bounded. */
const MAX_READ = 1000
const MIN_TERMS_OF_A_PHRASE = 5
/** Statements that share this many terms are a copy that drifted, not a contrast. */
const LONG_SENTENCE = 4
/** From this similarity on, two statements have nearly the same words. */
const CLOSE = 0.8
/** Below this one, only two firm orders are taken for the same. */
const LOOSE = 0.6

const words = ({ text }: Side): string[] => text.toLowerCase().match(/[\p{L}\p{N}-]+/gu) ?? []
const isOrder = ({ kind }: Side): boolean => kind === 'rule' || kind === 'step'
const sharedBy = ([a, b]: Pair): string[] => a.terms.filter((term) => b.terms.includes(term))
const inOneFile = ([a, b]: Pair): boolean => inOneGuide(a, b)
const inTwoSections = ([a, b]: Pair): boolean => inOneGuide(a, b) && (a.file !== b.file || a.heading !== b.heading)
const namesFile = (text: string, { file }: Side, other: Side): boolean =>
  nameOf(file.path) !== nameOf(guidePath(other)) && text.includes(nameOf(guidePath(other)))

/** A line that defers to the other file does not make a recap of the copy under it. */
function isRecap(side: Side, other: Side): boolean {
  const { document } = side.file
  if (/^\[[ x]\]/i.test(side.passage.text)) return true
  const over = `${document.headings[side.heading]?.text.slice(0, MAX_READ) ?? ''}\n${leadInOf(document, side.passage)}`
  return says(over, 'recap') && !namesFile(`${over} ${document.passages[side.passage.leadIn]?.text}`, side, other)
}

/** An entry that opens with a folder's path, or a drawing of a tree. */
export const describesFolder = ({ text }: Span): boolean =>
  /^`?[\w.@/-]+\/`?(?:\s|[:：])/.test(text) || /[├└]─/.test(text)

/** Where each of a statement's own terms stands among those that it shares. */
function slots({ terms }: Side, shared: readonly string[]): string[] {
  const isShared = (term: string): boolean => shared.includes(term)
  return terms.flatMap((term, at) =>
    isShared(term) ? [] : `${terms.slice(0, at).findLast(isShared)} ${terms.slice(at).find(isShared)}`,
  )
}

/** The words are alike, and the meanings are not. */
export const OTHER_MEANING: Exception<Pair>[] = [
  {
    id: 'too-little-in-common',
    applies([a, b]) {
      const size = sharedBy([a, b]).length + Number(intersect(a.names, b.names))
      return size < (areEqual(a.terms, b.terms) || (intersect(a.names, b.names) && !diverge(a.terms, b.terms)) ? 2 : 3)
    },
    example: ['Never edit vendored snapshots.', 'Never edit snapshots.'],
  },
  {
    id: 'no-rule',
    applies: ([a, b]) =>
      !isOrder(a) && !isOrder(b) && (a.kind === 'fact' || a.key !== b.key || a.terms.length < MIN_TERMS_OF_A_PHRASE),
    example: ['The queue is NATS 2.', 'The queue is NATS 2.'],
  },
  {
    // An overview describes each part in the words of that part's own guide.
    id: 'describes-what-the-other-orders',
    applies([a, b]) {
      const fact = [a, b].find(({ kind }) => kind === 'fact')
      if (!fact) return false
      const isEntry = fact.passage.kind === 'row' || fact.text.startsWith('`')
      return isEntry || (similarity(a, b) < CLOSE && !intersect(a.names, b.names))
    },
    example: ['- `tide/log.ts`: structured harbour logging to stderr', '- Use structured harbour logging to stderr'],
  },
  {
    id: 'describes-a-folder',
    applies: (pair) => pair.some((side) => side.kind !== 'rule' && describesFolder(side)),
    example: ['scripts/ Build and publish the harbour charts', 'Build and publish the harbour charts'],
  },
  {
    id: 'other-page',
    applies: ([a, b]) => diverge(a.pages, b.pages),
    example: ['Always read [the style guide](go.md) first.', 'Always read [the style guide](sql.md) first.'],
  },
  {
    id: 'same-topic',
    applies(pair) {
      const [a, b] = pair
      if (similarity(a, b) >= (isOrder(a) && isOrder(b) ? CLOSE : 1)) return false
      const isFirm =
        isOrder(a) && isOrder(b)
          ? a.kind === 'rule' || b.kind === 'rule' || !diverge(a.terms, b.terms)
          : sharedBy(pair).length >= LONG_SENTENCE && similarity(a, b) > LOOSE
      const isSameThing = intersect(a.names, b.names) && isOrder(a) && isOrder(b) && similarity(a, b) > LOOSE
      return inOneFile(pair) ? !isSameThing : !isFirm
    },
    example: ['Add the module to the harbour list quietly.', 'Print the harbour module list on Mondays.'],
  },
  {
    id: 'opposite-polarity',
    applies(pair) {
      const [a, b] = pair
      const shared = sharedBy(pair)
      const [own, other] = [without(a.banned, b.banned), without(b.banned, a.banned)]
      const opposed = shared.filter((term) => own.includes(term) || other.includes(term))
      const isReversed = intersect(own, shared) && intersect(other, shared)
      const bansOnlyThat = [a, b].some(({ banned }) => banned.length > 0 && isSubset(banned, opposed))
      return shareOf(a, opposed) * 2 >= shareOf(a, shared) || isReversed || bansOnlyThat
    },
    example: ['Mock the system clock.', 'Never mock the system clock.'],
  },
  {
    id: 'other-name-or-number',
    applies: ([a, b]) => without(a.names, b.terms).length > 0 && without(b.names, a.terms).length > 0,
    example: [
      'Cache the winter fare table of each harbour in `redis`.',
      'Let `memcached` cache the winter fare table of each harbour.',
    ],
  },
  {
    id: 'other-word-in-one-slot',
    applies(pair) {
      const shared = sharedBy(pair)
      const [own, other] = [slots(pair[0], shared), slots(pair[1], shared)]
      return (
        intersect(own, other) &&
        (inOneFile(pair) || (shared.length < LONG_SENTENCE && new Set([...own, ...other]).size === 1))
      )
    },
    example: [
      'Validate every request against the harbour schema.',
      'Always validate each response against the harbour schema.',
    ],
  },
  {
    // "Use the sprite" and "update the sprite" differ in a light verb, which is no term.
    id: 'minimal-pair',
    applies([a, b]) {
      const differences = a.wording.filter((term, at) => term !== b.wording[at])
      return a.wording.length === b.wording.length && differences.length === 1
    },
    example: ['Use the icon sprite for toolbars.', 'Update the icon sprite for toolbars.'],
  },
  {
    id: 'converse',
    applies([a, b]) {
      const [own, other] = [words(a), words(b)]
      const [from, to, ...more] = own.flatMap((word, at) => (word === other[at] ? [] : at))
      if (own.length !== other.length || from === undefined || to === undefined || more.length > 0) return false
      // The members of a list may stand in any order, and are at most a conjunction apart.
      const isList = to - from <= 2
      return own[from] === other[to] && own[to] === other[from] && !isList
    },
    example: ['Never convert metric fares to imperial tables.', 'Never convert imperial fares to metric tables.'],
  },
  {
    id: 'other-condition',
    applies: ([a, b]) => differ(a.when, b.when),
    example: ['Run the linter before the tests.', 'Before the linter, always run the tests.'],
  },
  {
    id: 'other-part',
    applies: ([a, b]) => areApart(a.tags, b.tags) || differ(a.lead, b.lead),
    example: ['## Python\n\n- Sort the imports alphabetically.', '## Rust\n\n- Sort the imports alphabetically.'],
  },
  {
    id: 'refers-to-its-file',
    applies: (pair) =>
      pair.some(({ text }) => says(text, 'pointer')) || sharedBy(pair).every((term) => term.endsWith('.md')),
    example: ['Keep this file short and current.', 'Keep this file short and current.'],
  },
]

/** The meanings are alike, and the repetition is meant or is nobody's to fix. */
export const ON_PURPOSE: Exception<Pair>[] = [
  {
    id: 'generated',
    applies: (pair) => pair.some(({ generated }) => generated),
    example: ['Never log tokens.', '<!-- TOOL:START -->\n\n- Never log tokens.\n\n<!-- TOOL:END -->'],
  },
  {
    id: 'template-for-other-projects',
    applies: ([a, b]) => isTemplateOf(a.file, b.file),
    example: { 'AGENTS.md': '- Never log tokens.', 'src/assets/AGENTS.md': '- Never log tokens.' },
  },
  {
    id: 'checklist-or-recap',
    applies([a, b]) {
      const [first, second] = [isRecap(a, b), isRecap(b, a)]
      return inOneGuide(a, b) ? inTwoSections([a, b]) && (first || second) : first !== second
    },
    example: '## Tables\n\n- Every table must have a key.\n\n## Before review\n\n- [ ] Every table must have a key',
  },
  {
    id: 'summary-that-points-at-the-rule',
    // A main file is loaded anyway, so pointing back at it excuses nothing.
    applies: ([a, b]) => pointsAt(a, b) || (pointsAt(b, a) && !isMain(a.file)),
    example: {
      'CLAUDE.md': '- Never log tokens (see `logs.md`).',
      '.claude/rules/logs.md': '- Never log tokens.',
    },
  },
  {
    // A paragraph restates its own point, and neighbours that differ at all were written to be told apart.
    id: 'neighbours',
    applies: ([a, b]) =>
      a.file === b.file &&
      a.passage.heading === b.passage.heading &&
      !(areEqual(a.terms, b.terms) && areEqual(a.label, b.label) && areEqual(a.lead, b.lead) && opensPassage(b)),
    example: '- Minor: list the changes briefly.\n- Patch: list the changes briefly.',
  },
  {
    id: 'step-of-two-procedures',
    applies: (pair) =>
      inTwoSections(pair) &&
      (pair.every(({ passage }) => passage.ordered) ||
        !pair.every(isOrder) ||
        pair.some(({ text }) => endsInColon(text))),
    example: '## Models\n\n1. Run `make gen`.\n\n## Commits\n\n1. Run `make gen`.',
  },
  {
    id: 'parallel-sections',
    applies: ([a, b]) =>
      inTwoSections([a, b]) &&
      (diverge(a.parts, b.parts) ||
        (diverge(a.section, b.section) && intersect(a.section.slice(-1), b.section.slice(-1)))),
    example: '## Survey\n\n- Never post progress messages.\n\n## Migration\n\n- Never post progress messages.',
  },
]

export const opensPassage = ({ passage, text }: Side): boolean => passage.text.startsWith(text)

/** A summary is short: one statement, and perhaps another that names the file, in code or in a link's address. */
function pointsAt(side: Side, other: Side): boolean {
  const { source, document } = side.file
  const { start, end } = side.passage
  const neighbours = document.statements.slice(Math.max(0, side.statement - 2), side.statement + 3)
  const isShort = neighbours.filter(({ passage }) => document.passages[passage] === side.passage).length <= 2
  return namesFile(isShort ? source.text.slice(start, Math.min(end, start + MAX_READ)) : side.text, side, other)
}

/** The later statement repeats the earlier one, but is more than a copy. That is worth a note at most. */
export const MORE_THAN_A_COPY: Exception<Pair>[] = [
  {
    id: 'other-words',
    applies: ([a, b]) =>
      similarity(a, b) < CLOSE ||
      isOrder(a) !== isOrder(b) ||
      (diverge(a.terms, b.terms) && sharedBy([a, b]).length <= LONG_SENTENCE),
    example: [
      '- Never log tokens, keys or passwords.\n- Always sign and date release tags.',
      '- Never log or print any tokens or keys.\n- Always sign release tags offline.',
    ],
  },
  {
    id: 'adds-detail',
    applies: ([a, b]) =>
      b.passage.followedBy !== undefined ||
      b.text.length > a.text.length * 1.5 ||
      b.passage.text.length - b.text.length > a.passage.text.length - a.text.length + b.text.length / 2,
    example: ['Never sort imports by hand.', 'Never sort imports by hand.\n\n```sh\nisort .\n```'],
  },
]
