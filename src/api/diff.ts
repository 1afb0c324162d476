import { lookAt } from '../engine/check.ts'
import { differences, type DiffResult } from '../explain/difference.ts'
import { UsageError } from '../util/usage-error.ts'
import { isWithin } from '../tree/paths.ts'
import { commitOf, demandComplete, isInSubmodule, openBase } from './bases.ts'
import type { LintOptions } from './lint.ts'
import { openWorkspace } from './workspace.ts'

export type DiffOptions = Pick<
  LintOptions,
  'cwd' | 'paths' | 'config' | 'tools' | 'cache' | 'base' | 'since' | 'staged'
>

/** Tells what each tool gains and loses between `base` or `since` and the working tree. */
export async function diff(options: DiffOptions): Promise<DiffResult> {
  const workspace = await openWorkspace(options, options.paths ?? [], options.staged)
  const { tree, setup, paths } = workspace
  const base = commitOf(workspace, options)
  if (base === undefined) throw new UsageError('a diff needs a revision to compare with')
  const before = openBase(workspace, base, tree)
  const isWanted = (folder: string): boolean =>
    !isInSubmodule(before, folder) &&
    (paths.length === 0 || paths.some((path) => isWithin(path, folder) || isWithin(folder, path)))
  const contexts = differences([lookAt(before, setup), lookAt(tree, setup)], isWanted)
  demandComplete(before, tree)
  workspace.close()
  return { version: 1, base, contexts }
}
