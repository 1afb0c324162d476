import { lstatSync } from 'node:fs'
import { CheckedOutStore } from '../tree/checked-out-store.ts'
import { quietly, readLinkOnDisk, readOnDisk } from '../tree/disk.ts'
import { entriesOfCommit, type GitEntry } from '../tree/git-store.ts'
import { records, type Git } from '../tree/git.ts'
import type { MemoryEntry } from '../tree/memory-store.ts'
import { child } from '../tree/paths.ts'
import { decodeNames, diskPath } from '../tree/raw-names.ts'
import { Tree } from '../tree/tree.ts'
import { unique } from '../util/collections.ts'

/** Enough to tell that a checkout has changed. Taking one reads no file. */
export interface Glance {
  head: string | undefined
  /** Each path that differs from `head`, with its size and time of change. */
  stamps: [path: string, stamp: string][]
}

/** A checkout with its uncommitted work, as plain data. */
export interface Snapshot extends Glance {
  /** For the paths of `stamps` that exist. One with neither key was past our limit. */
  files: { path: string; base64?: string; symlink?: string }[]
}

/** Of uncommitted files. The smallest are kept first, and instructions and manifests are small. */
const MAX_SAVED_BYTES = 8 * 1024 * 1024
/** Of each of the others, which may be many and huge. */
const MAX_UNSAVED_BYTES = 64 * 1024

const statOf = (root: string, path: string) => quietly(() => lstatSync(diskPath(child(root, path))))

export function glance(git: Git, root: string): Glance {
  const flags = ['--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all']
  const paths = records(decodeNames(git.run(['status', ...flags]))).map((record) => record.slice(3))
  const stampOf = (path: string): string => {
    const stats = statOf(root, path)
    return stats && !stats.isDirectory() ? `${stats.size} ${stats.ctimeMs}` : ''
  }
  return { head: git.commitOf('HEAD'), stamps: paths.map((path) => [path, stampOf(path)]) }
}

/** The uncommitted paths that were written, deleted or restored in between. */
export function changedBetween(before: Glance, after: Glance): string[] {
  const [then, now] = [new Map(before.stamps), new Map(after.stamps)]
  return unique([...then.keys(), ...now.keys()]).filter((path) => then.get(path) !== now.get(path))
}

export const isSame = (a: Glance, b: Glance): boolean => a.head === b.head && changedBetween(a, b).length === 0

export function takeSnapshot(root: string, seen: Glance): Snapshot {
  const existing = seen.stamps.flatMap(([path]) => {
    const stats = statOf(root, path)
    return stats?.isFile() || stats?.isSymbolicLink() ? [{ path, stats }] : []
  })
  let left = MAX_SAVED_BYTES
  const files = existing
    .sort((a, b) => a.stats.size - b.stats.size)
    .map(({ path, stats }) => {
      if (stats.isSymbolicLink()) return { path, symlink: readLinkOnDisk(child(root, path)) }
      left -= stats.size
      const data = left < 0 ? undefined : quietly(() => readOnDisk(child(root, path), stats.size))
      return { path, base64: data && Buffer.from(data).toString('base64') }
    })
  return { ...seen, files }
}

/** The files as they were. One that was not saved counts as unchanged, so that nobody is blamed for it. */
export function treeOfSnapshot(git: Git, { head, stamps, files }: Snapshot, now: Tree): Tree {
  const entries = head === undefined ? new Map<string, GitEntry>() : entriesOfCommit(git, head)
  // Deleted here, and not in the overlay, so that a folder goes with its last file.
  for (const [path] of stamps) entries.delete(path)
  const contents = files.map(({ path, base64, symlink }): [string, MemoryEntry] => {
    if (symlink !== undefined) return [path, { symlink }]
    if (base64 !== undefined) return [path, Buffer.from(base64, 'base64')]
    return [path, quietly(() => now.store.read(path, MAX_UNSAVED_BYTES)) ?? '']
  })
  return new Tree(now.root, new CheckedOutStore(git, entries, now.store)).with(contents)
}

/** The last commit that HEAD was moved to since `head` by anything but committing: a checkout, a pull, a rebase. */
export function broughtIn(git: Git, head: string | undefined): string | undefined {
  const moves = git.tryRun('log', '--walk-reflogs', '--no-show-signature', '--max-count=500', '--format=%H %gs', 'HEAD')
  for (const [, commit, action = ''] of moves?.matchAll(/^([0-9a-f]+) (.*)/gm) ?? []) {
    if (commit === head) return undefined
    if (!/^commit(?: \((?:amend|initial)\))?:/.test(action)) return commit
  }
  return undefined
}
