import type { ProblemKind } from '../agents/context.ts'
import type { Repository } from '../agents/repository.ts'
import { labelOf, type Tool } from '../agents/tool.ts'
import { listOf, thousands } from '../text/wording.ts'
import type { Report } from './rule.ts'

export const namesOf = (tools: readonly Tool[], conjunction = 'and'): string =>
  listOf(tools.map(labelOf), Infinity, conjunction)

/** A report for each problem of one kind. Its causes are `KIND:TOOL`, and `lost:TOOL:PATH` for a file that did not load. */
export const problemReports = (repository: Repository, kind: ProblemKind): (Report & { fault: string })[] =>
  repository.problems(kind).map(({ problem, tools }) => {
    const { at, fault, help, severity, related, fix, target } = problem
    return {
      at,
      fault,
      help,
      severity,
      related,
      fix,
      message: problem.describe(namesOf(tools)),
      tools: tools.map(({ id }) => id),
      key: `${fault} ${repository.tree.source(at.path)?.textAt(at) ?? ''}`,
      causes: tools.flatMap(({ id }) => [`${kind}:${id}`, ...(target === undefined ? [] : [`lost:${id}:${target}`])]),
    }
  })

/** Words a group by its first report. */
export const andMoreLikeIt = ([first, ...others]: readonly [Report, ...Report[]]): Pick<Report, 'message'> => ({
  message: `${first.message} (and ${thousands(others.length)} more like it)`,
})
