import * as v from 'valibot'
import { TOOL_IDS } from '../agents/tool-id.ts'
import { isRecord } from '../util/collections.ts'
import type { Source } from '../text/source.ts'
import { unknownWord, UsageError } from '../util/usage-error.ts'
import { parseYaml } from '../text/yaml.ts'
import { expandBraces } from '../tree/glob.ts'
import { declaredRule } from './config-rules.ts'
import { configSchema, DECLARATION, LEVELS } from './config-schema.ts'
import type { Config } from './config.ts'
import { SEVERITIES, type Rule } from '../rule/rule.ts'

type Issue = v.BaseIssue<unknown>
type Keys = (string | number)[]

/** One file of a config. Every complaint about it is a `UsageError` that names the line. */
export interface ConfigFile {
  config: Config
  declared: Rule[]
  fail(keys: Keys, why: string): never
  /** Only all the files together tell which rules exist. */
  demandKnown(rules: readonly Rule[]): void
}

export function parseConfig(source: Source, rules: readonly Rule[]): ConfigFile {
  const failAt = (offset: number, why: string): never => {
    throw new UsageError(`${source.path}:${Math.min(source.lineOf(offset), source.lineCount)}: ${why}`)
  }
  const yaml = parseYaml(source.text, true)
  if (yaml.error !== undefined) return failAt(yaml.offset, `not valid YAML: ${yaml.error}`)
  const fail = (keys: Keys, why: string): never => failAt(yaml.offsetOf(keys), why)
  const value = yaml.value ?? {}
  if (!isRecord(value)) return fail([], 'the config must be a mapping of keys, such as "rules:"')
  // The schema would take a list for a mapping with the keys 0, 1 and so on.
  const list = ['budgets', 'rules', 'custom'].find((key) => Array.isArray(value[key]) && value[key].length > 0)
  if (list) return fail([list], `${list} must be a mapping, not a list`)
  const result = v.safeParse(configSchema(rules), value, { abortEarly: true })
  if (!result.success) {
    const [issue, keys] = innermost(result.issues[0], [])
    return fail(keys, explain(issue, keys, rules))
  }
  const config = result.output as Config
  for (const [keys, globs] of allGlobs(config)) {
    const index = globs.findIndex((glob) => !expandBraces(glob))
    if (index >= 0) fail([...keys, index], `"${globs[index]}" has more wildcards or alternatives than we match`)
  }
  // The schema drops, without a word, the names that JavaScript's objects use.
  const declared = Object.keys(value.custom ?? {}).map((id) => {
    const declaration = Object.entries(config.custom ?? {}).find(([key]) => key === id)?.[1]
    if (!declaration || rules.some((rule) => rule.id === id)) return fail(['custom', id], `the id "${id}" is taken`)
    const [kind, second] = (['forbid', 'require'] as const).filter((key) => declaration[key] !== undefined)
    if (!kind || second) return fail(['custom', id], `custom.${id} must have either "forbid" or "require"`)
    const rule = declaredRule(id, declaration, source.path)
    return typeof rule === 'string' ? fail(['custom', id, kind], `custom.${id}.${kind} ${rule}`) : rule
  })
  const demandKnown = (all: readonly Rule[]): void => {
    const ids = all.map(({ id }) => id)
    const check = (levels: object | null | undefined, ...keys: Keys): void => {
      const unknown = Object.keys(levels ?? {}).find((id) => !ids.includes(id))
      if (unknown !== undefined) fail([...keys, 'rules', unknown], unknownWord('rule', unknown, ids))
    }
    check(config.rules)
    config.overrides?.forEach((override, index) => check(override.rules, 'overrides', index))
  }
  return { config, declared, fail, demandKnown }
}

const allGlobs = ({ ignore, include, overrides, custom }: Config): [Keys, string[]][] => [
  [['ignore'], ignore ?? []],
  [['include'], include ?? []],
  ...(overrides ?? []).map(({ files }, index): [Keys, string[]] => [['overrides', index, 'files'], files]),
  ...Object.entries(custom ?? {}).map(([id, { files = [] }]): [Keys, string[]] => [['custom', id, 'files'], files]),
]

/** Where a value may be a level or a mapping, the issue of the form that the user chose. */
function innermost(issue: Issue, above: Keys): [Issue, Keys] {
  const keys = [...above, ...(issue.path ?? []).map(({ key }) => key as string | number)]
  const inner = issue.issues?.[isRecord(issue.input) ? 1 : 0]
  return inner ? innermost(inner, keys) : [issue, keys]
}

const TYPES: Record<string, string> = {
  array: 'a list',
  strict_object: 'a mapping',
  object_with_rest: 'a mapping',
  record: 'a mapping',
  string: 'text',
  boolean: 'true or false',
}

function unknownKey([section, ...rest]: string[], key: string, rules: readonly Rule[]): string {
  if (rest.length === 0) return unknownWord('key', key, Object.keys(configSchema([]).entries).slice(1))
  if (section === 'budgets') return unknownWord('tool', key, TOOL_IDS)
  if (section === 'overrides' && rest.length === 1) return unknownWord('key', key, ['files', 'rules'])
  if (section === 'custom') return unknownWord('key', key, Object.keys(DECLARATION.entries))
  const rule = rules.find(({ id }) => id === rest.at(-2))
  const options = { ...(section === 'rules' && rule?.options), ...rule?.numericOptions }
  return unknownWord('option', key, ['severity', ...Object.keys(options)])
}

function explain(issue: Issue, keys: Keys, rules: readonly Rule[]): string {
  const names = keys.filter((key) => typeof key === 'string')
  const [section, last = ''] = [names[0], names.at(-1)]
  if (issue.expected === 'never') return unknownKey(names, last, rules)
  if (issue.input === undefined) return `"${last}" is missing`
  if (issue.type === 'regex')
    return `the id "${last}" must start with a letter, and hold only letters, digits, -, _ and /`
  if (issue.type === 'non_empty' || issue.type === 'min_length') return `${names.join('.')} must not be empty`
  if (issue.type === 'picklist' && section === 'tools') {
    return unknownWord('tool', issue.received.replaceAll('"', ''), TOOL_IDS)
  }
  const levels = `one of ${(section === 'custom' ? SEVERITIES : LEVELS).join(', ')}`
  const wanted =
    issue.type === 'picklist'
      ? levels
      : (TYPES[issue.type] ?? `a whole number ${section === 'budgets' ? 'of bytes ' : ''}above 0`)
  return `${names.join('.')} must be ${wanted}, not ${issue.received}`
}
