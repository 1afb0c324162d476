import { missingKinds, missingLanguages } from '../../src/project/compare-gates.ts'
import type { ToolRun } from '../../src/project/follow.ts'
import { projectOf } from '../../src/project/project.ts'
import { toLocalCommand } from '../../src/project/routine.ts'
import { TASK_LABELS } from '../../src/project/tasks.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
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
      // A language that the guide does not even name may be that of some helper scripts.
      const others = file.scope.folder === '' ? missingLanguages(project, guide.runs()).flat() : []
      const named = others.filter(({ run }) => run.language && file.source.text.includes(run.language))
      const checks = [...missingKinds(project, runs, guide.runs()), ...named].filter(
        (check) =>
          !check.gate.isHook &&
          !told.has(causeOf(check)) &&
          !ordered.some(({ key }) => key?.startsWith(check.task)) &&
          !guide.leavesToCi(check.task) &&
          !isForbidden(repository, file, check.gate.command),
      )
      const language = checks[0]?.run.language
      const isNewLanguage = !runs.some((run) => run.language === language)
      const isBeside = (run: ToolRun): boolean => (isNewLanguage ? run.tasks.length > 0 : run.language === language)
      const neighbour = commands.find((each) => runsOf(project, file, [each]).some(isBeside))
      if (!language || !neighbour) return []
      const causes = checks.map(causeOf)
      for (const cause of causes) told.add(cause)
      const added = checks.map(({ task, gate }) => ({ task, ...toLocalCommand(gate) }))
      // The guide may have that kind of check for another language.
      const byLanguage = groupBy(checks, ({ run }) => run.language)
      const names = [...byLanguage].flatMap(([name, own]) => {
        const labels = own.map(({ task }) => TASK_LABELS[task])
        const isAmbiguous = own.some(({ task }) => guide.runs().some(({ tasks }) => tasks[0] === task))
        return isAmbiguous ? `${listOf(labels, Infinity, 'or')} of the ${name} code` : labels
      })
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
