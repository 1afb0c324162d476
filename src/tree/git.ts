import { execFile, spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { UsageError } from '../util/usage-error.ts'
import { unique } from '../util/collections.ts'
import { Cache } from './cache.ts'
import { quietly, statOnDisk, withSlashes } from './disk.ts'
import { child, folderOf, isWithin } from './paths.ts'
import { decodeNames } from './raw-names.ts'

/** A repository's own config could name a program for git to run on every listing. */
const SAFE = ['-c', 'core.fsmonitor=false']

/** Git never fetches what a partial clone lacks. The first variable is known from 2.45; the second stops older versions. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }

export const SYMLINK_MODE = '120000'
export const SUBMODULE_MODE = '160000'

export interface PartialOutput {
  output: Buffer
  complete: boolean
}

/** Runs git in the repository at `root`, always offline. */
export class Git {
  /** For what is worked out from git's objects or a file's text. It stores nothing until a run opens it. */
  readonly cache = new Cache()
  readonly root: string

  constructor(root: string) {
    this.root = root
  }

  /** Nothing where git is missing or fails. */
  tryRun(...args: string[]): string | undefined {
    const { status, stdout } = this.#spawn(args)
    return status === 0 ? decodeNames(stdout) : undefined
  }

  /** Like `tryRun`, for commands that can run side by side. */
  runAsync(...args: string[]): Promise<string | undefined> {
    const [argv, options] = this.command(args)
    return new Promise((answer) => {
      execFile('git', argv, { ...options, encoding: 'buffer', maxBuffer: Infinity }, (error, stdout) =>
        answer(error ? undefined : decodeNames(stdout)),
      )
    })
  }

  /** After a failure, or past `maxBytes`, `output` is what came before. */
  runPartial(args: readonly string[], input = '', maxBytes = Infinity): PartialOutput {
    const { status, stdout, error } = this.#spawn(args, input, maxBytes)
    // A program that did not start has no output at all.
    const output = (stdout as Buffer | null) ?? Buffer.alloc(0)
    return { output: output.subarray(0, maxBytes), complete: status === 0 && !error }
  }

  /** Why git will not work in this repository, if it will not. */
  refusal(): string | undefined {
    const run = this.#spawn(['rev-parse', '--git-dir'])
    return run.status === 0 ? undefined : describeFailure(run)
  }

  run(args: readonly string[], input?: string): Buffer {
    const run = this.#spawn(args, input)
    if (run.status === 0) return run.stdout
    throw new UsageError(describeFailure(run))
  }

  /** The first `limit` bytes of a blob, however large it is. */
  headOfBlob(id: string, limit: number): Uint8Array {
    return this.#spawn(['cat-file', 'blob', id], '', limit).stdout.subarray(0, limit)
  }

  commitOf(ref: string): string | undefined {
    if (ref.startsWith('-') || ref.includes('\0')) return undefined
    const commit = this.tryRun('rev-parse', '--verify', '--quiet', `${ref}^{commit}`)?.trim()
    return commit !== undefined && /^[0-9a-f]+$/.test(commit) ? commit : undefined
  }

  isShallow(): boolean {
    return this.tryRun('rev-parse', '--is-shallow-repository')?.trim() === 'true'
  }

  /** The last commit that `ref` shares with HEAD, or with the merge that is under way. */
  mergeBase(ref: string): string {
    const fail = (why: string): never => {
      throw new UsageError(`${why}${this.isShallow() ? '; the clone is shallow, so fetch more history' : ''}`)
    }
    const heads = this.#heads()
    if (heads.length === 0) return fail(`the branch has no commit yet, so it cannot be compared with "${ref}"`)
    const commit = this.commitOf(ref) ?? fail(`"${ref}" is not a commit in this repository`)
    return this.tryRun('merge-base', commit, ...heads)?.trim() || fail(`"${ref}" and HEAD have no commit in common`)
  }

  /** The commits that the next commit builds on; none where it is the first, or no commit is in the making. */
  parentsOfStaged(): string[] {
    const heads = this.#heads()
    // `git commit` names an index to its hooks, also when it only rewords a message.
    if (heads.length !== 1 || this.#hookIndex() !== undefined) return heads
    const same =
      this.tryRun('diff-index', '--cached', '--quiet', '--ita-invisible-in-index', 'HEAD', '--') !== undefined
    return same ? [] : heads
  }

  #heads(): string[] {
    return unique(['HEAD', ...this.merging()].flatMap((ref) => this.commitOf(ref) ?? []))
  }

  /** The other sides of the merge that is under way. An octopus has several, and `rev-parse` would name only the first. */
  merging(): string[] {
    const file = resolve(this.root, this.tryRun('rev-parse', '--git-path', 'MERGE_HEAD')?.trim() ?? '')
    const saved = quietly(() => readFileSync(file, 'utf8').match(/^[0-9a-f]+$/gm))
    // `git merge` runs the hook pre-merge-commit before it writes that file, and names the sides in variables.
    return saved ?? Object.keys(process.env).flatMap((name) => /^GITHEAD_([0-9a-f]+)$/.exec(name)?.[1] ?? [])
  }

  /** Under `git commit -a` this is the index that will be committed. It belongs to the hook's repository alone. */
  #hookIndex(): string | undefined {
    const index = process.env.GIT_INDEX_FILE
    return index && isWithin(this.root, withSlashes(realpathSync.native('.'))) ? index : undefined
  }

  /** Output past `maxBuffer` is cut off. */
  #spawn(args: readonly string[], input?: string, maxBuffer = Infinity): SpawnSyncReturns<Buffer> {
    const [argv, options] = this.command(args)
    return spawnSync('git', argv, { ...options, input, maxBuffer })
  }

  /** The arguments and options with which to start git. */
  command(args: readonly string[]) {
    const env = {
      ...process.env,
      ...OFFLINE,
      GIT_DIR: undefined,
      GIT_WORK_TREE: undefined,
      GIT_INDEX_FILE: this.#hookIndex(),
      // A broken .git must not send git on to a repository further up.
      GIT_CEILING_DIRECTORIES: dirname(this.root),
      // Into a pipe, git would write each commit by itself.
      GIT_FLUSH: '0',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
    }
    // Windows looks for a program in the working folder first, and a pull request could put a git.exe there.
    const cwd = dirname(process.execPath)
    return [['-C', this.root, ...SAFE, ...args], { cwd, env, windowsHide: true }] as const
  }
}

