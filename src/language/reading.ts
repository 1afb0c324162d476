import type { Document, Passage, Statement } from '../markdown/document.ts'
import { remember } from '../text/collections.ts'
import { isNegator, type Clause } from './clause.ts'
import { clausesOf } from './clauses.ts'
import { settingsOf, stanceOf, type Setting } from './setting.ts'
import { isContent, tokenise, type Token } from './tokens.ts'

/** A statement as we understand it in its place. The analyses start from this; it is not cached on disk. */
export interface Reading {
  index: number
  statement: Statement
  passage: Passage
  opensPassage: boolean
  setting: Setting
  /** What stands before the colon of "Naming: use camelCase". */
  label: Token[]
  /** The rest. */
  tokens: Token[]
  /** With the polarity that the setting gives them. None for a question, a quotation or an example. */
  clauses: Clause[]
}

const LONGEST_LABEL = 6
/** No rule is this long, and the work on a statement stays bounded. */
const LONGEST_STATEMENT = 600
const EXAMPLE_LABEL =
  /^(?:examples?|bad|good|wrong|before|after|why|reason|rationale|problem|symptom|cause|示例|例子|例|反例|正例|原因|理由|现象|问题)$/

const readings = new WeakMap<Document, Reading[]>()

export const readingsOf = (document: Document): Reading[] => remember(readings, document, () => readAll(document))

function readAll(document: Document): Reading[] {
  const settings = settingsOf(document)
  return document.statements.flatMap((statement, index) => {
    const [passage, setting] = [document.passages[statement.passage], settings[statement.passage]]
    if (!passage || !setting) return []
    const opensPassage = document.statements[index - 1]?.passage !== statement.passage
    const all = tokenise(statement.text.slice(0, LONGEST_STATEMENT).replace(/^\[[ xX]\] /, ''))
    const labelEnd = passage.kind === 'row' ? 0 : labelLength(all)
    const [label, tokens] = [all.slice(0, labelEnd), all.slice(labelEnd)]
    const reading: Reading = { index, statement, passage, opensPassage, setting, label, tokens, clauses: [] }
    if (isExhibit(reading)) return [reading]
    if (passage.kind === 'row') reading.clauses = rowClauses(passage)
    else {
      const inherited = opensPassage && passage.kind === 'item' ? setting.stance : 'plain'
      reading.clauses = withStance(clausesOf(tokens), ownStance(label, tokens) ?? inherited)
    }
    return [reading]
  })
}

/** With its colon. A whole rule before a colon, as in "Never guess: ask", is no label. */
function labelLength(tokens: readonly Token[]): number {
  const colon = tokens.findIndex(({ kind }) => kind === 'colon')
  if (colon < 1 || colon > LONGEST_LABEL || colon === tokens.length - 1 || tokens[colon - 1]?.kind === 'number')
    return 0
  const label = tokens.slice(0, colon)
  const isClause = label.some(
    ({ kind, word }) => kind === 'if' || kind === 'time' || kind === 'open' || kind === 'be' || word === 'must',
  )
  return isClause || stanceOf(label) === 'doubtful' ? 0 : colon + 1
}

function isExhibit({ statement, passage, setting, label, tokens }: Reading): boolean {
  if (setting.exhibit || /[?？]$/.test(statement.text)) return true
  if (label.length === 2 && EXAMPLE_LABEL.test(label[0]?.word ?? '')) return true
  const first = tokens.find(({ kind }) => kind !== 'tick' && kind !== 'cross')
  // A block quote is often a call-out, but after a lead-in it quotes.
  return first?.kind === 'quote' || first?.kind === 'example' || (passage.quoted && setting.lead.length > 0)
}

function ownStance(label: readonly Token[], tokens: readonly Token[]): Setting['stance'] | undefined {
  const mark = (label[0] ?? tokens[0])?.kind
  if (mark === 'cross') return 'forbidden'
  if (mark === 'tick') return 'ordered'
  const stance = label.length > 0 ? stanceOf(label) : 'plain'
  return stance === 'plain' ? undefined : stance
}

/** A "Don't" heading turns its items round, but not one that says "always" or "A instead of B" itself. */
function withStance(clauses: Clause[], stance: Setting['stance']): Clause[] {
  const [first] = clauses
  if (!first || first.negative || stance === 'plain') return clauses
  const { marks } = first
  const standsAlone = marks.has('must') || marks.has('should') || marks.has('prefer') || marks.has('only')
  if (stance === 'ordered') {
    if (first.mood === 'fragment') first.mood = 'order'
  } else if (standsAlone || (marks.has('always') && first.mood === 'order')) return clauses
  else if (stance === 'doubtful' || clauses[1]?.negative) for (const clause of clauses) clause.doubtful = true
  else if (first.mood !== 'fact' || first.verb) {
    first.verb ??= first.words[0]?.verb && first.words[0]
    Object.assign(first, { negative: true, mood: 'order' })
  }
  return clauses
}

/** A column headed "Don't" forbids its cells. Two plain cells read as "label: value". */
function rowClauses({ cells = [], header = [] }: Passage): Clause[] {
  return cells.slice(0, LONGEST_LABEL).flatMap((cell, column) => {
    const tokens = tokenise(cell.slice(0, LONGEST_STATEMENT))
    const head = tokenise(header[column]?.slice(0, 80) ?? '')
    const stance = ownStance([], tokens) ?? stanceOf(head)
    const clauses = withStance(clausesOf(tokens), stance)
    const isRule = stance !== 'plain' || tokens.some(isNegator) || tokens.filter(isContent).length > 3
    if (!isRule) for (const clause of clauses) clause.mood = 'fragment'
    return clauses
  })
}
