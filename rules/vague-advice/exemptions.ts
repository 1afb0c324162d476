// Why a line with a word of judgement is no vague advice. A false alarm of this rule most often wants an entry here.
import type { Passage } from '../../src/markdown/document.ts'
import type { Exception } from '../../src/prose/exception.ts'
import { mayAnswer } from '../../src/prose/extract/topics.ts'
import type { Clause } from '../../src/prose/parse/clause.ts'
import type { ParsedSentence } from '../../src/prose/parse/sentence.ts'
import { isHan, isWord, means, toTerm } from '../../src/prose/tokenize/dictionary.ts'
import { says } from '../../src/prose/tokenize/phrases.ts'
import { looksLike } from '../../src/prose/tokenize/stem.ts'
import { isContent, type Token } from '../../src/prose/tokenize/tokens.ts'

/** A statement that rests on a word of judgement. */
export interface Candidate {
  sentence: ParsedSentence
  /** Its first. */
  clause: Clause
  /** The content words of all its clauses. */
  words: Token[]
  word: Token
  /** All its words of judgement. */
  open: Token[]
  /** How many of `words` have a meaning of their own. */
  specific: number
  isAmongAdvice: boolean
  /** The text that leads into its list. */
  leadIn: string
  heading: string
}

const MAX_WORDS = 16
const ANCHORS = new Set<Token['kind']>(['code', 'number', 'example', 'quote', 'open'])

export const isSpecific = (token: Token): boolean =>
  isContent(token) && !(['generality', 'quality', 'wish', 'abstraction'] as const).some((name) => means(token, name))

/** The most words with a meaning of their own that a vague line may have. */
function mostSpecific({ clause, open, words: { length } }: Candidate): number {
  const room = Math.floor(length / 3)
  if (clause.mood !== 'order') return Math.min(room, open.length > 1 ? 1 : 0)
  if (!open.some((token) => means(token, 'placeholder'))) return Math.min(room, open.length > 1 ? 2 : 1)
  return length === 5 && open.some((token) => means(token, 'proper')) ? 3 : Math.min(2, Math.ceil(length / 2))
}

/** In sentence case two capitals in a row mark one, as in "the Security Manager". In a title every word has a capital. */
function hasProperName(tokens: readonly Token[]): boolean {
  const isSentenceCase = tokens.some((token) => isContent(token) && !token.capital)
  const later = tokens.slice(tokens[0]?.kind === 'tick' ? 2 : 1)
  return later.some((token, at) => token.capital && (isSpecific(token) || (isSentenceCase && later[at + 1]?.capital)))
}

