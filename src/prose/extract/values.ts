import { groupBy, unique } from '../../util/collections.ts'
import { hasMark, type Clause } from '../parse/clause.ts'
import { isSubjectMatter } from '../parse/negation.ts'
import { addTags, scopeTags } from '../parse/scope-tags.ts'
import type { ParsedSentence } from '../parse/sentence.ts'
import { isHan, isWord, means } from '../tokenize/dictionary.ts'
import { isStopWord } from '../tokenize/terms.ts'
import { isContent, tokenize, type Token } from '../tokenize/tokens.ts'
import {
  answersByTerm,
  expandToken,
  isCued,
  mayAnswer,
  runtimes,
  settings,
  toolSettings,
  type Topic,
} from './topics.ts'

/** The answer that a statement gives to an exclusive choice, or the number that it sets. */
export interface ValueClaim {
  kind: 'value'
  statement: number
  topic: string
  /** Any of them will do. */
  answers: string[]
  /** A choice is `chosen` or `banned`; the others go with numbers. */
  bound: 'chosen' | 'banned' | 'most' | 'least' | 'exact'
  /** The terms that narrow it. "Use Jest" and "use Jest for the server" answer different questions. */
  about: string[]
  tags: string[]
  /** The parts of the repository that its headings name. */
  parts: string[]
  perLanguage: boolean
  /** `absolute` says "always" or "only"; `default` leaves room; `shown` is no order, such as a list of tools. */
  tone: 'absolute' | 'plain' | 'default' | 'shown'
}

type Value = Pick<ValueClaim, 'answers' | 'bound'> & { topic: Topic; global?: true }

/** A clause with more words beside those of its topic only mentions the answer. */
const MAX_OTHER_WORDS = 3

const isNumber = ({ kind }: Token): boolean => kind === 'number'

/** `winner` is the clause that rejects this one. The loser of "A, not B" is banned for whatever A was chosen for. */
export function valueClaims(sentence: ParsedSentence, clause: Clause, winner?: Clause): ValueClaim[] {
  const values = [...choicesIn(sentence, clause, winner), ...(winner ? [] : numbersIn(sentence, clause))]
  const scope = winner ? { ...winner, rejected: true, words: [...winner.words, ...clause.words] } : clause
  return values.flatMap((value) => withSubject(sentence, scope, value) ?? [])
}

/** Read from the whole sentence, as the tool often stands in brackets or in the name of its config file. */
export function toolSetting({ index, label, tokens, context, clauses }: ParsedSentence): ValueClaim[] {
  const words = [...label, ...tokens]
    .flatMap((token) =>
      token.kind === 'code' && /^[\w-]+ ?[=:] ?\d+$/.test(token.word) ? tokenize(token.word) : token,
    )
    .filter(isContent)
  const [number, second] = words.filter(isNumber)
  const setting = number && words[words.indexOf(number) - 1]
  const known = toolSettings()
  if (
    !setting ||
    second ||
    !known.settings.includes(setting.term) ||
    clauses.some(({ negative, when }) => negative || when.length > 0)
  )
    return []
  const [tool, other] = known.tools.filter((name) => words.some(({ word }) => word.split(/\W/).includes(name)))
  if (!tool || other) return []
  const { tags } = context
  const topic = `${tool} ${setting.term.replace('_', ' ')}`
  return [
    {
      kind: 'value',
      statement: index,
      topic,
      answers: [number.term],
      bound: 'exact',
      about: [],
      tags,
      parts: [],
      perLanguage: false,
      tone: 'shown',
    },
  ]
}

function choicesIn({ label, statement, tokens }: ParsedSentence, clause: Clause, winner?: Clause): Value[] {
  const said = clause.words.flatMap(expandToken)
  const named = said.flatMap((term) => answersByTerm().get(term) ?? [])
  if (named.length === 0 || means(clause.verb, 'remedy')) return []
  const around = [...label, ...clause.when, ...(winner?.words ?? []), ...tokens.filter((token) => !isContent(token))]
  const has = (term: string): boolean => said.includes(term) || around.some((token) => token.term === term)
  // "Black's conventions" choose a style, and leave the tool open.
  if (named.every(({ name }) => statement.text.toLowerCase().replaceAll('’', "'").includes(`${name}'s `))) return []
  const given = named.filter(({ needs, shuns, topic }) => needs.every(has) && !shuns.some(has) && isCued(topic, has))
  // A ban on one command of a tool, or on calling it directly, is no ban on the tool.
  if (clause.negative && clause.words.some((token) => token.word.includes(' ') || means(token, 'directly'))) return []
  return [...groupBy(given, ({ topic }) => topic)].map(([topic, answers]) => ({
    topic,
    answers: unique(answers.map(({ name }) => name)),
    bound: clause.negative ? 'banned' : 'chosen',
  }))
}

