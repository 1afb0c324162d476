import { getOrInsert } from '../../util/collections.ts'
import { lazy } from '../../util/lazy.ts'
import * as enGrammar from '../lexicon/en/grammar.ts'
import * as enJudgement from '../lexicon/en/judgement.ts'
import * as en from '../lexicon/en/synonyms.ts'
import * as enTerms from '../lexicon/en/terms.ts'
import * as zhGrammar from '../lexicon/zh/grammar.ts'
import * as zhJudgement from '../lexicon/zh/judgement.ts'
import * as zh from '../lexicon/zh/synonyms.ts'
import * as zhTerms from '../lexicon/zh/terms.ts'
import { stem } from './stem.ts'

export type Role = keyof typeof enGrammar.ROLES | keyof typeof zhGrammar.ROLES
export type WordClass = keyof typeof enGrammar.WORDS | keyof typeof zhGrammar.WORDS
export type TermClass = keyof typeof enTerms.TERMS | keyof typeof enJudgement.JUDGEMENT

export interface Entry {
  /** The same for all words of one meaning, in either language. */
  term: string
  role?: Role
  /** A Chinese word that can open an order. */
  verb?: true
}

interface Phrase {
  /** A participle that must stand as written: "style components" are no styled components. */
  opening?: string
  /** The stems after the first. */
  rest: string[]
  entry: Entry
}

interface Dictionary {
  /** English function words as written, and all Chinese words. */
  exact: Map<string, Entry>
  /** Other English words, and phrases joined by "_". */
  stems: Map<string, Entry>
  /** By first and second stem, longest first. */
  phrases: Map<string, Map<string, Phrase[]>>
  /** The length of the longest Chinese word that starts with a character. */
  longest: Map<string, number>
  verbs: Set<string>
  verbStems: Set<string>
}

export const splitWords = (list: string): string[] => list.split(/\s+/).filter(Boolean)
export const isHan = (word: string): boolean => word >= '\u3400' && word < '\ua000'
const stemPhrase = (phrase: string): string[] => phrase.split('_').map(stem)

/** The words of each class, from the tables of both languages. */
function joined<K extends string>(...tables: Partial<Record<K, string>>[]): Map<K, string[]> {
  const classes = new Map<K, string[]>()
  for (const [name, list] of tables.flatMap((table) => Object.entries(table) as [K, string][])) {
    getOrInsert(classes, name, () => []).push(...splitWords(list))
  }
  return classes
}

const termClasses = lazy(() =>
  joined<TermClass>(enTerms.TERMS, enJudgement.JUDGEMENT, zhTerms.TERMS, zhJudgement.JUDGEMENT),
)

/** Only a whole word of these classes means what the class says, so the tokenizer must not split it. */
const UNSPLIT: readonly TermClass[] = [
  'quality',
  'abstraction',
  'advisory',
  'generality',
  'framing',
  'exhibit',
  'warning',
]

export const dictionary = lazy((): Dictionary => {
  const verbs = new Set(splitWords(en.VERBS))
  const verbStems = new Set([...verbs].map(stem))
  const made: Dictionary = {
    exact: new Map(),
    stems: new Map(),
    phrases: new Map(),
    longest: new Map(),
    verbs,
    verbStems,
  }
  const addSynonyms = (groups: string, verb?: true): void => {
    for (const group of groups.split(/[;\n]/).map(splitWords)) {
      for (const word of group) add(made, word, { term: group[0] ?? '', verb })
    }
  }
  const addCompounds = (words: readonly string[] = [], verb?: true): void => {
    for (const word of words) if (isHan(word) || word.includes('_')) add(made, word, { term: word, verb })
  }
  for (const [role, words] of joined<Role>(enGrammar.ROLES, zhGrammar.ROLES)) {
    for (const word of words) add(made, word, { term: word, role })
  }
  addSynonyms(`${en.ACTIONS}\n${zh.ACTIONS}`, true)
  addSynonyms(`${en.THINGS}\n${zh.THINGS}`)
  addCompounds(termClasses().get('wish'), true)
  addCompounds([...splitWords(zh.COMPOUNDS), ...UNSPLIT.flatMap((name) => termClasses().get(name) ?? [])])
  return made
})

/** The first meaning given to a word stands. */
function add({ exact, stems, phrases, longest }: Dictionary, word: string, entry: Entry): void {
  if (isHan(word)) longest.set(word.charAt(0), Math.max(word.length, longest.get(word.charAt(0)) ?? 0))
  if (isHan(word) || (entry.role && !word.includes('_'))) {
    if (!exact.has(word)) exact.set(word, entry)
    return
  }
  const parts = stemPhrase(word)
  if (stems.has(parts.join('_'))) return
  stems.set(parts.join('_'), entry)
  const [first = '', second] = parts
  if (second === undefined) return
  const alike = getOrInsert(
    getOrInsert(phrases, first, () => new Map<string, Phrase[]>()),
    second,
    () => [],
  )
  alike.push({ opening: /^[a-z]+ed(?=_)/.exec(word)?.[0], rest: parts.slice(1), entry })
  alike.sort((a, b) => b.rest.length - a.rest.length)
}

/** For a lower-case word, or a phrase joined by "_". */
export function lookUp(word: string): Entry | undefined {
  const { exact, stems } = dictionary()
  return exact.get(word) ?? stems.get(word.includes('_') ? stemPhrase(word).join('_') : stem(word))
}

export const toTerm = (word: string): string => lookUp(word)?.term ?? stem(word)

const wordSets = lazy(
  () =>
    new Map([...joined<WordClass>(enGrammar.WORDS, zhGrammar.WORDS)].map(([name, words]) => [name, new Set(words)])),
)
const termSets = lazy(() => new Map([...termClasses()].map(([name, words]) => [name, new Set(words.map(toTerm))])))

/** Whether a token, as written, is one of a class of words. */
export const isWord = (token: { word: string } | undefined, name: WordClass): boolean =>
  token !== undefined && wordSets().get(name)?.has(token.word) === true

/** Whether a token, or any synonym of it, is one of a class of meanings. */
export const means = (token: { term: string } | undefined, name: TermClass): boolean =>
  token !== undefined && termSets().get(name)?.has(token.term) === true
