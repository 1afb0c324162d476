import type { Clause } from './clause.ts'
import { isEndOfWork, mentionsConsent, waivesConsent } from './consent.ts'
import { addFacets } from './facets.ts'
import { termOf, termSet } from './lexicon.ts'
import { packing } from './packing.ts'
import { extentOf, objectsOf, saysHow } from './phrases.ts'
import type { Reading } from './reading.ts'
import { partsIn } from './setting.ts'
import { isLight, isSubset, lightVerbs, namesBranch, remedialVerbs, termsOf } from './terms.ts'
import type { Token } from './tokens.ts'

/** One order or prohibition, for comparing "do" with "don't". */
export interface Order {
  statement: number
  negative: boolean
  /** Its action and object, without conditions. */
  terms: string[]
  /** As said, even a light one. */
  verb: string
  /** The terms before its verb, where an object follows: who does it. */
  subject: string[]
  /** What an order acts on or with (see phrases.ts). */
  objects: string[]
  /** Those of `terms` that say where. */
  where: string[]
  /** Its conditions and lead-in. */
  when: string[]
  /** The choice that it rejects. */
  over: string[]
  /** It only allows, or only frees from a duty. */
  lenient: boolean
  /** Its terms hold code, a name or a fixed phrase. */
  named: boolean
  /** It says "from", which turns its object round. */
  from: boolean
  /** It says "always", "without asking" or "when you are done". */
  absolute: boolean
  /** It says how a thing is done, and leaves open whether it is. */
  how: boolean
  /** A prohibition that the user may lift, or an order that waits for the user. */
  onRequest: boolean
  facets: string[]
  /** Its headings and label. */
  section: string[]
}

export const orderLines = packing<Order>({
  statement: 0,
  negative: false,
  terms: [],
  verb: '',
  subject: [],
  objects: [],
  where: [],
  when: [],
  over: [],
  lenient: false,
  named: false,
  from: false,
  absolute: false,
  how: false,
  onRequest: false,
  facets: [],
  section: [],
})

const MOST_TERMS = 10

/** "Helpers belong in X" gives an order in the form of a fact. */
const isPlacing = ({ word }: Token): boolean =>
  word === 'belong' || word === 'belongs' || word === 'go' || word === 'goes'

/** Verbs that need no object. With any other, "do not edit" speaks of something said before. */
const completeVerbs = termSet(`commit push force_push rebase merge amend squash deploy release mock refactor test guess
  retry build comment summary hardcode throw panic lint format`)
const writingVerbs = termSet('make put record update store document append list')
/** With one of these a prohibition covers a part of what its terms say. */
const NARROWING = new Set(
  'just simply merely there this these those such what again yet too own to_make 这 那 此 该 这些 那些 这个 那个'.split(
    ' ',
  ),
)
export const MANNERS = new Set(['manual', 'direct', 'automatic'])

