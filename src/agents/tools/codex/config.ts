import { distance } from 'fastest-levenshtein'
import { dig, isRecord, stringsOf } from '../../../util/collections.ts'
import { child } from '../../../tree/paths.ts'
import type { Session } from '../../session.ts'
import { peekSettings, readSettings, reportIgnored, type Settings } from '../../settings.ts'
import type { LoaderEnvironment } from '../../tool.ts'

const BUDGET = 'project_doc_max_bytes'
const FALLBACKS = 'project_doc_fallback_filenames'
const MARKERS = 'project_root_markers'
const KEYS = [BUDGET, FALLBACKS, MARKERS]
const DEFAULT_BUDGET = 32_768
const PROJECT_CONFIG = '.codex/config.toml'

export interface CodexConfig {
  /** From the project's root down to the start folder; none where the user distrusts the project. */
  folders: string[]
  budget: number
  fallbackNames: string[]
}

const isPlainName = (name: string): boolean => !/[/\\]|^\.{0,2}$/.test(name)
const plainNames = (list: unknown): string[] =>
  stringsOf(list)
    .map((name) => name.trim())
    .filter(isPlainName)
const isBudget = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0

export const fallbackNamesAtRoot = ({ tree }: LoaderEnvironment): string[] =>
  plainNames(peekSettings(tree, PROJECT_CONFIG, 'TOML')?.[FALLBACKS])

export function codexConfig(session: Session, home: string | undefined): CodexConfig {
  const { tree, cwd } = session
  const user = home === undefined ? undefined : readSettings(session, child(home, 'config.toml'), 'TOML')
  const markers = Array.isArray(user?.value[MARKERS]) ? stringsOf(user.value[MARKERS]) : ['.git']
  const root = session.nearestWith(markers) ?? cwd
  const folders = session.upFrom(cwd, root).reverse()
  const trustLevel = (folder: string): unknown =>
    home === undefined ? 'trusted' : dig(user?.value, 'projects', tree.absolute(folder), 'trust_level')
  const trustIn = (folder: string): unknown =>
    trustLevel(folder) ?? trustLevel(root) ?? trustLevel(session.nearestWith(['.git']) ?? root)
  const layers = user ? [user] : []
  for (const folder of folders) {
    const [path] = session.existing(folder, [PROJECT_CONFIG])
    if (path === undefined || path === user?.path || !tree.isFile(path)) continue
    if (trustIn(folder) === 'trusted') {
      const settings = readSettings(session, path, 'TOML')
      if (settings) layers.push(settings)
    } else session.skip({ path, reason: "the user's config does not trust this project" })
  }
  for (const layer of layers) {
    checkKeys(session, layer, layer === user)
    checkTypes(session, layer)
  }
  const budget = layers.map((layer) => layer.value[BUDGET]).findLast(isBudget)
  const fallbacks: unknown = layers.map((layer) => layer.value[FALLBACKS]).findLast(Array.isArray)
  return {
    folders: trustIn(cwd) === 'untrusted' ? [] : folders,
    budget: budget ?? session.environment.budgets.codex ?? DEFAULT_BUDGET,
    fallbackNames: plainNames(fallbacks),
  }
}

function checkKeys(session: Session, settings: Settings, isUser: boolean): void {
  const { value } = settings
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
}

function checkTypes(session: Session, settings: Settings): void {
  const { value, path } = settings
  const types = [
    { key: BUDGET, type: 'a whole number', fits: isBudget(value[BUDGET]) || typeof value[BUDGET] === 'bigint' },
    { key: FALLBACKS, type: 'a list of names', fits: Array.isArray(value[FALLBACKS]) },
  ]
  for (const { key, type, fits } of types) {
    if (fits || !(key in value)) continue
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
