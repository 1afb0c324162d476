import { isHan, isWord, means } from '../tokenize/dictionary.ts'
import { isContent, type Token } from '../tokenize/tokens.ts'
import { openClause, resume, type Clause, type OpenClause } from './clause.ts'
import { ENGLISH_IDIOMS } from './en.ts'
import { readCopula, readModal, readWord } from './mood.ts'
import { INNER_NOT, isModal, isNegator, negate } from './negation.ts'
import { CHINESE_IDIOMS } from './zh.ts'

/** A turn of phrase that the general reading gets wrong. Its example is a test, which fails without it. */
export interface Idiom {
  id: string
  applies(token: Token, parser: ClauseParser): boolean
  read(token: Token, parser: ClauseParser): void
  /** A sentence, and its clauses as `npm run trace` prints them. */
  example: readonly [string, string]
}

const MAX_QUOTATION_LENGTH = 40
const LOOKAHEAD = 6
const BEFORE_A_VERB = new Set<Token['kind']>(['filler', 'always', 'only', 'usually', 'and', 'but'])

/** Splits a sentence into what it orders, forbids and states, and sets conditions and exceptions apart. */
export const parseClauses = (tokens: readonly Token[]): Clause[] =>
  new ClauseParser(tokens).clauses.filter(({ words, negative }) => words.length > 0 || negative)

