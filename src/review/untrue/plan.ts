import type { InstructionFile } from '../../repository/repository.ts'
import { groupBy, sum } from '../../util/collections.ts'
import { digest } from '../../util/digest.ts'
import { count } from '../../util/wording.ts'
import { codebaseFor } from '../evidence/codebase.ts'
import { Evidence } from '../evidence/evidence.ts'
import { overview } from '../evidence/overview.ts'
import { EvidenceFinder } from '../evidence/select.ts'
import { fixedBytes, partBytes, type Draft } from '../packets.ts'
import { isPage, partOf, partsOf, type Part } from '../parts.ts'
import type { Plan, PlanRequest, Task } from '../task.ts'
import { concernedSections } from './change.ts'

/** Text with the evidence for it: the unit that is read, and read again when either changes. */
export interface Section {
  part: Part
  evidence: Evidence
}

type Due = Section & { hash: string }

const MAX_SECTION_BYTES = 4000
/** Bytes of evidence for each byte of text, by the size of all loaded text. In few steps, so that an edit seldom moves the rest. */
const EVIDENCE_RATIOS = [
  { upTo: 15_000, ratio: 5 },
  { upTo: 35_000, ratio: 3 },
  { upTo: Infinity, ratio: 1.6 },
]
const PAGE_RATIO = 0.5
/** A short section gets the evidence of one this much longer. */
const SECTION_BONUS = 250
/** Of a packet, for the manifests and listings that all its sections share. */
const OVERVIEW_SHARE = 0.12
/** It marks the hashes of a review against a base, which only the next review drops. */
const CHANGE_MARK = '+'

function allSections(finder: EvidenceFinder, file: InstructionFile, ratio: number, room: number): Section[] {
  const statements = groupBy(finder.statementsIn(file), ({ line }) => line)
  return partsOf(file, Math.min(MAX_SECTION_BYTES, room / 4), true).map((part) => {
    const bytes = sum(part.lines, (line) => Buffer.byteLength(file.source.line(line)))
    const budget = (isPage(file) ? PAGE_RATIO : ratio) * (SECTION_BONUS + bytes)
    return {
      part,
      evidence: finder.select(
        part.lines.flatMap((line) => statements.get(line) ?? []),
        budget,
        room / 2,
      ),
    }
  })
}

/** Sections that follow each other in a file go under one header. */
function joinParts(sections: readonly Section[]): Part[] {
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

/** Takes from the start of `sections` while their evidence, and what `textBytes` gives for each, fits in `room`. */
function take(evidence: Evidence, sections: readonly Due[], room: number, textBytes: (section: Due) => number): Due[] {
  const taken: Due[] = []
  for (const section of sections) {
    room -= textBytes(section)
    if (evidence.bytes + sum(section.evidence.items, (item) => evidence.cost(item)) > room) break
    for (const item of section.evidence.items) evidence.add(item)
    taken.push(section)
  }
  return taken
}

export function planPackets(
  task: Task<unknown>,
  { repository, files, base, size, read, drafts: shared, tell }: PlanRequest,
): Plan {
  const codebase = codebaseFor(repository)
  const finder = new EvidenceFinder(codebase, files)
  if (finder.index.omitted > 0)
    tell(
      `The source is too large to search whole: ${count(finder.index.omitted, 'file')}, tests and the deepest first, gave no evidence.`,
    )
  const room = size - fixedBytes([task])
  const loadedBytes = sum(files, (file) => (isPage(file) ? 0 : file.source.textBytes))
  const ratio = EVIDENCE_RATIOS.find(({ upTo }) => loadedBytes <= upTo)?.ratio ?? 1
  const found = base
    ? concernedSections(finder, files, base, room)
    : files.flatMap((file) => allSections(finder, file, ratio, room))
  const sections = found.map((section): Due => ({
    ...section,
    hash: (base ? CHANGE_MARK : '') + digest(section.part.hash + section.evidence.content).slice(0, 10),
  }))
  const wasRead = new Set(read.flat())
  const due = new Set(sections.filter(({ hash }) => !wasRead.has(hash)))
  const overviewBytes = base ? 0 : Math.floor(size * OVERVIEW_SHARE)

  /** Gives the sections to the draft, and what room is left to the overview. */
  function assign(draft: Draft, evidence: Evidence, taken: readonly Due[]): void {
    draft.evidence = evidence
    draft.tasks.set(
      task,
      taken.map(({ hash }) => hash),
    )
    for (const section of taken) due.delete(section)
    const free = size - fixedBytes([...draft.tasks.keys()]) - partBytes(draft.parts)
    const folders = new Set(taken.map(({ part }) => part.file.scope.folder))
    evidence.fill(overview(codebase, [...folders]), Math.min(free, evidence.bytes + overviewBytes))
  }

  // Text that another task sends anyway needs only its evidence.
  for (const draft of shared) {
    const holds = ({ part: { file, lines } }: Due): boolean =>
      draft.parts.some(
        (part) =>
          part.file === file &&
          (part.lines[0] ?? 0) <= (lines[0] ?? 0) &&
          (lines.at(-1) ?? 0) <= (part.lines.at(-1) ?? 0),
      )
    const evidence = new Evidence(codebase)
    const free = size - fixedBytes([...draft.tasks.keys(), task]) - partBytes(draft.parts) - overviewBytes
    const taken = take(evidence, [...due].filter(holds), free, () => 0)
    if (taken.length > 0) assign(draft, evidence, taken)
  }
  const drafts: Draft[] = []
  for (let [first] = due; first; [first] = due) {
    const evidence = new Evidence(codebase)
    const fitting = take(evidence, [...due], room - overviewBytes, ({ part }) => part.bytes)
    // A line that is longer than a packet is sent whole.
    const taken = fitting.length > 0 ? fitting : take(evidence, [first], Infinity, () => 0)
    const draft: Draft = { parts: joinParts(taken), tasks: new Map() }
    assign(draft, evidence, taken)
    drafts.push(draft)
  }
  const current = new Set(sections.map(({ hash }) => hash))
  return { drafts, isCurrent: (hash) => current.has(hash) || (base !== undefined && !hash.startsWith(CHANGE_MARK)) }
}
