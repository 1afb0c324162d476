import { dig } from '../util/collections.ts'
import type { Git } from '../tree/git.ts'

/** The commit to compare with, or why there is none. */
export type Base = { commit: string } | { commit?: undefined; why: string }

export interface WorkflowEvent {
  name: string
  /** GITHUB_SHA. */
  sha: string | undefined
  payload: unknown
}

export function shaAt({ payload }: WorkflowEvent, ...keys: string[]): string | undefined {
  const value = dig(payload, ...keys)
  return typeof value === 'string' && /^(?!0+$)[0-9a-f]{40,64}$/.test(value) ? value : undefined
}

function ifCloned(git: Git, commit: string | undefined, depth: number): Base {
  if (commit === undefined) return { why: 'the event names no base commit' }
  if (git.commitOf(commit)) return { commit }
  const lacks = `lacks the base commit ${commit.slice(0, 7)}`
  return {
    why: git.isShallow()
      ? `the shallow clone ${lacks}; set fetch-depth: ${depth} on actions/checkout`
      : `the clone ${lacks}`,
  }
}

function findPullRequestBase(git: Git, event: WorkflowEvent): Base {
  // The raw commit lists its parents even where a shallow clone has cut them off.
  const header = git.tryRun('cat-file', 'commit', 'HEAD')?.split('\n\n')[0] ?? ''
  const parents = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1])
  const head = git.commitOf('HEAD')
  const isTestMerge = parents.length === 2 && head === event.sha && head !== shaAt(event, 'pull_request', 'head', 'sha')
  if (isTestMerge) return ifCloned(git, parents[0], 2)
  const target = ifCloned(git, shaAt(event, 'pull_request', 'base', 'sha'), 0)
  if (target.commit === undefined) return target
  const commit = git.tryRun('merge-base', target.commit, 'HEAD')?.trim()
  return commit ? { commit } : { why: 'the clone holds no merge base; set fetch-depth: 0 on actions/checkout' }
}

export function findBase(git: Git, event: WorkflowEvent): Base {
  if (!git.commitOf('HEAD')) return { why: git.refusal() ?? 'git finds no commit in the checkout' }
  if (event.name === 'pull_request') return findPullRequestBase(git, event)
  if (event.name === 'merge_group') return ifCloned(git, shaAt(event, 'merge_group', 'base_sha'), 0)
  if (event.name !== 'push') return { why: `the event "${event.name}" has no base` }
  if (dig(event.payload, 'created') === true) return { why: 'this push created the branch' }
  if (dig(event.payload, 'forced') === true) return { why: 'this push was forced' }
  return ifCloned(git, shaAt(event, 'before'), 0)
}
