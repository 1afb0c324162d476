import type { InstructionFile, Repository } from '../../repository/repository.ts'
import { groupBy } from '../../util/collections.ts'
import { codebaseFor } from '../evidence/codebase.ts'
import { Evidence } from '../evidence/evidence.ts'
import { requestedFile, requestedSearch } from '../evidence/requested.ts'
import { EvidenceFinder } from '../evidence/select.ts'
import { fixedBytes, type Draft } from '../packets.ts'
import { joinParts, takeSections, sectionParts, type HashedSection } from './sections.ts'
import { requestTask, type EvidenceRequest } from './requests.ts'
import { untrueTask } from './task.ts'

const BYTES_PER_REQUEST = 9000

/** Packets that hold each suspected section with what was asked for. Their hashes are the identities of the requests. */
export function planFollowUp(
  repository: Repository,
  files: readonly InstructionFile[],
  requests: readonly EvidenceRequest[],
  size: number,
): Draft[] {
  const byPath = groupBy(requests, ({ statement }) => statement.path)
  const suspected = files.filter(({ path }) => byPath.has(path))
  if (suspected.length === 0) return []
  const codebase = codebaseFor(repository)
  const finder = new EvidenceFinder(codebase, suspected)
  const room = size - fixedBytes([untrueTask])
  const sections = suspected.flatMap((file) =>
    sectionParts(file, room).flatMap((part): HashedSection[] => {
      const own = byPath.get(file.path)?.filter(({ statement }) => part.lines.includes(statement.line)) ?? []
      const evidence = new Evidence(codebase)
      for (const request of own) {
        const statement = finder.statementsIn(file).find(({ line }) => line === request.statement.line)
        const items = [
          ...(request.file ? requestedFile(finder, statement, request.file) : []),
          ...(request.search ? requestedSearch(finder, request.search) : []),
        ]
        evidence.fill(items, Math.min(room / 2, evidence.bytes + BYTES_PER_REQUEST))
      }
      return own.length > 0 ? [{ part, evidence, hashes: own.map((request) => requestTask.identity(request)) }] : []
    }),
  )
  const drafts: Draft[] = []
  while (sections.length > 0) {
    const evidence = new Evidence(codebase)
    const taken = sections.splice(0, takeSections(evidence, sections, room, true).length)
    drafts.push({
      parts: joinParts(taken),
      evidence,
      tasks: new Map([[untrueTask, taken.flatMap(({ hashes }) => hashes)]]),
    })
  }
  return drafts
}
