import { MAIN_NAMES } from '../agents/all-tools.ts'
import { InvertedIndex, type Matcher } from '../prose/compare/candidate-index.ts'
import { compareText } from '../text/position.ts'
import { foldersDownTo, isOutside, nameOf } from '../tree/paths.ts'
import { getOrInsert } from '../util/collections.ts'
import type { InstructionFile, Repository } from './repository.ts'

/** An item and the file that holds it. */
export interface InFile<T> {
  file: InstructionFile
  item: T
}

const scopeFolder = ({ scope }: InstructionFile): string => (isOutside(scope.folder) ? '' : scope.folder)

function narrowness(file: InstructionFile): number {
  const { scope, via, path } = file
  const mainName = MAIN_NAMES.indexOf(nameOf(path))
  const name = mainName === -1 ? MAIN_NAMES.length + Number(via !== 'name') : mainName
  const reach = (scope.onRequest ? 2 : 0) + (scope.globs ? 1 : 0)
  return foldersDownTo(scopeFolder(file)).length * 100 + reach * 10 + name
}

/** The widest and most shared file first: that is where a rule should live. */
function byBreadth(files: readonly InstructionFile[]): InstructionFile[] {
  const ranked = files.map((file) => ({ file, rank: narrowness(file) }))
  return ranked.sort((a, b) => a.rank - b.rank || compareText(a.file.path, b.file.path)).map(({ file }) => file)
}

/**
 * Each item with its candidates: earlier ones of its file, and those of broader files in its folder or above, the
 * broadest first. Siblings never meet. Whether two files overlap is left to the caller, as words rule out most pairs sooner.
 */
export function* candidatesIn<T>(
  repository: Repository,
  itemsIn: (file: InstructionFile) => readonly T[],
  matcher: Matcher<T>,
): Generator<[later: InFile<T>, earlier: InFile<T>[]]> {
  const byFolder = new Map<string, InvertedIndex<InFile<T>>>()
  for (const file of byBreadth(repository.files)) {
    const folder = scopeFolder(file)
    const folderIndex = getOrInsert(byFolder, folder, () => new InvertedIndex<InFile<T>>())
    const fileIndex = new InvertedIndex<InFile<T>>()
    const indexes = [...foldersDownTo(folder).flatMap((each) => byFolder.get(each) ?? []), fileIndex]
    const items = itemsIn(file).map((item) => ({ file, item }))
    for (const later of items) {
      const probes = matcher.probes(later.item)
      const earlier: InFile<T>[] = []
      for (const index of indexes) earlier.push(...index.find(probes))
      if (earlier.length > 0) yield [later, earlier]
      fileIndex.add(later, matcher.keys(later.item))
    }
    for (const each of items) folderIndex.add(each, matcher.keys(each.item))
  }
}
