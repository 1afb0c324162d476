import { dig, isRecord, stringsOf, unique } from '../../../util/collections.ts'
import { child } from '../../../tree/paths.ts'
import type { Session } from '../../session.ts'
import { peekSettings, readSettings, reportIgnored, type Settings } from '../../settings.ts'
import type { LoaderEnvironment } from '../../tool.ts'

const SYNTAX = 'JSON with comments'
const SETTINGS_FILE = '.gemini/settings.json'

interface GeminiSettings {
  fileNames: string[]
  /** What marks the folder at which the search upwards stops. */
  boundaryMarkers: string[]
  flatImports: boolean
}

/** The user's, then the project's. Project settings come from the start folder alone. */
const settingsPaths = ({ tree, home }: LoaderEnvironment, cwd: string): string[] =>
  unique([...(home === undefined ? [] : [tree.resolve(home, SETTINGS_FILE)]), child(cwd, SETTINGS_FILE)])

/** A later layer wins, key by key. */
function merge(layers: readonly unknown[]): GeminiSettings {
  const setting = (key: string): unknown =>
    layers.map((layer) => dig(layer, 'context', key)).findLast((value) => value !== undefined)
  const markers = setting('memoryBoundaryMarkers')
  return {
    fileNames: unique([...stringsOf(setting('fileName')), 'GEMINI.md']),
    boundaryMarkers: Array.isArray(markers) ? stringsOf(markers) : ['.git'],
    flatImports: setting('importFormat') === 'flat',
  }
}

function checkLayer(session: Session, { value, placeOf }: Settings): void {
  const { fileNames } = merge([value])
  const inner = isRecord(value.context) ? Object.keys(value.context) : []
  const misspelt = inner
    .filter((key) => /^(?:context)?file[-_]?(?:names?|s)$/i.test(key))
    .map((key) => ['context', key])
  for (const keys of [['contextFileName'], ['context.fileName'], ...misspelt]) {
    const names = dig(value, ...keys)
    if (stringsOf(names).every((name) => fileNames.includes(name))) continue
    const help = `write "context": { "fileName": ${JSON.stringify(names)} }`
    reportIgnored(session, placeOf(...keys), `"${keys.at(-1)}"`, 'the key is fileName inside "context"', help)
  }
}

export function geminiSettings(session: Session): GeminiSettings {
  const layers = settingsPaths(session.environment, session.cwd).flatMap(
    (path) => readSettings(session, path, SYNTAX) ?? [],
  )
  for (const layer of layers) checkLayer(session, layer)
  return merge(layers.map(({ value }) => value))
}

export const fileNamesAtRoot = (environment: LoaderEnvironment): string[] =>
  merge(settingsPaths(environment, '').map((path) => peekSettings(environment.tree, path, SYNTAX))).fileNames