/** Nothing for an order that leaves a way out. */
export function orderOf(reading: Reading, clause: Clause, loser: Clause | undefined): Order | undefined {
  const { index, setting, label, tokens } = reading
  const { marks, negative, words, when, unless, without } = clause
  const excludes = marks.has('only') && !loser && !(negative && unless.length > 0)
  if (
    !(givesOrder(clause) || (loser?.rejected && !negative && clause.mood === 'fragment')) ||
    marks.has('usually') ||
    excludes
  )
    return undefined
  // A cell that opens like an order is most often a list of names.
  if (
    reading.passage.kind === 'row' &&
    !negative &&
    !marks.has('must') &&
    !marks.has('always') &&
    clause !== reading.directives[0]
  )
    return undefined
  const onRequest = negative ? mentionsConsent(unless) || mentionsConsent(without) : mentionsConsent(when)
  if (!onRequest && (unless.length > 0 || marks.has('unless') || (negative && without.length > 0))) return undefined
  const terms = termsOfAction(clause)
  if (terms.length === 0 || terms.length > MOST_TERMS) return undefined
  const named = words.some((token) => !isLight(token) && isName(token, tokens[0]))
  if (negative && !isWholeBan(reading, clause, terms, named)) return undefined
  const isUnasked =
    mentionsConsent(without) ||
    (!negative && reading.directives.some(waivesConsent)) ||
    words.some(({ term }) => term === 'automatic')
  const conditions = when.filter((token) => !isLight(token) || token.term === 'make').map(({ term }) => term)
  const verb = opensPullRequest(clause) ? 'make' : (clause.verb?.term ?? (words.some(isPlacing) ? 'put' : ''))
  const isNew = negative && verb === 'make' && words.some(({ term }) => term === 'new')
  return {
    statement: index,
    negative,
    terms,
    verb: isNew ? 'create' : verb === 'pass' && !terms.includes(verb) ? 'use' : verb,
    subject: subjectOf(clause).concat(subjectBefore(reading, clause)),
    objects: negative || terms.length < 2 ? [] : objectsOf(tokens, clause),
    where: termsOf(clause.where),
    when: conditions.length > 0 ? conditions.concat(setting.lead) : setting.lead,
    over: loser && !isNarrowed(tokens, loser) ? termsOf(loser.words) : [],
    lenient: negative ? marks.has('needless') : (marks.has('may') && !isUnasked) || setting.hedged,
    named,
    from: marks.has('from'),
    absolute: !negative && (marks.has('always') || isUnasked || isEndOfWork(conditions)),
    how: !negative && !isUnasked && saysHow(tokens, clause),
    onRequest: onRequest || (negative && isUnasked),
    facets: addFacets(addFacets(addFacets(setting.facets, label), words), when),
    section: label.length > 0 ? setting.parts.concat(partsIn(label)) : setting.parts,
  }
}

/** To open a pull request is to make one. */
const opensPullRequest = ({ verb, words }: Clause): boolean =>
  verb?.term === 'open' && words.some(({ term }) => term === 'pr')

function subjectOf({ words, verb, where }: Clause): string[] {
  const at = verb ? words.indexOf(verb) : -1
  return at > 0 && words[at + 1] && words.length - where.length > at + 1 ? termsOf(words.slice(0, at)) : []
}

/** In "services use gRPC; never use REST" the ban is the services'. */
function subjectBefore({ directives }: Reading, clause: Clause): string[] {
  const before = directives[directives.indexOf(clause) - 1]
  if (!before || before.negative || !clause.negative || clause.verb?.term !== 'use') return []
  return before.mood === 'order' ? subjectOf(before) : termsOf(before.words.slice(0, 2))
}

function givesOrder({ mood, negative, rejected, marks, words, verb }: Clause): boolean {
  if (rejected || mood === 'order') return !rejected
  if (negative) return mood === 'fact' && verb?.verb === 'base'
  return marks.has('may') || (mood === 'fact' && words.some(isPlacing))
}

const isName = (token: Token, first: Token | undefined): boolean =>
  token.kind === 'code' || token.term.includes('_') || (token.capital && !token.verb && token !== first)

/** Whether a prohibition can be read from its terms alone, without the words around it. */
function isWholeBan(
  { directives, tokens }: Reading,
  clause: Clause,
  terms: readonly string[],
  named: boolean,
): boolean {
  const { marks, verb } = clause
  // A ban on "names such as…" is narrower than the words that we keep of it.
  if (marks.has('example') || (marks.has('it') && !(named && verb?.term === 'edit'))) return false
  const [action, ...others] = terms.filter((term) => !MANNERS.has(term))
  const isBare = others.length === 0 && action === verb?.term
  if (action === undefined || (isBare && !completeVerbs().has(action))) return false
  const before = directives[directives.indexOf(clause) - 1]
  // Chinese leaves out the "it" of "never put it in X", and "routes only, no logic" speaks of one place.
  if (
    before &&
    (verb?.term === 'put' || (!before.negative && !marks.has('banned') && (!verb || (others.length === 0 && !named))))
  )
    return false
  return !tokens.some(({ word }) => word === 'here' || word === '这里') && !isNarrowed(tokens, clause)
}

