// The commands that someone who works in a folder should run: from CI first, and then from the manifests.
import { parseShell } from '../text/shell.ts'
import { child, folderOf, foldersDownTo, isOutside, isWithin } from '../tree/paths.ts'
import { groupBy } from '../util/collections.ts'
import { isAncillary } from './checkers.ts'
import type { CiCommand } from './ci/index.ts'
import { ECOSYSTEMS, parseInvocation } from './ecosystems/index.ts'
import type { ToolRun } from './follow.ts'
import type { Gate, Project } from './project.ts'
import { tasksNamed, type Task, type TaskCommand } from './tasks.ts'

/** Folders whose manifests are not the project's own work. */
export const ASIDE =
  /(?:^|\/)(?:\.|(?:examples?|samples?|fixtures?|testdata|resources|templates?|vendor|third[_-]party|node_modules)(?:\/|$))/
/** Options that run only a part of a suite. */
const SELECTS =
  /^(?:-[pkm]|-run|--(?:test|lib|doc|select|filter|package|project|merge-reports))$|\.(?:test|spec)\.|\.py(?:$|::)/
export const selectsPart = ({ args }: ToolRun): boolean => args.some((arg) => SELECTS.test(arg))
/** Options that only serve CI's reports and shards. */
const CI_OPTION =
  / --?(?:junit-?xml|junitfile|cov-report|coverprofile|covermode|reporters?|output-?file|output-format|shard|partition|logger|results-directory|log-junit|coverage-clover)(?:[= ](?:"[^"]*"|'[^']*'|[^\s-]\S*))/gi

/** Options that rely on an earlier step of the job. */
const AFTER_SET_UP = / --(?:no-build|no-restore|no-sync|if-present)(?!\S)/g

/** Without what only serves CI. */
export const toLocalCommand = ({ command, folder, at }: CiCommand): TaskCommand => ({
  command: command.replace(CI_OPTION, '').replace(AFTER_SET_UP, '').replace(/ --$/, ''),
  folder,
  source: at.path,
  at,
})

const isDedicated = ({ tasks, command }: Gate, task: Task): boolean =>
  tasks.length === 1 || tasksNamed(command).includes(task)

/** Lowest for the general command: `npm test` rather than `npm run test:migration`, `cargo test -p core` or a hook. */
export const rankGate = (gate: Gate, task: Task): number =>
  gate.command.replace(/ -\S+/g, '').length +
  (gate.runs.some((run) => run.tasks[0] === task && selectsPart(run)) ? 100 : 0) +
  (isDedicated(gate, task) ? 0 : 200) +
  (gate.isHook ? 1000 : 0)

/** Those of the nearest folder at or above `folder` that has any, or else those below it. */
function nearest<T extends { folder: string }>(all: readonly T[], folder: string): T[] {
  const above = foldersDownTo(folder).findLast((each) => all.some((item) => item.folder === each))
  return all.filter((item) => (above === undefined ? isWithin(folder, item.folder) : item.folder === above))
}

/** One command for each language and folder. */
export function checksFor(project: Project, task: Task, folder: string): TaskCommand[] {
  if (isOutside(folder)) return []
  const declared = project.commandFor(task, folder)
  const languageOf = ({ runs }: Gate): string | undefined =>
    runs.find((run) => !run.opaque && run.tasks[0] === task)?.language
  const gates = project.gates.filter(
    (gate) =>
      !gate.isHook && gate.tasks.includes(task) && !ASIDE.test(gate.folder) && (!declared || isDedicated(gate, task)),
  )
  const known = gates.filter((gate) => languageOf(gate) && !isAncillary(languageOf(gate)))
  // What we cannot follow counts if it calls the project's own runner, as in `./gradlew testDebug`.
  const runner = declared?.command.split(' ', 1)[0] ?? ''
  const opaque = gates.filter(
    ({ command }) =>
      command.startsWith(runner) &&
      tasksNamed(command.replace(/ -\S+/g, '')).includes(task) &&
      !/\b(?:docs?|docker|helm)\b/.test(command),
  )
  const candidates = nearest(known.length > 0 ? known : opaque, folder)
  const best = [...groupBy(candidates, (gate) => `${gate.folder} ${languageOf(gate)}`).values()].map((group) =>
    toLocalCommand(group.reduce((a, b) => (rankGate(b, task) < rankGate(a, task) ? b : a))),
  )
  // A package's own script is more to the point than a job for the whole repository.
  if (declared && best.every((each) => each.folder !== declared.folder && isWithin(each.folder, declared.folder)))
    return [declared]
  if (best.length > 0) return best
  return project.tree
    .list(folder)
    .map((name) => child(folder, name))
    .filter((path) => !ASIDE.test(path) && project.tree.isFolder(path))
    .flatMap((path) => project.commandFor(task, path) ?? [])
}

/** How the dependencies of a folder are installed. */
export function setUpFor(project: Project, folder: string): TaskCommand[] {
  const installs = project.ciCommands.filter(({ command, isHook, folder: at }) => {
    const call = parseInvocation(parseShell(command)[0]?.words ?? [])
    return (
      !isHook &&
      !ASIDE.test(at) &&
      call?.installs &&
      call.adds === undefined &&
      / (?:install|i|ci|sync)(?!\S)/.test(command)
    )
  })
  const byProgram = groupBy(nearest(installs, folder), (each) => `${each.folder} ${each.command.split(' ', 1)[0]}`)
  if (byProgram.size > 0) return [...byProgram.values()].map(([first]) => toLocalCommand(first))
  return ECOSYSTEMS.flatMap((ecosystem) => {
    const [manager] = project.managersFor(ecosystem, folder)
    const command = manager && ecosystem.install?.(manager.name)
    return manager && command ? { command, folder: folderOf(manager.evidence), source: manager.evidence } : []
  })
}
