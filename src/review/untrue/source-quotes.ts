// The checks on the evidence of a claim: lines of a tracked file, or a fact.
import * as v from 'valibot'
import type { Place } from '../../text/position.ts'
import { floorIndex } from '../../text/position.ts'
import { extensionOf, folderOf, nameOf } from '../../tree/paths.ts'
import { quote } from '../../util/wording.ts'
import { misquote } from '../citations.ts'
import type { Codebase } from '../evidence/codebase.ts'
import { computeFact, isFactId } from '../evidence/facts.ts'
import { Quotation } from '../quotes.ts'
import { digest } from '../../util/digest.ts'

/** Once stored, `hash` is that of the fact, or of the whole lines and how often the file has them. */
export const EvidenceQuotation = v.object({ ...Quotation.entries, hash: v.optional(v.string()) })
export type EvidenceQuotation = v.InferOutput<typeof EvidenceQuotation>

export interface CitedEvidence {
  stored: EvidenceQuotation
  /** A fact has no place. */
  at?: Place
}

const MAX_STORED_QUOTE = 300

/** In code every sign counts. Only spacing does not, nor the forms that we sent in place of `@`, `$` and a long line's end. */
const squeeze = (text: string): string => text.normalize('NFKC').replace(/\s+/g, '')

const wanted = (text: string): string => squeeze(text.replace(/^\d+\| /gm, '').replace(/…$/, ''))

/** The runs of lines that hold `text`, as the numbers of their first and last. */
function runsWith(lines: readonly string[], text: string): [number, number][] {
  const starts: number[] = []
  let joined = ''
  for (const line of lines) {
    starts.push(joined.length)
    joined += squeeze(line)
  }
  const runs: [number, number][] = []
  for (let at = text === '' ? -1 : joined.indexOf(text); at !== -1; at = joined.indexOf(text, at + text.length))
    runs.push([floorIndex(starts, at) + 1, floorIndex(starts, at + text.length - 1) + 1])
  return runs
}

/** Each place of `text` in the file, widened to whole lines, so that `= 8` lapses when it becomes `= 80`. */
function placesOf(codebase: Codebase, path: string, text: string): Required<CitedEvidence>[] {
  const lines = codebase.lines(path)
  const runs = runsWith(lines, wanted(text)).map(([line, endLine]) => {
    const whole = lines.slice(line - 1, endLine)
    return { line, endLine, whole, squeezed: squeeze(whole.join('')) }
  })
  const copies = new Map<string, number>()
  for (const { squeezed } of runs) copies.set(squeezed, (copies.get(squeezed) ?? 0) + 1)
  return runs.map(({ line, endLine, whole, squeezed }) => {
    const column = (whole[0]?.search(/\S/) ?? 0) + 1
    const flat = whole.join(' ').replace(/\s+/g, ' ').trim()
    // With the count, an entry cannot jump to a twin of a line that changed.
    const hash = digest(`${copies.get(squeezed)} ${squeezed}`).slice(0, 12)
    return {
      stored: { path, line, quote: flat.length > MAX_STORED_QUOTE ? text.slice(0, MAX_STORED_QUOTE) : flat, hash },
      at: { path, line, column, endLine, endColumn: (whole.at(-1)?.trimEnd().length ?? 0) + 1 },
    }
  })
}

function citeFact(codebase: Codebase, side: Quotation): CitedEvidence | string {
  const fact = computeFact(codebase, side.path)
  const words = wanted(side.quote)
  if (!fact || words === '' || !squeeze(`${fact.id} | ${fact.text}`).includes(words))
    return `${quote(side.quote, 60)} is not what ${quote(side.path)} gives`
  const text = fact.text.length > MAX_STORED_QUOTE ? side.quote.slice(0, MAX_STORED_QUOTE) : fact.text
  return { stored: { path: fact.id, line: 1, quote: text, hash: fact.hash } }
}

/** The evidence that a claim quotes, or why there is none. */
export function citeEvidence(codebase: Codebase, side: Quotation): CitedEvidence | string {
  if (isFactId(side.path)) return citeFact(codebase, side)
  const resolved = codebase.tree.resolve('', side.path)
  const path = codebase.tree.realPath(resolved) ?? resolved
  const withheld = codebase.whyWithheld(path)
  if (withheld !== undefined) return `${quote(side.path)} ${withheld}`
  const places = placesOf(codebase, path, side.quote)
  return places.find(({ at }) => at.line <= side.line && side.line <= at.endLine) ?? misquote(side, places[0]?.at.line)
}

/** Where stored evidence stands today. A file that is gone may have moved or been renamed, but not both. */
export function followEvidence(codebase: Codebase, stored: EvidenceQuotation): CitedEvidence | undefined {
  const { tree } = codebase
  const { path, line, hash } = stored
  if (isFactId(path)) return hash !== undefined && computeFact(codebase, path)?.hash === hash ? { stored } : undefined
  const placesIn = (each: string): Required<CitedEvidence>[] =>
    placesOf(codebase, each, stored.quote).filter((place) => place.stored.hash === hash)
  if (tree.isFile(path))
    return placesIn(path).sort((a, b) => Math.abs(a.at.line - line) - Math.abs(b.at.line - line))[0]
  const siblings = tree
    .filesIn(folderOf(path))
    .filter((each) => folderOf(each) === folderOf(path) && extensionOf(each) === extensionOf(path))
  const moved = [...tree.filesNamed(new Set([nameOf(path)])), ...siblings].flatMap((each) => placesIn(each).slice(0, 1))
  return moved.length === 1 ? moved[0] : undefined
}
