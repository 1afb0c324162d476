import { NONE, type Passage } from '../markdown/document.ts'
import type { Place } from '../text/position.ts'
import type { InFile } from './matching.ts'

/** `item` is an index into the file's statements. */
export type StatementRef = InFile<number>

const NOWHERE = { start: 0, end: 0, text: '', passage: NONE }

const statementOf = ({ file, item }: StatementRef) => file.document.statements[item] ?? NOWHERE

export const placeOf = (ref: StatementRef): Place => ref.file.source.place(statementOf(ref))

export const textOf = (ref: StatementRef): string => statementOf(ref).text

export const passageOf = (ref: StatementRef): Passage | undefined =>
  ref.file.document.passages[statementOf(ref).passage]
