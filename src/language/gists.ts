import { groupsOf, isTime, type Clause } from './clause.ts'
import { asProhibition, mentionsConsent } from './consent.ts'
import { facetsOf } from './facets.ts'
import type { Reading } from './reading.ts'
import { isLight, lightVerbs, termsOf, textKey } from './terms.ts'
import { isContent, type Token } from './tokens.ts'

/** What a statement, or one order in it, comes down to. Empty lists are left out, as this is cached. */
export interface Gist {
  statement: number
  /** Those of a prohibition start with "!". */
  terms: string[]
  /** The text's key, with its polarity. One order of several has none. */
  text?: string
  /** Those of `terms` that are code or numbers. */
  names?: string[]
  /** The terms of its conditions. */
  when?: string[]
  /** Its verb, where that is more than "use". */
  verb?: string
  /** `rule` holds wherever it stands; `step` is a plain order, which may lean on its section; `fact` is no order. */
  kind: 'rule' | 'step' | 'fact'
  /** It has no verb, so only the very same words repeat it. */
  fragment?: true
  /** A later order of its statement, which may lean on the words before it. */
  aside?: true
  facets?: string[]
  section?: string[]
  lead?: string[]
}

const ASIDE = { aside: true } as const
const ON_REQUEST = '!-approve'
const MOST_TERMS = 24
const FEWEST_WORDS_OF_A_FACT = 5
/** "See X", "Read X for details" and the like: each file may point at the same page. */
const POINTER =
  /^(?:see|refer|for (?:more|full|details)|more (?:details|info)|详见|参见|参考|详情|详细.{0,8}(?:查看|见))/i
/** What `init` commands write at the top of each file. */
const BOILERPLATE = /^(?:this (?:file|document)|本文件|本文档|此文件)/i

export function gistsOf(reading: Reading): Gist[] {
  const { statement, passage, tokens, label } = reading
  const clauses = reading.clauses.map(asProhibition)
  const isLeadIn = passage.followedBy !== undefined && /[:：]$/.test(statement.text)
  if (clauses.length === 0 || POINTER.test(statement.text) || BOILERPLATE.test(statement.text)) return []
  if (clauses.some(({ doubtful }) => doubtful)) return []
  if (tokens[0]?.kind === 'code' && tokens[1]?.kind === 'stop') {
    // An entry of a list of commands or folders.
    const entry = { ...gistOf(reading, clauses, []), kind: 'fact' as const, terms: [], text: textKey(statement.text) }
    return isSentence(clauses, tokens) ? [entry] : []
  }
  const orders = clauses.filter(({ mood }) => mood === 'order')
  const whole = gistOf(reading, clauses, orders.length === 0 ? label : [])
  if (isLeadIn && (whole.terms.length < 5 || passage.followedBy === 'list')) return []
  if (whole.kind === 'fact' && (passage.kind === 'row' || isExplanation(reading))) return []
  if (whole.kind === 'fact' && clauses.every(({ mood }) => mood === 'fragment')) whole.fragment = true
  if (whole.kind !== 'fact' || isSentence(clauses, tokens))
    whole.text = (clauses[0]?.negative ? '!' : '') + textKey(statement.text)
  const groups = groupsOf(clauses).filter(([first]) => first?.mood === 'order')
  const isOneOrder = groups.length === 0 || groups[0]?.length === clauses.length
  const parts = isOneOrder
    ? []
    : groups.map((group) => ({ ...gistOf(reading, group, []), ...(group[0] !== clauses[0] && ASIDE) }))
  return [whole, ...parts].filter(({ terms, names }) => terms.length > 1 || (names && terms[0]?.startsWith('!')))
}

/** A description counts as a rule only at the head of a list item. */
const isExplanation = ({ clauses, passage, opensPassage }: Reading): boolean =>
  clauses.some(({ mood }) => mood === 'fact') && !(opensPassage && passage.kind === 'item')

/** Labels, links and lists of names are not. A language that we do not read has no function words, only length. */
function isSentence(clauses: readonly Clause[], tokens: readonly Token[]): boolean {
  if (clauses.some(({ mood }) => mood === 'fact')) return true
  return tokens.filter(({ kind }) => kind === 'word').length >= FEWEST_WORDS_OF_A_FACT
}

function gistOf({ index, setting, label }: Reading, clauses: readonly Clause[], subject: readonly Token[]): Gist {
  const terms = termsOf(subject.filter(isContent))
  const [names, when, facets] = [[] as string[], [] as string[], [...setting.facets, ...facetsOf(label)]]
  const add = (token: Token, sign: string): void => {
    const term = sign + token.term
    if (terms.includes(term) || terms.length === MOST_TERMS) return
    terms.push(term)
    if (token.kind !== 'word') names.push(term)
  }
  for (const clause of clauses) {
    const sign = clause.negative ? '!' : ''
    for (const token of clause.words)
      if (!isLight(token) && !(token.term === 'user' && clause.verb?.term === 'ask')) add(token, sign)
    const [consent] = clause.negative ? [clause.unless, clause.without].filter(mentionsConsent) : []
    if (consent && !terms.includes(ON_REQUEST)) terms.push(ON_REQUEST)
    else for (const token of clause.without) if (!isLight(token)) add(token, `${sign}-`)
    if (clause.rejected) continue
    for (const token of clause.when) {
      // "When a flag is added" and "when a flag is removed" differ in a light verb.
      if (isLight(token) && token.term !== 'make') continue
      add(token, sign)
      if (!isTime(token.term)) when.push(token.term)
    }
    facets.push(...facetsOf(clause.where), ...facetsOf(clause.when))
  }
  const order = clauses.find(({ mood }) => mood === 'order')
  const gist: Gist = {
    statement: index,
    terms,
    kind: order ? (isStanding(order) ? 'rule' : 'step') : clauses.some(isLimit) ? 'rule' : 'fact',
  }
  const verb = order?.verb?.term
  if (verb !== undefined && (verb === 'make' || !lightVerbs().has(verb))) gist.verb = verb
  const lists = { names, when, facets, section: setting.section, lead: setting.lead }
  for (const key of ['names', 'when', 'facets', 'section', 'lead'] as const) {
    if (lists[key].length > 0) gist[key] = lists[key]
  }
  return gist
}

const isLimit = ({ marks, words }: Clause): boolean =>
  (marks.has('most') || marks.has('least')) && words.some(({ kind }) => kind === 'number')

const isStanding = ({ negative, marks, when }: Clause): boolean =>
  negative || when.length > 0 || marks.has('must') || marks.has('always') || marks.has('prefer') || marks.has('should')
