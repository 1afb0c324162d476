import type { Project } from '../../src/project/project.ts'
import { isOutside, isWithin } from '../../src/tree/paths.ts'
import { getOrInsert, groupBy, unique } from '../../src/util/collections.ts'
import { suffixOf } from './locate.ts'
import type { PathReference } from './extract.ts'

const MAX_PLACES = 50

/** Finds where the entries of a file's diagrams, lists and tables lie, each from the entry above it. */
export class Listings {
  readonly #project: Project
  readonly #bases: readonly string[]
  readonly #byStart: Map<number, PathReference>
  readonly #byParent: Map<number | undefined, PathReference[]>
  readonly #byListing: Map<string | undefined, PathReference[]>
  readonly #places = new Map<PathReference, readonly string[]>()
  readonly #trusted = new Map<string | undefined, boolean>()

  /** `bases` are the folders that the file's paths may be written from, nearest first. */
  constructor(project: Project, references: readonly PathReference[], bases: readonly string[]) {
    const entries = references.filter(({ listing }) => listing !== undefined)
    this.#project = project
    this.#bases = bases
    this.#byStart = new Map(entries.map((entry) => [entry.start, entry]))
    this.#byParent = groupBy(entries, ({ parent }) => parent)
    this.#byListing = groupBy(entries, ({ listing }) => listing)
    // In the order of the text, so that no chain of parents is followed by recursion.
    for (const entry of entries) this.#places.set(entry, this.#locate(entry))
  }

  /** The folders that the entry above this one stands for. Empty where that is missing itself. */
  foldersAbove({ parent }: PathReference): readonly string[] | undefined {
    const above = this.#byStart.get(parent ?? -1)
    return above && this.#places.get(above)?.filter((path) => this.#project.tree.isFolder(path))
  }

  isFound(entry: PathReference): boolean {
    return Boolean(this.#places.get(entry)?.length)
  }

  /** Most of the listing is there, so it describes this repository and not a pattern or a plan. */
  isTrusted({ listing }: PathReference): boolean {
    return getOrInsert(this.#trusted, listing, () => {
      const entries = (this.#byListing.get(listing) ?? []).filter((entry) => this.foldersAbove(entry)?.length !== 0)
      const found = entries.filter((entry) => this.isFound(entry)).length
      return found >= 2 && found * 3 >= entries.length * 2
    })
  }

  #locate(entry: PathReference): readonly string[] {
    const above = this.foldersAbove(entry)
    const beneath = above && this.#find(entry.path, above)
    if (beneath && (beneath.length > 0 || entry.form === 'entry')) return beneath
    const found = this.#find(entry.path, this.#bases)
    const children = this.#byParent.get(entry.start)
    return entry.form === 'entry' && children ? this.#bestRoots(found, children) : found
  }

  /** A diagram's first line may name one of several folders, or be a title for the checkout itself. */
  #bestRoots(found: readonly string[], children: readonly PathReference[]): readonly string[] {
    const scored = unique([...found, ...this.#bases]).map((folder) => ({
      folder,
      held: children.filter(({ path }) => this.#direct(path, [folder]).length > 0).length,
    }))
    const most = Math.max(...scored.map(({ held }) => held))
    const best = scored.filter(({ held }) => held === most).map(({ folder }) => folder)
    const named = best.filter((folder) => found.includes(folder))
    if (named.length > 0) return named
    return most * 2 >= children.length ? best : found
  }

  /** Right in one of `folders`, or else further down. */
  #find(written: string, folders: readonly string[]): readonly string[] {
    const direct = this.#direct(written, folders)
    if (direct.length > 0) return direct
    const anywhere = this.#project.paths.endingWith(suffixOf(written))
    return anywhere.filter((path) => folders.some((folder) => isWithin(folder, path))).slice(0, MAX_PLACES)
  }

  #direct(written: string, folders: readonly string[]): string[] {
    const paths = folders.map((folder) => this.#project.tree.resolve(folder, written.replace(/^\//, '')))
    return paths.filter((path) => !isOutside(path) && this.#project.has(path))
  }
}
