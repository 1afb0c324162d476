import type { InstructionFile, Repository } from '../../repository/repository.ts'
import { isWithin } from '../../tree/paths.ts'
import { groupBy } from '../../util/collections.ts'
import { isPage, partsOf, reviewedFiles, type Part } from '../parts.ts'
import type { PlanRequest, Readings } from '../task.ts'

/** Left for the header of a part. */
const HEADER_BYTES = 300

/** For each part, those that it has yet to be read with. That includes itself until it is read at all. */
type UnreadPairs = Map<Part, Set<Part>>

/** A page meets the files that are always loaded where it is linked. Meeting other pages too would cost the square. */
function mustMeet(repository: Repository, file: InstructionFile): readonly InstructionFile[] {
  if (!isPage(file)) return [file, ...repository.above(file)]
  const governs = ({ scope }: InstructionFile): boolean =>
    !scope.globs && !scope.onRequest && isWithin(scope.folder, file.scope.folder)
  return [file, ...repository.files.filter(governs)]
}

function unreadPairs(repository: Repository, parts: readonly Part[], read: Readings): UnreadPairs {
  const byFile = groupBy(parts, ({ file }) => file)
  const readings = read.map((hashes) => new Set(hashes))
  const pairs: UnreadPairs = new Map(parts.map((part) => [part, new Set()]))
  for (const part of parts) {
    const own = readings.filter((hashes) => hashes.has(part.hash))
    const partners = mustMeet(repository, part.file).flatMap((each) => byFile.get(each) ?? [])
    for (const other of partners.filter(({ hash }) => !own.some((hashes) => hashes.has(hash)))) {
      pairs.get(part)?.add(other)
      pairs.get(other)?.add(part)
    }
  }
  return pairs
}

/** Fills one packet, always with the part that covers the most pairs for its size, and removes those pairs. */
function takePacket(pairs: UnreadPairs, first: Part, room: number): Set<Part> {
  const taken = new Set<Part>()
  // How many pairs each part would cover if it came next.
  const gains = new Map([...pairs].flatMap(([part, partners]) => (partners.has(part) ? [[part, 1]] : [])))
  const worth = (part: Part): number => (gains.get(part) ?? 0) / part.bytes
  const take = (part: Part): void => {
    taken.add(part)
    gains.delete(part)
    room -= part.bytes
    for (const other of pairs.get(part) ?? []) {
      if (taken.has(other)) {
        pairs.get(part)?.delete(other)
        pairs.get(other)?.delete(part)
      } else gains.set(other, (gains.get(other) ?? 0) + 1)
    }
  }
  take(first)
  // A line that is longer than a packet must meet its partners too.
  const [partner] = pairs.get(first) ?? []
  if (partner) take(partner)
  for (;;) {
    const fitting = [...gains.keys()].filter(({ bytes }) => bytes <= room)
    if (fitting.length === 0) return taken
    take(fitting.reduce((best, part) => (worth(part) > worth(best) ? part : best)))
  }
}

/**
 * Groups of at most `room` bytes, in which any two parts whose scopes overlap meet, unless they were read together or
 * the base has both. `parts` are all of today's.
 */
export function planGroups(
  { repository, files, base, read }: PlanRequest,
  room: number,
): { groups: Part[][]; parts: Part[] } {
  const partsIn = (some: readonly InstructionFile[]): Part[] =>
    some.flatMap((file) => partsOf(file, room / 2 - HEADER_BYTES))
  const parts = partsIn(files)
  const pairs = unreadPairs(
    repository,
    parts,
    base ? [...read, partsIn(reviewedFiles(base)).map(({ hash }) => hash)] : read,
  )
  const groups: Part[][] = []
  for (const [part, partners] of pairs) {
    while (partners.size > 0) {
      const taken = takePacket(pairs, part, room)
      groups.push(parts.filter((each) => taken.has(each)))
    }
  }
  return { groups, parts }
}
