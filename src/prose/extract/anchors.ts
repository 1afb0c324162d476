// What an order and a ban must share to be compared: one name, or the whole sentence.
import type { Clause } from '../parse/clause.ts'
import type { ParsedSentence } from '../parse/sentence.ts'
import { isHan, isWord, means } from '../tokenize/dictionary.ts'
import { isStopWord } from '../tokenize/terms.ts'
import { readCode, type Token } from '../tokenize/tokens.ts'

/** A `proper` name is a tool's or an environment variable's, and an `identifier` any other piece of code. */
export type AnchorKind = 'command' | 'path' | 'proper' | 'identifier' | 'sentence'

export interface Anchor {
  anchor: string
  anchorKind: AnchorKind
  /** The words that say where, when and for what the clause holds. */
  limits: Token[]
  /** Where they are not the clause's own. */
  negative?: boolean
  action?: string
}

const isCode = ({ kind }: Token): boolean => kind === 'code'

/** The words of a clause beside its verb that carry meaning. */
function objects({ words, verb }: Clause): Token[] {
  const isFiller = (token: Token): boolean =>
    isStopWord(token) || means(token, 'unasked') || (means(token, 'container') && words.some(isCode))
  return words.filter((token) => token !== verb && (isCode(token) || means(token, 'directly') || !isFiller(token)))
}

function nameKind({ statement, tokens }: ParsedSentence, { verb }: Clause, token: Token): AnchorKind | undefined {
  const { term, word, capital } = token
  if (!isCode(token)) {
    const isTool =
      capital &&
      token !== tokens[0] &&
      verb?.term === 'use' &&
      tokens.some((other) => other.kind === 'word' && !other.capital)
    return isTool ? 'proper' : undefined
  }
  if (/^[\w./-]+ [\w-]/.test(term)) return 'command'
  if (/\/|\.\w{1,4}$/.test(word)) return 'path'
  return word.includes('_') && statement.text.includes(word.toUpperCase()) ? 'proper' : 'identifier'
}

/** `winner` is the clause that rejects this one. */
export function nameAnchors(sentence: ParsedSentence, clause: Clause, winner?: Clause): Anchor[] {
  const { negative } = clause
  const all = objects(clause)
  const names = all.filter(
    (token) => nameKind(sentence, clause, token) && (negative || isUsed(sentence, clause, token)),
  )
  if (names.length === 0) return []
  const rest = all.filter((token) => !names.includes(token))
  const where = [...clause.where, ...(winner?.where ?? [])]
  const when = [...clause.when, ...(winner?.when ?? [])]
  return (negative ? bannedNames(sentence, clause, names, rest) : names).flatMap((name) => {
    const anchorKind = nameKind(sentence, clause, name) ?? 'identifier'
    if (negative && anchorKind !== 'command' && hasEarlierSubject(sentence, clause)) return []
    // In "use `a`, never `b`, for X" the command is too risky for anything.
    const isOutright =
      anchorKind === 'command' && winner && sentence.tokens.some((token) => isWord(token, 'imperative'))
    const limits = [...(isOutright ? where.filter(isCode) : where), ...when, ...(negative ? [] : rest)].filter(
      (token) => token !== name,
    )
    // A glob meets its placeholder, and a ban on a variable meets its assignment.
    const variable = negative ? undefined : /^(\w+)=/.exec(name.term)?.[1]
    const spellings = [name.term.replace(/\{\w+\}|<[\w-]+>/g, '*'), ...(variable ? [readCode(variable).term] : [])]
    return spellings.map((anchor) => ({ anchor, anchorKind, limits }))
  })
}

/** In "helpers stay local; never put them in `utils/`" and "they must not go in `utils/`" the ban is about helpers. */
const hasEarlierSubject = ({ clauses, tokens }: ParsedSentence, clause: Clause): boolean =>
  !clause.rejected && (clause !== clauses[0] || isWord(tokens[0], 'article'))

