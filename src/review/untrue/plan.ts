import type { InstructionFile } from '../../repository/repository.ts'
import { groupBy, sum } from '../../util/collections.ts'
import { digest } from '../../util/digest.ts'
import { count } from '../../util/wording.ts'
import { codebaseFor } from '../evidence/codebase.ts'
import { Evidence } from '../evidence/evidence.ts'
import { overview } from '../evidence/overview.ts'
import { EvidenceFinder } from '../evidence/select.ts'
import { fixedBytes, partBytes, type Draft } from '../packets.ts'
import { isPage } from '../parts.ts'
import type { Plan, PlanRequest, Task } from '../task.ts'
import { concernedSections } from './change.ts'
import { requestTask } from './requests.ts'
import { joinParts, sectionParts, takeSections, type Section } from './sections.ts'

type Due = Section & { hash: string }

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
  return sectionParts(file, room).map((part) => {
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
  // Against a base the changed code is the evidence, so there is nothing to ask for.
  const tasks = base ? [task] : [task, requestTask]
  const room = size - fixedBytes(tasks)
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
    if (!base) draft.tasks.set(requestTask, [])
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
    const free = size - fixedBytes([...draft.tasks.keys(), ...tasks]) - partBytes(draft.parts) - overviewBytes
    const held = [...due].filter(holds)
    const taken = takeSections(evidence, held, free, false)
    // With evidence for only a little of its text, the model would ask for what the next packet has.
    if (taken.length > held.length / 3) assign(draft, evidence, taken)
  }
  const drafts: Draft[] = []
  while (due.size > 0) {
    const evidence = new Evidence(codebase)
    const taken = takeSections(evidence, [...due], room - overviewBytes, true)
    const draft: Draft = { parts: joinParts(taken), tasks: new Map() }
    assign(draft, evidence, taken)
    drafts.push(draft)
  }
  const current = new Set(sections.map(({ hash }) => hash))
  return { drafts, isCurrent: (hash) => current.has(hash) || (base !== undefined && !hash.startsWith(CHANGE_MARK)) }
}
