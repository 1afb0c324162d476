import * as v from 'valibot'
import { TOOL_IDS } from '../agents/tool-id.ts'
import { SEVERITIES, type Rule } from '../rule/rule.ts'

export const LEVELS = [...SEVERITIES, 'off'] as const

const level = v.picklist(LEVELS)
const text = v.pipe(v.string(), v.nonEmpty())
const positive = v.pipe(v.number(), v.integer(), v.minValue(1))
const globs = v.array(text)

type Described = Pick<Rule, 'summary' | 'options' | 'numericOptions'>

export const DECLARATION = v.strictObject({
  forbid: v.optional(v.pipe(text, v.description('An RE2 pattern. Each match is a finding.'))),
  require: v.optional(
    v.pipe(text, v.description('An RE2 pattern that each of `files`, or else some file, must hold.')),
  ),
  message: v.pipe(text, v.description('What is wrong.')),
  help: v.optional(v.pipe(text, v.description('What to do.'))),
  severity: v.optional(v.pipe(v.picklist(SEVERITIES), v.description('By default, warning.'))),
  files: v.optional(v.pipe(globs, v.minLength(1), v.description('The instruction files to look in. By default, all.'))),
})

/** For editors, what `parseConfig` checks by itself: a config that neither declares nor extends has only our rules. */
function onlyKnownRules(rules: readonly Rule[]): Record<string, unknown> {
  const known = {
    properties: { rules: { type: ['object', 'null'], propertyNames: { enum: rules.map(({ id }) => id) } } },
  }
  return {
    if: { anyOf: [{ required: ['custom'] }, { required: ['extends'] }] },
    else: {
      properties: { ...known.properties, overrides: { type: ['array', 'null'], items: { type: 'object', ...known } } },
    },
  }
}

/** The shape of `.agentsmd-check.yml` for a set of rules. The shipped JSON Schema is generated from it. */
export function configSchema(rules: readonly Rule[]) {
  const optional = <T extends v.GenericSchema>(entries: (readonly [string, T])[]) =>
    Object.fromEntries(entries.map(([key, schema]) => [key, v.optional(schema)]))
  const keyed = <T extends v.GenericSchema>(entries: (readonly [string, T])[]) => v.strictObject(optional(entries))
  // Any other key may be a rule that another file declares.
  const byRule = <T extends v.GenericSchema>(schemaOf: (rule: Described) => T) =>
    v.objectWithRest(
      optional(rules.map((rule) => [rule.id, schemaOf(rule)] as const)),
      schemaOf({ summary: 'A rule that `custom` declares.' }),
    )
  const withOptions = (rule: Described) => {
    const switches = Object.entries(rule.options ?? {}).map(
      ([name, meaning]) => [name, v.pipe(v.boolean(), v.description(meaning))] as const,
    )
    const numbers = Object.entries(rule.numericOptions ?? {}).map(
      ([name, meaning]) => [name, v.pipe(positive, v.description(meaning))] as const,
    )
    return v.pipe(
      v.union([level, keyed<v.GenericSchema>([['severity', level], ...switches, ...numbers])]),
      v.description(rule.summary),
    )
  }
  const described = <T extends v.GenericSchema>(meaning: string, schema: T) =>
    v.nullish(v.pipe(schema, v.description(meaning)))
  const config = v.strictObject({
    $schema: v.optional(v.string()),
    extends: described('Configs to build on: paths from this file, or files in installed packages.', v.array(text)),
    tools: described(
      'The tools to model, in place of those that the files suggest.',
      v.pipe(v.array(v.picklist(TOOL_IDS)), v.minLength(1)),
    ),
    budgets: described(
      'The most bytes that a tool may load at the start.',
      keyed(TOOL_IDS.map((id) => [id, positive] as const)),
    ),
    ignore: described('Paths not to lint. A leading ! brings a path back.', globs),
    include: described(
      'Further files to check for stale names, secrets and hidden text. A leading ! leaves a path out.',
      globs,
    ),
    rules: described('A level or options for each rule.', byRule(withOptions)),
    overrides: described(
      'Levels and numeric options for some files. Later entries win.',
      v.array(
        v.strictObject({
          files: globs,
          rules: byRule((rule) => (rule.numericOptions ? withOptions({ ...rule, options: {} }) : level)),
        }),
      ),
    ),
    custom: described(
      "A team's own rules, by id.",
      v.record(
        v.pipe(v.string(), v.regex(/^[A-Za-z][\w/-]*$/)),
        v.pipe(DECLARATION, v.metadata({ oneOf: [{ required: ['forbid'] }, { required: ['require'] }] })),
      ),
    ),
  })
  return v.pipe(config, v.metadata(onlyKnownRules(rules)))
}
