import { randomUUID } from 'node:crypto'
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { UsageError } from '../util/usage-error.ts'
import { errorCodeOf } from '../util/wording.ts'
import { unique } from '../util/collections.ts'
import { quietly, readOnDisk, statOnDisk } from '../tree/disk.ts'
import { child, folderOf, foldersDownTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import type { FileChange } from './draft.ts'
import { gitMove, needsGitMove } from './git-view.ts'

function isUnchanged(tree: Tree, path: string, before: Uint8Array | undefined): boolean {
  const now = statOnDisk(tree.absolute(path))
  const data = now?.kind === 'file' ? readOnDisk(tree.absolute(path), now.size) : undefined
  return Boolean(data && before && Buffer.compare(data, before) === 0 && tree.source(path)?.isOf(data))
}

/** Why the disk must not get this change: the file is no longer as `tree` saw it, or cannot be written. */
export function writeBlocker(tree: Tree, { path, from, before }: FileChange): string | undefined {
  try {
    const folders = [path, from ?? path].flatMap((each) => foldersDownTo(folderOf(each)))
    const link = folders.find((folder) => statOnDisk(tree.absolute(folder))?.kind === 'symlink')
    if (link !== undefined) return `${link} is a link, and we never write through one`
    // Where letter case does not matter, the new name of a miscased file exists already.
    const isNew = from?.toLowerCase() !== path.toLowerCase()
    const inode = (each: string): number | undefined => lstatSync(tree.absolute(each), { throwIfNoEntry: false })?.ino
    if (inode(path) !== undefined && (isNew || inode(path) !== inode(from)))
      return `${path} exists, although git does not see it`
    const folder = foldersDownTo(folderOf(path)).findLast((each) => tree.isFolder(each)) ?? ''
    const absent = [folder, from ?? folder].find((each) => !statOnDisk(tree.absolute(each)))
    if (absent !== undefined) return `${absent} is not on the disk: it was deleted, or a sparse checkout leaves it out`
    accessSync(tree.absolute(folder), constants.W_OK)
    if (from === undefined) return undefined
    if (!isUnchanged(tree, from, before)) return `${from} changed after it was read`
    accessSync(tree.absolute(from), constants.W_OK)
    return undefined
  } catch (error) {
    return `${from ?? path} cannot be written (${errorCodeOf(error)})`
  }
}

/** Renames, which git may refuse, come first. Then text that moves is in its new place before it leaves the old. */
function rank({ path, from, after }: FileChange): number {
  if (from !== path) return from === undefined ? 1 : 0
  return after ? 2 : 3
}

function rename(tree: Tree, from: string, to: string): void {
  if (needsGitMove(tree, from, to)) gitMove(tree, from, to)
  else renameSync(tree.absolute(from), tree.absolute(to))
}

const TEMPORARY = /(?:^|\/)\.agentsmd-check-(?:(\d+)-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch (error) {
    return errorCodeOf(error) === 'EPERM'
  }
}

/** Deletes what a killed run left. Git may ignore it, so the folders of `changes` are read from the disk too. */
export function removeTemporaries(tree: Tree, changes: readonly FileChange[]): void {
  const beside = unique(['', ...changes.map(({ path }) => folderOf(path))]).flatMap(
    (folder) => quietly(() => readdirSync(tree.absolute(folder)))?.map((name) => child(folder, name)) ?? [],
  )
  for (const path of [...tree.filesMatching(TEMPORARY), ...beside]) {
    const [isTemporary, pid] = TEMPORARY.exec(path) ?? []
    if (isTemporary && !(pid && isRunning(Number(pid)))) quietly(() => rmSync(tree.absolute(path)))
  }
}

/** Writes all new content beside its place first, so that a full disk or a missing permission changes nothing. */
export function writeChanges(tree: Tree, changes: readonly FileChange[]): void {
  const staged = new Map<FileChange, string>()
  let current = ''
  try {
    for (const change of changes) {
      const { path, from, after } = change
      if (!after) continue
      current = path
      const folder = folderOf(tree.absolute(path))
      const temporary = child(folder, `.agentsmd-check-${process.pid}-${randomUUID()}`)
      staged.set(change, temporary)
      mkdirSync(folder, { recursive: true })
      const old = from === undefined ? undefined : lstatSync(tree.absolute(from))
      writeFileSync(temporary, after, { flag: 'wx', flush: true, mode: old?.mode })
      // Run as root, as in a container, we would otherwise take the file from its owner.
      if (old && old.uid !== 0 && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid)
      if (old) chmodSync(temporary, old.mode)
    }
    for (const change of changes.toSorted((a, b) => rank(a) - rank(b))) {
      current = change.path
      const place = tree.absolute(change.path)
      const temporary = staged.get(change)
      if (change.from !== undefined && change.from !== change.path) rename(tree, change.from, change.path)
      if (temporary === undefined) rmSync(place)
      else renameSync(temporary, place)
    }
  } catch (error) {
    throw new UsageError(`cannot write ${current} (${errorCodeOf(error)}); it is unchanged`)
  } finally {
    for (const temporary of staged.values()) if (statOnDisk(temporary)) rmSync(temporary)
  }
}
