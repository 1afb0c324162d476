import { resume, type Draft } from './clause.ts'
import { isHan, wordsOf } from './lexicon.ts'
import type { Token } from './tokens.ts'

// Whether a clause orders, forbids or only describes. Each function takes the draft and the token at hand.

const setOf = (list: string): Set<string> => new Set(wordsOf(list))
/** After a plural noun these are the sentence's verb, so "Test files use…" is no order to test. */
const PLAIN_VERBS = setOf('use live go follow mirror run stay target belong contain carry take')
/** These are hardly ever plural nouns, so "Cache size adds…" is no order to cache. */
const FINITE_VERBS =
  setOf(`adds uses requires contains provides allows includes means makes causes enables lives goes follows
  defines creates ensures keeps takes happens belongs stays depends comes exists occurs`)
/** With these a subject needs no "must" to give an order, as in 类名采用大驼峰. */
const PRESCRIBING = setOf('use make put keep follow name reply')
const ROUTINE_VERBS = setOf('adds updates includes carries')
const PARTICLES = setOf('into in alone off out free')
const ADJECTIVES = setOf('clean clear')
/** Terms that stand before a verb without being its subject. */
const ADVERBS = setOf(
  'direct manual automatic re 立即 及时 定期 合理 适当 充分 仔细 认真 谨慎 妥善 持续 正确 时刻 灵活 审慎 视情况 酌情 适度 积极 多',
)

export function readWord(draft: Draft, token: Token, next: Token | undefined, third: Token | undefined): void {
  const isBarePhrase = draft.words.length > 0 && draft.words.length < 4 && !draft.negative && draft.marks.isEmpty
  // "Every PR adds a line" is a rule.
  if (
    draft.words.length > 0 &&
    draft.mood === 'fragment' &&
    draft.marks.has('always') &&
    ROUTINE_VERBS.has(token.word)
  ) {
    draft.mood = 'order'
    draft.verb = token
  } else if (isBarePhrase && next && FINITE_VERBS.has(token.word)) {
    draft.mood = 'fact'
    draft.verb = undefined
  } else if (token.verb && !draft.verb) {
    if (isHan(token.word)) readChineseVerb(draft, token, next)
    else readEnglishVerb(draft, token, next, third)
  } else if (isHan(token.word) && draft.mood === 'fact' && PRESCRIBING.has(token.term) && !draft.marks.has('be')) {
    // The earlier verb was part of the subject, as in 类型定义放在.
    draft.mood = 'order'
    draft.verb = token
  } else if (token.word.endsWith('ly') || ADVERBS.has(token.term)) return
  draft.hasSubject = true
}

function readEnglishVerb(draft: Draft, token: Token, next: Token | undefined, third: Token | undefined): void {
  // "Clean the folder" is an order; "clean design" is not.
  if (ADJECTIVES.has(token.word) && next?.kind !== 'filler' && next?.kind !== 'code' && next?.kind !== 'always') return
  if (draft.mood === 'order' || draft.negative) {
    if (!draft.hasSubject) draft.verb = token
  } else if (draft.hasSubject || token.verb === 'inflected') {
    const isFinite = PLAIN_VERBS.has(token.word) || (token.word.endsWith('s') && next && next.kind !== 'in')
    if (isFinite && (draft.hasSubject || next?.kind !== 'word')) draft.mood = 'fact'
  } else if (next?.kind === 'word' && next.word.endsWith('s') && PLAIN_VERBS.has(third?.word ?? '')) draft.mood = 'fact'
  else if (draft.mood === 'fragment' && (next || draft.when.length > 0)) {
    draft.mood = 'order'
    draft.verb = token
  }
}

function readChineseVerb(draft: Draft, token: Token, next: Token | undefined): void {
  if (draft.mood === 'order' || draft.negative) draft.verb = token
  else if (next ? next.word !== '的' : !draft.hasSubject && draft.words.length + draft.when.length > 0) {
    const { marks } = draft
    const insists = marks.has('always') || marks.has('only') || marks.has('usually')
    if (draft.mood === 'fragment')
      draft.mood = !draft.hasSubject || insists || PRESCRIBING.has(token.term) ? 'order' : 'fact'
    draft.verb = token
  }
}

export function readModal(draft: Draft, { word }: Token): void {
  // In "add what you need" the order has been given already.
  if (draft.marks.has('that') ? draft.mood !== 'fragment' : word === 'need' && draft.verb) return
  draft.mood = 'order'
  // What stood before "must" was its subject, however much it looked like a verb.
  if (word !== 'required' && word !== 'mandatory') draft.verb = undefined
  resume(draft)
}

export function readCopula(draft: Draft, token: Token): void {
  const { word } = token
  const { marks, mood, negative } = draft
  if (marks.has('that') || marks.has('must') || marks.has('should') || marks.has('forbid')) return
  if (mood === 'order' && (negative || word === '为')) return
  // "Every function gets a docstring" is a rule.
  if (word === 'gets' && marks.has('always')) {
    Object.assign(draft, { mood: 'order', verb: { ...token, term: 'make' } })
    return resume(draft)
  }
  draft.mood = 'fact'
  draft.verb = undefined
  draft.hasSubject = true
  draft.part = 'words'
}

/** "Never throws" forbids at the start of a clause, and describes after a subject. */
export function readNegator(draft: Draft, { kind, word }: Token): void {
  // "Private fields take no prefix" says how to write them.
  const prescribes = word === 'no' && /^(?:take|carry|use|get)$/.test(draft.words.at(-1)?.word ?? '')
  const describes =
    kind === 'not' && word !== '不' && !prescribes && (draft.hasSubject || /^(?:不会|不是|没有)$/.test(word))
  if (draft.mood !== 'order' || !describes) draft.mood = describes ? 'fact' : 'order'
  draft.negative = true
  draft.marks.add(kind)
  if (kind === 'banned' || word.endsWith('_optional') || word === 'no' || word === 'nothing') return
  draft.verb = undefined
  resume(draft)
}

const endsPhrase = (next: Token | undefined): boolean => !next || /^(?:stop|comma|because)$/.test(next.kind)

/** What a verb turns out to mean at a later word: "check keys into git", "keep it out of git", "leave it alone". */
function particleOf(
  verb: Token,
  word: string,
  [next, object]: readonly Token[],
): { term?: string; negates?: true } | undefined {
  if (verb.term === 'check')
    return word === 'into' || (word === 'in' && endsPhrase(next)) ? { term: 'commit' } : undefined
  if (verb.term === 'leave' && word === 'alone') return { term: 'edit', negates: true }
  if (verb.term === 'leave' && (word === 'off' || word === 'out')) return { negates: true }
  if (verb.term === 'leave' && word === 'in' && next?.word === 'place') return { term: 'delete', negates: true }
  if (verb.term === 'keep' && word === 'off' && endsPhrase(next)) return { term: 'disable' }
  if (verb.term !== 'keep' || (word !== 'out' && word !== 'free') || !(endsPhrase(next) || next?.word === 'of'))
    return undefined
  return object?.term === 'git' ? { term: 'commit', negates: true } : { negates: true }
}

export function readParticle(draft: Draft, tokens: readonly Token[], at: number): boolean {
  const { verb, words, part } = draft
  const word = tokens[at]?.word ?? ''
  if (!verb || (part !== 'words' && part !== 'where') || !PARTICLES.has(word)) return false
  const { term, negates } = particleOf(verb, word, tokens.slice(at + 1, at + 3)) ?? {}
  if (term !== undefined) words[words.indexOf(verb)] = draft.verb = { ...verb, term }
  if (negates) draft.negative = !draft.negative
  return negates === true || term !== undefined
}
