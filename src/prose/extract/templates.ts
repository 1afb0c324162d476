import { hasMark } from '../parse/clause.ts'
import type { ParsedSentence } from '../parse/sentence.ts'
import { isWord } from '../tokenize/dictionary.ts'
import { contentTerms } from '../tokenize/terms.ts'
import { isContent } from '../tokenize/tokens.ts'
import { textKey } from './text-key.ts'

/** A sentence with one number or literal taken out. Two copies of a line that have drifted apart share it. */
export interface Template {
  kind: 'template'
  statement: number
  /** The rest of the sentence. */
  anchor: string
  /** As written. */
  literal: string
  /** The literal is what an order acts on. Such orders add up: "run `a`" and "run `b`". */
  isObject: boolean
  tags: string[]
  parts: string[]
}

const LITERAL = /`[^`]+`|(?<![\w#.])\d+(?:\.\d+)*/g
const DATE = /\b20\d\d\b/
const MAX_LITERALS = 6
/** A shorter rest is a label, such as "Location", which each entry of a list has. */
const MIN_WORDS = 3

/** Around a sentence's only number, word order, small words and the verb of an order do not count. */
function numberAnchor({ label, tokens, clauses }: ParsedSentence): string | undefined {
  const content = [...label, ...tokens].filter(isContent)
  const rest = content.filter(({ kind }) => kind !== 'number')
  const terms = contentTerms(
    rest.filter((token) => !clauses.some(({ mood, verb }) => mood === 'order' && verb === token)),
  )
  if (content.length - rest.length !== 1 || terms.length < MIN_WORDS) return undefined
  const senses = clauses.flatMap(({ negative, marks }) => [
    negative ? 'not' : '',
    marks.has('most') ? '<' : '',
    marks.has('least') ? '>' : '',
  ])
  return [...terms, ...senses.filter(Boolean)].sort().join(' ')
}

export function templates(sentence: ParsedSentence): Template[] {
  const { index, statement, label, tokens, clauses, context } = sentence
  const { text } = statement
  const literals = [...text.matchAll(LITERAL)]
  if (literals.length === 0 || literals.length > MAX_LITERALS || DATE.test(text)) return []
  const isReplacement = clauses.some(({ rejected }) => rejected)
  const words = [...label, ...tokens].filter(({ kind }) => kind === 'word')
  const isSentence = label.length === 0 && clauses[0]?.mood === 'fact' && words.length > 1
  if (words.length < MIN_WORDS && !isReplacement && !isSentence) return []
  // "This file" is another in each place.
  if ([...label, ...tokens].some((token) => isWord(token, 'demonstrative'))) return []
  const orders = clauses.some((clause) => clause.mood === 'order' || clause.negative || hasMark(clause, 'example'))
  return literals.flatMap(({ 0: literal, index: at }) => {
    const [before, after] = [text.slice(0, at), text.slice(at + literal.length)]
    // A line that opens with a name describes that name, and "A instead of B" is about B.
    if (isReplacement ? /`/.test(before) : !/\p{L}/u.test(before)) return []
    const isAside = /[(（]$/.test(before) && /^[)）]/.test(after)
    return {
      kind: 'template',
      statement: index,
      anchor: (literal.startsWith('`') ? undefined : numberAnchor(sentence)) ?? textKey(`${before}§${after}`),
      literal,
      isObject: orders && literal.startsWith('`') && !isAside && !isReplacement,
      tags: context.tags,
      parts: context.parts,
    }
  })
}
