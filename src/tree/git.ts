import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { UsageError } from '../text/usage-error.ts'

/** A repository's own config could name a program for git to run on every listing. */
const SAFE = ['-c', 'core.fsmonitor=false']

export const SYMLINK_MODE = '120000'
export const SUBMODULE_MODE = '160000'

/** Asks git about the repository at `root`. */
export class Git {
  readonly #root: string

  constructor(root: string) {
    this.#root = root
  }

  /** Output past `maxBuffer` is cut off. */
  spawn(args: readonly string[], input?: string, maxBuffer = Infinity): SpawnSyncReturns<Buffer> {
    // A hook's GIT_INDEX_FILE stays: under `git commit -a` it names the index that will be committed.
    const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_OPTIONAL_LOCKS: '0' }
    return spawnSync('git', [...SAFE, ...args], { cwd: this.#root, env, input, maxBuffer, windowsHide: true })
  }

  /** Nothing where git is missing or fails. */
  ask(...args: string[]): string | undefined {
    const { status, stdout } = this.spawn(args)
    return status === 0 ? stdout.toString() : undefined
  }

  demand(args: readonly string[], input?: string): Buffer {
    const { status, stdout, stderr, error } = this.spawn(args, input)
    if (status === 0) return stdout
    const cause = error ? `git could not be started (${error.message})` : stderr.toString().trim().split('\n')[0]
    throw new UsageError(`git ${args[0]} failed: ${cause}`)
  }

  commitOf(ref: string): string | undefined {
    if (ref.startsWith('-') || ref.includes('\0')) return undefined
    const commit = this.ask('rev-parse', '--verify', '--quiet', `${ref}^{commit}`)?.trim()
    return commit !== undefined && /^[0-9a-f]+$/.test(commit) ? commit : undefined
  }

  /** The last commit that `ref` and HEAD share. */
  mergeBase(ref: string): string {
    const shallow = (): string =>
      this.ask('rev-parse', '--is-shallow-repository')?.trim() === 'true'
        ? '; the clone is shallow, so fetch more history'
        : ''
    const commit = this.commitOf(ref)
    if (commit === undefined) throw new UsageError(`"${ref}" is not a commit in this repository${shallow()}`)
    const base = this.ask('merge-base', commit, 'HEAD')?.trim()
    if (!base) throw new UsageError(`"${ref}" and HEAD have no commit in common${shallow()}`)
    return base
  }

  /** The commits that the next commit builds on; none where it would change nothing or be the first. */
  parentsOfStaged(): string[] {
    const parents = ['HEAD', 'MERGE_HEAD'].flatMap((ref) => this.commitOf(ref) ?? [])
    const staged = parents.length > 0 && this.ask('diff-index', '--cached', '--quiet', 'HEAD', '--') === undefined
    return staged ? parents : []
  }
}

/** The records of output that was asked for with `-z`. */
export const records = (output: string): string[] => (output === '' ? [] : output.slice(0, -1).split('\0'))
