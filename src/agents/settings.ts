import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser'
import { dig, isRecord, getOrInsert } from '../util/collections.ts'
import type { Place } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import { parseToml } from '../text/toml.ts'
import { count } from '../util/wording.ts'
import { parseYaml, type KeyPath } from '../text/yaml.ts'
import { withinPatternLimit } from '../tree/glob.ts'
import type { Tree } from '../tree/tree.ts'
import type { Session } from './session.ts'

/** A tool's config file. */
export interface Settings {
  path: string
  value: Record<string, unknown>
  /** The key, or the item of a list, at the end of `keys`. */
  placeOf: (...keys: KeyPath) => Place
}

type Syntax = 'JSON' | 'JSON with comments' | 'JSONC' | 'TOML' | 'YAML'

type Parsed = Omit<Settings, 'path'> | { error: string; at: Place }

const parsed = new WeakMap<Source, Map<Syntax, Parsed>>()

function parsedAt(tree: Tree, path: string, syntax: Syntax): Parsed | undefined {
  const source = tree.source(path)
  if (!source || source.blank) return undefined
  const bySyntax = getOrInsert(parsed, source, () => new Map<Syntax, Parsed>())
  return getOrInsert(bySyntax, syntax, () => parse(source, syntax))
}

/** A config, for a look outside any session. Nothing where it is missing or does not parse. */
export function settingsIn(tree: Tree, path: string, syntax: Syntax): Settings | undefined {
  const result = parsedAt(tree, path, syntax)
  return result && 'value' in result ? { path, ...result } : undefined
}

export const peekSettings = (tree: Tree, path: string, syntax: Syntax): Settings['value'] | undefined =>
  settingsIn(tree, path, syntax)?.value

/** Nothing where the file is missing or empty. One that does not parse is reported. */
export function readSettings(session: Session, path: string, syntax: Syntax): Settings | undefined {
  const result = parsedAt(session.tree, path, syntax)
  if (!result) return undefined
  if ('value' in result) return { path, ...result }
  session.report({
    kind: 'unreadable',
    at: result.at,
    fault: 'config',
    describe: (tools) => `${path} cannot be read by ${tools}: ${result.error}`,
    help: `fix the ${syntax}; until then none of the file's settings apply`,
  })
  return undefined
}

/** Reports a key that the tool ignores. `why` follows the colon. */
export function reportIgnored(session: Session, at: Place, key: string, why: string, help: string): void {
  const describe = (tools: string): string => `${key} in ${at.path} has no effect on ${tools}: ${why}`
  session.report({ kind: 'setting', at, fault: key, describe, help })
}

/** A value of a config, and its place. */
export interface Entry {
  text: string
  at: Place
}

/** Reports an entry that loads nothing. */
export function reportDead(session: Session, { text, at }: Entry, why: string, help: string, fault = why): void {
  const describe = (tools: string): string => `${tools} loads nothing for "${text}" in ${at.path}: ${why}`
  session.report({ kind: 'entry', at, fault, describe, help })
}

/** The strings of a list of paths or globs, each with its place. Those past our limit are reported and left out. */
export function pathsAt(session: Session, settings: Settings, ...keys: string[]): Entry[] {
  const value = dig(settings.value, ...keys)
  const items = (Array.isArray(value) ? (value as unknown[]) : [value]).flatMap((text, index) =>
    typeof text === 'string' ? [{ text, index }] : [],
  )
  const kept = items.slice(0, withinPatternLimit(items.map(({ text }) => text)))
  if (kept.length < items.length) {
    session.report({
      kind: 'unreadable',
      at: settings.placeOf(...keys),
      fault: 'list',
      ownLimit: true,
      describe: () =>
        `${keys.join('.')} in ${settings.path} is past our limits, so we follow only its first ${count(kept.length, 'item')}`,
      help: 'use fewer items, wildcards and brace alternatives',
    })
  }
  return kept.map(({ text, index }) => ({ text, at: settings.placeOf(...keys, index) }))
}

function parse(source: Source, syntax: Syntax): Parsed {
  if (source.partial) return { error: 'it is too large', at: source.top }
  if (source.isUtf16) return { error: `it is saved as ${source.encoding.toUpperCase()}`, at: source.top }
  try {
    if (syntax === 'YAML') return fromYaml(source)
    return syntax === 'TOML' ? fromToml(source) : fromJson(source, syntax)
  } catch {
    return { error: 'it is nested too deeply', at: source.top }
  }
}

function fromJson(source: Source, syntax: Syntax): Parsed {
  const errors: ParseError[] = []
  const options = { allowTrailingComma: syntax === 'JSONC', disallowComments: syntax === 'JSON' }
  const root = parseTree(source.text, errors, { ...options, allowEmptyContent: true })
  const placeAt = ({ offset, length }: Pick<Node, 'offset' | 'length'>): Place =>
    source.place({ start: offset, end: Math.min(offset + length, source.text.length) })
  const [error] = errors
  if (error) {
    const words = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&')
    return { error: words.toLowerCase(), at: placeAt(error) }
  }
  const value: unknown = root ? getNodeValue(root) : {}
  if (!isRecord(value)) return { error: 'it is not a JSON object', at: source.top }
  return {
    value,
    placeOf: (...keys) => {
      const node = root && findNodeAtLocation(root, [...keys])
      const marker = node?.parent?.type === 'property' ? node.parent.children?.[0] : node
      return marker ? placeAt(marker) : source.top
    },
  }
}

function fromYaml(source: Source): Parsed {
  const yaml = parseYaml(source.text)
  if (yaml.error !== undefined) return { error: yaml.error, at: source.placeOfLineAt(yaml.offset) }
  return {
    value: isRecord(yaml.value) ? yaml.value : {},
    placeOf: (...keys) => source.placeOfLineAt(yaml.offsetOf(keys)),
  }
}

function fromToml(source: Source): Parsed {
  const result = parseToml(source.text)
  if (result.error !== undefined) {
    return { error: result.error, at: source.place(source.lineRange(Math.min(result.line, source.lineCount))) }
  }
  return {
    value: isRecord(result.value) ? result.value : {},
    // The parser keeps no positions, so the last key is looked up by its text.
    placeOf: (...keys) => {
      const key = String(keys.at(-1)).replace(/[^\w-]/g, '.')
      const match = new RegExp(`^([ \\t]*["']?)${key}(?=["']?[ \\t]*=)`, 'm').exec(source.text)
      if (!match) return source.top
      return source.place({ start: match.index + (match[1]?.length ?? 0), end: match.index + match[0].length })
    },
  }
}
