import type { Clause } from './clause.ts'
import { lazy } from './lazy.ts'
import { termOf, termSet, wordsOf } from './lexicon.ts'
import { positionOf, type Position, type Topic } from './positions.ts'
import type { Reading } from './reading.ts'
import { isLight, termsOf } from './terms.ts'
import { isContent, type Token } from './tokens.ts'
import { ABOUT_VERSIONS, MEASURES, QUANTITIES, VERSIONED } from './words/quantities.ts'

const measures = termSet(MEASURES)
const aboutVersions = termSet(ABOUT_VERSIONS)
const versioned = lazy(() => new Map(wordsOf(VERSIONED).map((entry) => [entry.slice(0, -2), Number(entry.slice(-1))])))
const quantities = lazy(() =>
  QUANTITIES.map(({ topic, cues, units, about = '', implies = '', bound, single }) => ({
    topic,
    own: new Set(wordsOf(`${cues.replaceAll('+', ' ')} ${units} ${about}`).map(termOf)),
    implies: wordsOf(implies),
    cues: wordsOf(cues).map((cue) => cue.split('+').map(termOf)),
    units: wordsOf(units).map(termOf),
    bound,
    single,
  })),
)

/** The one number that a clause sets, as a version, a quantity that we know, or one named by all its other words. */
export function quantityOf(reading: Reading, clause: Clause): Position | undefined {
  const isNumber = ({ kind }: Token): boolean => kind === 'number'
  if (!clause.words.some(isNumber) && !clause.when.some(isNumber)) return undefined
  const words = [...reading.label.filter(isContent), ...clause.when, ...clause.words]
  const numbers = words.filter(isNumber)
  const [number] = numbers
  if (!number || numbers.length > 1 || clause.rejected) return undefined
  const at = words.indexOf(number)
  const unit = words[at + 1]?.term
  const stated = boundOf(clause)
  const set = (topic: Topic, answer: string, bound: Position['bound']): Position | undefined => {
    const isOwn = (token: Token): boolean => token === number || topic.own.has(token.term)
    const position = positionOf(reading, clause, topic, isOwn)
    return position && { ...position, answers: [answer], bound }
  }

  const owner = words.slice(0, at).findLast((token) => !aboutVersions().has(token.term) && !isLight(token))
  const name = owner?.term ?? ''
  const parts = versioned().get(name)
  if (owner && parts !== undefined && !measures().has(unit ?? '')) {
    const version = number.term.split('.').slice(0, parts)
    if (clause.negative || clause.marks.has('from') || version.length < parts) return undefined
    const topic = { topic: `${name} version`, own: new Set([owner.term, ...aboutVersions()]), implies: [] }
    return set(topic, version.join('.'), stated ?? 'exact')
  }

  const has = (term: string): boolean => words.some((token) => token.term === term)
  const known = quantities().find(
    ({ cues, units }) =>
      cues.some((cue) => cue.every(has)) &&
      (unit === undefined ? units[0] === 'character' || units[0] === 'space' : units.includes(unit)),
  )
  const topic = known?.single ? { ...known, own: new Set(words.map(({ term }) => term)) } : known
  const familiar = known && topic && (stated || !clause.negative) && set(topic, number.term, known.bound)
  if (familiar) return known.single ? { ...familiar, about: [], section: [] } : familiar

  const terms = termsOf(words.filter((token) => token !== number))
  const isSetting = stated !== undefined || (measures().has(unit ?? '') && clause.mood !== 'fragment') || has('port')
  if (!isSetting || terms.length < 2) return undefined
  const position = set(
    { topic: 'number', own: new Set(), implies: [], perSubject: true },
    number.term,
    stated ?? 'exact',
  )
  return position && { ...position, topic: `number ${terms.sort().join(' ')}` }
}

function boundOf({ marks, negative }: Clause): 'most' | 'least' | undefined {
  if (marks.has('most') === marks.has('least')) return undefined
  return marks.has('most') === negative ? 'least' : 'most'
}
