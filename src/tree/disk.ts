import { closeSync, constants, lstatSync, openSync, readdirSync, readlinkSync, readSync, type Dirent } from 'node:fs'
import { sep } from 'node:path'
import { decodeNames, diskPath } from './raw-names.ts'
import type { EntryKind } from './store.ts'

export const withSlashes = (path: string): string => (sep === '/' ? path : path.replaceAll(sep, '/'))

/** Pipes, devices and sockets count as absent, so they are never opened. */
export function statOnDisk(path: string): { kind: EntryKind; size: number } | undefined {
  try {
    const stats = lstatSync(diskPath(path), { throwIfNoEntry: false })
    if (stats?.isFile()) return { kind: 'file', size: stats.size }
    if (stats?.isDirectory()) return { kind: 'directory', size: 0 }
    return stats?.isSymbolicLink() ? { kind: 'symlink', size: 0 } : undefined
  } catch {
    return undefined
  }
}

/** What a folder holds, by name. Nothing where it may not be read. */
export function entriesOnDisk(folder: string): Map<string, Dirent<Buffer>> {
  const entries = quietly(() => readdirSync(diskPath(folder), { encoding: 'buffer', withFileTypes: true })) ?? []
  return new Map(entries.map((entry) => [decodeNames(entry.name), entry]))
}

export function readOnDisk(path: string, limit: number, scratch?: Buffer): Uint8Array {
  const file = openSync(diskPath(path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const data = scratch && scratch.length >= limit ? scratch : Buffer.allocUnsafe(limit)
    let filled = 0
    for (let got = 1; got > 0 && filled < limit; filled += got) got = readSync(file, data, filled, limit - filled, null)
    return data.subarray(0, filled)
  } finally {
    closeSync(file)
  }
}

export const readLinkOnDisk = (path: string): string => withSlashes(decodeNames(readlinkSync(diskPath(path), 'buffer')))

/** Nothing where `action` throws. */
export function quietly<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}
