import type { Clause } from './clause.ts'
import { termSet } from './lexicon.ts'
import type { Token } from './tokens.ts'

const asking = termSet('ask approve')
const requests = termSet('ask approve request tell told instruct user 明确')
const litter = termSet('unused commented_out dead_code')
const aroundAsking = termSet('ask approve user get check first wait stop explicit seek request maintainer 明确')

const endOfWork = termSet('after finish task work edit implement')
const ownWork = termSet('edit work branch commit direct result progress')

const asks = ({ term, word }: Token): boolean => asking().has(term) || word === 'confirm' || word === '确认'

/** "When a request fails validation", as against "on request". */
const isHttpRequest = ({ word }: Token, tokens: readonly Token[]): boolean => word === 'request' && tokens.length > 2

export const mentionsConsent = (tokens: readonly Token[]): boolean =>
  tokens.some((token) => (requests().has(token.term) && !isHttpRequest(token, tokens)) || asks(token))

/** "…, no need to ask". */
export const waivesConsent = ({ negative, words, when }: Clause): boolean =>
  negative &&
  when.length === 0 &&
  words.some(asks) &&
  words.every((token) => asks(token) || aroundAsking().has(token.term))

/** "When you are done" comes round in every task, whatever the user says. */
export const isEndOfWork = (when: readonly string[]): boolean =>
  (when.includes('finish') || when.includes('task')) && when.every((term) => endOfWork().has(term))

/** "Commit your changes" says no more than "commit". "Commit the lock file" says what a commit holds. */
export const isPlainAct = (verb: string, terms: readonly string[]): boolean =>
  terms.every((term) => term === verb || ownWork().has(term))

/** "Skip X" and "remove unused X" mean "no X"; "ask before you X", "X only when asked" and "leave X to the user" mean "never X unless asked". */
export function asProhibition(clause: Clause): Clause {
  const { words, when, negative, verb } = clause
  const [request] = negative || !clause.marks.has('only') ? [] : when.filter(({ term }) => requests().has(term))
  if (verb?.term === 'delete' && !negative && when.length === 0 && words.some(({ term }) => litter().has(term)))
    return { ...clause, negative: true, verb: undefined, words: words.filter((token) => token !== verb) }
  if (request) return { ...clause, negative: true, when: [], unless: [request] }
  if (
    negative ||
    clause.mood === 'fragment' ||
    !words.some((token) => token.term === 'skip' || token.term === 'leave' || asks(token))
  )
    return clause
  if (verb?.term === 'skip' && verb.word !== 'bypass') {
    return { ...clause, negative: true, verb: undefined, words: words.filter((token) => token !== verb) }
  }
  const forbid = (action: Token[], consent: Token): Clause => ({
    ...clause,
    mood: 'order',
    negative: true,
    verb: action.find((token) => token.verb),
    words: action,
    where: [],
    when: [],
    unless: [consent],
  })
  const user = words.findIndex(({ term }) => term === 'user')
  const leave = words.find(({ term }) => term === 'leave')
  const handsOver = leave && user !== -1 && (verb === leave ? user === words.length - 1 : words[user - 1] === leave)
  if (handsOver)
    return forbid(
      words.slice(0, user).filter((token) => token !== leave),
      { ...leave, term: 'ask' },
    )
  const ask = words.find(asks)
  const gated = ask?.term === 'approve' && awaitingApproval(clause)
  if (gated) return forbid(gated, ask)
  const action = when.filter(({ term }) => term !== 'before')
  const onlyAsks = ask && words.every(({ term }) => aroundAsking().has(term))
  return onlyAsks && action.length > 0 && action.length < when.length ? forbid(action, ask) : clause
}

/** The subject of "new dependencies need approval". "A PR needs two approvals" sets a number instead. */
function awaitingApproval({ words, marks, when }: Clause): Token[] | undefined {
  const isAround = ({ term }: Token): boolean => aroundAsking().has(term)
  const end = words.findIndex(isAround)
  if (!marks.has('must') || when.length > 0 || end < 1 || !words.slice(end).every(isAround)) return undefined
  const subject = words.slice(0, end)
  return subject.some(({ kind, term }) => kind === 'number' || term === 'one') ? undefined : subject
}
