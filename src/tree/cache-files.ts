import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { quietly } from './disk.ts'

/** In git's own folder, where no commit can put a file. */
export const CACHE_FOLDER = 'agentsmd-check'
export const DAY_MS = 24 * 60 * 60 * 1000

/** Hooks run side by side, so a reader must never see half a file. Only its owner can read it. */
export function writeAtomically(file: string, data: string | Uint8Array): void {
  const temporary = `${file}.${process.pid}`
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(temporary, data, { mode: 0o600, flag: 'wx' })
    renameSync(temporary, file)
  } finally {
    rmSync(temporary, { force: true })
  }
}

/** Deletes the files beside `file` that were last written over `maxAgeMs` ago. */
export function removeOldFiles(file: string, maxAgeMs = 7 * DAY_MS): void {
  const folder = dirname(file)
  // A link would lead to files that are not ours.
  if (!lstatSync(folder).isDirectory()) return
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    quietly(() => Date.now() - lstatSync(path).mtimeMs > maxAgeMs && rmSync(path))
  }
}
