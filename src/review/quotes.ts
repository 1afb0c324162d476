import * as v from 'valibot'
import type { InstructionFile } from '../repository/repository.ts'
import { floorIndex, type Place, type Range } from '../text/position.ts'
import { getOrInsert } from '../util/collections.ts'

export const Quotation = v.object({ path: v.string(), line: v.number(), quote: v.string() })
export type Quotation = v.InferOutput<typeof Quotation>
export const QUOTATION_EXAMPLE: Quotation = { path: '', line: 1, quote: '' }

/** The whole statements that a quote lies in. */
export interface Cited {
  file: InstructionFile
  at: Place
  range: Range
  text: string
}

/** A statement, or any other line, such as a heading or a line of code. */
interface Unit extends Range {
  text: string
}

/** The letters of all units in a row, and where each unit's start. */
interface Spelling {
  letters: string
  starts: number[]
}

/** Models drop markup, join wrapped lines and straighten quotation marks. */
const lettersOf = (text: string): string => text.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}]/gu, '')

export function unitsOf({ source, document }: InstructionFile): Unit[] {
  const covered = new Uint8Array(source.text.length)
  for (const { start, end } of document.statements) covered.fill(1, start, end)
  const lines = [...source.text.matchAll(/\S(?:.*\S)?/g)]
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length, text: line.normalize('NFC') }))
    .filter(({ start, end }) => !covered.subarray(start, end).includes(1))
  return [...document.statements, ...lines].sort((a, b) => a.start - b.start)
}

function spell(texts: readonly string[]): Spelling {
  const spelling: Spelling = { letters: '', starts: [] }
  for (const text of texts) {
    spelling.starts.push(spelling.letters.length)
    spelling.letters += lettersOf(text)
  }
  return spelling
}

const indexes = new WeakMap<InstructionFile, { units: Unit[]; spellings: Spelling[] }>()

/** A quote may be of the text as it reads, or as it is written, with its link targets and list markers. */
const indexOf = (file: InstructionFile): { units: Unit[]; spellings: Spelling[] } =>
  getOrInsert(indexes, file, () => {
    const units = unitsOf(file)
    const written = units.map(({ end }, index) => file.source.text.slice(units[index - 1]?.end, end))
    return { units, spellings: [spell(units.map(({ text }) => text)), spell(written)] }
  })

/** Each place where the file has the words of `quote`. */
export function findQuote(file: InstructionFile, quote: string): Cited[] {
  const { units, spellings } = indexOf(file)
  const wanted = lettersOf(quote)
  const found = new Map<string, Cited>()
  for (const { letters, starts } of wanted === '' ? [] : spellings) {
    for (let at = letters.indexOf(wanted); at !== -1; at = letters.indexOf(wanted, at + wanted.length)) {
      const run = units.slice(floorIndex(starts, at), floorIndex(starts, at + wanted.length - 1) + 1)
      const range = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 }
      const text = run.map((unit) => unit.text).join(' ')
      found.set(`${range.start} ${range.end}`, { file, at: file.source.place(range), range, text })
    }
  }
  return [...found.values()]
}
