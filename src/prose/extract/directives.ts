import { unique } from '../../util/collections.ts'
import { hasMark, type Clause } from '../parse/clause.ts'
import { mentionsConsent } from '../parse/consent.ts'
import { partsIn } from '../parse/context.ts'
import { addTags } from '../parse/scope-tags.ts'
import type { ParsedSentence } from '../parse/sentence.ts'
import { isHan, isWord, means } from '../tokenize/dictionary.ts'
import { isStopWord, contentTerms } from '../tokenize/terms.ts'
import { isContent, readCode, type Token } from '../tokenize/tokens.ts'

/** An order or a ban, on one anchor. */
export interface Directive {
  kind: 'directive'
  statement: number
  negative: boolean
  /** A command, a path or another name; or all the terms of the sentence. */
  anchor: string
  anchorKind: 'command' | 'path' | 'name' | 'sentence'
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

const COMMAND = /^[\w./-]+ [\w-]/

const isCode = ({ kind }: Token): boolean => kind === 'code'

/** `winner` is the clause that rejects this one, which then is a ban for the winner's case. */
export function directives(sentence: ParsedSentence, clause: Clause, winner?: Clause): Directive[] {
  const main = winner ?? clause
  if (main.mood !== 'order' || winner?.negative) return []
  const { index, label, tokens, context } = sentence
  const { negative, words, verb } = clause
  const isUnasked = mentionsConsent(main.without) || words.some((token) => means(token, 'unasked'))
  const objects = words.filter((token) => token !== verb && carriesMeaning(token, words))
  const cases = unique([clause, main]).flatMap(({ where, when }) => [...where, ...when])
  const names = objects.filter((token) => isCode(token) && (negative || isUsed(token, sentence, clause)))
  const rest = objects.filter((token) => !names.includes(token))
  const said = [...label, ...tokens].filter((token) => isContent(token) || token.kind === 'from')
  const common = {
    kind: 'directive' as const,
    statement: index,
    negative,
    action: ACTIONS.find((name) => means(verb, name)) ?? verb?.term ?? '',
    absolute: main.marks.has('always') || isUnasked,
    onRequest: negative ? isUnasked || mentionsConsent(clause.unless) : mentionsConsent(clause.when),
    around: main.negative ? [] : unique([...said.map(({ term }) => term), ...context.section, ...context.lead]),
    tags: addTags(context.tags, [...label, ...words, ...cases]),
    parts: [...context.parts, ...partsIn(label)],
  }
  const about = (some: readonly Token[]): string[] => [
    ...contentTerms(some.filter((token) => !(negative && means(token, 'everywhere')))),
    ...context.condition,
    ...(clause.marks.has('from') ? ['from'] : []),
  ]
  const onNames = (negative ? bannedNames(sentence, clause, names, rest) : names).flatMap((name) => {
    const anchorKind = COMMAND.test(name.term) ? 'command' : /\/|\.\w{1,4}$/.test(name.word) ? 'path' : 'name'
    // In "use `a`, never `b`, for X" the command is too risky for anything.
    const isOutright = anchorKind === 'command' && winner && tokens.some((token) => isWord(token, 'imperative'))
    const limits = isOutright ? cases.filter((token) => isCode(token) || !main.where.includes(token)) : cases
    const own = about([...limits, ...(negative ? [] : rest)].filter((token) => token !== name))
    return spellings(name.term, negative).map((anchor): Directive => ({ ...common, anchor, anchorKind, about: own }))
  })
  const onSentence = sentenceAnchors(sentence, clause, winner).map((own): Directive => ({
    ...common,
    ...own,
    anchorKind: 'sentence',
    about: about(main.when),
  }))
  return [...onNames, ...onSentence]
}

/** A glob meets its placeholder, and a ban on a variable meets its assignment. */
function spellings(name: string, isBanned: boolean): string[] {
  const variable = isBanned ? undefined : /^(\w+)=/.exec(name)?.[1]
  return [name.replace(/\{\w+\}|<[\w-]+>/g, '*'), ...(variable ? [readCode(variable).term] : [])]
}

type Anchored = Pick<Directive, 'anchor'> & Partial<Pick<Directive, 'negative' | 'action'>>

/** All that a sentence of one order says: its object in order, and then its subject and place in any. */
function sentenceAnchors({ clauses, tokens }: ParsedSentence, clause: Clause, winner?: Clause): Anchored[] {
  const main = winner ?? clause
  const isAlone = clauses.every((other) => other === main || other.rejected || other.mood === 'fact')
  if (main !== clauses[0] || !isAlone || tokens.some((token) => isWord(token, 'limiting'))) return []
  const split = ({ words, verb, where }: Clause): [object: string, frame: string] => {
    const terms = (some: Token[]): string[] =>
      some.filter((token) => token !== verb && carriesMeaning(token, words)).map(({ term }) => term)
    const frame = words.filter((token, at) => where.includes(token) || (verb && at < words.indexOf(verb)))
    return [
      terms(words.filter((token) => !frame.includes(token))).join(' '),
      terms(frame)
        .sort()
        .map((term) => ` @${term}`)
        .join(''),
    ]
  }
  // An order on a name alone is anchored on that name.
  if (
    !winner &&
    main.words.every((token) => token === main.verb || isCode(token) || !carriesMeaning(token, main.words))
  )
    return []
  const [object, frame] = split(main)
  // One word with no verb has too many senses.
  if (!winner)
    return object !== '' && (main.verb || object.includes(' ') || frame)
      ? [
          {
            anchor: `${object}${frame}`,
            ...(main.verb && !isStopWord(main.verb) && !means(main.verb, 'editing') && { action: main.verb.term }),
          },
        ]
      : []
  // "Prefer A to B" forbids preferring B to A.
  const [loser] = split(clause)
  return [
    { anchor: `${object} over ${loser}${frame}`, negative: false, action: '' },
    { anchor: `${loser} over ${object}${frame}`, negative: true, action: '' },
  ]
}

/** Whether an order or a ban leaves a way out. */
export const isHedged = ({ context }: ParsedSentence, clause: Clause): boolean =>
  context.hedged || hasMark(clause, 'usually', 'may', 'needless')

function carriesMeaning(token: Token, words: readonly Token[]): boolean {
  if (isCode(token) || means(token, 'directly')) return true
  return !isStopWord(token) && !means(token, 'unasked') && !(means(token, 'container') && words.some(isCode))
}

/** The names that a ban forbids outright: its other words only say where, or what kind of thing the name is. */
function bannedNames(
  { tokens, clauses }: ParsedSentence,
  clause: Clause,
  names: Token[],
  rest: readonly Token[],
): Token[] {
  const { words, where, verb, marks } = clause
  const [name] = names
  if (!name || marks.has('it') || marks.has('example') || tokens.some((token) => isWord(token, 'demonstrative')))
    return []
  // In "helpers stay local; never put them in `utils/`" and "they must not go in `utils/`" the ban is about helpers.
  const hasSubject = !clause.rejected && (clause !== clauses[0] || isWord(tokens[0], 'article'))
  if (hasSubject && !COMMAND.test(name.term)) return []
  const isApposition = (token: Token): boolean =>
    means(words.at(-1), 'container') && words.indexOf(token) > words.indexOf(name)
  const isSecondVerb = (token: Token): boolean =>
    verb !== undefined && tokens[tokens.indexOf(verb) + 2] === token && isWord(tokens[tokens.indexOf(verb) + 1], 'or')
  // To edit a file is to edit it directly.
  const isManner = (token: Token): boolean => means(verb, 'editing') && means(token, 'byHand')
  if (!rest.every((token) => where.includes(token) || isApposition(token) || isSecondVerb(token) || isManner(token)))
    return []
  const objects = names.filter((token) => !where.includes(token))
  return objects.length > 0 ? objects : names
}

/** "Run `x`" and "build it with `x`" use it; "operators run `x`", "ask the user to run `x`" and "remove `x`" do not. */
function isUsed(name: Token, { tokens }: ParsedSentence, { verb, words, where }: Clause): boolean {
  // What stands before a Chinese verb is more often its object or its occasion.
  if (
    verb &&
    words
      .slice(0, words.indexOf(verb))
      .some((token) => !where.includes(token) && !isHan(token.word) && !isHan(verb.word))
  )
    return false
  if (means(verb, 'adding')) return true
  if (where.includes(name)) return false
  const isObject = words
    .slice(words.indexOf(verb ?? name) + 1, words.indexOf(name))
    .every((token) => isCode(token) || !carriesMeaning(token, words))
  return (
    isObject ||
    (isWord(tokens[tokens.indexOf(name) - 1], 'instrument') && !means(verb, 'remedy') && !means(verb, 'asking'))
  )
}
