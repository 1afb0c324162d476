import { ownerOf } from '../agents/inventory.ts'
import type { ToolId } from '../agents/tool-id.ts'
import { globMatcher, type PathTest } from '../tree/glob.ts'
import { isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { SEVERITIES, type Rule, type Severity } from '../rule/rule.ts'

export const CONFIG_NAMES = ['.agentsmd-check.yml', '.agentsmd-check.yaml']

export type Level = Severity | 'off'

/** A team's own rule. It has either `forbid` or `require`. */
export interface CustomRuleConfig {
  forbid?: string
  require?: string
  message: string
  help?: string
  severity?: Severity
  files?: string[]
}

type RuleSetting = Level | { severity?: Level; [option: string]: Level | boolean | number | undefined } | undefined

export const levelIn = (setting: RuleSetting): Level | undefined =>
  typeof setting === 'object' ? setting.severity : setting

/** The content of `.agentsmd-check.yml`. */
export interface Config {
  extends?: string[] | null
  custom?: Record<string, CustomRuleConfig> | null
  tools?: ToolId[] | null
  budgets?: Partial<Record<ToolId, number>> | null
  ignore?: string[] | null
  include?: string[] | null
  rules?: Record<string, RuleSetting> | null
  overrides?: { files: string[]; rules: Record<string, RuleSetting> }[] | null
}

/** `own` over the config that it extends. Lists are joined, and their later entries win as they do within one file. */
export function mergeConfigs(base: Config, own: Config): Config {
  const rules = { ...base.rules }
  const asMapping = (setting: (typeof rules)[string]) => (typeof setting === 'string' ? { severity: setting } : setting)
  for (const [id, setting] of Object.entries(own.rules ?? {}))
    rules[id] = { ...asMapping(rules[id]), ...asMapping(setting) }
  return {
    custom: { ...base.custom, ...own.custom },
    tools: own.tools ?? base.tools,
    budgets: { ...base.budgets, ...own.budgets },
    ignore: [...(base.ignore ?? []), ...(own.ignore ?? [])],
    include: [...(base.include ?? []), ...(own.include ?? [])],
    rules,
    overrides: [...(base.overrides ?? []), ...(own.overrides ?? [])],
  }
}

const SKIPPED_BY_DEFAULT =
  /(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[-_]?party|(?:[\w-]+[-_])?_*fixtures?_*|test[-_]?data|_*templates?_*)(?:\/|$)/i

/** As in .gitignore: a pattern covers all beneath what it names, and one without a slash applies at any depth. */
function pathMatcher(pattern: string): PathTest {
  const bare = pattern.replace(/\/$/, '')
  const anchored = bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`
  const matchers = [anchored, ...(anchored.endsWith('/**') ? [] : [`${anchored}/**`])].map(globMatcher)
  return (path) => matchers.some((matches) => matches(path))
}

/** What the last pattern that matches says of a path: `false` if it starts with `!`. */
export function listMatcher(patterns: readonly string[]): (path: string) => boolean | undefined {
  const entries = patterns.map((each) => ({
    matches: pathMatcher(each.replace(/^!/, '')),
    says: !each.startsWith('!'),
  }))
  return (path) => entries.findLast(({ matches }) => matches(path))?.says
}

/** A config, resolved for each rule and path. */
export class Policy {
  readonly config: Config
  readonly #ignored: (path: string) => boolean | undefined
  readonly #included: (path: string) => boolean | undefined
  readonly #overrides: { matchers: PathTest[]; rules: Record<string, RuleSetting> }[]
  readonly #only: readonly string[] | undefined

  /** `only`: the rules that the user named, which run whatever the config says. */
  constructor(config: Config, only?: readonly string[]) {
    this.config = config
    this.#only = only
    this.#ignored = listMatcher(config.ignore ?? [])
    this.#included = listMatcher(config.include ?? [])
    this.#overrides = (config.overrides ?? []).map(({ files, rules }) => ({ matchers: files.map(pathMatcher), rules }))
  }

  readonly skips = (path: string): boolean =>
    !isOutside(path) && (this.#ignored(path) ?? SKIPPED_BY_DEFAULT.test(ownerOf(path)))

  /** The files that `include` asks for. What `skips` leaves out stays out. */
  readonly includedIn = (tree: Tree): string[] =>
    this.config.include ? tree.files.filter((path) => this.#included(path) === true && !this.skips(path)) : []

  /** Whether a `!pattern` asks for this nested repository. */
  readonly bringsBack = (folder: string): boolean => this.#ignored(`${folder}/AGENTS.md`) === false

  runs(rule: Rule): boolean {
    if (this.#only) return this.#only.includes(rule.id)
    return [this.#configuredLevel(rule), ...this.#overrides.map(({ rules }) => levelIn(rules[rule.id]) ?? 'off')].some(
      (level) => level !== 'off',
    )
  }

  /** A level replaces the rule's own. A finding that the rule itself marks as milder is never raised. */
  levelAt(rule: Rule, path: string, reported = rule.severity): Level {
    const override = this.#overrides.findLast(
      ({ matchers, rules }) => levelIn(rules[rule.id]) && matchers.some((each) => each(path)),
    )
    const level = levelIn(override?.rules[rule.id]) ?? this.#configuredLevel(rule)
    if (level === 'off' || reported === rule.severity) return level
    return level === rule.severity || SEVERITIES.indexOf(reported) > SEVERITIES.indexOf(level) ? reported : level
  }

  optionsOf(rule: Rule): Record<string, boolean> {
    const setting = this.config.rules?.[rule.id]
    return Object.fromEntries(
      Object.keys(rule.options ?? {}).map((name) => [name, typeof setting === 'object' && setting[name] === true]),
    )
  }

  readonly numbersAt = (id: string, path: string): Record<string, number> => {
    const matching = this.#overrides.filter(({ matchers, rules }) => rules[id] && matchers.some((each) => each(path)))
    const settings = [this.config, ...matching].map(({ rules }) => rules?.[id] ?? {})
    if (settings.map(levelIn).findLast(Boolean) === 'off') return {}
    const entries = settings.flatMap((setting) => Object.entries(setting))
    return Object.fromEntries(entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'))
  }

  #configuredLevel(rule: Rule): Level {
    const level = levelIn(this.config.rules?.[rule.id]) ?? rule.severity
    return level === 'off' && this.#only ? rule.severity : level
  }
}
