import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { absolutePath, Checkout } from '../tree/checkout.ts'
import { statOnDisk } from '../tree/disk.ts'
import { Git } from '../tree/git.ts'
import { listByWalking } from '../tree/listing.ts'
import { child } from '../tree/paths.ts'
import { listOf } from '../util/wording.ts'
import type { Inputs } from './inputs.ts'

/** The repository to lint. Where actions/checkout was given a `path` and we were not, it lies below the workspace. */
export function findCheckout({ workspace, paths }: Inputs): { root: string; paths: string[]; notices: string[] } {
  const top = absolutePath(workspace, '.')
  const { root } = Checkout.around(absolutePath(workspace, paths[0] ?? '.'), top)
  const isPlainFolder = paths.every((path) => absolutePath(workspace, path) === top) && !statOnDisk(child(root, '.git'))
  const below = isPlainFolder ? listByWalking(top, false).nestedRepositories : []
  const [first] = below
  if (first === undefined) return { root, paths, notices: [] }
  if (below.length === 1) return { root: child(top, first), paths: [first], notices: [] }
  const notice = `The workspace holds the repositories ${listOf(below, 5)}, which are not linted; name one in the input "path".`
  return { root, paths, notices: [notice] }
}

/**
 * In a container job the checkout has another owner, and the `safe.directory` of actions/checkout ends with its step.
 * This sets it again, for this process alone. Git before 2.38 takes it only from a global config file.
 */
export function trust(root: string, temporaryFolder: string): void {
  if (!new Git(root).refusal()?.includes('safe.directory')) return
  const file = join(mkdtempSync(join(temporaryFolder, 'agentsmd-check-')), 'gitconfig')
  const own = process.env.GIT_CONFIG_GLOBAL ?? '~/.gitconfig'
  writeFileSync(file, `[include]\npath = ${JSON.stringify(own)}\n[safe]\ndirectory = ${JSON.stringify(root)}\n`)
  process.env.GIT_CONFIG_GLOBAL = file
}
