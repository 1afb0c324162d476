import type { Topic } from './answers.ts'
import type { Clause } from './clause.ts'
import { mentionsConsent } from './consent.ts'
import { termSet } from './lexicon.ts'
import { positionOf, type Position } from './positions.ts'
import type { Reading } from './reading.ts'
import { termsOf } from './terms.ts'

// Positions that no table of answers can give, as they show in the form of a clause.

const RUNS_SCRIPT = /^(npm|pnpm|yarn) (?:run|test|start|dev|build|lint)\b/
const MANAGER: Topic = { topic: 'package manager', own: new Set(), implies: ['language:javascript'] }
const ASKING: Topic = { topic: 'need to ask first', own: new Set(), implies: [] }
const anyWork = termSet('edit implement proceed start continue work task file requirement act before 动手 收到')
const aboutAsking = termSet('ask approve check wait user stop seek')

/** "Run `npm test`" does not choose npm, but it breaks a ban on it. */
export function usageOf(reading: Reading, clause: Clause): Position | undefined {
  const { words, negative } = clause
  const commands = words.filter(({ kind, word }) => kind === 'code' && RUNS_SCRIPT.test(word))
  const manager = RUNS_SCRIPT.exec(commands[0]?.word ?? '')?.[1]
  if (negative || manager === undefined || commands.some(({ word }) => !word.startsWith(manager))) return undefined
  // "Users can run `npm test`" is about other people.
  if (clause.marks.has('may') || (clause.mood !== 'order' && words[0] !== commands[0])) return undefined
  // A folder in the sentence may be a project of its own.
  if ([...reading.label, ...reading.tokens].some(({ kind, word }) => kind === 'code' && word.includes('/')))
    return undefined
  const position = positionOf(reading, clause, MANAGER, ({ kind, verb }) => kind === 'code' || verb !== undefined)
  return position && { ...position, answers: [manager], bound: 'used', about: [], tone: 'shown' }
}

/** "Ask before any change" and "go ahead without asking" speak of all work, whatever they call it. */
export function askingOf(reading: Reading, clause: Clause): Position | undefined {
  const { negative, words, when, unless, without, mood } = clause
  const waits = mentionsConsent(unless) || mentionsConsent(without)
  const refuses = negative && !waits && words.some(({ term, word }) => term === 'approve' || word === '确认')
  if (mood !== 'order' || !(waits || refuses) || (!negative && without.length === 0)) return undefined
  const others = reading.directives.filter((other) => other !== clause).flatMap((other) => other.words)
  const terms = termsOf([...words, ...when, ...reading.label, ...others])
  if (!terms.every((term) => anyWork().has(term) || (refuses && aboutAsking().has(term)))) return undefined
  // "Never create files unless asked" is about creating.
  if (clause.verb && !refuses && !anyWork().has(clause.verb.term)) return undefined
  const position = positionOf(reading, clause, ASKING, () => true)
  return position && { ...position, answers: [negative && waits ? 'always' : 'never'], bound: 'chosen' }
}