function isNarrowed(tokens: readonly Token[], clause: Clause): boolean {
  return extentOf(tokens, clause).some(
    ({ word }, at, all) => NARROWING.has(word) && !/^(?:project|repository|code)$/.test(all[at + 1]?.term ?? ''),
  )
}

function termsOfAction(clause: Clause): string[] {
  const { words, where, verb, negative } = clause
  const path = words.find(({ kind, word }) => kind === 'code' && !word.includes(' ') && /\/|\.[a-z]{2,4}$/.test(word))
  const isEmpty = (term: string): boolean =>
    term === 'automatic' ||
    term === 'as_needed' ||
    (term === 'field' && words.at(-1)?.term === term && words.at(-2)?.kind === 'code') ||
    // The agent always works locally.
    (negative && term === 'local' && verb?.term === 'run') ||
    (term === 'open' && opensPullRequest(clause)) ||
    (term === 'remote' && verb?.term === 'push') ||
    (term === 'branch' && namesBranch(words)) ||
    (path && (term === 'file' || term === 'folder')) ||
    (term === 'workspac' && where.some((token) => token.term === term)) ||
    (term === 'pass' && verb?.term === term && words[1]?.word[0] === '-')
  const terms = termsOf(words).filter((term) => !isEmpty(term))
  if (terms.length === 0) return terms
  // Whoever updates a file, or writes into it, edits it.
  const writes =
    verb?.term === 'update' ||
    (path && path === words.findLast(({ term }) => term !== 'manual') && writingVerbs().has(verb?.term ?? ''))
  if (!negative && writes && !terms.includes('edit')) terms.push('edit')
  // Light words, but a prohibition hinges on them: "variables in use", "write endpoints", "directly".
  if (negative && where.some(({ term }) => term === 'use')) terms.push('use')
  if (negative && verb && words[0] !== verb && words[0]?.term === 'make' && words[0].word !== verb.word)
    terms.push('make')
  if (words.some(({ term }) => term === 'direct') && !terms.includes('manual'))
    terms.push(terms.includes('edit') ? 'manual' : 'direct')
  for (const token of negative ? [] : words) if (token.kind === 'code') terms.push(...impliedBy(token))
  return terms
}

/** Whoever runs a command passes its options, and whoever calls `os.path.join` uses `os.path`. */
function impliedBy({ word }: Token): string[] {
  if (word.includes(' --')) return word.match(/(?<= )--[\w-]+/g) ?? []
  const owner = /^(\w+(?=::\w)|\w+\.\w+(?=\.\w{4}))/.exec(word)?.[1]
  return owner === undefined ? [] : [owner.includes('.') ? owner : termOf(owner)]
}

/** Whether the verb of `order` does what `ban` forbids: "run X" breaks "never use X". */
export function verbsAgree(ban: Order, order: Order): boolean {
  const isEmpty = (verb: string): boolean => verb === '' || lightVerbs().has(verb)
  if (ban.verb === 'create') return order.verb === 'make' || (order.verb === 'put' && ban.named)
  // A ban on `assert` is none on asserting.
  if (ban.terms.includes(order.verb))
    return (
      !ban.where.includes(order.verb) &&
      !(ban.named && ban.terms.length === 1 && ban.verb !== order.verb && order.terms.length > 1)
    )
  if (ban.verb === 'edit' && order.terms.includes('edit')) return order.verb === '' || writingVerbs().has(order.verb)
  if (remedialVerbs().has(order.verb)) return false
  const extra = order.terms.length - ban.terms.length
  if (!isEmpty(ban.verb)) return isEmpty(order.verb) ? extra === 0 : extra === 1 && ban.terms.length > 2
  if (order.verb === '' && extra > 0) return false
  if (ban.verb === 'make')
    return (
      /^(?:make|put|use|store|start|end|give|)$/.test(order.verb) ||
      (order.verb === 'keep' && isSubset(ban.terms, order.where))
    )
  return isEmpty(order.verb) || ban.verb === '' || ban.verb === 'use' || (ban.verb === 'run' && ban.named)
}

/** The terms of the order that undoes "disable X". */
export const switchedOn = (terms: readonly string[]): string[] =>
  terms.map((term) => (term === 'disable' ? 'enable' : term))
