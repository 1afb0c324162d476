import { diffArrays } from 'diff'
import { quietly } from '../../tree/disk.ts'
import { algorithmOf, blobId } from '../../tree/object-id.ts'
import { MEGABYTE } from '../../history/blobs.ts'
import type { Codebase } from './codebase.ts'
import { linesBetween } from './evidence.ts'

/** Lines that a change replaced, added or removed in one place. */
export interface Hunk {
  path: string
  /** The numbers of the new lines. */
  added: number[]
  removed: string[]
  /** The line before which the removed ones stood. */
  line: number
}

export interface CodeChange {
  /** Tracked files that came or went. */
  added: string[]
  deleted: string[]
  /** In files that both sides have, and that may be sent. */
  hunks: Hunk[]
}

/** Past this many changed lines a file counts as rewritten. */
const MAX_EDIT_LENGTH = 1500

/** By blob id, since reading the base's side of every file would take a process for each folder. */
function mayDiffer(now: Codebase, base: Codebase, path: string): boolean {
  const id = base.tree.store.blobId?.(path)
  if (id === undefined) return true
  const { store } = now.tree
  const data = quietly(() => (store.size(path) > MEGABYTE ? undefined : store.read(path, MEGABYTE)))
  if (!data || blobId(data, algorithmOf(id)) === id) return false
  const withLf = Buffer.from(Buffer.from(data).toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
  return blobId(withLf, algorithmOf(id)) !== id
}

function hunksIn(path: string, before: readonly string[], after: readonly string[]): Hunk[] {
  const squeezed = (lines: readonly string[]): string[] => lines.map((line) => line.replace(/\s+/g, ''))
  const changes = diffArrays(squeezed(before), squeezed(after), { maxEditLength: MAX_EDIT_LENGTH })
  if (!changes) return [{ path, line: 1, added: linesBetween(1, after.length), removed: [...before] }]
  const hunks: Hunk[] = []
  let [old, line] = [0, 1]
  let open: Hunk | undefined
  for (const { added, removed, count } of changes) {
    if (!added && !removed) open = undefined
    else if (!open) hunks.push((open = { path, line, added: [], removed: [] }))
    if (added) open?.added.push(...linesBetween(line, line + count - 1))
    if (removed) open?.removed.push(...before.slice(old, old + count))
    if (!added) old += count
    if (!removed) line += count
  }
  return hunks
}

/** `isWanted` picks the files whose lines are compared. */
export function diffCode(now: Codebase, base: Codebase, isWanted: (path: string) => boolean): CodeChange {
  const [today, before] = [new Set(now.tracked), new Set(base.tracked)]
  const edited = now.tracked.filter((path) => before.has(path) && isWanted(path) && mayDiffer(now, base, path))
  return {
    added: now.tracked.filter((path) => !before.has(path)),
    deleted: base.tracked.filter((path) => !today.has(path)),
    hunks: edited.flatMap((path) => hunksIn(path, base.lines(path), now.lines(path))),
  }
}
