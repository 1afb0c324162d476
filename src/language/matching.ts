import type { InstructionFile, Repository } from '../engine/repository.ts'
import { remember } from '../text/collections.ts'
import { compareText } from '../text/position.ts'
import { foldersDownTo, isOutside, nameOf } from '../tree/paths.ts'

/** How to find the items worth comparing, so that no rule compares all pairs. */
export interface Matcher<T> {
  /** What an item is filed under. */
  keys(item: T): readonly string[]
  /** Where to look for its partners. `filed` counts the items under a key. */
  probes(item: T, filed: (key: string) => number): readonly string[]
}

/** An item and the file that holds it. */
export interface Held<T> {
  file: InstructionFile
  item: T
}

/** Bounds the work on an item, whatever the input. */
const MOST_CANDIDATES = 48

class Shelves<T, E> {
  readonly #byKey = new Map<string, E[]>()
  readonly #matcher: Matcher<T>
  readonly #filed = (key: string): number => this.#byKey.get(key)?.length ?? 0

  constructor(matcher: Matcher<T>) {
    this.#matcher = matcher
  }

  add(item: T, entry: E): void {
    for (const key of this.#matcher.keys(item)) {
      const shelf = this.#byKey.get(key)
      if (shelf) shelf.push(entry)
      else this.#byKey.set(key, [entry])
    }
  }

  collect(item: T, into: E[]): void {
    const most = into.length + MOST_CANDIDATES
    for (const key of this.#matcher.probes(item, this.#filed)) {
      for (const entry of this.#byKey.get(key) ?? []) {
        if (into.length === most) return
        into.push(entry)
      }
    }
  }
}

/** Calls `visit` for each item that has possible partners before it in the list. */
export function matchWithin<T>(items: readonly T[], matcher: Matcher<T>, visit: (item: T, earlier: T[]) => void): void {
  const shelves = new Shelves<T, T>(matcher)
  for (const item of items) {
    const earlier: T[] = []
    shelves.collect(item, earlier)
    if (earlier.length > 0) visit(item, earlier)
    shelves.add(item, item)
  }
}

const folderOfScope = ({ scope }: InstructionFile): string => (isOutside(scope.folder) ? '' : scope.folder)

function narrowness(file: InstructionFile): number {
  const { scope, via, path } = file
  const name = ['AGENTS.md', 'CLAUDE.md'].indexOf(nameOf(path))
  const reach = (scope.onRequest ? 2 : 0) + (scope.globs ? 1 : 0)
  return foldersDownTo(folderOfScope(file)).length * 100 + reach * 10 + (name === -1 ? (via === 'name' ? 2 : 3) : name)
}

/** The widest and most shared file first: that is where a rule should live. */
export function byBreadth(files: readonly InstructionFile[]): InstructionFile[] {
  const ranked = files.map((file) => ({ file, rank: narrowness(file) }))
  return ranked.sort((a, b) => a.rank - b.rank || compareText(a.file.path, b.file.path)).map(({ file }) => file)
}

/**
 * Calls `visit` for each item that has possible partners in broader files of its own folder or one above, the broadest
 * first. Siblings never meet. Whether the two files overlap is left to `visit`, as the words rule out most pairs sooner.
 */
export function matchAcross<T>(
  repository: Repository,
  itemsOf: (file: InstructionFile) => readonly T[],
  matcher: Matcher<T>,
  visit: (held: Held<T>, earlier: Held<T>[]) => void,
): void {
  const files = byBreadth(repository.files)
  const lastReader = new Map<string, InstructionFile>()
  for (const file of files) for (const folder of foldersDownTo(folderOfScope(file))) lastReader.set(folder, file)
  const byFolder = new Map<string, Shelves<T, Held<T>>>()
  for (const file of files) {
    const [items, folder] = [itemsOf(file), folderOfScope(file)]
    const above = foldersDownTo(folder).flatMap((each) => byFolder.get(each) ?? [])
    for (const item of above.length > 0 ? items : []) {
      const earlier: Held<T>[] = []
      for (const shelves of above) shelves.collect(item, earlier)
      if (earlier.length > 0) visit({ file, item }, earlier)
    }
    if (items.length === 0 || lastReader.get(folder) === file) continue
    const shelves = remember(byFolder, folder, () => new Shelves<T, Held<T>>(matcher))
    for (const item of items) shelves.add(item, { file, item })
  }
}
