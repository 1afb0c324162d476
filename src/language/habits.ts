import type { Topic } from './answers.ts'
import type { Clause } from './clause.ts'
import { mentionsConsent } from './consent.ts'
import { addFacets } from './facets.ts'
import { termSet } from './lexicon.ts'
import { positionOf, type Position } from './positions.ts'
import type { Reading } from './reading.ts'
import { termsOf } from './terms.ts'
import type { Token } from './tokens.ts'

// Positions that no table of answers can give, as they show in the form of a clause.

const RUNS_SCRIPT = /^(npm|pnpm|yarn) (?:run|test|start|dev|build|lint)\b/
const ASKING: Topic = { topic: 'need to ask first', own: new Set(), implies: [] }
const anyWork = termSet('edit implement proceed start continue work task file requirement act before 动手 收到')
const aboutAsking = termSet('ask approve check wait user stop seek')

const runsScript = ({ kind, word }: Token): boolean => kind === 'code' && RUNS_SCRIPT.test(word)

/** "Run `npm test`" does not choose npm, but it breaks a ban on it. */
export function usageOf(reading: Reading, clause: Clause): Position | undefined {
  const { words, negative } = clause
  if (negative || !words.some(runsScript)) return undefined
  const commands = words.filter(runsScript)
  const manager = RUNS_SCRIPT.exec(commands[0]?.word ?? '')?.[1]
  if (manager === undefined || commands.some(({ word }) => !word.startsWith(manager))) return undefined
  // "Users can run `npm test`" is about other people.
  if (clause.marks.has('may') || (clause.mood !== 'order' && words[0] !== commands[0])) return undefined
  // A folder in the sentence may be a project of its own.
  if (reading.statement.text.includes('/')) return undefined
  const { index, setting, label } = reading
  return {
    statement: index,
    topic: 'package manager',
    answers: [manager],
    bound: 'used',
    about: [],
    facets: addFacets(addFacets(setting.facets, label), reading.tokens),
    section: setting.parts,
    tone: 'shown',
    perSubject: false,
    strays: true,
  }
}

/** "Ask before any change" and "go ahead without asking" speak of all work, whatever they call it. */
export function askingOf(reading: Reading, clause: Clause): Position | undefined {
  const { negative, words, when, unless, without } = clause
  if (!negative && without.length === 0) return undefined
  const waits = mentionsConsent(unless) || mentionsConsent(without)
  const refuses = negative && !waits && words.some(({ term, word }) => term === 'approve' || word === '确认')
  if (!waits && !refuses) return undefined
  const others = reading.directives.filter((other) => other !== clause).flatMap((other) => other.words)
  const terms = termsOf([...words, ...when, ...reading.label, ...others])
  if (!terms.every((term) => anyWork().has(term) || (refuses && aboutAsking().has(term)))) return undefined
  // "Never create files unless asked" is about creating.
  if (clause.verb && !refuses && !anyWork().has(clause.verb.term)) return undefined
  const position = positionOf(reading, clause, ASKING, () => true)
  return position && { ...position, answers: [negative && waits ? 'always' : 'never'], bound: 'chosen' }
}
