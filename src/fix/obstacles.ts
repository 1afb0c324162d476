import { pathOfChange, pathsOfChange, type Change, type Fix } from '../text/fix.ts'
import { folderOf, foldersDownTo, isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { bytesOf } from './draft.ts'

const LFS_POINTER = 'version https://git-lfs.github.com/spec/'

function obstacleAt(tree: Tree, path: string): string | undefined {
  if (isOutside(path) || /^https?:|(?:^|\/)\.git(?:\/|$)/.test(path)) return `${path} lies outside the repository`
  const link = [...foldersDownTo(folderOf(path)), path].find((step) => tree.linkTarget(step) !== undefined)
  if (link !== undefined) return `${link} is a link, and we never write through one`
  const isNested = tree.store.nestedRepositories().some((folder) => path.startsWith(`${folder}/`))
  return isNested ? `${path} lies in another repository` : undefined
}

function obstacleToCreating(tree: Tree, path: string): string | undefined {
  if (tree.has(path)) return `${path} already exists`
  return tree.isIgnored(path) ? `git would ignore ${path}` : undefined
}

function obstacleToAltering(tree: Tree, path: string, kind: Change['kind']): string | undefined {
  const source = tree.source(path)
  if (!source || source.partial || tree.failures.has(path)) return `${path} cannot be read whole`
  if (!bytesOf(tree, path)) return `${path} changed after it was read`
  if (source.text.startsWith(LFS_POINTER)) return `${path} is a Git LFS pointer, not the text itself`
  // We hold only the masked text, and a preview would show the credential.
  if (source.secrets.length > 0) return `${path} holds a credential; remove that first`
  // UTF-32 decodes to text with NULs, as UTF-8 and as UTF-16.
  if (kind !== 'delete' && source.text.includes('\0'))
    return `${path} is neither UTF-8 nor marked UTF-16; re-encode it first`
  if (kind === 'edit' && source.garbled) return `${path} is not UTF-8; re-encode it first`
  return kind === 'reencode' && source.text.includes('\ufffd')
    ? `${path} has bytes that no decoding would keep`
    : undefined
}

function obstacleTo(tree: Tree, change: Change): string | undefined {
  const path = pathOfChange(change)
  return (
    pathsOfChange(change)
      .map((each) => obstacleAt(tree, each))
      .find(Boolean) ??
    (change.kind === 'rename' ? obstacleToCreating(tree, change.to) : undefined) ??
    (change.kind === 'create' ? obstacleToCreating(tree, path) : obstacleToAltering(tree, path, change.kind))
  )
}

/** Why a fix cannot be made to this tree, whatever its effect. */
export const firstObstacle = (tree: Tree, { changes }: Fix): string | undefined =>
  changes.map((change) => obstacleTo(tree, change)).find((obstacle) => obstacle !== undefined)

/** Why no edit can be made to a file. */
export const editBlocker = (tree: Tree, path: string): string | undefined =>
  obstacleAt(tree, path) ?? obstacleToAltering(tree, path, 'edit')
