import { isSource } from '../../history/source-files.ts'
import { PathIndex } from '../../project/path-index.ts'
import type { Repository } from '../../repository/repository.ts'
import { isPrivateFile } from '../../text/private-files.ts'
import { isOutside } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { getOrInsert } from '../../util/collections.ts'
import { maskCredentials } from './credentials.ts'

/** Committing a review must not change a listing that it cites. */
const OUR_RESULTS = /^\.agentsmd-check-\w+\.json$/

/** The part of a repository that may be shown to a model. All evidence is read through it. */
export class Codebase {
  readonly repository: Repository
  readonly tree: Tree
  readonly #lines = new Map<string, readonly string[]>()
  #tracked: readonly string[] | undefined
  #index: PathIndex | undefined

  constructor(repository: Repository) {
    this.repository = repository
    this.tree = repository.tree
  }

  /** Sorted. It goes past `Tree`, so a lint must note in `tree.reads` what it looks for. */
  get tracked(): readonly string[] {
    return (this.#tracked ??= this.tree.store
      .files()
      .filter((path) => this.tree.isTracked(path) && !OUR_RESULTS.test(path)))
  }

  get paths(): PathIndex {
    return (this.#index ??= new PathIndex(this.tracked, this.tree.reads.names))
  }

  /** Why no line of the file may be sent or stored, to complete a sentence that starts with its path. */
  whyWithheld(path: string): string | undefined {
    const { tree } = this
    // A link could lead to any of the others.
    if (isOutside(path) || tree.realPath(path) !== path || !tree.isFile(path) || !tree.isTracked(path))
      return 'is no file that git tracks'
    if (isPrivateFile(path)) return 'is an environment or key file'
    return this.repository.skips(path) ? 'is ignored by the config' : undefined
  }

  /** Code or configuration that may be sent. Other text is evidence only where a statement names it. */
  isSearchable(path: string): boolean {
    return isSource(path) && !this.repository.fileAt(path) && this.whyWithheld(path) === undefined
  }

  /** With credentials masked. None where the file is withheld or binary. */
  lines(path: string): readonly string[] {
    return getOrInsert(this.#lines, path, () => {
      const text = this.whyWithheld(path) === undefined ? this.tree.source(path)?.text : undefined
      return !text || text.includes('\0') ? [] : maskCredentials(path, text).replace(/\n$/, '').split('\n')
    })
  }
}

const codebases = new WeakMap<Repository, Codebase>()

export const codebaseFor = (repository: Repository): Codebase =>
  getOrInsert(codebases, repository, () => new Codebase(repository))