export const CHECKABLE: Exception<Candidate>[] = [
  {
    id: 'lead-in-or-row',
    applies: ({ sentence }) => sentence.passage.kind === 'row' || sentence.leadsIn,
    example: '| Step |\n| - |\n| Write clean and simple code |',
  },
  {
    id: 'names-something',
    applies({ sentence: { label, tokens } }) {
      const all = [...label, ...tokens]
      if (all.some((token) => ANCHORS.has(token.kind) || isWord(token, 'one') || means(token, 'style'))) return true
      // "Flask best practices" says no more than "best practices".
      if (tokens.some(({ term }) => term === toTerm('best_practice'))) return false
      return all.some((token) => mayAnswer(token) && isSpecific(token)) || hasProperName(tokens)
    },
    example: '- Write comprehensive tests using pytest',
  },
  {
    id: 'enough-of-its-own',
    applies: (candidate) => candidate.specific > mostSpecific(candidate) || candidate.words.length > MAX_WORDS,
    example: '- Benchmark thoroughly',
  },
  {
    id: 'description',
    applies({ clause, sentence: { passage, statement, label }, words, isAmongAdvice }) {
      if (clause.mood === 'order') return false
      const isItem =
        passage.kind === 'item' && passage.text === statement.text && (isAmongAdvice || passage.text.startsWith('['))
      return words.length < 2 || !(isItem || label.some((token) => means(token, 'quality')))
    },
    example: '## Features\n\n- Clean and modern design',
  },
  {
    id: 'listed-as-a-mistake',
    applies: ({ sentence: { context, tokens } }) => context.polarity === 'forbidden' || tokens[0]?.kind === 'cross',
    example: '## Common pitfalls\n\n- Writing clean code',
  },
  {
    id: 'completes-its-lead-in',
    applies: ({ clause, leadIn, sentence: { context, label } }) =>
      says(leadIn, 'unfinishedLeadIn') || (clause.mood === 'fragment' && label.length === 0 && context.lead.length > 0),
    example: 'Split a module when you need to:\n\n- Keep the code maintainable',
  },
  {
    id: 'feature-benefit-or-plan',
    applies: ({ leadIn, heading }) => says(leadIn || heading, 'showcase'),
    example: 'Why?\n\n- ✅ Clean and readable code',
  },
  {
    id: 'steer-on-replies',
    applies: ({ words, open, sentence: { context } }) =>
      open.every((token) => means(token, 'manner') || !isSweeping(token)) &&
      ([...words, ...context.section.slice(-1).map((term) => ({ term }))].some((token) => means(token, 'replying')) ||
        words.every((token) => means(token, 'manner'))),
    example: '- Keep your answers clear.',
  },
  {
    id: 'steer-against-excess',
    applies: ({ open, word, words }) =>
      !open.some(isSweeping) &&
      !words.some((token) => means(token, 'size')) &&
      (means(word, 'restraint') || words.some((token) => means(token, 'restraint'))),
    example: '- Avoid over-engineering.',
  },
  {
    id: 'word-with-a-technical-sense',
    applies: ({ open, word, words }) => open.length === 1 && word === words[1] && means(word, 'technical'),
    example: '- Use modern patterns.',
  },
  {
    id: 'concrete-later-clause',
    applies: ({ sentence }) =>
      sentence.clauses
        .slice(1)
        .some(({ words, negative }) => words.filter(isSpecific).length > (negative || words.length > 4 ? 0 : 1)) ||
      sentence.clauses.some(({ without }) => without.some(isSpecific)),
    example: '- Write clean and readable code; never use globals',
  },
  {
    id: 'says-how',
    applies({ sentence: { tokens }, clause }) {
      const isGerund = (at: number): boolean => looksLike(tokens[at], 'gerund')
      const opening = tokens.findIndex(
        (token, at) => token.kind === 'that' || isWord(token, 'with') || (isWord(token, 'by') && isGerund(at + 1)),
      )
      // "Careful with migrations" only names its subject.
      if (means(tokens[opening - 1], 'quality') && !isWord(tokens[opening], 'by')) return false
      return opening > 1 && tokens.slice(opening).some((token) => isSpecific(token) && clause.words.includes(token))
    },
    example: '- Write proper constructors with null checks',
  },
  {
    id: 'known-technique',
    applies: ({ clause, word }) =>
      !means(word, 'placeholder') && clause.words.some((token) => token.term.includes('_') && isSpecific(token)),
    example: '- Write idiomatic early returns',
  },
  {
    id: 'names-a-fault',
    applies: ({ clause: { mood, negative, marks, verb, words } }) =>
      negative &&
      (mood !== 'order' || (marks.has('not') && words[0] !== verb && words.some(({ word }) => isHan(word)))),
    example: '- 测试用例设计不合理',
  },
  {
    id: 'step-of-a-task',
    applies: ({ clause: { verb, when, marks }, word, specific }) =>
      specific > 0 && (word === verb ? when.some((token) => means(token, 'time')) : marks.has('that')),
    example: '- Check that the proxy is properly configured',
  },
  {
    id: 'points-at-something',
    applies: ({ sentence }) => sentence.tokens.some((token) => isWord(token, 'demonstrative')),
    example: '- Apply these standards consistently',
  },
]

/** Whether a word of judgement asks for quality at large, and not for restraint or for a look at something. */
export const isSweeping = (token: Token): boolean => !means(token, 'restraint') && !means(token, 'wish')

/** A candidate's statement, and the passages of its document that say something specific. */
interface Surroundings {
  sentence: ParsedSentence
  /** Statements that hold a link. */
  linked: Set<number>
  concrete: Set<number>
  /** Passages that a concrete item stands under. */
  withDetails: Set<number>
  /** The next passage of its section. */
  next: Passage | undefined
  /** The last concrete passage of its section and the sections within. */
  lastConcrete: number
}

/** A vague sentence is harmless where the text around it says what is meant. */
export const EXPLAINED: Exception<Surroundings>[] = [
  {
    id: 'links-to-the-detail',
    applies: ({ sentence, linked }) => linked.has(sentence.index),
    example: '- Follow [best practices](https://example.com/style).',
  },
  {
    id: 'rest-of-its-paragraph',
    applies: ({ sentence, concrete }) => concrete.has(sentence.statement.passage),
    example: '- Write clean code. Never shadow a builtin.',
  },
  {
    id: 'title-of-what-follows',
    applies({ sentence: { statement, passage }, next, concrete }) {
      if (!next || !concrete.has(statement.passage + 1)) return false
      const isTitle = passage.ordered ? !next.ordered : passage.kind === 'paragraph' && passage.label === passage.text
      return isTitle && !/[.。]$/.test(passage.text)
    },
    example: '1. Write clean code\n\nNever shadow a builtin.',
  },
  {
    id: 'goal-or-preamble',
    applies: ({ sentence: { statement, passage, label, context }, lastConcrete }) =>
      lastConcrete > statement.passage &&
      (passage.kind === 'paragraph' ||
        [...label.map(({ term }) => term), ...context.section.slice(-1)].some((term) => means({ term }, 'goal'))),
    example: 'Keep the code clean.\n\nEach handler returns a `Result`.',
  },
  {
    id: 'details-follow',
    applies: ({ sentence: { statement, passage }, withDetails }) =>
      withDetails.has(statement.passage) || passage.followedBy === 'code' || passage.followedBy === 'table',
    example: '- Write clean code\n  - Never shadow a builtin',
  },
]
