// Reports for people show few notes, so that the errors and warnings get read.
import type { Finding } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { count } from '../util/wording.ts'
import { byRule, worstFirst } from './finding-parts.ts'

const MAX_NOTES = 5
/** A rule's further notes wait until the other rules have had a turn. */
const PER_TURN = 2

export interface NoteOptions {
  /** Show every note, and not only the first five. */
  allNotes?: boolean
}

/** Those with a fix come first, since they rest on proof; then the order of the rules decides. */
function mostUsefulFirst(notes: readonly Finding[]): Finding[] {
  const fixableFirst = notes.toSorted((a, b) => Number(!a.fixable) - Number(!b.fixable))
  const turns = new Map(
    byRule(fixableFirst).flatMap((ofRule) =>
      ofRule.map((note, index) => [note, Math.floor(index / PER_TURN)] as const),
    ),
  )
  return fixableFirst.sort((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0))
}

/** The findings to print, in order, and a line that counts the notes left out. */
export function limitNotes(result: LintResult, { allNotes }: NoteOptions): { shown: Finding[]; rest: string[] } {
  const findings = worstFirst(result)
  const notes = mostUsefulFirst(findings.filter(({ severity }) => severity === 'note'))
  const hidden = allNotes ? 0 : Math.max(0, notes.length - MAX_NOTES)
  return {
    shown: [...findings.filter(({ severity }) => severity !== 'note'), ...notes.slice(0, notes.length - hidden)],
    rest: hidden > 0 ? [`${count(hidden, 'more note')}; --notes shows all.`] : [],
  }
}
