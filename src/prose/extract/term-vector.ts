import type { Analysis } from '../../markdown/analysis.ts'
import { unique } from '../../util/collections.ts'
import { hasMark, type Clause } from '../parse/clause.ts'
import { mentionsConsent } from '../parse/consent.ts'
import { addTags } from '../parse/scope-tags.ts'
import { sentencesOf, type ParsedSentence } from '../parse/sentence.ts'
import { means } from '../tokenize/dictionary.ts'
import { looksLike } from '../tokenize/stem.ts'
import { isStopWord, contentTerms } from '../tokenize/terms.ts'
import { isContent, plainToken, type Token } from '../tokenize/tokens.ts'
import { textKey } from './text-key.ts'
import { mayAnswer, runtimes } from './topics.ts'

/** A statement as a bag of weighted terms. */
export interface TermVector {
  statement: number
  /**
   * A `rule` holds wherever it stands; a `step` is a plain order, which may depend on its section. A `fact` describes or
   * defines. A `phrase` has no verb that we know, as in another language.
   */
  kind: 'rule' | 'step' | 'fact' | 'phrase'
  /** Equal for two copies of a text. */
  key: string
  /** In the order of the text. */
  terms: string[]
  /** One for each term. */
  weights: number[]
  /** Those of `terms` that stand only under a negation. */
  banned: string[]
  /** Those of `terms` that are code, numbers or answers to a choice. */
  names: string[]
  /** The terms of its conditions and exceptions. */
  when: string[]
  /** Each token's term, light ones too, and '' for a function word. Empty for a long statement or a list. */
  wording: string[]
  label: string[]
  tags: string[]
  section: string[]
  parts: string[]
  lead: string[]
}

const MAX_TERMS = 24
const MAX_WORDING = 10
/** Stands for all ways to say "unless asked". */
const CONSENT = plainToken('word', '(consent)')

export const termVectors: Analysis<TermVector[]> = {
  name: 'term-vectors',
  run: (document) => sentencesOf(document).flatMap((sentence) => vectorOf(sentence) ?? []),
}

/** Fixed, unlike a document frequency, so that an edit elsewhere cannot change the verdict on a pair. */
const termWeight = (token: Token): number => (token.kind !== 'word' ? 2 : means(token, 'generality') ? 1 : 1.4)

/** A light verb counts in "generated files" and in "when a flag is added". */
const wordsIn = ({ verb, words, when, without, unless }: Clause): Token[] => [
  ...[...words, ...[without, unless].flatMap((part) => (mentionsConsent(part) ? CONSENT : part))].filter(
    (token) => !isStopWord(token) || (looksLike(token, 'participle') && token !== verb),
  ),
  ...when.filter((token) => !isStopWord(token) || means(token, 'making')),
]

const isStanding = (clause: Clause): boolean =>
  clause.negative || clause.when.length > 0 || hasMark(clause, 'must', 'always', 'prefer', 'should')

const isLimit = (clause: Clause): boolean =>
  hasMark(clause, 'most', 'least') &&
  // A number after a name is its version.
  clause.words.some(({ kind }, at) => kind === 'number' && !runtimes().has(clause.words[at - 1]?.term ?? ''))

function classify(sentence: ParsedSentence): TermVector['kind'] {
  const {
    clauses,
    tokens: [first, second],
    label,
    passage,
    leadsIn,
  } = sentence
  if (clauses.some((clause) => isLimit(clause) || (clause.mood === 'order' && isStanding(clause)))) return 'rule'
  // A row, or a line that opens with a command or a folder, is an entry of a catalogue.
  if (passage.kind === 'row' || (label[0] ?? first)?.kind === 'code' || second?.kind === 'stop') return 'fact'
  if (clauses.find(({ mood }) => mood !== 'fragment')?.mood === 'order') return 'step'
  return leadsIn || label.length > 0 || clauses.some(({ mood }) => mood === 'fact') ? 'fact' : 'phrase'
}

const shortWording = ({ tokens }: ParsedSentence): string[] =>
  tokens.length > MAX_WORDING || tokens.some(({ kind }) => kind === 'and')
    ? []
    : tokens.map((token) => (isContent(token) ? token.term : ''))

export function vectorOf(sentence: ParsedSentence): TermVector | undefined {
  const { index, statement, passage, clauses, context, label } = sentence
  const isTitle = passage.label === statement.text && !clauses.some(isStanding)
  if (isTitle || clauses.length === 0 || clauses.some(({ doubtful }) => doubtful)) return undefined
  const byClause = clauses.map(wordsIn)
  const said = byClause.flat()
  // In "Imports: sort alphabetically" the label is the object.
  const named = said.length < 3 ? label.filter((token) => isContent(token) && !isStopWord(token)) : []
  const tokens = [...new Map([...named, ...said].map((token) => [token.term, token])).values()].slice(0, MAX_TERMS)
  const termsWhere = (negative: boolean): string[] =>
    byClause.flatMap((words, at) => (clauses[at]?.negative === negative ? words.map(({ term }) => term) : []))
  const allowed = new Set(termsWhere(false))
  return {
    statement: index,
    kind: classify(sentence),
    key: (clauses[0]?.negative ? '!' : '') + textKey(statement.text),
    terms: tokens.map(({ term }) => term),
    weights: tokens.map(termWeight),
    banned: unique(termsWhere(true).filter((term) => !allowed.has(term))),
    names: tokens.flatMap((token) =>
      token.kind !== 'word' || means(token, 'style') || (mayAnswer(token) && !means(token, 'generality'))
        ? token.term
        : [],
    ),
    when: contentTerms(
      clauses
        .flatMap(({ when, unless }) => [...when, ...(mentionsConsent(unless) ? [] : unless)])
        .filter((token) => !means(token, 'time')),
    ),
    wording: shortWording(sentence),
    label: label.map(({ word }) => word),
    tags: addTags(context.tags, [...label, ...clauses.flatMap(({ where, when }) => [...where, ...when])]),
    section: context.section,
    parts: context.parts,
    lead: context.lead,
  }
}
