import { banOnImport } from '../agents/bridge-bans.ts'
import { droppedFiles } from '../agents/context.ts'
import type { Repository } from '../repository/repository.ts'
import type { ToolId } from '../agents/tool-id.ts'
import { check, lookAt, type Outcome, type Setup } from '../engine/check.ts'
import { levelIn, Policy } from '../engine/config.ts'
import { asKnown, subtract, type Occurrence } from '../engine/occurrence.ts'
import type { Rule } from '../rule/rule.ts'
import { unique } from '../util/collections.ts'
import type { Fix } from '../text/fix.ts'
import type { Tree } from '../tree/tree.ts'
import { firstLoadedPage, firstNewlyLoaded, firstUnloaded } from './loading.ts'
import { firstLoss } from './losses.ts'

export interface Verdict {
  /** Why the changes must not be made. */
  objection: string | undefined
  newErrors: Occurrence[]
}

/** The rules that can fail a run, and those that can speak in their place. */
function failingRules({ rules, policy }: Setup): Rule[] {
  const raised = (policy.config.overrides ?? []).map((override) => override.rules)
  const failing = rules.filter((rule) =>
    [rule.severity, policy.levelAt(rule, ''), ...raised.map((levels) => levelIn(levels[rule.id]))].includes('error'),
  )
  // A rule about the others' results needs them all.
  if (failing.some((rule) => rule.checkUnusedDirectives !== undefined)) return [...rules]
  return rules.filter((rule) => failing.some((each) => each === rule || each.yieldsTo?.includes(rule.id)))
}

export const asObjection = ({ message }: Occurrence): string => `the change would cause an error: ${message}`

const errorsOf = ({ occurrences }: Outcome): Occurrence[] => occurrences.filter(({ severity }) => severity === 'error')

/** Each import that is followed, as its importer and its target. */
function importsOf({ contexts }: Repository): Map<string, [string, string]> {
  const pairs = contexts.flatMap(({ files }) =>
    files.flatMap(({ via, broughtBy, path }): [string, string][] =>
      via === 'import' && broughtBy ? [[broughtBy.path, path]] : [],
    ),
  )
  return new Map(pairs.map((pair) => [pair.join('\0'), pair]))
}

/** Judges changes to one tree, with every rule and tool, whichever the user asked about. */
export class Guard {
  readonly #setup: Setup
  readonly #before: Outcome

  constructor(tree: Tree, setup: Setup) {
    const whole = { ...setup, policy: new Policy(setup.policy.config), onProgress: undefined }
    this.#setup = { ...whole, rules: failingRules(whole) }
    this.#before = this.#check(tree, setup.tools ?? [])
  }

  /** `rounds`: the fixes that led to `tree`, each round made to the result of the one before. */
  judge(tree: Tree, ...rounds: (readonly Fix[])[]): Verdict {
    const before = this.#before.repository
    const toolsBefore = before.inventory.tools.map(({ id }) => id)
    const after = this.#check(tree, toolsBefore)
    const fixes = rounds.flat()
    // A move that makes room for a dropped file brings that file's faults to light, and does not cause them.
    const dropped = new Set(
      fixes.some(({ moves }) => moves) ? before.contexts.flatMap(droppedFiles).map(({ path }) => path) : [],
    )
    const isRevealed = ({ at }: Occurrence): boolean => {
      const path = after.repository.fileAt(at.path)?.partOf?.path ?? at.path
      return dropped.has(path) && !before.fileAt(path)
    }
    const { fresh } = subtract(errorsOf(after), errorsOf(this.#before).map(asKnown), tree)
    const newErrors = fresh.filter((each) => !isRevealed(each))
    const known = importsOf(before)
    const [forbidden] = [...importsOf(after.repository)].flatMap(([key, [importer, target]]) =>
      known.has(key) ? [] : (banOnImport(before.tree, importer, target) ?? []),
    )
    const error = newErrors[0] && asObjection(newErrors[0])
    const objection =
      forbidden ??
      firstLoss(before, after.repository, rounds) ??
      firstLoadedPage(after.repository, fixes) ??
      firstUnloaded(after.repository, fixes) ??
      (fixes.every(({ safe }) => safe) ? firstNewlyLoaded(before, after.repository) : undefined) ??
      error
    return { objection, newErrors }
  }

  #check(tree: Tree, also: readonly ToolId[]): Outcome {
    const { tools } = lookAt(tree, { ...this.#setup, tools: this.#setup.policy.config.tools ?? undefined }).inventory
    return check(tree, { ...this.#setup, tools: unique([...tools.map(({ id }) => id), ...also]) })
  }
}
