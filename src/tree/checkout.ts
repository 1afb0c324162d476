import { realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { UsageError } from '../util/usage-error.ts'
import { BUILD } from '../util/version.ts'
import { CACHE_FOLDER } from './cache-files.ts'
import type { Cache } from './cache.ts'
import { CheckedOutStore } from './checked-out-store.ts'
import { statOnDisk, withSlashes } from './disk.ts'
import { entriesOfCommit, entriesOfIndex, GitStore } from './git-store.ts'
import { Git, gitFolderOf, repositoryAround } from './git.ts'
import { listByWalking, listWithGit, type Listing } from './listing.ts'
import { child, folderOf, isWithin } from './paths.ts'
import { gitStamp, type Scan } from './scan.ts'
import { Tree } from './tree.ts'
import { WorkingTreeStore } from './working-tree-store.ts'

let pendingScan: Scan | undefined

/** The next working tree of this repository takes its files from `scan`, so that git lists them only once. */
export function reuseScan(scan: Scan): void {
  pendingScan = scan
}

/** A repository on disk, and the trees that it can show. */
export class Checkout {
  /** Absolute, with "/" and links resolved. */
  readonly root: string
  readonly #git: Git
  /** Set once git has accepted the repository. */
  #isGit = false

  constructor(root: string) {
    this.root = root
    this.#git = new Git(root)
  }

  /** The git repository around `path`. Without one: `cwd` if `path` lies in it, else the folder of `path`. */
  static around(path: string, cwd: string): Checkout {
    const start = statOnDisk(path)?.kind === 'directory' ? path : folderOf(path)
    return new Checkout(repositoryAround(start) ?? (isWithin(cwd, start) ? cwd : start))
  }

  /** For what cannot be done without git; `need` names it in the error. */
  git(need: string): Git {
    if (!statOnDisk(child(this.root, '.git')))
      throw new UsageError(`${need} needs git, but ${this.root} is no repository`)
    const refusal = this.#isGit ? undefined : this.#git.refusal()
    if (refusal !== undefined) throw new UsageError(`${need} needs git, but ${refusal}`)
    this.#isGit = true
    return this.#git
  }

  /** `nested`: the nested repositories whose files count as this one's. */
  async workingTree(wholeDisk: boolean, nested: readonly string[] = []): Promise<Tree> {
    const listing = await this.#list(wholeDisk)
    for (const folder of nested) {
      const { files, untracked } = await new Checkout(child(this.root, folder)).#list(wholeDisk)
      for (const path of files) listing.files.push(child(folder, path))
      for (const path of untracked) listing.untracked.add(child(folder, path))
    }
    const tree = new Tree(this.root, new WorkingTreeStore(this.root, this.#git, listing, wholeDisk), this.#git.cache)
    tree.reads.beyondGit = wholeDisk || nested.length > 0
    if (!this.#isGit && statOnDisk(child(this.root, '.git'))) {
      const cause = this.#git.refusal() ?? 'git cannot list the files'
      tree.notices.add(`The folder was read without its index and history, because ${cause}.`)
    }
    return tree
  }

  async #list(withIgnored: boolean): Promise<Listing> {
    const scanned = pendingScan?.root === this.root && !withIgnored ? pendingScan.listing : undefined
    pendingScan = undefined
    const listed = scanned ?? (statOnDisk(child(this.root, '.git')) && (await listWithGit(this.#git, withIgnored)))
    if (listed) this.#isGit = true
    return listed ?? listByWalking(this.root, withIgnored)
  }

  index(): Tree {
    const git = this.git('linting the index')
    return new Tree(this.root, new GitStore(git, entriesOfIndex(git)), git.cache)
  }

  /** With `comparedWith`, files get the line ends that git gave them in that tree. */
  commit(id: string, comparedWith?: Tree): Tree {
    const git = this.git('reading a commit')
    const entries = entriesOfCommit(git, id)
    const store = comparedWith ? new CheckedOutStore(git, entries, comparedWith.store) : new GitStore(git, entries)
    return new Tree(this.root, store, git.cache)
  }

  /** Known only after a tree was opened through git. */
  get acceptedGit(): Git | undefined {
    return this.#isGit ? this.#git : undefined
  }

  /** Changes with all that `History` reads: HEAD, the index with its staged renames, and the depth of the clone. */
  historyStamp(): string {
    return this.#isGit ? `${this.#git.commitOf('HEAD')} ${gitStamp(this.root)}` : ''
  }

  /** Nothing without git. */
  openCache(): Cache | undefined {
    const folder = this.gitFolder
    return BUILD && folder ? this.#git.cache.open(join(folder, CACHE_FOLDER), BUILD) : undefined
  }

  /** Git's own folder, where no commit can put a file. Known only after a tree was opened through git. */
  get gitFolder(): string | undefined {
    return this.#isGit ? gitFolderOf(this.root) : undefined
  }
}

/** What a user typed, as an absolute path. A link to a file keeps its own name. It need not exist. */
export function absolutePath(cwd: string, written: string): string {
  const path = resolve(cwd, written)
  try {
    const real = realpathSync.native(path)
    if (statOnDisk(real)?.kind === 'directory') return withSlashes(real)
  } catch {
    // Missing or dangling: its folder decides.
  }
  return withSlashes(dirname(path) === path ? path : join(absolutePath(cwd, dirname(path)), basename(path)))
}
