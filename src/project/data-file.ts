import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { getOrInsert, isRecord, stringsOf } from '../util/collections.ts'
import type { Source } from '../text/source.ts'
import { parseToml } from '../text/toml.ts'
import { parseYamlFile } from '../text/yaml.ts'
import type { Tree } from '../tree/tree.ts'

export type Table = Record<string, unknown>

/** The keys of a manifest or a config file, or why there are none. */
export type Data = { data: Table; unreadable?: undefined } | { data?: undefined; unreadable: string }

/** The text of a file, or why we do not have all of it. */
export function readWhole(tree: Tree, path: string): Source | string {
  const source = tree.source(path)
  if (!source) return 'it is missing'
  if (source.partial) return 'it is too large'
  return source.blank ? (tree.failures.get(source.path) ?? 'it is empty') : source
}

/** Each file is parsed once. `parser` returns its keys, or what is wrong with it. */
export function dataReader(parser: (source: Source) => Data): (tree: Tree, path: string) => Data {
  const parsed = new WeakMap<Source, Data>()
  return (tree, path) => {
    const source = readWhole(tree, path)
    return typeof source === 'string' ? { unreadable: source } : getOrInsert(parsed, source, () => parser(source))
  }
}

const asData = (value: unknown): Data => (isRecord(value) ? { data: value } : { unreadable: 'it holds no object' })

function parseJson(source: Source, lenient: boolean): Data {
  const errors: ParseError[] = []
  try {
    const value: unknown = parse(source.text, errors, { disallowComments: !lenient, allowTrailingComma: lenient })
    if (!errors[0]) return asData(value)
    const cause = printParseErrorCode(errors[0].error).replace(/\B(?=[A-Z])/g, ' ')
    return { unreadable: `invalid JSON, ${cause.toLowerCase()} on line ${source.lineOf(errors[0].offset)}` }
  } catch {
    return { unreadable: 'it is nested too deeply' }
  }
}

export const readJson = dataReader((source) => parseJson(source, false))

export const readJsonc = dataReader((source) => parseJson(source, true))

export const readToml = dataReader(({ text }) => {
  const result = parseToml(text)
  return result.error === undefined ? asData(result.value) : { unreadable: `${result.error} on line ${result.line}` }
})

export const readYaml = dataReader(({ text }) => {
  const { value, error } = parseYamlFile(text)
  return error === undefined ? asData(value) : { unreadable: error }
})

/** Sections of keys, each with the first line of its value. Keys before any section are in the section "". */
export const readIni = dataReader(({ text }) => {
  const sections = new Map<string, Map<string, string>>()
  let section = ''
  for (const line of text.split('\n')) {
    const header = /^\[(.*)\]\s*$/.exec(line)?.[1]
    const keys = getOrInsert(sections, (section = header ?? section), () => new Map<string, string>())
    const [, key, value = ''] = /^\s*([\w.-]+)\s*[=:]([^#;]*)/.exec(line) ?? []
    if (key !== undefined) keys.set(key, value.trim())
  }
  return { data: Object.fromEntries([...sections].map(([name, keys]) => [name, Object.fromEntries(keys)])) }
})

export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

export const entriesOf = (value: unknown): [string, unknown][] => (isRecord(value) ? Object.entries(value) : [])

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** The entries of some tables, each value as text. */
export const tableOf = (...tables: unknown[]): Map<string, string> =>
  new Map(tables.flatMap(entriesOf).map(([name, value]) => [name, flatten(value)]))

const flatten = (value: unknown): string =>
  isRecord(value) ? Object.values(value).flatMap(stringsOf).join('\n') : stringsOf(value).join('\n')

/** Names that have nothing to say about what they do. */
export const namesOnly = (names: Iterable<string>): Map<string, string> => new Map([...names].map((name) => [name, '']))
