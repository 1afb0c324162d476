import { isHan } from './lexicon.ts'
import { isContent, type Token } from './tokens.ts'

/** One thing that a sentence says. */
export interface Clause {
  /** A `fragment` has no verb of its own, as in "Vitest for unit tests". */
  mood: 'order' | 'fact' | 'fragment'
  negative: boolean
  /** The loser of "A, not B" or "prefer A over B". */
  rejected: boolean
  /** The verb that opens the order. */
  verb: Token | undefined
  /** The content words, without those of `when`. */
  words: Token[]
  /** Those of `words` that say where or for what, as in "in tests". */
  where: Token[]
  /** The content words of its conditions. */
  when: Token[]
  /** The content words after "without". */
  without: Token[]
  /** The content words of its exception. */
  unless: Token[]
  /** The kinds of function word in it. */
  marks: Set<Token['kind']>
}

const MODALS = new Set<Token['kind']>(['must', 'should', 'prefer', 'forbid', 'banned', 'needless'])
const NEGATORS = new Set<Token['kind']>(['forbid', 'not', 'banned', 'needless'])
const SKIPPED_BEFORE_VERB = new Set<Token['kind']>(['filler', 'always', 'only', 'usually', 'and', 'but', 'quote'])
const DETERMINERS = new Set([
  'a',
  'an',
  'the',
  'this',
  'these',
  'those',
  'it',
  'its',
  'they',
  'our',
  'each',
  'every',
  'all',
])
/** After a plural noun these are the sentence's verb, so "Test files use…" is no order to test. */
const PLAIN_VERBS = new Set(['use', 'live', 'go', 'follow', 'mirror', 'run', 'stay', 'target', 'belong', 'contain'])
/** Chinese gives an order with a subject and no "must", as in 类名采用大驼峰. */
const PRESCRIBING = new Set(['use', 'make', 'put', 'keep', 'follow', 'name', 'reply'])
const INSISTING = ['always', 'only', 'usually'] as const
const PLACE_ENDINGS = new Set(['里', '中', '下', '内', '上', '里面'])
const BOUNDS = new Set(['under', 'below', 'within'])

export const isNegator = (token: Token): boolean => NEGATORS.has(token.kind)
const isTime = ({ term }: Token): boolean => term === 'before' || term === 'after'

const emptyClause = (when: Token[] = []): Clause => ({
  mood: 'fragment',
  negative: false,
  rejected: false,
  verb: undefined,
  words: [],
  where: [],
  when,
  without: [],
  unless: [],
  marks: new Set(),
})

/** Reasons and examples are left out. */
export function clausesOf(tokens: readonly Token[]): Clause[] {
  const reader = new ClauseReader(tokens)
  return reader.clauses.filter((clause) => clause.words.length > 0 || clause.negative)
}

class ClauseReader {
  readonly clauses: Clause[] = []
  readonly #tokens: readonly Token[]
  #clause = emptyClause()
  #part: 'words' | 'where' | 'when' | 'without' | 'unless' | 'dropped' = 'words'
  /** A word has been seen that makes a later verb the subject's, not an order. */
  #hasSubject = false
  /** The clause before the last rejection. */
  #winner: Clause | undefined

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens
    this.clauses.push(this.#clause)
    for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
      if (token.kind === 'open') at = this.#readBrackets(at)
      else if (token.kind === 'stop' || token.kind === 'colon' || token.kind === 'but') this.#stop(token)
      else if (token.kind === 'comma') this.#comma(at)
      else if (this.#part === 'dropped') continue
      else if (isContent(token)) this.#content(token, at)
      else this.#functionWord(token, at)
    }
  }

