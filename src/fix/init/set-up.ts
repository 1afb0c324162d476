// What must run on a fresh clone before the listed checks.
import { ecosystemOf, parseInvocation } from '../../project/ecosystems/index.ts'
import type { Project } from '../../project/project.ts'
import { toLocalCommand } from '../../project/routine.ts'
import type { TaskCommand } from '../../project/tasks.ts'
import { parseShell } from '../../text/shell.ts'
import { folderOf, foldersDownTo, isWithin } from '../../tree/paths.ts'
import { groupBy } from '../../util/collections.ts'
import { isPreparation, isQuotable } from './candidate.ts'
import type { JobCommand } from './job.ts'

type Located = Pick<TaskCommand, 'command' | 'folder'>

/** pip has no one command that installs everything, so each of a job's counts. */
const PIP_INSTALL = /^(?:python3? -m |uv )?pip3? install (?!(?:-U |--upgrade )?(?:pip|uv)$)|^uv venv\b/

const program = (command: string): string => parseShell(command)[0]?.words[0]?.text ?? ''

function installsProject(command: string): boolean {
  const call = parseInvocation(parseShell(command)[0]?.words ?? [])
  return Boolean(call?.installs) && call?.adds === undefined && !/ (?:-g|--global|prune|remove)(?!\S)/.test(command)
}

/** The install for the package manager that a check calls, unless `installs` has one. */
function missingInstall(project: Project, { command, folder }: Located, installs: readonly Located[]): Located[] {
  const runner = program(command)
  const ecosystem = ecosystemOf(runner)
  if (!ecosystem?.install) return []
  const [manager] = project.managersFor(ecosystem, folder)
  const own = foldersDownTo(folder).findLast((each) => project.manifestsIn(ecosystem, each).length > 0)
  const root = manager ? folderOf(manager.evidence) : own
  const name = manager?.name ?? (Object.hasOwn(ecosystem.managers ?? {}, runner) ? runner : undefined)
  if (root === undefined || name === undefined) return []
  const isInstalled = installs.some(
    (each) =>
      ecosystemOf(program(each.command)) === ecosystem &&
      isWithin(each.folder, folder) &&
      (!manager || isWithin(root, each.folder)),
  )
  return isInstalled ? [] : [{ command: ecosystem.install(name), folder: root }]
}

/** Installs first. `before`: the commands that precede a check in its job. */
export function setUpCommands(
  project: Project,
  checks: readonly (Located & { before?: readonly JobCommand[] })[],
): Located[] {
  const before = checks.flatMap((check) => check.before ?? []).filter((each) => isQuotable(project, each))
  const earlier = before.map(toLocalCommand)
  const pip = earlier.filter(({ command }) => PIP_INSTALL.test(command))
  const usual = checks.flatMap(({ folder }) => project.setUpFor(folder).filter((each) => isWithin(each.folder, folder)))
  const all = [...earlier.filter(({ command }) => installsProject(command)), ...usual].filter(
    ({ command }) => !command.includes('`') && !(pip.length > 0 && PIP_INSTALL.test(command)),
  )
  // A later `uv sync` removes what an earlier one added, so take the one that adds most.
  const extras = ({ command }: Located): number =>
    (command.match(/ --(?:extra|group|with|dev)\b/g)?.length ?? 0) + 10 * (command.match(/ --all-/g)?.length ?? 0)
  const installs: Located[] = [...groupBy(all, ({ folder, command }) => `${folder}\n${program(command)}`).values()].map(
    (group) => group.reduce((a, b) => (extras(b) > extras(a) ? b : a)),
  )
  installs.push(...pip)
  for (const check of checks) if (check.before) installs.push(...missingInstall(project, check, installs))
  const ordered = [...installs, ...earlier.filter(({ command }) => isPreparation(command))]
  return [...groupBy(ordered, ({ folder, command }) => `${folder}\n${command}`).values()].map(([first]) => first)
}
