import { unique } from '../../util/collections.ts'
import { hasMark, type Clause } from '../parse/clause.ts'
import { mentionsConsent } from '../parse/consent.ts'
import { partsIn } from '../parse/context.ts'
import { addTags } from '../parse/scope-tags.ts'
import type { ParsedSentence } from '../parse/sentence.ts'
import { means } from '../tokenize/dictionary.ts'
import { contentTerms } from '../tokenize/terms.ts'
import { isContent } from '../tokenize/tokens.ts'
import { nameAnchors, sentenceAnchors, type AnchorKind } from './anchors.ts'

/** An order or a ban, on one anchor. */
export interface Directive {
  kind: 'directive'
  statement: number
  negative: boolean
  /** A command, a path or another name; or all the terms of the sentence. */
  anchor: string
  anchorKind: AnchorKind
  /** The term of its verb, or the class of that term. Empty where it has none, as in "never `any`". */
  action: string
  /** Where, when and for what it holds. */
  about: string[]
  /** It says "always", "every" or "without asking". */
  absolute: boolean
  /** A ban that the user may lift, or an order that waits for the user. */
  onRequest: boolean
  /** The terms of its sentence and its headings, where the sentence orders something. */
  around: string[]
  tags: string[]
  /** The parts of the repository that its headings and its label name. */
  parts: string[]
}

const ACTIONS = ['using', 'editing', 'adding'] as const

/** `winner` is the clause that rejects this one, which then is a ban for the winner's case. */
export function directives(sentence: ParsedSentence, clause: Clause, winner?: Clause): Directive[] {
  const main = winner ?? clause
  const { index, label, tokens, context } = sentence
  const isHedged = context.hedged || hasMark(main, 'usually', 'may', 'needless')
  if (main.mood !== 'order' || winner?.negative || isHedged) return []
  const { negative, words, verb } = clause
  const isUnasked = mentionsConsent(main.without) || words.some((token) => means(token, 'unasked'))
  const anchors = [...nameAnchors(sentence, clause, winner), ...sentenceAnchors(sentence, clause, winner)]
  const said = [...label, ...tokens].filter((token) => isContent(token) || token.kind === 'from')
  return anchors.map(({ limits, ...anchor }) => ({
    kind: 'directive',
    statement: index,
    negative,
    action: ACTIONS.find((name) => means(verb, name)) ?? verb?.term ?? '',
    ...anchor,
    about: [
      ...contentTerms(limits.filter((token) => !(negative && means(token, 'everywhere')))),
      ...context.condition,
      ...(clause.marks.has('from') ? ['from'] : []),
    ],
    absolute: main.marks.has('always') || isUnasked,
    onRequest: negative ? isUnasked || mentionsConsent(clause.unless) : mentionsConsent(clause.when),
    around: main.negative ? [] : unique([...said.map(({ term }) => term), ...context.section, ...context.lead]),
    tags: addTags(context.tags, [...label, ...words, ...main.where, ...main.when]),
    parts: [...context.parts, ...partsIn(label)],
  }))
}
