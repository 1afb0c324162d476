import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { writeChanges } from '../fix/write.ts'
import { Source } from '../text/source.ts'
import { statOnDisk } from '../tree/disk.ts'
import type { Tree } from '../tree/tree.ts'
import { UsageError } from '../util/usage-error.ts'
import { errorCodeOf } from '../util/wording.ts'
import { formatStored, parseStored, REVIEW_NAME, type Stored } from '../review/stored.ts'

/** A save takes milliseconds, so an older lock is that of a process that was killed. */
const STALE_LOCK_MS = 10_000
const POLL_MS = 25

async function withLock<T>(lock: string, work: () => T): Promise<T> {
  for (;;) {
    try {
      mkdirSync(lock)
      break
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST')
        throw new UsageError(`cannot write ${REVIEW_NAME} (${errorCodeOf(error)}); it is unchanged`)
      const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())
      if (Math.abs(age) > STALE_LOCK_MS) rmSync(lock, { recursive: true, force: true })
      await sleep(POLL_MS)
    }
  }
  try {
    return work()
  } finally {
    rmSync(lock, { recursive: true, force: true })
  }
}

/** Call it before anything is paid for. */
export function assertCanSave(tree: Tree): void {
  if (tree.linkTarget(REVIEW_NAME) !== undefined)
    throw new UsageError(`${REVIEW_NAME} is a link, and we never write through one`)
  if (tree.isIgnored(REVIEW_NAME) && !tree.has(REVIEW_NAME))
    throw new UsageError(`git would ignore ${REVIEW_NAME}, so it would never be read`)
}

/** Changes the file as it is on disk now, since another review may have written it after `tree` was read. */
export function updateStored(tree: Tree, update: (stored: Stored) => Stored): Promise<Stored> {
  const path = tree.absolute(REVIEW_NAME)
  return withLock(`${path}.lock`, () => {
    const source = statOnDisk(path) && new Source(REVIEW_NAME, readFileSync(path))
    const stored = parseStored(source)
    if (typeof stored === 'string') throw new UsageError(`${REVIEW_NAME} cannot be used: ${stored}`)
    const updated = update(stored)
    const text = formatStored(updated)
    // A file of an older version stays as it is until there is something to add.
    if (text !== formatStored(stored))
      writeChanges(tree, [{ path: REVIEW_NAME, from: source?.path, before: undefined, after: Buffer.from(text) }])
    return updated
  })
}
