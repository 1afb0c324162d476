// Finds the changed lines that brought a new finding about.
import { closest } from 'fastest-levenshtein'
import { slug } from 'github-slugger'
import type { Dependency, Related, Report } from '../rule/rule.ts'
import type { Place } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import type { Tree } from '../tree/tree.ts'
import { sum, unique } from '../util/collections.ts'
import { count } from '../util/wording.ts'
import { addsLines, type Hunk } from './hunks.ts'

/** The change that is being checked. */
export interface Diff {
  tree: Tree
  hunksIn: (path: string) => Hunk[]
}

/** Nothing where the finding's own lines are the cause, or where the cause has no line, as with a deleted file. */
export function findCause(diff: Diff, { at, dependsOn = [], related = [] }: Report): Related | undefined {
  const isEdited = (place: Place): boolean => diff.hunksIn(place.path).some((hunk) => addsLines(hunk, place))
  const growing = dependsOn.flatMap(({ path, name }) => (name === undefined ? [path] : []))
  const addition = growing.length > 0 ? largestAddition(diff, at, growing) : undefined
  if (addition) return addition.at.path === at.path && addsLines(addition.hunk, at) ? undefined : addition
  if (isEdited(at)) return undefined
  return (
    dependsOn.map((dependency) => removal(diff, dependency)).find(Boolean) ??
    related.filter((place) => isEdited(place.at)).map((place) => ({ at: place.at, label: 'edits the text here' }))[0]
  )
}

function linesIn(source: Source, first: number, last = first): Place {
  const range = (line: number) => source.lineRange(Math.min(line, source.lineCount))
  return source.place({ start: range(first).start, end: range(last).end })
}

const bytesIn = (lines: readonly string[]): number => sum(lines, (line) => Buffer.byteLength(line) + 1)
const growth = ({ added, removed }: Hunk): number => bytesIn(added) - bytesIn(removed)

/** The largest hunk of the file that has grown most. */
function largestAddition(diff: Diff, at: Place, paths: readonly string[]): (Related & { hunk: Hunk }) | undefined {
  // Text below the place of a cut pushes nothing over it.
  const matters = (path: string, { line }: Hunk): boolean => path !== at.path || at.line === 1 || line <= at.line
  const [file] = unique([...paths, at.path])
    .map((path) => ({ path, hunks: diff.hunksIn(path).filter((hunk) => matters(path, hunk)) }))
    .filter(({ hunks }) => sum(hunks, growth) > 0)
    .sort((a, b) => sum(b.hunks, growth) - sum(a.hunks, growth))
  const [hunk] = file?.hunks.toSorted((a, b) => growth(b) - growth(a)) ?? []
  const source = file && diff.tree.source(file.path)
  if (!hunk || !source) return undefined
  const hasText = (line: string): boolean => /\S/.test(line)
  const [first, last] = [hunk.added.findIndex(hasText), hunk.added.findLastIndex(hasText)]
  const total = sum(file.hunks, growth)
  const elsewhere = total > growth(hunk) ? `, and ${count(total, 'byte')} to the file in all` : ''
  return {
    at: linesIn(source, hunk.line + Math.max(0, first), hunk.line + Math.max(0, last)),
    label: `adds ${count(growth(hunk), 'byte')} here${elsewhere}`,
    hunk,
  }
}

/** The line that took the place of the name's declaration, which is its least indented use. */
function removal({ tree, hunksIn }: Diff, { path, name }: Dependency): Related | undefined {
  const source = tree.source(path)
  if (name === undefined || !source) return undefined
  // "test" is not in "test:unit" or "test-ci".
  const word = new RegExp(`(?<!\\w[-:]?)${name.replace(/[^\w\s]/g, '\\$&')}(?![-:]?\\w)`)
  const hasName = (line: string): boolean => word.test(line) || slug(/^#+ (.*)/.exec(line)?.[1] ?? '') === name
  const [found] = hunksIn(source.path)
    .flatMap((hunk) => hunk.removed.filter(hasName).map((line) => ({ hunk, line })))
    .sort((a, b) => a.line.search(/\S/) - b.line.search(/\S/))
  if (!found) return undefined
  const { line, added } = found.hunk
  const head = (text: string): string => text.slice(0, 200)
  const heads = added.map(head)
  const offset = heads.length > 0 ? heads.indexOf(closest(head(found.line), heads)) : 0
  return { at: linesIn(source, line + offset), label: `removes ${name} here` }
}
