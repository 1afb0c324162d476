import { isModal, type Draft } from './clause.ts'
import { isHan } from './lexicon.ts'
import { isContent, type Token } from './tokens.ts'

// What the words around a token say about the clause being read.

const SKIPPED_BEFORE_VERB = new Set<Token['kind']>(['filler', 'always', 'only', 'usually', 'and', 'but'])
export const DETERMINERS = new Set('a an the this these those it its they our each every all'.split(' '))
const THEN = new Set(['then', '再', '然后'])

/** In "A targets B, and C must be D" a new subject follows the comma; in "A, B, and C must be D" none does. */
export function joinsSentence(tokens: readonly Token[], draft: Draft, at: number): boolean {
  const { mood, words, part } = draft
  if (tokens[at + 1]?.word !== 'and' || part === 'when' || (mood === 'fragment' && words.length < 4)) return false
  const ahead = tokens.slice(at + 2, at + 7)
  const modal = ahead.findIndex((token) => isModal(token) || token.kind === 'be')
  return (
    modal > 0 &&
    ahead.slice(0, modal).every((token) => isContent(token) || DETERMINERS.has(token.word)) &&
    !tokens.slice(Math.max(0, at - 4), at).some(({ kind }) => kind === 'comma')
  )
}

/** In "never edit, move or delete X" the verbs share the negation; in "never X, use Y" they do not. */
export function opensClause(tokens: readonly Token[], draft: Draft, next: Token, at: number): boolean {
  const { rejected, part, words } = draft
  if (next.kind === 'instead') return false
  if (isHan(next.word) && !rejected) return part !== 'dropped' || next.verb === 'base'
  if (next.verb !== 'base' || part === 'dropped') return false
  const ahead = tokens.slice(at + 1, at + 6)
  const endsList = ({ word }: Token, offset: number): boolean =>
    word === 'or' || (word === 'and' && ahead[offset - 1]?.kind === 'comma')
  return words.length > 1 && !ahead.some(endsList)
}

/** In "it is slow, so never run it" the order follows the "so". In "pin it, so that it stays" a reason does. */
export function drawsConclusion(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.word !== 'so' || tokens[at - 1]?.kind !== 'comma') return false
  const [next, after] = [tokens[at + 1], tokens[at + 3]]
  if (next?.kind === 'code') return after?.kind === 'banned'
  return (
    next?.kind === 'forbid' ||
    /^(?:never|don't|do_not|always)$/.test(next?.word ?? '') ||
    (next?.verb === 'base' && opensWithVerb(tokens[at + 2]))
  )
}

/** After the comma at `at` comes what would happen, or what follows: "…, or it hangs", "…, matching the client". */
export function opensConsequence(tokens: readonly Token[], at: number): boolean {
  const [first, second] = [tokens[at + 1]?.word, tokens[at + 2]]
  if (first === '否则') return second?.word === '会' || second?.word === '可能'
  if (first === 'otherwise')
    return second !== undefined && second.verb !== 'base' && second.kind !== 'comma' && !isModal(second)
  if (first === 'or') return /^(?:it|they|you|we|else)$/.test(second?.word ?? '')
  return first === 'matching' || first === 'mirroring'
}

/** "Use the…" and "run `x`" are orders; "review comments stay" is none. */
const opensWithVerb = (second: Token | undefined): boolean => second !== undefined && second.kind !== 'word'

/** In "no any in new code" it is the type. */
export function isTypeAny(tokens: readonly Token[], draft: Draft, at: number): boolean {
  const next = tokens[at + 1]
  if (tokens[at]?.word !== 'any' || draft.part !== 'words') return false
  return next
    ? isHan(next.word) ||
        ['in', 'stop', 'unless'].includes(next.kind) ||
        (next.term === 'type' && !tokens[at + 2]?.verb && tokens[at + 2]?.kind !== 'word')
    : true
}

/** "First A, then B" is "A before B". */
export function isSecondStep(tokens: readonly Token[], draft: Draft, at: number): boolean {
  if (!THEN.has(tokens[at]?.word ?? '') || draft.negative || draft.when.length > 0) return false
  return tokens.slice(0, at).some(({ word }) => word === 'first' || word === '先')
}

export function nextWordAt(tokens: readonly Token[], at: number): number {
  const isSkipped = (token?: Token): boolean =>
    token !== undefined && SKIPPED_BEFORE_VERB.has(token.kind) && !DETERMINERS.has(token.word)
  let ahead = at + 1
  while (ahead < at + 6 && isSkipped(tokens[ahead])) ahead++
  return ahead
}
