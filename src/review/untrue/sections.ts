import type { InstructionFile } from '../../repository/repository.ts'
import { sum } from '../../util/collections.ts'
import type { Evidence } from '../evidence/evidence.ts'
import { partOf, partsOf, type Part } from '../parts.ts'

/** Text with the evidence for it: the unit that is read, and read again when either changes. */
export interface Section {
  part: Part
  evidence: Evidence
}

export type HashedSection = Section & { hashes: string[] }

const MAX_SECTION_BYTES = 4000

export const sectionParts = (file: InstructionFile, room: number): Part[] =>
  partsOf(file, Math.min(MAX_SECTION_BYTES, room / 4), true)

/** Sections that follow each other in a file go under one header. */
export function joinParts(sections: readonly Section[]): Part[] {
  const runs: Part[][] = []
  for (const { part } of sections) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    const { source } = part.file
    const between = source.text.slice(
      source.lineRange(last?.lines.at(-1) ?? 1).end,
      source.lineRange(part.lines[0] ?? 1).start,
    )
    if (last?.file === part.file && !/\S/.test(between)) run?.push(part)
    else runs.push([part])
  }
  return runs.flatMap((run) =>
    run[0]
      ? partOf(
          run[0].file,
          run.flatMap(({ lines }) => lines),
        )
      : [],
  )
}

/**
 * Takes sections from the start, and adds their evidence, while they fit in `room`. `withText`: their text counts too,
 * and the first is taken whatever its size, since a line may be longer than a packet.
 */
export function takeSections<T extends Section>(
  evidence: Evidence,
  sections: readonly T[],
  room: number,
  withText: boolean,
): T[] {
  const taken: T[] = []
  for (const section of sections) {
    if (withText) room -= section.part.bytes
    const fits = evidence.bytes + sum(section.evidence.items, (item) => evidence.cost(item)) <= room
    if (!fits && !(withText && taken.length === 0)) break
    for (const item of section.evidence.items) evidence.add(item)
    taken.push(section)
  }
  return taken
}
