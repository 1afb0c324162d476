import type { Source } from '../../text/source.ts'
import { fieldsOf, type Field } from '../rule-file.ts'
import type { Session } from '../session.ts'

/** When a rule file is sent. */
export type Activation =
  | { mode: 'always'; reason: string }
  | { mode: 'never'; reason: string }
  | { mode: 'globs'; globs: Field }
  | { mode: 'request'; event: string }

/** Reads a rule's front matter, and reports what is wrong with it. */
export type RuleFormat = (session: Session, source: Source) => Activation

export const UNSCOPED: Activation = { mode: 'always', reason: 'a rule without a scope' }

export const onRequest = (source: Source): Activation => ({
  mode: 'request',
  event: fieldsOf(source).get('description')?.items.length
    ? 'the model to ask for it by its description'
    : 'the user to name it',
})

/** By the first of `keys` that has any globs. */
export function byGlobs(source: Source, keys: readonly string[]): Activation | undefined {
  const globs = keys.map((key) => fieldsOf(source).get(key)).find((field) => field?.items.length)
  return globs && { mode: 'globs', globs }
}

/** `alwaysApply: true` wins, then the globs. A rule with `alwaysApply: false` and no globs waits for a request. */
export function byAlwaysApply(source: Source, globKeys: readonly string[]): Activation | undefined {
  const always = fieldsOf(source).get('alwaysApply')?.raw
  if (always === 'true') return { mode: 'always', reason: 'alwaysApply is true' }
  return byGlobs(source, globKeys) ?? (always === 'false' ? onRequest(source) : undefined)
}

/** Reports a rule that its front matter keeps from ever being sent by itself. */
export function reportNeverTriggered(session: Session, source: Source, key: string, why: string, help: string): void {
  session.report({
    kind: 'front-matter',
    at: fieldsOf(source).get(key)?.at ?? source.top,
    fault: key,
    describe: (tools) => `${source.path} is never triggered in ${tools}: ${why}`,
    help,
    severity: 'warning',
  })
}

interface Modes {
  /** The key that names the mode, and its values. */
  key: string
  always: string
  globs: string
  request: readonly string[]
  globKeys: readonly [string, ...string[]]
  /** For a rule that names no mode that the tool knows. `written` is what it names instead. */
  otherwise(session: Session, source: Source, written: string | undefined): Activation
}

/** The values that Windsurf began, and that other editors took over. */
export const TRIGGERS = { key: 'trigger', always: 'always_on', globs: 'glob', request: ['model_decision', 'manual'] }

export const modeNames = ({ always, globs, request }: Pick<Modes, 'always' | 'globs' | 'request'>): string =>
  [always, globs, ...request].join(', ')

/** A format in which one key names the mode. */
export const byMode =
  (modes: Modes): RuleFormat =>
  (session, source) => {
    const { key, globKeys } = modes
    const written = fieldsOf(source).get(key)?.items[0]
    if (written === modes.always) return { mode: 'always', reason: `its ${key} is ${written}` }
    if (written !== undefined && modes.request.includes(written)) return onRequest(source)
    if (written !== modes.globs) return modes.otherwise(session, source, written)
    const scoped = byGlobs(source, globKeys)
    const why = `its ${key} is ${written}, but it has no ${globKeys[0]}`
    if (!scoped) reportNeverTriggered(session, source, key, why, `add a ${globKeys[0]} key`)
    return scoped ?? onRequest(source)
  }
