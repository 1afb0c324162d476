import type { Token } from '../tokenize/tokens.ts'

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
  /** The roles of the function words in it. */
  marks: Set<Token['kind']>
}

/** A clause while it is being read. */
export interface OpenClause extends Clause {
  /** Where the next content word goes. Reasons and examples are dropped. */
  part: 'words' | 'where' | 'when' | 'without' | 'unless' | 'dropped'
  /** A word has been seen that makes a later verb the subject's, not an order. */
  hasSubject: boolean
}

export const openClause = (when: Token[] = []): OpenClause => ({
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
  marks: new Set(),
  part: 'words',
  hasSubject: false,
})

/** What follows is the core of the clause, and may open with its verb. */
export function resume(clause: OpenClause): void {
  clause.part = 'words'
  clause.hasSubject = false
}

export const hasMark = ({ marks }: Clause, ...roles: Token['kind'][]): boolean => roles.some((role) => marks.has(role))

/** Each clause with the choices that it rejects. */
export function groupRejections(clauses: readonly Clause[]): [Clause, ...Clause[]][] {
  const groups: [Clause, ...Clause[]][] = []
  for (const clause of clauses) {
    const last = groups.at(-1)
    if (clause.rejected && last) last.push(clause)
    else groups.push([clause])
  }
  return groups
}
