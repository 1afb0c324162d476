import { distance } from 'fastest-levenshtein'
import { dig, isRecord, stringsOf } from '../../text/collections.ts'
import { child } from '../../tree/paths.ts'
import type { Session } from '../session.ts'
import { readSettings, reportIgnored, type Settings } from '../settings.ts'

const [BUDGET, FALLBACKS, MARKERS] = ['project_doc_max_bytes', 'project_doc_fallback_filenames', 'project_root_markers']
const KEYS = [BUDGET, FALLBACKS, MARKERS]
const DEFAULT_BUDGET = 32_768

export interface CodexConfig {
  /** From the project's root down to the start folder; none where the user distrusts the project. */
  folders: string[]
  budget: number
  fallbackNames: string[]
}

const isPlainName = (name: string): boolean => !/[/\\]|^\.{0,2}$/.test(name)
export const plainNames = (list: unknown): string[] =>
  stringsOf(list)
    .map((name) => name.trim())
    .filter(isPlainName)
const isBudget = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0

export function codexConfig(session: Session, home: string | undefined): CodexConfig {
  const { tree, cwd } = session
  const user = home === undefined ? undefined : readSettings(session, child(home, 'config.toml'), 'TOML')
  const markers = Array.isArray(user?.value[MARKERS]) ? stringsOf(user.value[MARKERS]) : ['.git']
  const root = session.nearestWith(markers) ?? cwd
  const folders = session.upFrom(cwd, root).reverse()
  const trustOf = (folder: string): unknown =>
    home === undefined ? 'trusted' : dig(user?.value, 'projects', tree.absolute(folder), 'trust_level')
  const trustIn = (folder: string): unknown =>
    trustOf(folder) ?? trustOf(root) ?? trustOf(session.nearestWith(['.git']) ?? root)
  const layers = user ? [user] : []
  for (const folder of folders) {
    const path = child(folder, '.codex/config.toml')
    if (path === user?.path || !tree.isFile(path)) continue
    const trust = trustIn(folder)
    const settings = trust === 'trusted' ? readSettings(session, path, 'TOML') : undefined
    if (settings) layers.push(settings)
    else if (trust !== 'trusted') session.skip({ path, reason: "the user's config does not trust this project" })
  }
  for (const layer of layers) checkLayer(session, layer, layer === user)
  const budget = layers.map((layer) => layer.value[BUDGET]).findLast(isBudget)
  const fallbacks: unknown = layers.map((layer) => layer.value[FALLBACKS]).findLast(Array.isArray)
  return {
    folders: trustIn(cwd) === 'untrusted' ? [] : folders,
    budget: budget ?? session.world.budgets.codex ?? DEFAULT_BUDGET,
    fallbackNames: plainNames(fallbacks),
  }
}

function checkLayer(session: Session, settings: Settings, isUser: boolean): void {
  const { value, path } = settings
  const ignored = (key: string, why: string, help: string): void =>
    reportIgnored(session, settings.placeOf(key), key, why, help)
  if (!isUser && MARKERS in value) {
    ignored(MARKERS, 'it is read from the user config only', 'move it to ~/.codex/config.toml, or remove it')
  }
  const paths = stringsOf(value[FALLBACKS]).filter((name) => !isPlainName(name))
  if (paths.length > 0) {
    const help = 'list bare file names, or make AGENTS.md a link to that file'
    reportIgnored(session, settings.placeOf(FALLBACKS), `"${paths[0]}"`, 'a fallback must be a name, not a path', help)
  }
  for (const key of Object.keys(value)) {
    const meant = KEYS.find((known) => key.length < 40 && distance(key.toLowerCase(), known) <= 4)
    if (meant && meant !== key) ignored(key, 'there is no such key', `write ${meant}`)
  }
  for (const [table, key] of keysInTables(value, [])) {
    ignored(key, `it stands below [${table}] and so belongs to that table`, 'move it above the first [table] header')
  }
  const wrong = [
    BUDGET in value && !isBudget(value[BUDGET]) && typeof value[BUDGET] !== 'bigint' && [BUDGET, 'a whole number'],
    FALLBACKS in value && !Array.isArray(value[FALLBACKS]) && [FALLBACKS, 'a list of names'],
  ]
  for (const [key = '', type] of wrong.filter((pair) => pair !== false)) {
    session.report({
      kind: 'unreadable',
      at: settings.placeOf(key),
      fault: key,
      describe: (tools) => `${path} cannot be read by ${tools}: ${key} is not ${type}`,
      help: `write ${type}; a wrong type stops the tool from starting`,
    })
  }
}

/** Profiles are layers of their own, so a key may belong there. */
function keysInTables(table: Record<string, unknown>, names: readonly string[]): [table: string, key: string][] {
  return Object.entries(table).flatMap(([name, value]): [string, string][] => {
    if (names.length > 0 && KEYS.includes(name)) return [[names.join('.'), name]]
    return isRecord(value) && name !== 'profiles' && names.length < 4 ? keysInTables(value, [...names, name]) : []
  })
}
