import { mayDo, type Check } from '../../src/project/compare-gates.ts'
import type { ToolRun } from '../../src/project/follow.ts'
import { projectOf, type Project } from '../../src/project/project.ts'
import { tasksNamed, type Task } from '../../src/project/tasks.ts'
import { checklists } from '../../src/references/checklists.ts'
import { taskMentions, type CommandLine } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { child, foldersDownTo, isOutside, isWithin } from '../../src/tree/paths.ts'
import { getOrInsert, memoizePer } from '../../src/util/collections.ts'
import { lazy } from '../../src/util/lazy.ts'

/** The files that are written for agents. What arrives through an import may be written for people. */
export const guideFiles = ({ files }: Repository): InstructionFile[] =>
  files.filter(({ via, path }) => via === 'name' && !isOutside(path))

/** The commands that an agent has in a folder: those of the files above it, in it and below it. */
export const guideFor = memoizePer((repository: Repository, folder) => new Guide(repository, folder))

export class Guide {
  readonly project: Project
  readonly #repository: Repository
  readonly #files: readonly InstructionFile[]

  constructor(repository: Repository, folder: string) {
    this.#repository = repository
    this.project = projectOf(repository.tree)
    this.#files = repository.files.filter(
      ({ path, scope }) => !isOutside(path) && (isWithin(scope.folder, folder) || isWithin(folder, scope.folder)),
    )
  }

  readonly runs = lazy(() =>
    this.#files.flatMap((file) => runsOf(this.project, file, this.#repository.analyse(file, taskMentions).commands)),
  )

  readonly #checklists = lazy(() =>
    this.#files.map((file) => ({ file, ...this.#repository.analyse(file, checklists) })),
  )

  /** Those of the commands that are due before a commit or a push. */
  readonly listedRuns = lazy(() =>
    this.#checklists().flatMap(({ file, lists }) =>
      lists.flatMap(({ commands }) => runsOf(this.project, file, commands)),
    ),
  )

  /** Whether a command does the task, or looks as if it did. */
  gives(task: Task): boolean {
    const isGivenBy = (file: InstructionFile): boolean =>
      this.#repository.analyse(file, taskMentions).given.includes(task)
    return this.#files.some(isGivenBy) || this.runs().some(({ tasks }) => tasks.includes(task))
  }

  /** Whether a list of checks asks for the task in words. */
  lists(task: Task): boolean {
    return this.#checklists().some(({ lists }) => lists.some(({ tasksInProse }) => tasksInProse.includes(task)))
  }

  leavesToCi(task: Task): boolean {
    return this.#checklists().some(({ delegated }) => delegated.includes(task))
  }

  /** Whether a git hook does the check anyway. Husky installs itself; other hooks count where the text tells of them. */
  isHooked({ task, run }: Check): boolean {
    const isTold = this.#checklists().some(({ mentionsHooks }) => mentionsHooks)
    return this.project.gates.some(
      ({ isHook, at, runs }) =>
        isHook &&
        (isTold || at.path.startsWith('.husky/')) &&
        runs.some((own) => !own.opaque && mayDo(this.project, own, task, run.language)),
    )
  }
}

const followed = new WeakMap<Project, Map<string, readonly ToolRun[]>>()

/** The programs that commands of an instruction file end up running. */
export function runsOf(project: Project, { scope }: InstructionFile, commands: readonly CommandLine[]): ToolRun[] {
  const known = getOrInsert(followed, project, () => new Map<string, readonly ToolRun[]>())
  return commands.flatMap((each) =>
    getOrInsert(known, `${scope.folder}\n${each.folder}\n${each.command}`, () => follow(project, scope.folder, each)),
  )
}

function follow(project: Project, home: string, { command, folder = '.' }: CommandLine): readonly ToolRun[] {
  const { tree } = project
  // A `cd` may be written from the file's folder or from one above it.
  const starts = foldersDownTo(home).map((base) => tree.resolve(base, folder))
  const start = starts.findLast((path) => !isOutside(path) && tree.isFolder(path)) ?? home
  const runs = project.follow(command, start)
  if (
    !runs.some(({ opaque, tool }) => opaque && tool === command) ||
    tasksNamed(command).length + Number(runs[0]?.mayDoAll) === 0
  )
    return runs
  // A script that is not defined here may be meant for a package one folder down.
  const below = tree
    .list(start)
    .map((name) => child(start, name))
    .filter((path) => !/(?:^|\/)\./.test(path) && tree.isFolder(path))
  const found = below.flatMap((path) => project.follow(command, path).filter(({ tool }) => tool !== command))
  return found.length > 0 ? found : runs
}

/** For `Rule.yieldsTo`. */
export const causeOf = ({ task, run }: Check): string => `gate ${task} ${run.language}`

/** A command, and where to run it if that is not `folder`. */
export const spellCommand = ({ command, folder: at }: { command: string; folder: string }, folder: string): string =>
  `\`${command}\`${at === folder ? '' : at === '' ? ' at the repository root' : ` in ${at}/`}`
