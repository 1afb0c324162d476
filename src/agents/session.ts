import type { Source } from '../text/source.ts'
import { folderLabel, folderOf, isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import type { Context, LoadedFile, Problem, Scope, Skipped } from './context.ts'
import { existingIn, foldersAbove } from './find-names.ts'
import type { Tool, LoaderEnvironment } from './tool.ts'

export type Details = Pick<LoadedFile, 'reason' | 'scope'> & Partial<Omit<LoadedFile, 'path' | 'source' | 'when'>>

/** A path that the agent reads. `folder` is the path itself where it lists a folder. */
interface Read {
  path: string
  folder: string
}

/** One run of a tool: it starts in `cwd`, then reads some paths. A tool's module fills it. */
export class Session {
  readonly tool: Tool
  readonly environment: LoaderEnvironment
  readonly tree: Tree
  readonly cwd: string
  readonly files: LoadedFile[] = []
  budget: number | null = null
  readonly #reads: readonly (string | Read)[]
  readonly #waiting = new Map<string, LoadedFile>()
  readonly #skipped = new Map<string, Skipped>()
  readonly #problems: Problem[] = []
  readonly #sent = new Set<string>()
  readonly #climbed = new Set<string>()
  #when: 'start' | 'read' = 'start'

  constructor(tool: Tool, environment: LoaderEnvironment, cwd: string, reads: readonly (string | Read)[] = []) {
    this.tool = tool
    this.environment = environment
    this.tree = environment.tree
    this.cwd = cwd
    this.#reads = reads
  }

  static run(tool: Tool, environment: LoaderEnvironment, cwd: string, reads: readonly (string | Read)[] = []): Context {
    const session = new Session(tool, environment, cwd, reads)
    tool.load(session)
    const waiting = [...session.#waiting.values()].filter((file) => !session.hasSent(file.source.path))
    const arrives = (path: string): boolean => session.hasSent(environment.tree.realPath(path) ?? path)
    return {
      tool,
      cwd,
      budget: session.budget,
      files: [...session.files, ...waiting],
      skipped: [...session.#skipped.values()].filter(({ path, cause }) => cause === 'budget' || !arrives(path)),
      problems: session.#problems.filter(({ target }) => target === undefined || !arrives(target)),
    }
  }

  get reading(): boolean {
    return this.#when === 'read'
  }

  /** Ends the start. */
  reads(): Read[] {
    this.#when = 'read'
    return this.#reads.map((path) =>
      typeof path === 'string' ? { path, folder: this.tree.isFolder(path) ? path : folderOf(path) } : path,
    )
  }

  send(path: string, source: Source, details: Details): LoadedFile {
    const usual = { path, source, when: this.#when, via: 'name', cutAt: null } as const
    // Several times faster than a spread, where the details have many shapes.
    const file: LoadedFile = Object.assign(usual, details)
    this.files.push(file)
    this.#sent.add(source.path)
    return file
  }

  /** Records a file that loads later or conditionally. */
  hold(path: string, source: Source, details: Details): void {
    this.#waiting.set(path, { path, source, when: 'later', via: 'name', cutAt: null, ...details })
  }

  existing(folder: string, names: readonly string[]): readonly string[] {
    return existingIn(this.tree, folder, names)
  }

  /** Holds those of `names` that `folder` has. */
  holdAll(folder: string, names: readonly string[], reason: string): void {
    for (const path of this.existing(folder, names)) {
      const source = this.tree.source(path)
      if (source) this.hold(path, source, { reason, scope: folderScope(folder) })
    }
  }

  hasSent(realPath: string): boolean {
    return this.#sent.has(realPath)
  }

  skip(skipped: Skipped): void {
    if (!this.#skipped.has(skipped.path)) this.#skipped.set(skipped.path, skipped)
  }

  report(problem: Problem): void {
    this.#problems.push(problem)
  }

  /** The file at `path` if it has text. A blank one is noted as passed over. */
  withText(path: string): Source | undefined {
    const source = this.tree.source(path)
    if (!source?.blank) return source
    this.skip({ path, reason: 'blank' })
    return undefined
  }

  /** Whether `folder` holds one of `markers`. Without `--home`, each repository's root counts as having `.git`. */
  isMarked(folder: string, markers: readonly string[]): boolean {
    const assumed = this.environment.home === undefined && markers.includes('.git')
    if (assumed && (folder === '' || this.tree.store.nestedRepositories().includes(folder))) return true
    return this.existing(folder, markers).length > 0
  }

  /** The nearest folder at or above the start folder that holds one of `markers`. */
  nearestWith(markers: readonly string[]): string | undefined {
    return this.upFrom(this.cwd).find((folder) => this.isMarked(folder, markers))
  }

  /** `folder` and each folder above it, as far as `top` or as we can see. */
  upFrom(folder: string, top?: string): string[] {
    const folders = foldersAbove(this.tree, folder)
    const last = folders.indexOf(top ?? (this.environment.home === undefined ? '' : '/'))
    return folders.slice(0, last === -1 ? undefined : last + 1)
  }

  /** The folders below the start folder down to `folder` that no earlier call named; none where it lies elsewhere. */
  enter(folder: string): string[] {
    const folders = this.tree.contains(this.cwd, folder) ? this.climb(folder, this.cwd) : []
    return folders.filter((each) => each !== this.cwd).reverse()
  }

  /** As `upFrom`, but it stops at a folder that an earlier call named, so that many reads cost no more than their folders. */
  climb(folder: string, top: string): string[] {
    const folders: string[] = []
    for (let at = folder; !this.#climbed.has(at); at = at === '' ? folderOf(this.tree.root) : folderOf(at)) {
      this.#climbed.add(at)
      folders.push(at)
      if (at === top) break
    }
    return folders
  }

  /** A path from the environment. On Windows it may be written with backslashes. */
  pathFromEnvironment(written: string): string {
    const onWindows = !/^\/(?!\/)/.test(this.tree.root)
    return this.tree.resolve(this.cwd, onWindows ? written.replaceAll('\\', '/') : written)
  }

  /** A path in the home folder, or in the folder that `variable` names instead. Nothing without `--home`. */
  personal(path: string, variable?: string): string | undefined {
    const { home, env } = this.environment
    if (home === undefined) return undefined
    const moved = variable === undefined ? undefined : env[variable]
    return moved ? this.pathFromEnvironment(moved) : this.tree.resolve(home, path)
  }
}

/** A file above the repository governs all of it. */
export const folderScope = (folder: string): Scope => ({ folder: isOutside(folder) ? '' : folder })

export const PERSONAL: Details = { reason: "the user's own file", scope: { folder: '' }, personal: true }

export const afterReadIn = (folder: string): Details => ({
  reason: `a file in ${folderLabel(folder)} was read`,
  scope: folderScope(folder),
})
