import { missingKinds } from '../../src/project/compare-gates.ts'
import { projectOf } from '../../src/project/project.ts'
import { toLocalCommand } from '../../src/project/routine.ts'
import { TASK_LABELS } from '../../src/project/tasks.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { isForbidden } from '../shared/forbidden-commands.ts'
import { causeOf, guideFiles, guideFor, runsOf } from '../shared/guide.ts'
import { addBeside } from './fix.ts'
import { describeCommands, isOnPage, placesInCi } from './suggest.ts'

/** The checks of CI for which a guide that lists its commands has none. Each is told once, at the highest such file. */
export function omittedGates(repository: Repository, ordered: readonly Report[]): Report[] {
  const project = projectOf(repository.tree)
  const listing = guideFiles(repository).flatMap((file) => {
    const { commands } = repository.analyse(file, taskMentions)
    const runs = file.scope.globs ? [] : runsOf(project, file, commands)
    const kinds = unique(runs.flatMap(({ tasks }) => tasks[0] ?? [])).length
    return kinds > 1 ? { file, commands, runs, kinds } : []
  })
  const told = new Set<string>()
  return listing
    .sort((a, b) => a.file.scope.folder.length - b.file.scope.folder.length || b.kinds - a.kinds)
    .flatMap(({ file, commands, runs }): Report | [] => {
      const guide = guideFor(repository, file.scope.folder)
      const checks = missingKinds(project, runs, guide.runs()).filter(
        (check) =>
          !check.gate.isHook &&
          !told.has(causeOf(check)) &&
          !ordered.some(({ key }) => key?.startsWith(check.task)) &&
          !guide.leavesToCi(check.task) &&
          !isForbidden(repository, file, check.gate.command),
      )
      const language = checks[0]?.run.language
      const neighbour = commands.find((each) => runsOf(project, file, [each]).some((run) => run.language === language))
      if (!language || !neighbour) return []
      const causes = checks.map(causeOf)
      for (const cause of causes) told.add(cause)
      const added = checks.map(({ task, gate }) => ({ task, ...toLocalCommand(gate) }))
      // The guide may have that kind of check for another language.
      const names = checks.map(({ task, run }) =>
        guide.runs().some(({ tasks }) => tasks[0] === task)
          ? `${TASK_LABELS[task]} of the ${run.language} code`
          : TASK_LABELS[task],
      )
      return {
        at: file.source.place(neighbour),
        message: `The instructions give no command for ${listOf(unique(names), Infinity, 'or')}, which CI runs`,
        help: `add ${describeCommands(added, file)}`,
        related: placesInCi(added),
        key: causes.toSorted().join(', '),
        causes,
        fix: addBeside(file, neighbour, added),
        ...(checks.every((check) => guide.isHooked(check) || isOnPage(repository, check.task)) && { severity: 'note' }),
      }
    })
}
