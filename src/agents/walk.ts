import type { ScopedRules } from './scoped-rules.ts'
import { afterReadIn, folderScope, type Details, type Session } from './session.ts'

type Visit = (folder: string, details: Details) => void

/** Visits each folder from `root` down to the start folder. */
export function visitAtStart(session: Session, root: string, visit: Visit): void {
  for (const folder of session.upFrom(session.cwd, root).reverse()) {
    visit(folder, { reason: 'at or above the start folder', scope: folderScope(folder) })
  }
}

/** For each read, visits the new folders on the way down to it, then sends the rules that it matches. */
export function visitOnReads(session: Session, scoped: ScopedRules, visit: Visit): void {
  for (const read of session.reads()) {
    for (const folder of session.enter(read.folder)) visit(folder, afterReadIn(folder))
    scoped.sendMatching(read.path)
  }
}
