import type { Document, Passage, Statement } from '../../markdown/document.ts'
import { endsInColon } from '../../markdown/sentences.ts'
import { getOrInsert } from '../../util/collections.ts'
import { exemption, type Exception } from '../exception.ts'
import { isContent, tokenize, type Token } from '../tokenize/tokens.ts'
import { parseClauses } from './clause-parser.ts'
import type { Clause } from './clause.ts'
import { asProhibition } from './consent.ts'
import { sectionContexts, type SectionContext } from './context.ts'
import { NOT_MEANT } from './examples.ts'
import { isModal, isNegator, readPolarity, withPolarity, type Polarity } from './negation.ts'

/** A statement as we understand it in its place. Every analysis of prose starts from this. */
export interface ParsedSentence {
  /** Of the statement in its document. */
  index: number
  statement: Statement
  passage: Passage
  opensPassage: boolean
  /** It ends in a colon, so what follows completes it. */
  leadsIn: boolean
  /** All of it is the text of a link. */
  isLink: boolean
  context: SectionContext
  /** What stands before the colon of "Naming: use camelCase", with the colon. */
  label: Token[]
  labelRefusedBy?: string
  /** The rest. */
  tokens: Token[]
  /** With the polarity that the context gives them. */
  clauses: Clause[]
  /** Why it has no clauses (see examples.ts). */
  exemptedBy?: string
}

const MAX_LABEL_LENGTH = 6
const MAX_CELLS = 6
/** No rule is this long, and the work on a statement stays bounded. */
const MAX_STATEMENT_LENGTH = 600

const tokenizeStatement = (text: string): Token[] =>
  tokenize(text.replace(/^\[[ xX]\] /, '').slice(0, MAX_STATEMENT_LENGTH))

const parsed = new WeakMap<Document, ParsedSentence[]>()

/** One for each statement. The prose rules share one parse of a document. */
export const sentencesOf = (document: Document): ParsedSentence[] =>
  getOrInsert(parsed, document, () => parseSentences(document))

function parseSentences(document: Document): ParsedSentence[] {
  const { statements, passages, links } = document
  const contexts = sectionContexts(document)
  const linkTexts = new Set(links.map(({ text }) => text))
  return statements.flatMap((statement, index) => {
    const [passage, context] = [passages[statement.passage], contexts[statement.passage]]
    if (!passage || !context) return []
    const tokens = tokenizeStatement(statement.text)
    const sentence: ParsedSentence = {
      index,
      statement,
      passage,
      opensPassage: statements[index - 1]?.passage !== statement.passage,
      leadsIn: endsInColon(statement.text),
      isLink: linkTexts.has(statement.text),
      context,
      ...(passage.kind === 'row' ? { label: [] } : takeLabel(tokens)),
      tokens,
      clauses: [],
    }
    return Object.assign(sentence, exemption(NOT_MEANT, sentence) ?? { clauses: parse(sentence).map(asProhibition) })
  })
}

function parse({ passage, label, tokens, opensPassage, context }: ParsedSentence): Clause[] {
  if (passage.kind === 'row') return rowClauses(passage)
  const inherited = opensPassage && passage.kind === 'item' ? context.polarity : 'plain'
  return withPolarity(parseClauses(tokens), ownPolarity(label, tokens) ?? inherited)
}

/** What stands before a colon and is no label. */
export const NO_LABEL: Exception<Token[]>[] = [
  {
    id: 'too-long-for-a-label',
    applies: (words) => words.length > MAX_LABEL_LENGTH,
    example: 'Sign the release tag with the harbour key: it proves the build.',
  },
  {
    id: 'clause-before-a-colon',
    applies: (words) =>
      words.some(
        ({ kind }, at) => ['if', 'time', 'be'].includes(kind) || (kind === 'must' && at > 0 && at < words.length - 1),
      ),
    example: 'If it fails: sign the tag.',
  },
  {
    id: 'ban-before-a-colon',
    applies: (words) => readPolarity(words) === 'doubtful',
    example: 'Never guess: ask.',
  },
]

/** Takes the label off the front of the tokens. */
function takeLabel(tokens: Token[]): Pick<ParsedSentence, 'label' | 'labelRefusedBy'> {
  const colon = tokens.findIndex(({ kind }) => kind === 'colon')
  if (colon < 1 || colon === tokens.length - 1) return { label: [] }
  const refused = exemption(NO_LABEL, tokens.slice(0, colon))
  return refused ? { label: [], labelRefusedBy: refused.exemptedBy } : { label: tokens.splice(0, colon + 1) }
}

function ownPolarity(label: readonly Token[], tokens: readonly Token[]): Polarity | undefined {
  const mark = (label[0] ?? tokens[0])?.kind
  if (mark === 'cross') return 'forbidden'
  if (mark === 'tick') return 'ordered'
  const polarity = readPolarity(label)
  return polarity === 'plain' ? undefined : polarity
}

/** A column headed "Don't" forbids its cells. A cell after the first is a value, unless it says "must". */
function rowClauses({ cells = [], header = [] }: Passage): Clause[] {
  return cells.slice(0, MAX_CELLS).flatMap((cell, column) => {
    const tokens = tokenizeStatement(cell)
    const polarity =
      (column === 0 && ownPolarity([], tokens)) || readPolarity(tokenize(header[column]?.slice(0, 80) ?? ''))
    const clauses = withPolarity(parseClauses(tokens), polarity)
    const isRule =
      polarity !== 'plain' ||
      tokens.some(isModal) ||
      (column === 0 && (tokens.some(isNegator) || tokens.filter(isContent).length > 3))
    if (!isRule) for (const clause of clauses) clause.mood = 'fragment'
    return clauses
  })
}

export const isInstruction = ({ clauses }: ParsedSentence): boolean => clauses.some(({ mood }) => mood === 'order')
