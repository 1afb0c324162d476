/** Offsets into a file's normalised text, in UTF-16 code units. `end` is exclusive. */
export interface Range {
  start: number
  end: number
}

/** A stretch of a file. Lines and columns count from 1, in UTF-16 code units; `endColumn` is exclusive. */
export interface Place {
  path: string
  line: number
  column: number
  endLine: number
  endColumn: number
}

export function lineStarts(text: string): number[] {
  const starts = [0]
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  return starts
}

/** The index of the last entry of an ascending list that is at most `value`, or 0. */
export function floorIndex(sorted: readonly number[], value: number): number {
  let low = 0
  let high = sorted.length - 1
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if ((sorted[middle] ?? 0) <= value) low = middle
    else high = middle - 1
  }
  return low
}

/** Orders by code unit, so that no result depends on the machine's locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0)

export const comparePlaces = (a: Place, b: Place): number =>
  compareText(a.path, b.path) || a.line - b.line || a.column - b.column

const endsBefore = (a: Place, b: Place): boolean => (a.endLine - b.line || a.endColumn - b.column) <= 0

/** Places that only touch do not overlap. */
export const placesOverlap = (a: Place, b: Place): boolean =>
  a.path === b.path && !endsBefore(a, b) && !endsBefore(b, a)
