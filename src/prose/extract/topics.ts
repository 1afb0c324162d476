// The tables of lexicon/topics.ts, as terms.
import { groupBy } from '../../util/collections.ts'
import { lazy } from '../../util/lazy.ts'
import {
  ABOUT_VERSIONS,
  CHOICES,
  RUNTIMES,
  SETTINGS,
  TOOL_COMMANDS,
  TOOL_SETTINGS,
  type TopicEntry,
} from '../lexicon/topics.ts'
import { splitWords, toTerm } from '../tokenize/dictionary.ts'
import type { Token } from '../tokenize/tokens.ts'

/** An exclusive choice or a setting. */
export interface Topic {
  name: string
  /** Its own terms, which narrow no rule about it. */
  own: ReadonlySet<string>
  /** The terms of one of these must all occur, if there are any. */
  cues: string[][]
  implies: readonly string[]
  perLanguage: boolean
}

const terms = (list = ''): string[] => splitWords(list.replace(/[=+]/g, ' ')).map(toTerm)

const compile = ({ topic, cues = '', about = '', implies = '', perLanguage }: TopicEntry, more: string): Topic => ({
  name: topic,
  own: new Set(terms(`${cues} ${about} ${more}`)),
  cues: splitWords(cues).map(terms),
  implies: splitWords(implies),
  perLanguage: perLanguage === true,
})

export const isCued = ({ cues }: Topic, has: (term: string) => boolean): boolean =>
  cues.length === 0 || cues.some((cue) => cue.every(has))

/** Each spelling of each answer, by the first term that it needs. */
export const answersByTerm = lazy(() => {
  const answers = CHOICES.flatMap((choice) => {
    const [topic, shuns] = [compile(choice, choice.answers), terms(choice.shuns)]
    return splitWords(choice.answers).flatMap((answer) => {
      const name = answer.replace(/[=+].*/, '').replaceAll('_', ' ')
      return answer.split('=').map((spelling) => ({ name, topic, shuns, needs: terms(spelling) }))
    })
  })
  return groupBy(answers, ({ needs }) => needs[0])
})

export const settings = lazy(() =>
  SETTINGS.map((setting) => ({ ...setting, topic: compile(setting, setting.units), units: terms(setting.units) })),
)

export const toolSettings = lazy(() => ({
  tools: splitWords(TOOL_SETTINGS.tools),
  settings: terms(TOOL_SETTINGS.settings),
}))

/** By the term of each. */
export const runtimes = lazy(
  () =>
    new Map(
      Object.entries(RUNTIMES).map(([name, parts]) => [
        toTerm(name),
        { parts, topic: compile({ topic: `${name} version`, about: ABOUT_VERSIONS }, name) },
      ]),
    ),
)

/** The terms that a token stands for: a command stands for its tool. */
export function expandToken({ kind, word, term }: Token): string[] {
  const command = kind === 'code' ? TOOL_COMMANDS.map((pattern) => pattern.exec(word)).find(Boolean) : undefined
  return command?.slice(1).filter(Boolean).map(toTerm) ?? [term]
}

/** Whether a word is, or begins, an answer to some choice. */
export const mayAnswer = (token: Token): boolean => answersByTerm().has(expandToken(token)[0])
