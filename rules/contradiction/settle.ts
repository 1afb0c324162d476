import { areRivals, DEV_TOOLS, findToolEvidence } from '../../src/project/dev-tools.ts'
import { projectOf, type Project } from '../../src/project/project.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { StatementRef } from '../../src/repository/statement-ref.ts'
import { isWithin } from '../../src/tree/paths.ts'
import type { Contradiction } from './find.ts'

/** The side that the repository refutes, and the fact that confirms the other. */
export interface Settlement {
  wrong: StatementRef
  evidence: string
}

/** Nothing unless the repository confirms exactly one side. */
export function settle({ tree }: Repository, { first, second, conflict }: Contradiction): Settlement | undefined {
  if (conflict.kind === 'directive') return undefined
  const project = projectOf(tree)
  const { folder } = second.file.scope
  const [forFirst, forSecond] = [conflict.first, conflict.second].map((claim) => {
    if (claim.kind === 'value')
      return claim.bound === 'chosen'
        ? claim.answers.map((name) => toolEvidence(project, name, folder)).find(Boolean)
        : undefined
    const path = claim.literal.slice(1, -1)
    const exists = /^[\w.].*\//.test(path) && [folder, ''].some((base) => tree.has(tree.resolve(base, path)))
    return exists ? `only ${path} exists` : undefined
  })
  // "NEVER RSpec" is not refuted by a manifest that still has it.
  if ([conflict.first, conflict.second].some((claim) => claim.kind === 'value' && claim.bound === 'banned'))
    return undefined
  if (forFirst && !forSecond) return { wrong: second, evidence: forFirst }
  return forSecond && !forFirst ? { wrong: first, evidence: forSecond } : undefined
}

function toolEvidence(project: Project, name: string, folder: string): string | undefined {
  const tool = DEV_TOOLS.find((each) => each.name.toLowerCase() === name)
  // A declared package manager outranks a lock file that was left behind.
  const declared = project.manifests
    .filter((each) => isWithin(each.folder, folder))
    .flatMap(({ managers = [] }) => managers)
  const isOutranked = DEV_TOOLS.some(
    (other) => tool && areRivals(tool, other) && declared.includes(other.name.toLowerCase()),
  )
  if (isOutranked && !declared.includes(name)) return undefined
  const sources = tool
    ? findToolEvidence(project, tool)
    : project.manifests.filter(({ dependencies }) => dependencies.has(name))
  const source =
    sources.find((each) => isWithin(each.folder, folder)) ?? sources.find((each) => isWithin(folder, each.folder))
  return source && `${source.path} shows that the project uses ${tool?.name ?? name}`
}
