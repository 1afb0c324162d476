import type { Analysis } from '../../src/markdown/analysis.ts'
import { NONE, type Document } from '../../src/markdown/document.ts'
import { endsInColon } from '../../src/markdown/sentences.ts'
import { exemption, type Exempted } from '../../src/prose/exception.ts'
import type { Clause } from '../../src/prose/parse/clause.ts'
import { leadInOf } from '../../src/prose/parse/context.ts'
import { sentencesOf, type ParsedSentence } from '../../src/prose/parse/sentence.ts'
import { isWord, means } from '../../src/prose/tokenize/dictionary.ts'
import { tokenize, type Token } from '../../src/prose/tokenize/tokens.ts'
import { groupBy } from '../../src/util/collections.ts'
import { CHECKABLE, EXPLAINED, isSpecific, isSweeping, type Candidate } from './exemptions.ts'

/** A statement that asks for something that nobody could check. */
export interface Vague {
  statement: number
  /** The word that leaves it open, as written. */
  word: string
  /** It asks only for quality at large, so nothing is lost with it. */
  generic: boolean
  /** No word of it is specific, or it says only to do a thing "properly". */
  stock: boolean
  /** A generic order that piles up praise, as in "write clean, maintainable code". */
  platitude: boolean
}

const MAX_HEADING = 200
const MAX_PLATITUDE_WORDS = 5

export const vagueness: Analysis<Vague[]> = {
  name: 'vagueness',
  run: (document) => judgeVagueness(document).filter(({ exemptedBy }) => exemptedBy === undefined),
}

/** Every statement that rests on a word of judgement, the exempted ones too. */
export function judgeVagueness(document: Document): (Vague & Partial<Exempted>)[] {
  const sentences = sentencesOf(document)
  const advisory = advisorySections(document, sentences)
  const judged = sentences.flatMap((sentence) => {
    const { passage } = sentence
    const candidate = findCandidate(sentence, {
      isAmongAdvice: advisory.has(passage.heading),
      leadIn: leadInOf(document, passage),
      heading: document.headings[passage.heading]?.text.slice(-MAX_HEADING) ?? '',
    })
    return candidate ? [{ ...candidate, ...exemption(CHECKABLE, candidate) }] : []
  })
  const vague = new Set(judged.filter(({ exemptedBy }) => !exemptedBy).map(({ sentence }) => sentence))
  const concrete = vague.size === 0 ? [] : sentences.filter((each) => !vague.has(each) && each.tokens.some(isSpecific))
  const around = {
    linked: new Set(document.links.map(({ statement }) => statement)),
    concrete: new Set(concrete.map(({ statement }) => statement.passage)),
    withDetails: new Set(
      concrete.flatMap(({ passage }) => [
        passage.parent,
        ...(endsInColon(leadInOf(document, passage)) ? [passage.leadIn] : []),
      ]),
    ),
  }
  return judged.map((candidate) => {
    const { sentence, word, words, clause, open, specific, exemptedBy } = candidate
    const { passage, statement, label, tokens } = sentence
    const after = document.passages[statement.passage + 1]
    const next = after?.heading === passage.heading ? after : undefined
    const sectionEnd = document.headings[passage.heading]?.sectionEnd ?? Infinity
    const lastConcrete = concrete.findLast((each) => each.statement.end <= sectionEnd)?.statement.passage ?? NONE
    const isPlainOrder =
      sentence.clauses.every((each) => each === clause || each.mood === 'fragment') && !clause.negative
    const isBare =
      specific === 0 &&
      isPlainOrder &&
      ![...label, ...tokens].some((token) => isSpecific(token) || means(token, 'existing'))
    const generic = isBare && open.some(isSweeping)
    return {
      statement: sentence.index,
      word: word.word.replaceAll('_', ' '),
      generic,
      stock: isBare || means(word, 'placeholder'),
      platitude:
        generic &&
        label.length === 0 &&
        clause.mood === 'order' &&
        words.length <= MAX_PLATITUDE_WORDS &&
        open.filter(isSweeping).length > 1,
      ...(exemptedBy ? { exemptedBy } : exemption(EXPLAINED, { sentence, next, lastConcrete, ...around })),
    }
  })
}

function findCandidate(
  sentence: ParsedSentence,
  place: Pick<Candidate, 'isAmongAdvice' | 'leadIn' | 'heading'>,
): Candidate | undefined {
  const { clauses, label } = sentence
  const [clause] = clauses
  if (!clause) return undefined
  const words = clauses.flatMap((each) => [...each.words, ...each.when, ...each.without, ...each.unless])
  const open = words.filter((token) => isOpen(token, clause))
  const specific = words.filter(isSpecific).length
  // A label such as "Keep improving", over a line that adds little to it.
  const isMotto = specific * 4 <= words.length && !label.some(isSpecific)
  const word =
    open.find((token) => (specific === 0 && clause.words.includes(token)) || isCentral(token, clause)) ??
    (specific === 0 ? abstractionIn(clause) : undefined) ??
    (isMotto ? label.find((token) => means(token, 'wish')) : undefined)
  return word && { sentence, clause, words, word, open, specific, ...place }
}

/** As a verb, "clear" is an action and "consider" a wish; as another word, the reverse. */
function isOpen(token: Token, { verb, when, words }: Clause): boolean {
  if (token === verb && means(token, 'wish')) return when.length === 0 || words.length > 1 || means(token, 'thinking')
  return means(token, 'quality') && !(token === verb && isWord(token, 'adjectiveOrVerb'))
}

/** "For clarity", or a second clause, does not make the order before it vague. */
function isCentral(token: Token, { words, where, when }: Clause): boolean {
  if (when.includes(token)) return when.length === 1 && means(token, 'placeholder')
  const before = words.slice(1, Math.max(1, words.indexOf(token)))
  return words.includes(token) && !where.includes(token) && !before.some((each) => means(each, 'improving'))
}

/** "Follow the existing standards" at least points at something. */
function abstractionIn({ words, mood, when }: Clause): Token | undefined {
  if (mood !== 'order' || when.length > 0 || words.some((token) => means(token, 'existing'))) return undefined
  return words.find((token) => means(token, 'abstraction'))
}

/** The headings under which a line needs no verb to be advice: it stands among orders, or under "Principles". */
function advisorySections({ headings }: Document, sentences: readonly ParsedSentence[]): Set<number> {
  const sections = [...groupBy(sentences, ({ passage }) => passage.heading)].filter(
    ([heading, all]) =>
      all.filter(({ clauses }) => clauses[0]?.mood === 'order').length * 2 >= all.length ||
      tokenize(headings[heading]?.text ?? '').some((token) => means(token, 'advisory')),
  )
  return new Set(sections.map(([heading]) => heading))
}
