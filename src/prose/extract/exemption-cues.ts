// The one place that says whether the words around a name make it an example, a placeholder or a thing of the past.
import type { Document } from '../../markdown/document.ts'
import type { Range } from '../../text/position.ts'
import { memoizeLast } from '../../util/collections.ts'
import { CUE_WORDS, PLACEHOLDERS, SYMBOL_PLACEHOLDERS, type Cue, type CuePosition } from '../lexicon/code.ts'
import { illustrates, showsExamples } from '../parse/examples.ts'
import { forbidsWhatFollows, rulesOut } from '../parse/negation.ts'
import { lastClauseOf } from '../tokenize/phrases.ts'
import { simplified } from '../tokenize/segment-chinese.ts'
import { tokenize, type Token } from '../tokenize/tokens.ts'
import { contextAt, lineAround, type MentionContext } from './mention-context.ts'

export type { Cue }
export const CUES = Object.keys(CUE_WORDS) as Cue[]

// Each name is asked about several cues in turn, and neighbours share what stands above them.
const textsByPosition = memoizeLast((context: MentionContext): [CuePosition, string][] => {
  const { before, after, introduction, heading } = context
  const texts: [CuePosition, string][] = [
    ['before', before],
    ['clause', lastClauseOf(before)],
    ['after', after],
    ['introduction', introduction],
    ['heading', heading],
  ]
  return texts.map(([position, text]) => [position, /[\u4e00-\u9fff]/.test(text) ? simplified(text) : text])
})
const tokensAbove = memoizeLast((lines: string) => lines.split('\n').map(tokenize))

export function hasCue(context: MentionContext, cue: Cue): boolean {
  const words = CUE_WORDS[cue]
  const isSaid = textsByPosition(context).some(([position, text]) =>
    [words[position], position === 'before' || position === 'after' ? words.sentence : []].some((patterns) =>
      patterns?.some((pattern) => pattern.test(text)),
    ),
  )
  if (isSaid) return true
  const above = (): Token[][] => tokensAbove(`${context.introduction}\n${context.heading}`)
  if (cue === 'example') return illustrates(tokenize(context.before)) || above().some(showsExamples)
  return cue === 'forbidden' && (rulesOut(tokenize(lastClauseOf(context.before))) ?? above().some(forbidsWhatFollows))
}

/** Stands for a name of the reader's choosing. */
export const isPlaceholder = (text: string, kind?: 'symbol'): boolean =>
  (kind ? SYMBOL_PLACEHOLDERS : PLACEHOLDERS).some((pattern) => pattern.test(text))

/** The text places it on a branch other than the usual one, whose files we do not read. */
export function isOnOtherBranch(document: Document, text: string, range: Range): boolean {
  const { start, end } = lineAround(text, range)
  return hasCue(contextAt(document, text, range), 'branch') && !/\b(?:main|master)\b/.test(text.slice(start, end))
}

/** The text bans the name, tells of its past or sets it against `newName`, so writing `newName` there would garble it. */
export function isAboutOldName(document: Document, text: string, range: Range, newName: string): boolean {
  const holds = ({ start, end }: Range): boolean => start <= range.start && range.start < end
  const { start, end } = document.codeBlocks.find(holds) ?? document.passages.find(holds) ?? lineAround(text, range)
  const rest = `${text.slice(start, range.start)} ${text.slice(range.end, end)}`
  const escaped = newName.replace(/\W/g, String.raw`\$&`)
  if (new RegExp(String.raw`(?<![\w-])${escaped}(?![\w-])`).test(rest)) return true
  const context = contextAt(document, text, range)
  return (['past', 'change', 'forbidden'] as const).some((cue) => hasCue(context, cue))
}