/** The root of the repository that holds `folder`, a real path. */
export function repositoryAround(folder: string): string | undefined {
  if (statOnDisk(child(folder, '.git'))) return folder
  return folderOf(folder) === folder ? undefined : repositoryAround(folderOf(folder))
}

/** In a linked working tree or a submodule, `.git` is a file that names the folder. */
export function gitFolderOf(root: string): string | undefined {
  const entry = child(root, '.git')
  if (statOnDisk(entry)?.kind !== 'file') return entry
  const target = /^gitdir: (.+)/.exec(readFileSync(entry, 'utf8'))?.[1]
  return target && resolve(root, target)
}

/** The folder that linked working trees share with the main one. */
export function commonFolderOf(root: string): string {
  const own = gitFolderOf(root) ?? root
  return resolve(own, quietly(() => readFileSync(resolve(own, 'commondir'), 'utf8').trim()) ?? '')
}

function describeFailure({ error, stderr }: SpawnSyncReturns<Buffer>): string {
  if (error) return `git could not be started (${error.message}); install it, or put it on the PATH`
  const said = stderr.toString().trim()
  const cause = said.split('\n')[0]?.replace(/^(?:fatal|error): /, '')
  return `git failed: ${cause}${said.includes('safe.directory') ? '; if you trust it, list it in safe.directory' : ''}`
}

/** The records of output that was asked for with `-z`. */
export const records = (output: string): string[] => (output === '' ? [] : output.slice(0, -1).split('\0'))
