import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Place, Range } from '../../src/text/position.ts'
import { foldersDownTo, isWithin, relativeTo } from '../../src/tree/paths.ts'
import type { Tree } from '../../src/tree/tree.ts'

/** Manifests and configs in such folders describe other projects. */
const SAMPLES =
  /(?:^|\/)(?:(?:[\w-]*[_-])?(?:tests?|fixtures?|examples?|samples?|templates?|demos?)_*|testdata|vendor|third[_-]party|\.[^/]+)(?:\/|$)/

/** The declarations that apply to a folder: those of the nearest folder at or above it that has any, and those below it. */
export function inScope<T extends { folder: string }>(home: string, all: readonly T[]): { nearest: T[]; below: T[] } {
  const closest = foldersDownTo(home).findLast((above) => all.some(({ folder }) => folder === above))
  const isBelow = (folder: string): boolean =>
    folder !== home && isWithin(home, folder) && !SAMPLES.test(relativeTo(home, folder))
  return { nearest: all.filter(({ folder }) => folder === closest), below: all.filter(({ folder }) => isBelow(folder)) }
}

/** The line of a file that holds a key and its value; failing that, the key, or else the value. */
export function lineWith(tree: Tree, path: string, key = '', value = ''): Place {
  const source = tree.source(path)
  const lines = source?.text.split('\n') ?? []
  const hasKey = (line: string): boolean => key === '' || line.split(/[^\w@/.-]+/).includes(key)
  const hasValue = (line: string): boolean => value !== '' && line.includes(value)
  const tests = [(line: string) => hasKey(line) && hasValue(line), hasKey, hasValue]
  const index = tests.map((test) => lines.findIndex(test)).find((found) => found !== -1) ?? 0
  return source ? source.place(source.lineRange(index + 1)) : tree.topOf(path)
}

/** The line that holds a claim, by which history finds since when it has stood. */
export const citation = ({ path, source }: InstructionFile, { start }: Range): { path: string; text: string } => ({
  path,
  text: source.line(source.lineOf(start)).trim(),
})
