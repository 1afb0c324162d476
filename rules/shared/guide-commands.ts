import { mayDo, type Check } from '../../src/project/compare-gates.ts'
import type { ToolRun } from '../../src/project/follow.ts'
import { projectOf } from '../../src/project/project.ts'
import type { Task } from '../../src/project/tasks.ts'
import { checklists } from '../../src/references/checklists.ts'
import { taskMentions, type CommandLine } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { child, foldersDownTo, isOutside, isWithin } from '../../src/tree/paths.ts'

/** The programs that a command of an instruction file ends up running. */
export function runsOf(
  { tree }: Repository,
  file: InstructionFile,
  { command, folder = '.' }: CommandLine,
): readonly ToolRun[] {
  const project = projectOf(tree)
  const home = file.scope.folder
  // A `cd` may be written from the file's folder or from one above it.
  const start =
    foldersDownTo(home)
      .map((base) => tree.resolve(base, folder))
      .findLast((path) => !isOutside(path) && tree.isFolder(path)) ?? home
  const runs = project.follow(command, start)
  if (!runs.some(({ opaque, tool }) => opaque && tool === command)) return runs
  // A script that is not defined here may be meant for a package one folder down.
  const below = tree
    .list(start)
    .map((name) => child(start, name))
    .filter((path) => !/(?:^|\/)\./.test(path) && tree.isFolder(path))
  const found = below.flatMap((path) => project.follow(command, path).filter(({ tool }) => tool !== command))
  return found.length > 0 ? found : runs
}

/** The files whose commands an agent has when it works by `file`: those above it, beside it and below it. */
export const filesAround = ({ files }: Repository, { scope }: InstructionFile): InstructionFile[] =>
  files.filter(
    (other) =>
      !isOutside(other.path) &&
      (isWithin(other.scope.folder, scope.folder) || isWithin(scope.folder, other.scope.folder)),
  )

/** All that the commands of those files run. */
export const runsAround = (repository: Repository, file: InstructionFile): ToolRun[] =>
  filesAround(repository, file).flatMap((each) =>
    repository.analyse(each, taskMentions).commands.flatMap((command) => runsOf(repository, each, command)),
  )

/** The checks that those files leave to CI or to a hook. */
export const delegatedAround = (repository: Repository, file: InstructionFile): Task[] =>
  filesAround(repository, file).flatMap((each) => repository.analyse(each, checklists).delegated)

/** Whether a git hook does the check anyway. Husky installs itself; other hooks count where the text tells of them. */
export function isHooked(repository: Repository, file: InstructionFile, { task, run }: Check): boolean {
  const project = projectOf(repository.tree)
  const isTold = filesAround(repository, file).some((each) => repository.analyse(each, checklists).mentionsHooks)
  return project.gates.some(
    ({ isHook, at, runs }) =>
      isHook &&
      (isTold || at.path.startsWith('.husky/')) &&
      runs.some((own) => !own.opaque && mayDo(project, own, task, run.language)),
  )
}

/** For `Rule.yieldsTo`. */
export const causeOf = ({ task, run }: Check): string => `gate ${task} ${run.language}`

/** A command, and where to run it if that is not `folder`. */
export const spellCommand = ({ command, folder: at }: { command: string; folder: string }, folder: string): string =>
  `\`${command}\`${at === folder ? '' : at === '' ? ' at the repository root' : ` in ${at}/`}`
