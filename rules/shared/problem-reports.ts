import type { ProblemKind } from '../../src/agents/context.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { namesOf } from '../../src/agents/tool.ts'
import type { Report } from '../../src/rule/rule.ts'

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
      tools: problem.ownLimit ? undefined : tools.map(({ id }) => id),
      key: `${fault} ${repository.tree.source(at.path)?.textAt(at) ?? ''}`,
      causes: tools.flatMap(({ id }) => [`${kind}:${id}`, ...(target === undefined ? [] : [`lost:${id}:${target}`])]),
    }
  })