  #begin(when: Token[] = []): Clause {
    this.clauses.push((this.#clause = emptyClause(when)))
    this.#part = 'words'
    this.#hasSubject = false
    return this.#clause
  }

  #stop({ kind }: Token): void {
    if (this.#clause.words.length === 0) this.#part = 'words'
    else if (kind === 'but' && this.#clause.negative) this.#begin().marks.add('but')
    else this.#begin()
  }

  #reject(): void {
    const { mood, when, words } = this.#clause
    this.#winner = this.#clause
    const loser = words.length === 0 ? this.#clause : this.#begin([...when])
    Object.assign(loser, { mood, negative: true, rejected: true })
  }

  #comma(at: number): void {
    const clause = this.#clause
    const opensWithPlace = clause.mood === 'fragment' && clause.words.length === clause.where.length
    if (opensWithPlace) {
      clause.when.push(...clause.words.splice(0))
      clause.where = []
      this.#part = 'words'
      this.#hasSubject = false
      return
    }
    const next = this.#nextWord(at)
    if (!next) return
    if (next.kind === 'not' && !this.#nextWord(this.#tokens.indexOf(next, at))?.verb) this.#reject()
    else if (isNegator(next) || MODALS.has(next.kind) || this.#opensClause(next, at)) this.#begin([...clause.when])
    else if (this.#part === 'where') this.#part = 'words'
  }

  /** In "never edit, move or delete X" the verbs share the negation; in "never X, use Y" they do not. */
  #opensClause(next: Token, at: number): boolean {
    if (isHan(next.word) && !this.#clause.rejected) return this.#part !== 'dropped' || next.verb === 'base'
    if (next.verb !== 'base' || this.#part === 'dropped') return false
    const isList = this.#tokens.slice(at + 1, at + 5).some(({ word }) => word === 'or')
    return this.#clause.words.length > 1 && !isList
  }

  #nextWord(at: number): Token | undefined {
    for (let ahead = at + 1; ahead < at + 6; ahead++) {
      const token = this.#tokens[ahead]
      if (!token || !SKIPPED_BEFORE_VERB.has(token.kind) || DETERMINERS.has(token.word)) return token
    }
    return undefined
  }

  /** Returns where the brackets close. */
  #readBrackets(open: number): number {
    let close = open + 1
    while (close < this.#tokens.length && this.#tokens[close]?.kind !== 'close') close++
    const inside = this.#tokens.slice(open + 1, close)
    const [first] = inside
    if (!first || first.kind === 'example' || this.#part === 'dropped') return close
    const { marks, mood } = this.#clause
    if (isNegator(first) || first.kind === 'instead') {
      this.clauses.push({ ...emptyClause(), mood, negative: true, rejected: true, words: inside.filter(isContent) })
      return close
    }
    for (const { kind } of inside) {
      if (kind === 'unless' || kind === 'only' || kind === 'if' || kind === 'then' || kind === 'in') marks.add('unless')
      else if (kind === 'usually' || kind === 'may') marks.add('usually')
    }
    marks.add('open')
    return close
  }

  #content(token: Token, at: number): void {
    const clause = this.#clause
    if (isTime(token)) return this.#time(token)
    if (
      token.word === 'over' &&
      (clause.marks.has('prefer') || /^(?:use|choose|priorit)/.test(clause.verb?.term ?? ''))
    ) {
      return this.#reject()
    }
    if (BOUNDS.has(token.word)) return this.#functionWord({ ...token, kind: 'in' }, at)
    if (this.#part === 'when' || this.#part === 'without' || this.#part === 'unless') {
      clause[this.#part].push(token)
      return
    }
    if (this.#part === 'where') clause.where.push(token)
    else if (!clause.verb && token.verb) this.#verb(token, at)
    else if (!token.word.endsWith('ly')) this.#hasSubject = true
    clause.words.push(token)
  }

  #verb(token: Token, at: number): void {
    const clause = this.#clause
    const [next, third] = [this.#tokens[at + 1], this.#tokens[at + 2]]
    if (clause.mood === 'order' || clause.negative) {
      if (!this.#hasSubject || isHan(token.word)) clause.verb = token
    } else if (isHan(token.word)) {
      if (next?.word === '的') return
      const prescribes =
        !this.#hasSubject || PRESCRIBING.has(token.term) || INSISTING.some((mark) => clause.marks.has(mark))
      if (next && clause.mood === 'fragment') clause.mood = prescribes ? 'order' : 'fact'
      if (next) clause.verb = token
    } else if (this.#hasSubject || token.verb === 'inflected') {
      const isFinite = PLAIN_VERBS.has(token.word) || (token.word.endsWith('s') && next && next.kind !== 'in')
      if (isFinite && (this.#hasSubject || next?.kind !== 'word')) clause.mood = 'fact'
    } else if (next?.kind === 'word' && next.word.endsWith('s') && PLAIN_VERBS.has(third?.word ?? ''))
      clause.mood = 'fact'
    else if (next && clause.mood === 'fragment') Object.assign(clause, { mood: 'order', verb: token })
    this.#hasSubject = true
  }

  /** "Before" opens its condition in English and closes it in Chinese. */
  #time(token: Token): void {
    if (isHan(token.word)) this.#closeCondition()
    else this.#part = 'when'
    this.#clause.when.push(token)
  }

  #closeCondition(): void {
    const clause = this.#clause
    clause.when.push(...clause.words.splice(0))
    Object.assign(clause, { where: [], verb: undefined, mood: clause.negative ? clause.mood : 'fragment' })
    this.#part = 'words'
    this.#hasSubject = false
  }

  #functionWord(token: Token, at: number): void {
    const clause = this.#clause
    const { kind, word } = token
    if (clause.rejected && clause.words.length > 0 && (word === 'to' || word === 'for' || kind === 'if')) {
      // In "use A rather than B for C", C belongs to the order.
      this.#clause = this.#winner ?? clause
      if (this.#clause !== clause) return this.#functionWord(token, at)
    }
    if (word === 'out' && clause.verb?.term === 'keep') clause.negative = !clause.negative
    else if (kind === 'because' || kind === 'example') this.#part = 'dropped'
    else if (kind === 'if') this.#part = 'when'
    else if (kind === 'unless' || kind === 'without') this.#part = kind
    else if (kind === 'then') this.#closeCondition()
    else if (kind === 'instead') return this.#reject()
    else if (this.#part !== 'words' && this.#part !== 'where') {
      if (isHan(word) && MODALS.has(kind) && word !== '需要' && word !== '要求') this.#part = 'words'
      else {
        if (isNegator(token)) clause[this.#part === 'dropped' ? 'when' : this.#part].push({ ...token, term: 'not' })
        if (kind === 'most' || kind === 'least') clause.marks.add(kind)
        return
      }
    }
    if (isNegator(token)) return this.#negate(token, at)
    if (MODALS.has(kind)) this.#modal(token)
    else if (kind === 'be' && !clause.marks.has('that')) this.#copula(token)
    else if (kind === 'in' && BOUNDS.has(word) && this.#tokens[at + 1]?.kind === 'number') clause.marks.add('most')
    else if (kind === 'in') this.#part = 'where'
    else if (PLACE_ENDINGS.has(word)) this.#closePlace()
    else if (DETERMINERS.has(word) && clause.mood === 'fragment' && this.#part === 'words') this.#hasSubject = true
    else if (this.#part === 'where' && (word === 'with' || word === 'to')) this.#part = 'words'
    clause.marks.add(kind)
  }

  #closePlace(): void {
    const clause = this.#clause
    if (this.#part === 'words' && !clause.verb) clause.where = [...clause.words]
    if (!clause.verb) this.#hasSubject = false
    this.#part = 'words'
  }

  #modal({ word }: Token): void {
    const clause = this.#clause
    if (clause.marks.has('that') && clause.mood !== 'fragment') return
    clause.mood = 'order'
    // What stood before "must" was its subject, however much it looked like a verb.
    if (word !== 'required' && word !== 'mandatory') clause.verb = undefined
    this.#hasSubject = false
    this.#part = 'words'
  }

  #copula({ word }: Token): void {
    const clause = this.#clause
    if (clause.marks.has('must') || clause.marks.has('should') || clause.marks.has('forbid')) return
    if (clause.mood === 'order' && (clause.negative || (isHan(word) && word !== '是' && word !== '会'))) return
    Object.assign(clause, { mood: 'fact', verb: undefined })
    this.#hasSubject = true
    this.#part = 'words'
  }

  #negate(token: Token, at: number): void {
    const { kind, word } = token
    const before = this.#clause
    const [previous, next] = [this.#tokens[at - 1], this.#tokens[at + 1]]
    const isAttribute =
      word === '不' && before.verb && this.#tokens.slice(at + 2, at + 5).some((each) => each.word === '的')
    if (isAttribute || (kind === 'not' && before.marks.has('that'))) {
      before.words.push({ ...token, term: 'not' })
      return
    }
    if (word === 'not' && before.mood === 'order' && before.verb && !next?.verb) return this.#reject()
    const joinsAnother = before.words.length > 0 && previous?.kind === 'and' && kind !== 'banned'
    const clause = joinsAnother ? this.#begin([...before.when]) : before
    const describes = kind === 'not' && (this.#hasSubject || /^(?:不会|不是|没有)$/.test(word)) && word !== '不'
    if (clause.mood !== 'order' || !describes) clause.mood = describes ? 'fact' : 'order'
    clause.negative = true
    clause.marks.add(kind)
    if (kind === 'banned' || word === 'no') return
    clause.verb = undefined
    this.#hasSubject = false
    this.#part = 'words'
  }
}
