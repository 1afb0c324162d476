import { mayAnswer, type Topic } from './answers.ts'
import type { Clause } from './clause.ts'
import { facetsOf } from './facets.ts'
import { isHan, termSet } from './lexicon.ts'
import { positionOf, type Position } from './positions.ts'
import type { Reading } from './reading.ts'
import { termsOf } from './terms.ts'
import type { Token } from './tokens.ts'

const INTRODUCES = new Set('with using use via 用 使用 采用'.split(' '))
/** Jobs that one tool does alone. Two may well test, lint or log the same code. */
const soleJobs = termSet('format deploy bundle serialize draw 画 绘制')

export const MEANS_TOPIC = 'means'

/** "Format Kotlin with `ktfmt`": the one name that a job is done with, where no table knows the name. */
export function meansOf(reading: Reading, clause: Clause): Position | undefined {
  const { words, marks, negative, mood, when } = clause
  if (negative || mood !== 'order' || when.length > 0) return undefined
  if (!marks.has('only') && !words.some(({ term }) => soleJobs().has(term))) return undefined
  const { tokens } = reading
  const isChinese = tokens.some(({ word }) => isHan(word))
  const isName = ({ kind, word, capital }: Token): boolean =>
    kind === 'code' ? !/[ /]/.test(word) : !isHan(word) && (capital || isChinese)
  const at = tokens.findIndex((token, index) => INTRODUCES.has(tokens[index - 1]?.word ?? '') && words.includes(token))
  const [name, next] = [tokens[at], tokens[at + 1]]
  if (!name || !isName(name) || mayAnswer(name) || facetsOf(name).length > 0) return undefined
  if (next && !isHan(next.word) && next.kind !== 'stop' && next.kind !== 'in' && next.kind !== 'comma') return undefined
  const job = termsOf(words).filter((term) => term !== name.term)
  if (job.length < 2) return undefined
  const topic: Topic = { topic: [MEANS_TOPIC, ...job.sort()].join(' '), own: new Set(), implies: [], perSubject: true }
  const position = positionOf(reading, clause, topic, (token) => words.includes(token))
  return position && { ...position, answers: [name.word], bound: 'chosen' }
}
