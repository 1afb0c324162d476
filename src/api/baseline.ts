import {
  toBaselineEntry,
  BASELINE_NAME,
  formatBaseline,
  readBaseline,
  readRevision,
  type BaselineEntry,
} from '../engine/baseline.ts'
import { check } from '../engine/check.ts'
import { subtract } from '../engine/occurrence.ts'
import { quietly } from '../tree/disk.ts'
import { writeChanges } from '../fix/write.ts'
import { UsageError } from '../util/usage-error.ts'
import { isWithin } from '../tree/paths.ts'
import { replacedValues } from './bases.ts'
import { touching } from './filter-results.ts'
import type { LintOptions } from './lint.ts'
import { openWorkspace } from './workspace.ts'

type BaselineOptions = Omit<LintOptions, 'staged' | 'preCommit' | 'base' | 'since'>

/** Accepts today's findings. Entries for rules, tools and paths that this run leaves out are kept. Returns how many there are. */
export const writeBaseline = async (options: BaselineOptions = {}): Promise<number> =>
  (await updateBaseline(options)).entries

/** `unjudged` counts the entries that were kept because the clone lacks the history or the file to check them. */
export async function updateBaseline(options: BaselineOptions): Promise<{ entries: number; unjudged: number }> {
  const workspace = await openWorkspace(options, options.paths ?? [])
  const { tree, setup, paths } = workspace
  workspace.checkout('writing a baseline')
  const narrowed = options.rules?.length || options.tools?.length || paths.some((path) => path !== '')
  // A whole run also replaces a corrupt file.
  const stored = narrowed ? readBaseline(tree) : (quietly(() => readBaseline(tree)) ?? [])
  const outcome = check(tree, setup, narrowed ? stored : [])
  const inPaths = (path: string): boolean => paths.length === 0 || paths.some((each) => isWithin(each, path))
  const fresh = touching(workspace, outcome.occurrences).filter(({ at }) => at.path !== BASELINE_NAME)
  const needsMore = ({ rule, path }: BaselineEntry): boolean =>
    tree.unfetched.has(path) ||
    (setup.history.isIncomplete && setup.rules.some(({ id, usesHistory }) => id === rule && usesHistory))
  const unmatched = narrowed
    ? outcome.stale.filter(({ path }) => inPaths(path))
    : subtract(fresh, stored, tree).unmatched
  const unjudged = unmatched.filter(needsMore)
  const isStale = new Set(unmatched.filter((entry) => !needsMore(entry)))
  const kept = narrowed ? stored.filter((entry) => !isStale.has(entry)) : unjudged
  const entries = [...kept, ...fresh.map(toBaselineEntry)]
  if (tree.linkTarget(BASELINE_NAME) !== undefined)
    throw new UsageError(`${BASELINE_NAME} is a link, and we never write through one`)
  if (tree.isIgnored(BASELINE_NAME) && !tree.has(BASELINE_NAME))
    throw new UsageError(`git would ignore ${BASELINE_NAME}, so it would never be read`)
  const from = tree.has(BASELINE_NAME) ? BASELINE_NAME : undefined
  const replaced = replacedValues(workspace, { ...outcome, accepted: fresh })
  const text = formatBaseline(entries, readRevision(tree) + Math.min(1, replaced.length))
  writeChanges(tree, [{ path: BASELINE_NAME, from, before: undefined, after: Buffer.from(text) }])
  workspace.close()
  return { entries: entries.length, unjudged: unjudged.length }
}
