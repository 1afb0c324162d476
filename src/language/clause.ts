import type { Token } from './tokens.ts'
import { GRAMMAR, type Role } from './words/grammar.ts'

/** One thing that a sentence says. */
export interface Clause {
  /** A `fragment` has no verb of its own, as in "Vitest for unit tests". */
  mood: 'order' | 'fact' | 'fragment'
  negative: boolean
  /** The loser of "A, not B" or "prefer A over B". */
  rejected: boolean
  /** It stands under a negation that may or may not reach it. */
  doubtful: boolean
  /** The verb of the order. */
  verb: Token | undefined
  /** The content words, without those of the lists below but for `where`. */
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
  marks: Marks
}

const BITS = new Map<Token['kind'], number>(Object.keys(GRAMMAR).map((role, at) => [role as Role, 1 << at]))

/** A set of roles in one number, as there is one for every clause. */
class Marks {
  #bits = 0

  get isEmpty(): boolean {
    return this.#bits === 0
  }

  add(kind: Token['kind']): void {
    this.#bits |= BITS.get(kind) ?? 0
  }

  delete(role: Role): void {
    this.#bits &= ~(BITS.get(role) ?? 0)
  }

  has(role: Role): boolean {
    return this.#bits !== 0 && (this.#bits & (BITS.get(role) ?? 0)) !== 0
  }
}

/** A clause while it is being read. */
export interface Draft extends Clause {
  /** Where the next content word goes. Reasons and examples are dropped. */
  part: 'words' | 'where' | 'when' | 'without' | 'unless' | 'dropped'
  /** A word has been seen that makes a later verb the subject's, not an order. */
  hasSubject: boolean
}

export const newDraft = (when: Token[] = []): Draft => ({
  mood: 'fragment',
  negative: false,
  rejected: false,
  doubtful: false,
  verb: undefined,
  words: [],
  where: [],
  when,
  without: [],
  unless: [],
  marks: new Marks(),
  part: 'words',
  hasSubject: false,
})

/** What follows is the heart of the clause, and may open with its verb. */
export function resume(draft: Draft): void {
  draft.part = 'words'
  draft.hasSubject = false
}

export const isNegator = ({ kind }: Token): boolean =>
  kind === 'forbid' || kind === 'not' || kind === 'banned' || kind === 'needless'

export const isModal = (token: Token): boolean =>
  token.kind === 'must' ||
  token.kind === 'should' ||
  token.kind === 'prefer' ||
  (isNegator(token) && token.kind !== 'not')

export const isTime = (term: string): boolean => term === 'before' || term === 'after'

/** Each clause with the choices that it rejects. */
export function groupsOf(clauses: readonly Clause[]): Clause[][] {
  const groups: Clause[][] = []
  for (const clause of clauses) {
    const last = groups.at(-1)
    if (clause.rejected && last) last.push(clause)
    else groups.push([clause])
  }
  return groups
}
