import type { Place } from '../../../text/position.ts'
import { expandGlob } from '../../../tree/find-files.ts'
import { folderOf, isOutside } from '../../../tree/paths.ts'
import type { Scope } from '../../context.ts'
import { folderScope, type Details, type Session } from '../../session.ts'
import { pathsAt, readSettings, reportDead, reportIgnored } from '../../settings.ts'
import { checkReferences, explainDeadEntry } from './dead-entries.ts'

export const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc']

/** One item of an `instructions` list. */
export interface InstructionsEntry {
  text: string
  at: Place
  config: string
  scope: Scope
}

/** The entries of the configs in `folders`, in order and each once. */
export function entriesIn(session: Session, folders: readonly string[], names = CONFIG_NAMES): InstructionsEntry[] {
  const entries = new Map<string, InstructionsEntry>()
  for (const path of folders.flatMap((folder) => session.existing(folder, names))) {
    const settings = readSettings(session, path, 'JSONC')
    if (!settings) continue
    checkReferences(session, settings)
    const { instructions = [] } = settings.value
    if (!Array.isArray(instructions)) {
      reportIgnored(session, settings.placeOf('instructions'), 'instructions', 'it is not a list', 'put it in [ ]')
      continue
    }
    const scope = folderScope(folderOf(path).replace(/(?:^|\/)\.(?:opencode|kilo|kilocode)$/, ''))
    for (const { text, at } of pathsAt(session, settings, 'instructions')) {
      if (!entries.has(text)) entries.set(text, { text, at, config: path, scope })
    }
  }
  return [...entries.values()]
}

export const entryDetails = (entry: InstructionsEntry): Details => ({
  reason: `"${entry.text}" in ${entry.config}`,
  scope: entry.scope,
  via: 'entry',
  broughtBy: entry.at,
})

/** The files that a path or glob names, level by level. An entry that names none is reported. */
export function resolveEntry(session: Session, entry: InstructionsEntry, levels: readonly string[]): string[] {
  const { tree } = session
  const text = entry.text.replace(/\{env:(\w+)\}/g, (_, name: string) => session.environment.env[name] ?? '')
  const inHome = text.startsWith('~/')
  if ((inHome || isOutside(text)) && session.environment.home === undefined) {
    session.skip({ path: text, reason: 'outside the repository; --home reads it' })
    return []
  }
  // An absolute pattern ignores its base, so one base will do.
  const bases = inHome || isOutside(text) ? [session.environment.home ?? ''] : levels
  const pattern = inHome ? text.slice(2) : text
  const found = text.startsWith('!') ? [] : bases.flatMap((base) => expandGlob(tree, base, pattern))
  if (found.length === 0) {
    session.skip({ path: text, reason: `listed in ${entry.config}, but it matches no file` })
    explainDeadEntry(session, entry, pattern, bases)
  }
  return found
}

export function sendUrl(session: Session, entry: InstructionsEntry): void {
  const fetched = session.environment.remote.get(entry.text)
  if (typeof fetched === 'object') session.send(entry.text, fetched, entryDetails(entry))
  else session.skip({ path: entry.text, reason: fetched ?? 'a URL; --fetch reads it' })
  if (typeof fetched === 'string') reportDead(session, entry, fetched, 'correct the address, or remove the entry')
}
