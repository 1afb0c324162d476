import { frontMatterOf, strayFrontMatter } from '../../markdown/front-matter.ts'
import type { Source } from '../../text/source.ts'
import { parseToml } from '../../text/toml.ts'
import { parseYaml } from '../../text/yaml.ts'
import { dig, getOrInsert, isRecord } from '../../util/collections.ts'
import { fieldsOf, yamlFrontMatter } from '../rule-file.ts'

/** What can be wrong with an add-on. Each tool checks a subset. */
export type Fault =
  | 'bom'
  | 'no-front-matter'
  | 'not-first'
  | 'unclosed'
  | 'unparsed'
  | 'no-name'
  | 'bad-name'
  | 'spaced-name'
  | 'long-name'
  | 'no-description'
  | 'list-description'
  | 'long-description'
  | 'list-hint'
  | 'no-prompt'
  | 'unknown-key'
  | 'linked-file'
  | 'linked-folder'

/** How a tool rewrites front matter that did not parse, before it tries again. */
export type Repair = (yaml: string) => string

/** What an add-on's front matter, or its TOML, says. */
export interface Definition {
  keys: Readonly<Record<string, unknown>>
  /** Empty where there is none. */
  name: string
  description: string
  faults: readonly Fault[]
}

/** From https://agentskills.io/specification, in characters. */
export const MAX_LENGTH = { name: 64, description: 1024, compatibility: 500 }

export function textAt(keys: Definition['keys'], key: string): string {
  const value = keys[key]
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
}

export const countCharacters = (text: string): number => Array.from(text).length

function toDefinition(value: unknown, faults: readonly (Fault | false)[]): Definition {
  const keys = isRecord(value) ? value : {}
  const [name, description] = [textAt(keys, 'name'), textAt(keys, 'description')]
  const isList = typeof keys.description === 'object' && keys.description !== null
  const all: (Fault | false)[] = [
    ...faults,
    name === '' && 'no-name',
    /\s/.test(name) && 'spaced-name',
    name !== '' && !/^[a-z\d_-]+$/.test(name) && 'bad-name',
    countCharacters(name) > MAX_LENGTH.name && 'long-name',
    isList ? 'list-description' : description === '' && 'no-description',
    countCharacters(description) > MAX_LENGTH.description && 'long-description',
    Array.isArray(keys['argument-hint']) && 'list-hint',
  ]
  return { keys, name, description, faults: all.filter((fault) => fault !== false) }
}

const emptyDefinition = (fault: Fault): Definition => ({ keys: {}, name: '', description: '', faults: [fault] })

function fromToml({ text }: Source): Definition {
  const toml = parseToml(text)
  if (toml.error !== undefined) return emptyDefinition('unparsed')
  const prompt = dig(toml.value, 'prompt') ?? dig(toml.value, 'developer_instructions')
  return toDefinition(toml.value, [!prompt && 'no-prompt'])
}

function fromMarkdown(source: Source, repair: Repair | undefined): Definition {
  const { text, bom } = source
  const body = frontMatterOf(text)?.body
  const strict = yamlFrontMatter(source)
  if (body === undefined || !strict) {
    return emptyDefinition(strayFrontMatter(text)?.fault ?? 'no-front-matter')
  }
  const yaml = strict.error !== undefined && repair ? parseYaml(repair(body)) : strict
  if (yaml.error === undefined) return toDefinition(yaml.value, [bom && 'bom'])
  // A lenient tool reads it line by line.
  const lines = [...fieldsOf(source).values()].map(({ key, raw, items }) => [key, raw || items.join(', ')])
  return toDefinition(Object.fromEntries(lines), [bom && 'bom', 'unparsed'])
}

const definitions = new WeakMap<Source, Map<Repair | undefined, Definition>>()

export const definitionOf = (source: Source, repair?: Repair): Definition =>
  getOrInsert(
    getOrInsert(definitions, source, () => new Map<Repair | undefined, Definition>()),
    repair,
    () => (source.path.endsWith('.toml') ? fromToml(source) : fromMarkdown(source, repair)),
  )
