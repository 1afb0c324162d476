import { isWithin } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { unique } from '../util/collections.ts'
import type { Scope } from './context.ts'

/**
 * The folder whose AGENTS.md would apply exactly where a rule does: its own for a rule that always loads, or the one
 * that its globs cover whole. Nothing for a rule with finer globs, or one that waits for a request.
 */
export function coveredFolder(tree: Tree, { folder, globs, pattern, onRequest }: Scope): string | undefined {
  if (onRequest) return undefined
  if (!globs || !pattern) return folder
  const [written, ...others] = unique(globs.map((glob) => glob.replace(/(?:(?:^|\/)\*\*?)*\/?$/, '')))
  if (written === undefined || others.length > 0 || !globs.every((glob) => !/(?<!\*\*)\/\*$/.test(glob)))
    return undefined
  const covered = tree.resolve(folder, written.replace(/^\//, ''))
  if (!tree.isFolder(covered)) return undefined
  // Dialects differ: to some, src/** also matches web/src.
  return tree.hasFileIn(folder, (path) => pattern.matches(path) !== isWithin(covered, path)) ? undefined : covered
}
