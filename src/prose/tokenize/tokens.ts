import { getOrInsert } from '../../util/collections.ts'
import { TOP_FOLDER } from '../lexicon/code.ts'
import { GO } from '../lexicon/scope-tags.ts'
import { dictionary, isHan, isWord, lookUp, type Entry, type Role } from './dictionary.ts'
import { segment } from './segment-chinese.ts'
import { looksLike, stem } from './stem.ts'

type Punctuation = 'comma' | 'stop' | 'colon' | 'open' | 'close' | 'quote' | 'tick' | 'cross'

export interface Token {
  /** `code` is a code span, or a word that looks like a path or an identifier. */
  kind: Role | Punctuation | 'word' | 'code' | 'number'
  /** The same for all words of one meaning, in either language. */
  term: string
  /** As written, but in lower case and Simplified characters. */
  word: string
  stem: string
  /** `base` can open an order; `inflected` is another form of such a verb. */
  verb: 'base' | 'inflected' | undefined
  capital: boolean
}

const PIECE =
  /`[^`]+`|https?:\/\/[!-~]+|[\u3400-\u9fff]+|[.@~/*]{0,3}[A-Za-z\d\u00c0-\u1fff\u3040-\u30ff\uac00-\ud7af][\w\u00c0-\u1fff\u3040-\u30ff\uac00-\ud7af'’./*@#+%-]*|[<>]=|->|=>|--|[^\s\ufe0f]/gu
const PUNCTUATION: [Punctuation, string][] = [
  ['comma', ',，'],
  ['stop', ';；。!！?？—–-|→'],
  ['colon', ':：'],
  ['open', '(（'],
  ['close', ')）'],
  ['quote', '"“”「」『』'],
  ['tick', '✅✓✔☑👍'],
  ['cross', '❌✗✘✖🚫⛔❎👎'],
]
const NUMBER = /^[v~]?(\d+(?:\.\d+)*)(?:\.x)?(%?)(\+?)([a-z]{0,5})$/
const IDENTIFIER = /[._/*@#]|^[a-z]+[A-Z]/
const SLASHED_WORDS = /^[A-Za-z]{2,}(?:\/[A-Za-z]{2,})+$/
const MAX_REMEMBERED = 50_000

const chineseWords = new Map<string, Token>()
const known = new Map<string, readonly Token[]>()

export const isContent = ({ kind }: Token): boolean => kind === 'word' || kind === 'code' || kind === 'number'

export function tokenize(text: string): Token[] {
  if (known.size > MAX_REMEMBERED) for (const memory of [known, chineseWords]) memory.clear()
  const tokens: Token[] = []
  for (const piece of text.match(PIECE) ?? []) {
    let read = known.get(piece)
    if (!read) known.set(piece, (read = readPiece(piece)))
    for (const token of read) tokens.push(token)
  }
  return joinPhrases(tokens)
}

export function plainToken(kind: Token['kind'], term: string, word = term): Token {
  return { kind, term, word, stem: word, verb: undefined, capital: false }
}

function readPiece(piece: string): Token[] {
  if (piece.length > 2 && piece.startsWith('`')) return [readCode(piece.slice(1, -1))]
  if (isHan(piece)) return segment(piece).map((word) => getOrInsert(chineseWords, word, () => readChinese(word)))
  if (/[\p{L}\d]/u.test(piece)) return readLatin(piece)
  const kind = lookUp(piece)?.role ?? PUNCTUATION.find(([, marks]) => marks.includes(piece))?.[0]
  if (kind) return [plainToken(kind, piece)]
  return piece === '->' || piece === '=>' || piece === '--' ? [plainToken('stop', piece)] : []
}

export function readCode(text: string): Token {
  const word = text
    .replace(/\p{Cc}/gu, '')
    .trim()
    .toLowerCase()
  const bare = word.replace(/^\.\/|(?<=.)(?:\/\*{0,2}|\(\))$/g, '')
  const entry = bare.length < 30 && !bare.includes('/') ? lookUp(bare.replace(/[ -]{1,3}/g, '_')) : undefined
  if (!/^[a-z]+(?<!case)$/.test(bare)) return plainToken('code', entry && !entry.role ? entry.term : bare, word)
  // A word in backticks is a name, so it takes no synonym's place: `var` is not "variable".
  return plainToken('code', entry && stem(entry.term) === stem(bare) ? entry.term : stem(bare), word)
}

function readChinese(word: string): Token {
  const entry = lookUp(word)
  return { ...plainToken(classify(entry), entry?.term ?? word, word), verb: entry?.verb && 'base' }
}

const classify = (entry: Entry | undefined): Token['kind'] =>
  entry?.role ?? (entry && /^\d+$/.test(entry.term) ? 'number' : 'word')

function readLatin(piece: string): Token[] {
  let end = piece.length
  while (".'’-".includes(piece.charAt(end - 1))) end--
  const written = piece.slice(0, end).replaceAll('’', "'")
  const word = written.toLowerCase()
  if (word.length > 80) return [plainToken('code', word)]
  const number = NUMBER.exec(word)
  if (number) {
    const [, digits = '', percent, plus, unit] = number
    const after = [percent && plainToken('word', '%'), plus && plainToken('least', '+'), unit && readWord(unit)]
    return [
      plainToken('number', digits, word.startsWith('v') ? `v${digits}` : digits),
      ...after.filter((token) => typeof token === 'object'),
    ]
  }
  if (lookUp(word)) return [readWord(written)]
  if (SLASHED_WORDS.test(written) && !TOP_FOLDER.test(written)) {
    return written.split('/').flatMap((part, at) => (at ? [plainToken('and', '/'), readWord(part)] : [readWord(part)]))
  }
  if (IDENTIFIER.test(written)) return [readCode(written)]
  if (written.includes('-')) return written.split('-').filter(Boolean).flatMap(readLatin)
  return [readWord(written.replace(/'s$/i, ''))]
}

function readWord(written: string): Token {
  const { verbs, verbStems } = dictionary()
  const word = written.toLowerCase()
  const [entry, base] = [lookUp(word), stem(word)]
  const verb = verbs.has(word)
    ? 'base'
    : verbStems.has(base) && !looksLike({ word }, 'adverb')
      ? 'inflected'
      : undefined
  return { kind: classify(entry), term: entry?.term ?? base, word, stem: base, verb, capital: word !== written }
}

function joinPhrases(tokens: readonly Token[]): Token[] {
  const { phrases } = dictionary()
  const joined: Token[] = []
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const next = tokens[at + 1]
    const phrase =
      next &&
      phrases
        .get(token.stem)
        ?.get(next.stem)
        ?.find(({ opening = token.word, rest }) => opening === token.word && continues(tokens, at + 1, rest))
    if (phrase) {
      const word = [token.word, ...phrase.rest].join('_')
      const verb = phrase.entry.verb && (token.verb ?? 'base')
      joined.push({ ...token, kind: classify(phrase.entry), term: phrase.entry.term, word, verb })
      at += phrase.rest.length
    } else if (next?.kind === 'word' && isWord(token, 'negatingPrefix')) {
      joined.push(plainToken('word', `non-${next.term}`))
      at++
    } else if (isWord(token, 'languageOrVerb') && token.capital && (at > 0 || !next || !/^[a-z]/.test(next.word))) {
      joined.push({ ...token, term: GO, verb: undefined })
    } else joined.push(token)
  }
  return joined
}

const continues = (tokens: readonly Token[], from: number, stems: readonly string[]): boolean =>
  stems.every((each, offset) => tokens[from + offset]?.stem === each && tokens[from + offset]?.kind !== 'code')
