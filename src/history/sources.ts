import type { Git } from '../tree/git.ts'
import type { Blobs } from './blobs.ts'
import type { CommitLog } from './commit-log.ts'

/** What the parts of a history share. */
export interface Sources {
  git: Git
  log: CommitLog
  blobs: Blobs
  /** The bounds that were reached, each as the start of a notice. */
  limits: Set<string>
}

/** An answer that depends on the commits and on `key` alone. It is kept between runs, with the bounds that it reached. */
export function cached<T>(sources: Sources, key: string, answer: (sources: Sources) => T): T {
  const { git, log, blobs, limits } = sources
  const fullKey = `history ${log.commits[0]} ${log.oldest} ${key}`
  let entry = git.cache.find<{ value: T; limits: string[] }>(fullKey)?.value
  if (!entry) {
    const reached = new Set<string>()
    entry = { value: answer({ ...sources, limits: reached }), limits: [...reached] }
    if (blobs.missing.size === 0 && log.gap !== 'missing objects') git.cache.set(fullKey, entry)
  }
  for (const limit of entry.limits) limits.add(limit)
  return entry.value
}
