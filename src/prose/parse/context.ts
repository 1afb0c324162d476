import { NONE, type Document, type Index, type Passage } from '../../markdown/document.ts'
import { endsInColon } from '../../markdown/sentences.ts'
import { getOrInsert } from '../../util/collections.ts'
import { isWord, means } from '../tokenize/dictionary.ts'
import { tokenize, type Token } from '../tokenize/tokens.ts'
import { announcesExamples } from './examples.ts'
import { isSubjectMatter, readPolarity, type Polarity } from './negation.ts'
import { addTags } from './scope-tags.ts'

/** What the headings, lead-in and parent item say about a passage. */
export interface SectionContext {
  polarity: Polarity
  /** They announce examples or history. */
  isExample: boolean
  /** They announce a default, an option or an exception. */
  hedged: boolean
  /** The languages, sides and stages that they name (see scope-tags.ts). */
  tags: string[]
  /** The terms of the headings below the title, where they say more than "Rules". */
  section: string[]
  /** Those of `section` that may name a part of the repository. */
  parts: string[]
  /** Like `section`, of the lead-in and the parent items. */
  lead: string[]
  /** Those of `lead` that say when or where, as in "If the build is red:". */
  condition: string[]
}

const TOP: SectionContext = {
  polarity: 'plain',
  isExample: false,
  hedged: false,
  tags: [],
  section: [],
  parts: [],
  lead: [],
  condition: [],
}
const MAX_TERMS = 12
const MAX_LENGTH = 200

const isPart = (token: Token): boolean => isSubjectMatter(token) && !means(token, 'subject')

export const partsIn = (tokens: readonly Token[]): string[] => tokens.filter(isPart).map(({ term }) => term)

const extended = (terms: readonly string[], more: readonly Token[]): string[] =>
  [...terms, ...more.map(({ term }) => term)].slice(-MAX_TERMS)

function within(outer: SectionContext, tokens: readonly Token[], kind: 'section' | 'lead' | 'title'): SectionContext {
  const own = readPolarity(tokens)
  const matter = tokens.filter(isSubjectMatter)
  const inherited = outer.polarity === 'forbidden' && kind === 'lead' && matter.length > 2 ? 'doubtful' : outer.polarity
  const context = {
    ...outer,
    polarity: own === 'plain' ? inherited : own,
    isExample: outer.isExample || (kind !== 'title' && announcesExamples(tokens)),
    hedged: outer.hedged || hedges(tokens),
    tags: addTags(outer.tags, tokens),
  }
  if (kind === 'title') return own === 'doubtful' ? { ...context, polarity: 'plain' } : context
  const words = matter.filter((token) => !means(token, 'warning'))
  if (kind === 'lead') {
    const isCondition = tokens.some((token) => ['if', 'in', 'time'].includes(token.kind) || means(token, 'time'))
    return {
      ...context,
      lead: extended(outer.lead, words),
      condition: extended(outer.condition, isCondition ? words : []),
    }
  }
  // "Plan mode" and "v2 API" are parts as a whole, though "plan" and "2" are none.
  const numbers = tokens.filter((token, at) => token.kind === 'number' && (at > 0 || token.word !== token.term))
  const isCondition = isWord(tokens[0], 'condition') && !isWord(tokens[1], 'to')
  return {
    ...context,
    lead: isCondition ? extended(outer.lead, words) : outer.lead,
    condition: isCondition ? extended(outer.condition, words) : outer.condition,
    section: extended(outer.section, words),
    parts: words.some(isPart) ? extended(outer.parts, [...words, ...numbers]) : outer.parts,
  }
}

function hedges(tokens: readonly Token[]): boolean {
  const [first, second] = tokens
  // "Exceptions" and "Exceptions to this", but not "Exception handling".
  if (isWord(first, 'exceptionsHeading') && (!second || second.kind === 'colon' || isWord(second, 'to'))) return true
  return tokens.some(({ kind }) => kind === 'unless' || kind === 'usually' || kind === 'may')
}

/** One for each passage. */
export function sectionContexts({ headings, passages }: Document): SectionContext[] {
  const ofHeadings: SectionContext[] = []
  for (const { text, depth, parent } of headings) {
    const kind = depth === 1 && ofHeadings.length === 0 ? 'title' : 'section'
    ofHeadings.push(within(ofHeadings[parent] ?? TOP, tokenize(text.slice(0, MAX_LENGTH)), kind))
  }
  const contexts: SectionContext[] = []
  const below = new Map<Index, SectionContext>()
  for (const passage of passages) {
    const leader = findLeadIn(passage, passages)
    const lead = () => within(contexts[leader] ?? TOP, tokenize(lastSentence(passages[leader]?.text ?? '')), 'lead')
    contexts.push(leader === NONE ? (ofHeadings[passage.heading] ?? TOP) : getOrInsert(below, leader, lead))
  }
  return contexts
}

/** A paragraph above a list leads into it only if it ends in a colon or is a mere label. */
function findLeadIn({ leadIn, parent }: Passage, passages: readonly Passage[]): Index {
  const lead = passages[leadIn]
  const leads = lead && (endsInColon(lead.text) || (lead.text.length < 40 && !/^@|[.。]$/.test(lead.text)))
  return leads ? leadIn : parent
}

/** The sentence right before the list that holds a passage. */
export const leadInOf = ({ passages }: Document, { leadIn }: Passage): string =>
  lastSentence(passages[leadIn]?.text ?? '')

const lastSentence = (text: string): string => text.slice(-MAX_LENGTH).replace(/^.*[.。]\s*(?=[A-Z\u4e00-\u9fff])/s, '')