/** The names that a ban forbids outright: its other words only say where, or what kind of thing the name is. */
function bannedNames(
  { tokens }: ParsedSentence,
  { words, where, verb, marks }: Clause,
  names: Token[],
  rest: Token[],
): Token[] {
  if (marks.has('it') || marks.has('example') || tokens.some((token) => isWord(token, 'demonstrative'))) return []
  const firstName = words.findIndex((token) => names.includes(token))
  const isHarmless = (token: Token): boolean =>
    where.includes(token) ||
    // "The `api/types` global folder", "never add or restore", and "never edit by hand".
    (means(words.at(-1), 'container') && words.indexOf(token) > firstName) ||
    (words.indexOf(token) < firstName && isWord(tokens[tokens.indexOf(token) - 1], 'or')) ||
    (means(verb, 'editing') && means(token, 'byHand'))
  // A verb after the names opens another order, as in a run-on "do not use `a` use `b`".
  const runsOn = firstName > 0 && words.slice(firstName).some((token) => token.verb === 'base' && isStopWord(token))
  // "Skip with `X=1`" says how to skip.
  const isMeans = !verb && names.some((name) => isWord(tokens[tokens.indexOf(name) - 1], 'instrument'))
  if (runsOn || isMeans || !rest.every(isHarmless)) return []
  const direct = names.filter((token) => !where.includes(token))
  return direct.length > 0 ? direct : names
}

/** "Run `x`" and "build it with `x`" use it; "operators run `x`", "ask the user to run `x`" and "remove `x`" do not. */
function isUsed({ tokens }: ParsedSentence, clause: Clause, name: Token): boolean {
  const { verb, words, where } = clause
  const verbAt = verb ? words.indexOf(verb) : -1
  // What stands before a Chinese verb is more often its object or its occasion.
  if (verb && !isHan(verb.word) && words.slice(0, verbAt).some((token) => !where.includes(token))) return false
  if (means(verb, 'adding')) return true
  if (where.includes(name)) return false
  const between = verb ? words.slice(verbAt + 1, words.indexOf(name)) : []
  if (!objects(clause).some((token) => between.includes(token) && !isCode(token))) return true
  return isWord(tokens[tokens.indexOf(name) - 1], 'instrument') && !means(verb, 'remedy') && !means(verb, 'asking')
}

/** The terms of a clause: its object in order, and its subject and place in any. */
function split(clause: Clause): { object: string; frame: string } {
  const { words, verb, where } = clause
  const all = objects(clause)
  const frame = all.filter((token) => where.includes(token) || (verb && words.indexOf(token) < words.indexOf(verb)))
  return {
    object: all.flatMap((token) => (frame.includes(token) ? [] : token.term)).join(' '),
    frame: frame
      .map(({ term }) => ` @${term}`)
      .sort()
      .join(''),
  }
}

/** For a sentence that gives one order. */
export function sentenceAnchors({ clauses, tokens }: ParsedSentence, clause: Clause, winner?: Clause): Anchor[] {
  const main = winner ?? clause
  const isAlone =
    main === clauses[0] && clauses.every((other) => other === main || other.rejected || other.mood === 'fact')
  if (!isAlone || tokens.some((token) => isWord(token, 'limiting'))) return []
  const { verb, when: limits } = main
  const { object, frame } = split(main)
  if (winner) {
    // "Prefer A to B" forbids preferring B to A.
    const loser = split(clause).object
    return [
      { anchor: `${object} over ${loser}${frame}`, anchorKind: 'sentence', limits, negative: false, action: '' },
      { anchor: `${loser} over ${object}${frame}`, anchorKind: 'sentence', limits, negative: true, action: '' },
    ]
  }
  // Code alone is anchored on its name, and one word with no verb has too many senses.
  if (object === '' || objects(main).every(isCode) || (!verb && objects(main).length === 1)) return []
  const isOwnVerb = verb && !isStopWord(verb) && !means(verb, 'editing')
  return [{ anchor: object + frame, anchorKind: 'sentence', limits, ...(isOwnVerb && { action: verb.term }) }]
}
