import { dig, isRecord } from '../../text/collections.ts'
import type { Place } from '../../text/position.ts'
import { expandGlob, isGlob } from '../../tree/glob.ts'
import { child, folderOf, isOutside, nameOf, relativeTo } from '../../tree/paths.ts'
import type { Scope } from '../context.ts'
import { scopeOf, type Details, type Session } from '../session.ts'
import { pathsAt, readSettings, reportIgnored, type Settings } from '../settings.ts'

const MOST_REFERENCES = 1000
const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc']

/** One item of an `instructions` list. */
export interface Entry {
  text: string
  at: Place
  config: string
  scope: Scope
}

export const isUrl = (text: string): boolean => /^https?:\/\//.test(text)

export function personalFolder(session: Session): string | undefined {
  const base = session.personal('.config', 'XDG_CONFIG_HOME')
  if (base === undefined) return undefined
  const moved = session.world.env.OPENCODE_CONFIG_DIR
  return moved ? session.tree.resolve(session.cwd, moved) : child(base, 'opencode')
}

/** The nearest folder with one of `markers` or a real git repository: a `.git` folder without a HEAD is none. */
export function projectRoot(session: Session, markers: readonly string[] = []): string | undefined {
  const { tree } = session
  const isReal = (folder: string): boolean =>
    !tree.isFolder(child(folder, '.git')) || tree.has(child(folder, '.git/HEAD'))
  return session
    .upFrom(session.cwd)
    .find((folder) => session.nearestWith(isReal(folder) ? ['.git', ...markers] : markers, folder) === folder)
}

export const isSet = (value: string | undefined): boolean => value === '1' || value?.toLowerCase() === 'true'

/** The entries of the configs in `folders`, in order and each once. */
export function entriesIn(session: Session, folders: readonly string[]): Entry[] {
  const entries = new Map<string, Entry>()
  for (const path of folders.flatMap((folder) => CONFIG_NAMES.map((name) => child(folder, name)))) {
    const settings = readSettings(session, path, 'JSONC')
    if (!settings) continue
    checkReferences(session, settings)
    const { instructions = [] } = settings.value
    if (!Array.isArray(instructions)) {
      reportIgnored(session, settings.placeOf('instructions'), 'instructions', 'it is not a list', 'put it in [ ]')
      continue
    }
    const scope = scopeOf(folderOf(path).replace(/(?:^|\/)\.opencode$/, ''))
    for (const { text, at } of pathsAt(session, settings, 'instructions')) {
      if (!entries.has(text)) entries.set(text, { text, at, config: path, scope })
    }
  }
  return [...entries.values()]
}

export const entryDetails = (entry: Entry): Details => ({
  reason: `"${entry.text}" in ${entry.config}`,
  scope: entry.scope,
  via: 'entry',
  broughtBy: entry.at,
})

/** The files that a path or glob names, level by level. An entry that names none is reported. */
export function resolveEntry(session: Session, entry: Entry, levels: readonly string[]): string[] {
  const { tree } = session
  const text = entry.text.replace(/\{env:(\w+)\}/g, (_, name: string) => session.world.env[name] ?? '')
  const inHome = text.startsWith('~/')
  if ((inHome || isOutside(text)) && session.world.home === undefined) {
    session.skip({ path: text, reason: 'outside the repository; --home reads it' })
    return []
  }
  const bases = inHome ? [session.world.home ?? ''] : isOutside(text) ? [''] : levels
  const pattern = inHome ? text.slice(2) : text
  const found = text.startsWith('!') ? [] : bases.flatMap((base) => expandGlob(tree, base, pattern))
  if (found.length === 0) {
    session.skip({ path: text, reason: `listed in ${entry.config}, but it matches no file` })
    explainDeadEntry(session, entry, pattern, bases)
  }
  return found
}

export function sendUrl(session: Session, entry: Entry): void {
  const fetched = session.world.remote.get(entry.text)
  if (typeof fetched === 'object') session.send(entry.text, fetched, entryDetails(entry))
  else session.skip({ path: entry.text, reason: fetched ?? 'a URL; --fetch reads it' })
  if (typeof fetched === 'string') reportDead(session, entry, fetched, 'correct the address, or remove the entry')
}

function reportDead(session: Session, { text, at }: Pick<Entry, 'text' | 'at'>, why: string, help: string): void {
  const describe = (tools: string): string => `"${text}" in ${at.path} gives ${tools} nothing: ${why}`
  session.report({ kind: 'entry', at, fault: why, describe, help })
}

function explainDeadEntry(session: Session, entry: Entry, pattern: string, bases: readonly string[]): void {
  const { tree } = session
  const dead = (why: string, help: string): void => reportDead(session, entry, why, help)
  // A user's own entry is meant for whichever project has such a file, and a variable may expand to anything.
  if (isOutside(entry.config) || /\{(?:env|file):/.test(entry.text)) return
  if (pattern.startsWith('!')) return dead('an entry cannot exclude files', 'narrow the other entries instead')
  const paths = bases.map((base) => tree.resolve(base, pattern))
  if (paths.some((path) => tree.isFolder(path))) {
    return dead('it is a folder', `write "${pattern.replace(/\/$/, '')}/*.md"`)
  }
  const configFolder = folderOf(entry.config)
  if (nameOf(configFolder) === '.opencode' && expandGlob(tree, configFolder, pattern).length > 0) {
    const meant = relativeTo(folderOf(configFolder), tree.resolve(configFolder, pattern))
    return dead('entries start at the project, not at the config file', `write "${meant}"`)
  }
  if (session.world.home === undefined && paths.some((path) => tree.isBeyondSight(path))) return
  const namesakes = isGlob(pattern) ? [] : tree.files.filter((path) => nameOf(path) === nameOf(pattern))
  // Entries also resolve from the start folder, so each package may bring its own file.
  const isPerPackage = (path: string): boolean =>
    path.endsWith(`/${pattern}`) && tree.isFile(`${path.slice(0, -pattern.length)}AGENTS.md`)
  if (namesakes.some(isPerPackage)) return
  const help = namesakes.length === 1 ? `did you mean "${namesakes[0]}"?` : 'correct the path, or remove the entry'
  dead(isGlob(pattern) ? 'it matches no file' : 'there is no such file', help)
}

function checkReferences(session: Session, settings: Settings): void {
  const { tree } = session
  const { references } = settings.value
  for (const [name, value] of Object.entries(isRecord(references) ? references : {}).slice(0, MOST_REFERENCES)) {
    const text = typeof value === 'string' ? value : dig(value, 'path')
    if (typeof text !== 'string' || text.startsWith('~') || text.includes('{')) continue
    const reference = { text, at: settings.placeOf('references', name) }
    const path = tree.resolve(folderOf(settings.path), text)
    if (typeof value === 'string' && !/^[./]/.test(text)) {
      const why = 'a value that does not start with ., / or ~ is taken for a git repository (reported, not recorded)'
      if (tree.has(path)) reportDead(session, reference, why, `write "./${text}"`)
    } else if (!tree.has(path) && !tree.isBeyondSight(path) && !tree.isIgnored(path, true)) {
      reportDead(session, reference, `${path} does not exist`, 'correct the path, which starts at the config file')
    }
  }
}
