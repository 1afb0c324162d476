import type { Expectation, RecordedCase } from './cases.ts'

interface FoundMark {
  name: string
  /** The shown text from the mark onwards. */
  rest: string
}

const marksIn = (texts: readonly string[]): FoundMark[] =>
  texts.flatMap((text) =>
    [...text.matchAll(/MARK\[([^\]\n]+)\]/g)].map(({ 1: name = '', index }) => ({ name, rest: text.slice(index) })),
  )

/** How many leading bytes of a file arrived, in whole characters; undefined if only white space is missing. */
function survivingBytes(source: string, { name, rest }: FoundMark): number | undefined {
  const from = source.indexOf(`MARK[${name}]`)
  let end = from
  while (end < source.length && source[end] === rest[end - from]) end++
  return source.slice(end).trim() ? Buffer.byteLength(source.slice(0, end)) : undefined
}

/** `later` without one occurrence of each of `earlier`, so that a file which is sent again stays listed. */
function addedSince(earlier: readonly string[], later: readonly string[]): string[] {
  const added = [...later]
  for (const name of earlier) {
    const index = added.indexOf(name)
    if (index < 0) throw new Error(`${name} was in the first request but not in the last`)
    added.splice(index, 1)
  }
  return added
}

/**
 * What a run shows, from the strings of its first and last request.
 * `measured` holds the files whose text the tool leaves unchanged, so that any difference is a cut.
 */
export function expectationOf(
  { read, probes, anyOrder }: Pick<RecordedCase, 'read' | 'probes' | 'anyOrder'>,
  { first, last }: Record<'first' | 'last', readonly string[]>,
  measured: ReadonlyMap<string, Buffer>,
): Expectation {
  const ordered = (names: string[]): string[] => (anyOrder ? names.toSorted() : names)
  const start = marksIn(first).map(({ name }) => name)
  const marks = marksIn(last)
  const atEnd = marks.map(({ name }) => name)

  const expectation: Expectation = { start: ordered(start) }
  if (read) expectation.onRead = ordered(addedSince(start, atEnd))
  for (const mark of marks) {
    const source = measured.get(mark.name)
    const kept = source && survivingBytes(source.toString(), mark)
    if (kept !== undefined) (expectation.truncated ??= {})[mark.name] = kept
  }
  if (probes) expectation.probesSeen = probes.filter((probe) => last.some((text) => text.includes(probe)))
  return expectation
}