/** The versions of runtimes that a clause names, or else the one setting that it gives a number. */
function numbersIn({ label, clauses, tokens }: ParsedSentence, clause: Clause): Value[] {
  const { marks, negative } = clause
  // In "Indent: 4; line limit: 100" the label names the first number alone.
  const words = [...(clause === clauses[0] ? label.filter(isContent) : []), ...clause.when, ...clause.words]
  const stated = marks.has('most') === negative ? 'least' : 'most'
  const bound = marks.has('most') === marks.has('least') ? undefined : stated
  if (!tokens.some(isNumber) || (negative && !bound)) return []
  const has = (term: string): boolean => words.some((token) => token.term === term)
  const [number, second] = words.filter(isNumber)
  if (!number || second) return []
  const [before, unit] = [words[words.indexOf(number) - 1], words[words.indexOf(number) + 1]]
  const setting = settings().find(
    ({ topic, units }) => isCued(topic, has) && (!unit || units.length === 0 || units.includes(unit.term)),
  )
  if (setting) {
    const { topic, global } = setting
    return [
      { topic, global, answers: [number.term], bound: setting.bound === 'exact' ? (bound ?? 'exact') : setting.bound },
    ]
  }
  const runtime = before && !clause.when.includes(number) ? runtimes().get(before.term) : undefined
  // Java 1.8 is Java 8.
  const parts = number.term.replace(runtime?.parts === 1 ? /^1\./ : '', '').split('.')
  if (!runtime || parts.length < runtime.parts) return []
  return [{ topic: runtime.topic, answers: [parts.slice(0, runtime.parts).join('.')], bound: bound ?? 'exact' }]
}

function withSubject(sentence: ParsedSentence, clause: Clause, value: Value): ValueClaim | undefined {
  const { index, label, tokens, context } = sentence
  const { topic, answers, bound, global } = value
  const isOther = (term: string): boolean => !global && !topic.own.has(term)
  // In "target `main`, with a note" and "target `main` and link the ticket" the rest is another thought.
  const end = tokens.findIndex(
    ({ kind }, at) =>
      at > 1 &&
      ((kind === 'comma' && isWord(tokens[at + 1], 'with')) ||
        (kind === 'and' && tokens[at + 1]?.verb === 'base' && isWord(tokens[at + 2], 'article'))),
  )
  const rest = end === -1 ? [] : tokens.slice(end)
  const others = [...label.filter(isSubjectMatter), ...clause.words, ...clause.when].filter(
    (token) =>
      isContent(token) &&
      !rest.includes(token) &&
      !isNumber(token) &&
      !isStopWord(token) &&
      expandToken(token).some(isOther),
  )
  // In "Minitest + fixtures" the second is a peer of the answer, not its subject.
  const isPeer = (token: Token): boolean => [-1, 1].some((step) => tokens[tokens.indexOf(token) + step]?.kind === 'and')
  const isName = (token: Token): boolean =>
    token.kind === 'code' || (token.capital && token !== tokens[0] && token !== label[0] && token !== clause.verb)
  // "Jest matchers" and "the npm package" choose nothing.
  const isCompound = (token: Token): boolean => {
    const before = tokens[tokens.indexOf(token) - 1]
    return !token.verb && !isHan(token.word) && before?.kind === 'word' && mayAnswer(before)
  }
  const subject = others.filter(
    (token) =>
      clause.where.includes(token) ||
      (clause.when.includes(token) && !token.verb) ||
      scopeTags(token).length > 0 ||
      (!isPeer(token) &&
        (isName(token) || isCompound(token) || means(token, 'part') || (bound === 'banned' && !clause.rejected))),
  )
  if (others.filter((token) => !subject.includes(token) && !isPeer(token)).length > MAX_OTHER_WORDS) return undefined
  const isImplied = (tag: string): boolean => topic.implies.includes(tag)
  return {
    kind: 'value',
    statement: index,
    topic: topic.name,
    answers,
    bound,
    about: unique([
      ...subject.filter((token) => !scopeTags(token).some(isImplied)).map(({ term }) => term),
      // Under "Comments", a line length is that of comments.
      ...(context.section.every((term) => means({ term }, 'part') && isOther(term)) ? context.section : []),
      ...[...context.lead, ...context.tags.filter((tag) => !isImplied(tag))].filter(isOther),
    ]),
    tags: addTags(context.tags, others),
    parts: context.parts.filter(isOther),
    perLanguage: topic.perLanguage,
    tone: tone(sentence, clause, value),
  }
}

function tone({ context }: ParsedSentence, clause: Clause, { bound }: Value): ValueClaim['tone'] {
  const allows = clause.marks.has('may') && bound !== 'most' && bound !== 'least'
  if (context.hedged || allows || hasMark(clause, 'usually', 'prefer')) return 'default'
  if (hasMark(clause, 'always', 'only')) return 'absolute'
  return clause.mood === 'order' ? 'plain' : 'shown'
}