/** Reads left to right, one token at a time. Its public members are what an idiom may use. */
export class ClauseParser {
  readonly clauses: OpenClause[] = []
  readonly tokens: readonly Token[]
  at = 0
  clause: OpenClause
  /** The clause before the last rejection. */
  winner: OpenClause | undefined

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens
    this.clause = this.begin()
    for (let token = tokens[0]; token; token = tokens[++this.at]) this.#read(token)
  }

  peek(offset: number): Token | undefined {
    return this.tokens[this.at + offset]
  }

  ahead(count = LOOKAHEAD): Token[] {
    return this.tokens.slice(this.at + 1, this.at + 1 + count)
  }

  begin(when: readonly Token[] = []): OpenClause {
    this.clauses.push((this.clause = openClause([...when])))
    return this.clause
  }

  /** What follows is the loser of "A, not B". */
  reject(): void {
    const winner = (this.winner = this.clause)
    const loser = winner.words.length === 0 ? winner : this.begin(winner.when)
    loser.mood = winner.mood
    loser.negative = loser.rejected = true
  }

  addContent(token: Token): void {
    const { clause } = this
    if (means(token, 'time')) {
      if (isHan(token.word)) this.#closeCondition()
      else clause.part = 'when'
      clause.when.push(token)
    } else if (clause.part === 'when' || clause.part === 'without' || clause.part === 'unless') {
      clause[clause.part].push(token)
    } else {
      if (clause.part === 'where') clause.where.push(token)
      else readWord(clause, token, this.ahead(2))
      clause.words.push(token)
    }
  }

  addFunctionWord(token: Token): void {
    const { clause } = this
    const { kind } = token
    if (kind === 'instead') return this.reject()
    if (kind === 'because' || kind === 'example') clause.part = 'dropped'
    else if (kind === 'if') clause.part = 'when'
    else if (kind === 'unless' || kind === 'without') clause.part = kind
    else if (kind === 'time') this.#closeCondition()
    else if (clause.part === 'when' || clause.part === 'without' || clause.part === 'unless') {
      return this.#readInCondition(token, clause[clause.part])
    } else if (isNegator(token)) {
      const joinsAnother = clause.words.length > 0 && this.peek(-1)?.kind === 'and' && kind !== 'banned'
      return negate(joinsAnother ? this.begin(clause.when) : clause, token)
    } else this.#readMood(token)
    clause.marks.add(kind)
  }

  #read(token: Token): void {
    const { kind } = token
    if (kind === 'quote') return this.#readQuotation()
    if (kind === 'open') return this.#readBrackets()
    if (kind === 'stop' || kind === 'colon' || kind === 'but') return this.#readStop(token)
    if (this.clause.part === 'dropped' && kind !== 'comma') return
    const idiom = (isHan(token.word) ? CHINESE_IDIOMS : ENGLISH_IDIOMS).find((each) => each.applies(token, this))
    if (idiom) idiom.read(token, this)
    else if (kind === 'comma') this.#readComma()
    else if (isContent(token)) this.addContent(token)
    else this.addFunctionWord(token)
  }

  #readInCondition(token: Token, condition: Token[]): void {
    if (isNegator(token)) condition.push(INNER_NOT)
    else if (means(token, 'consent')) condition.push(token)
    else if (['most', 'least', 'always'].includes(token.kind)) this.clause.marks.add(token.kind)
  }

  #readMood(token: Token): void {
    const { clause } = this
    const opens = this.at === 0 && (isWord(token, 'permission') || isWord(token, 'urging'))
    const permits = token.kind === 'may' && isWord(this.peek(-1), 'you')
    if (isModal(token) || opens || permits || isWord(token, 'restricting')) readModal(clause, token)
    else if (token.kind === 'be') readCopula(clause, token)
    else if (token.kind === 'in') clause.part = 'where'
    // What follows an article is a noun, as in "fix the code, not the test".
    else if (isWord(token, 'article') && (clause.mood === 'fragment' || clause.rejected) && clause.part === 'words')
      clause.hasSubject = true
    else if (clause.part === 'where' && isWord(token, 'means')) clause.part = 'words'
  }

  /** All that was read so far turns out to be a condition. */
  #closeCondition(): void {
    const { clause } = this
    clause.when.push(...clause.words.splice(0))
    // In 测试不通过时 the negation is the condition's; in 不要在提交时 it is the order's.
    if (clause.negative && !clause.rejected && !clause.marks.has('forbid')) {
      clause.negative = false
      clause.when.push(INNER_NOT)
    }
    clause.where = []
    clause.verb = undefined
    if (!clause.negative) clause.mood = 'fragment'
    resume(clause)
  }

  #readStop({ kind }: Token): void {
    const { words, mood, marks } = this.clause
    // "Helpers declare but never use it" goes on about its subject.
    if (words.length > 0)
      this.begin().hasSubject = kind === 'but' && !isHan(this.peek(0)?.word ?? '') && mood !== 'order'
    // "No → write a unit test" answers a question.
    else if (kind !== 'colon' && marks.has('not')) this.clauses.splice(-1, 1, (this.clause = openClause()))
    else this.clause.part = 'words'
  }

  #readComma(): void {
    const { clause } = this
    if (clause.mood === 'fragment' && clause.words.length === clause.where.length) return this.#closeCondition()
    const [next, second] = this.ahead().filter((token) => !BEFORE_A_VERB.has(token.kind) || isWord(token, 'article'))
    if (!next) return
    if (next.kind === 'not' && !isWord(next, 'bareNo') && !second?.verb) this.reject()
    else if (isNegator(next) || isModal(next) || this.#opensClause(next)) {
      this.begin(clause.when).hasSubject = isWord(next, 'bareNo') && clause.mood !== 'order'
    } else if (clause.part === 'where') clause.part = 'words'
  }

  /** In "never edit, move or delete X" the verbs share the negation; in "never X, use Y" they do not. */
  #opensClause(next: Token): boolean {
    const { rejected, part, words } = this.clause
    if (next.kind === 'instead') return false
    if (isHan(next.word) && !rejected) return part !== 'dropped' || next.verb === 'base'
    const endsList = (token: Token, at: number, ahead: readonly Token[]): boolean =>
      isWord(token, 'or') || (isWord(token, 'and') && ahead[at - 1]?.kind === 'comma')
    return next.verb === 'base' && part !== 'dropped' && words.length > 1 && !this.ahead(5).some(endsList)
  }

  /** Quoted words are things spoken of, so a "never" among them forbids nothing. */
  #readQuotation(): void {
    const length = this.ahead(MAX_QUOTATION_LENGTH).findIndex(({ kind }) => kind === 'quote')
    const quoted = this.clause.part === 'dropped' ? [] : this.ahead(length).filter(isContent)
    for (const token of quoted) this.addContent({ ...token, verb: undefined })
    this.at += length + 1
  }

  /** An aside may reject, hedge or make an exception; its other words are dropped. */
  #readBrackets(): void {
    const start = this.at + 1
    while (this.peek(0) && this.peek(0)?.kind !== 'close') this.at++
    const inside = this.tokens.slice(start, this.at)
    const [first] = inside
    const { marks, mood, part } = this.clause
    if (!first || first.kind === 'example' || part === 'dropped') return
    if (isNegator(first) || first.kind === 'instead') {
      this.clauses.push({ ...openClause(), mood, negative: true, rejected: true, words: inside.filter(isContent) })
      return
    }
    for (const { kind } of inside) {
      if (['unless', 'only', 'if', 'time', 'in'].includes(kind)) marks.add('unless')
      else if (kind === 'usually' || kind === 'may') marks.add('usually')
    }
  }
}
