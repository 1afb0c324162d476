import type { Analysis, InstructionFile, Repository } from '../engine/repository.ts'
import type { Document } from '../markdown/document.ts'
import { simplified } from './chinese.ts'
import { groupsOf, isTime } from './clause.ts'
import { asProhibition } from './consent.ts'
import { lazy } from './lazy.ts'
import { wordsOf } from './lexicon.ts'
import { matchAcross, matchWithin, type Held, type Matcher } from './matching.ts'
import { opposeOrders, opposePositions, type Distance } from './opposition.ts'
import { orderOf, type Order } from './orders.ts'
import { choicesOf, type Position } from './positions.ts'
import { quantityOf } from './quantities.ts'
import { readingsOf, type Reading } from './reading.ts'
import { HISTORICAL, LOCAL } from './words/grammar.ts'

/** Two statements that cannot both be obeyed. Each item is an index into its file's statements. */
export interface Contradiction {
  /** In the broader file, or earlier in the same one. */
  first: Held<number>
  second: Held<number>
  /** How they disagree. */
  issue: string
  /** The choice or quantity, with its subject. Empty for an order and a prohibition. */
  topic: string
}

type Stand = Position | Order

interface Stands {
  stands: Stand[]
  /** Statements that say that they hold for their own folder. */
  local: number[]
  clashes: [first: number, second: number, issue: string, topic: string][]
}

const MOST_OPPONENTS = 3
const historical = lazy(() => new Set(wordsOf(HISTORICAL)))
const isPosition = (stand: Stand): stand is Position => 'topic' in stand
/** The longest term tends to be the rarest. */
const anchorOf = ({ terms }: Order): string => terms.reduce((best, term) => (term.length > best.length ? term : best))

const MATCHER: Matcher<Stand> = {
  keys: (stand) => (isPosition(stand) ? [`=${stand.topic}`] : stand.negative ? [`!${anchorOf(stand)}`] : stand.terms),
  probes(stand, filed) {
    if (isPosition(stand)) return [`=${stand.topic}`]
    if (stand.negative) return [stand.terms.reduce((best, term) => (filed(term) < filed(best) ? term : best))]
    const sequence = stand.when?.some(isTime) ? stand.when.slice(0, 3) : []
    return [...stand.terms.map((term) => `!${term}`), ...(stand.over ?? []), ...sequence]
  },
}

function oppose(a: Stand, b: Stand, distance: Distance): Pick<Contradiction, 'issue' | 'topic'> | undefined {
  if (isPosition(a)) {
    const issue = isPosition(b) && opposePositions(a, b, distance)
    return issue ? { issue: `they disagree on ${issue}`, topic: [a.topic, ...a.about].join(' ') } : undefined
  }
  const issue = !isPosition(b) && opposeOrders(a, b, distance)
  return issue ? { issue, topic: '' } : undefined
}

function standsOf(reading: Reading): Stand[] {
  const { clauses, tokens, label, passage, statement } = reading
  if (label.some(({ word }) => /^(?:exceptions?|例外)$/.test(word))) return []
  if (/[:：]$/.test(statement.text) && (passage.followedBy !== 'code' || clauses.some(({ negative }) => negative)))
    return []
  const stands: Stand[] = []
  for (const group of groupsOf(clauses.map(asProhibition))) {
    const [clause] = group
    if (!clause || clause.doubtful) continue
    if (clause.mood !== 'order' && (passage.kind === 'row' || tokens.some(({ word }) => historical().has(word))))
      continue
    const order = orderOf(reading, group)
    if (order && !(clause.marks.has('may') && !clause.negative)) stands.push(order)
    if (
      clause.unless.length > 0 ||
      clause.marks.has('unless') ||
      clause.marks.has('needless') ||
      clause.without.length > 0
    )
      continue
    const quantity = quantityOf(reading, clause)
    if (quantity) stands.push(quantity)
    for (const each of group) stands.push(...choicesOf(reading, each, each === clause ? undefined : clause))
  }
  return stands
}

/** A note that "these rules override the root" speaks for its whole section. */
function localStatements({ statements, passages, headings }: Document): number[] {
  const isLocal = (text: string): boolean =>
    LOCAL.test(text) || (/[\u4e00-\u9fff]/.test(text) && LOCAL.test(simplified(text)))
  const sections = new Set(headings.flatMap(({ text }, index) => (isLocal(text) ? [index] : [])))
  for (const { text, kind, heading } of passages) if (kind === 'paragraph' && isLocal(text)) sections.add(heading)
  return statements.flatMap(({ passage }, index) => {
    const { heading, kind, text } = passages[passage] ?? { heading: -1, kind: 'paragraph', text: '' }
    const opensPassage = statements[index - 1]?.passage !== passage
    return sections.has(heading) || (kind !== 'paragraph' && (opensPassage || text.length < 1000) && isLocal(text))
      ? [index]
      : []
  })
}

const stands: Analysis<Stands> = {
  name: 'stands',
  run(document) {
    const { statements, passages } = document
    const all = readingsOf(document).flatMap(standsOf)
    const clashes: Stands['clashes'] = []
    const passageOf = ({ statement }: Stand): number => statements[statement]?.passage ?? -1
    matchWithin(all, MATCHER, (stand, earlier) => {
      const passage = passages[passageOf(stand)]
      for (const other of earlier) {
        if (passageOf(other) === passageOf(stand) || passageOf(other) === passage?.parent) continue
        if (passage?.kind === 'row' && passages[passageOf(other)]?.kind === 'row') continue
        const isNear = passages[passageOf(other)]?.heading === passage?.heading
        const found = oppose(other, stand, isNear ? 'section' : 'folder')
        if (found) return void clashes.push([other.statement, stand.statement, found.issue, found.topic])
      }
    })
    return { stands: all, local: all.length > 0 ? localStatements(document) : [], clashes }
  },
}

/** Each pair once, and a few at most for one statement. */
export function findContradictions(repository: Repository): Contradiction[] {
  const found = new Map<string, Contradiction>()
  const add = (contradiction: Contradiction): void => {
    const key = [contradiction.first, contradiction.second].map(({ file, item }) => `${item} ${file.path}`).join('\n')
    if (!found.has(key)) found.set(key, contradiction)
  }
  const standsIn = (file: InstructionFile): Stands => repository.analyse(file, stands)
  matchAcross(
    repository,
    (file) => standsIn(file).stands,
    MATCHER,
    ({ file, item }, earlier) => {
      let room = MOST_OPPONENTS
      for (const other of earlier) {
        const isNested = other.file.scope.folder !== file.scope.folder
        const clash = oppose(other.item, item, isNested ? 'nested' : 'folder')
        if (!clash || !repository.overlaps(other.file, file)) continue
        if ((isNested || file.scope.globs) && standsIn(file).local.includes(item.statement)) continue
        add({
          ...clash,
          first: { file: other.file, item: other.item.statement },
          second: { file, item: item.statement },
        })
        if (--room === 0) return
      }
    },
  )
  for (const file of repository.files) {
    for (const [first, second, issue, topic] of standsIn(file).clashes) {
      add({ first: { file, item: first }, second: { file, item: second }, issue, topic })
    }
  }
  return [...found.values()]
}
