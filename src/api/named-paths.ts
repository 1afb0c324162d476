import type { Outcome } from '../engine/check.ts'
import { isWithin } from '../tree/paths.ts'
import type { Workspace } from './workspace.ts'

/** Adds a notice for each path that the user named and that is not linted, since its silence would pass for a clean result. */
export function noteUnlinted({ paths, setup }: Workspace, { repository, occurrences }: Outcome): void {
  const { tree } = repository
  const causeFor = (path: string): string | undefined => {
    if (tree.store.nestedRepositories().some((folder) => isWithin(folder, path) && !setup.policy.bringsBack(folder)))
      return 'it lies in another repository'
    if (!tree.has(path)) return 'git ignores it or has not staged it'
    if (setup.policy.skips(path)) return 'it is in a folder that is skipped, or under "ignore" in the config'
    return tree.isFile(path) && !repository.onDemandAt(path) ? 'no tool in use loads it as instructions' : undefined
  }
  for (const path of paths) {
    if (path === '' || repository.fileAt(path) || occurrences.some(({ at }) => isWithin(path, at.path))) continue
    const cause = causeFor(path)
    if (cause) tree.notices.add(`${path} is not linted: ${cause}.`)
  }
}
