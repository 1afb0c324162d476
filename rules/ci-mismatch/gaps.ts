import {
  checksGating,
  mayDo,
  missingKinds,
  rivalCheck,
  stricterForm,
  type Check,
} from '../../src/project/compare-gates.ts'
import { selectsPart } from '../../src/project/routine.ts'
import { mayBeWeak } from '../../src/project/strictness.ts'
import { TASK_LABELS, type Task } from '../../src/project/tasks.ts'
import { checklists, type Checklists } from '../../src/references/checklists.ts'
import { taskMentions, type CommandLine } from '../../src/references/task-mentions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Range } from '../../src/text/position.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { guideFor, runsOf, type Guide } from '../shared/guide.ts'

/** One way in which the text falls short of a gate. */
export interface Gap extends Check {
  /** The list that it belongs to, or else the command. */
  owner: Range
  at: Range
  kind: 'missing' | 'weaker' | 'rival' | 'mislabelled'
  /** For a missing check, only its name. */
  message: string
  isMinor: boolean
}

interface Subject extends Checklists {
  file: InstructionFile
  guide: Guide
  commands: readonly CommandLine[]
}

const TOOL: Record<Task, string> = {
  test: 'tests',
  lint: 'linter',
  format: 'formatter',
  typecheck: 'type checker',
  build: 'build',
}

export function findGaps(repository: Repository, file: InstructionFile): Gap[] {
  const { commands } = repository.analyse(file, taskMentions)
  if (commands.length === 0) return []
  const subject = {
    ...repository.analyse(file, checklists),
    file,
    commands,
    guide: guideFor(repository, file.scope.folder),
  }
  return [...mislabelled(subject), ...weaker(subject), ...rival(subject), ...missing(subject)]
}

const listHolding = ({ lists }: Subject, command: CommandLine): Range | undefined =>
  lists.find(({ commands }) => commands.some(({ start }) => start === command.start))

/** The lists of a guide add up, and what they all lack is told at the fullest. */
function missing({ file, guide, lists, commands }: Subject): Gap[] {
  const { project } = guide
  const countKinds = (own: readonly CommandLine[], more: readonly Task[] = []): number =>
    unique([...runsOf(project, file, own).flatMap(({ tasks }) => tasks[0] ?? []), ...more]).length
  const complete = lists
    .filter(({ isPartial }) => !isPartial)
    .map((list) => ({ list, kinds: countKinds(list.commands, list.tasksInProse) }))
  const listedKinds = countKinds(
    lists.flatMap((list) => list.commands),
    lists.flatMap((list) => list.tasksInProse),
  )
  const givesMore = countKinds(commands) > listedKinds
  const gaps = complete
    .sort((a, b) => b.kinds - a.kinds)
    .flatMap(({ list, kinds }) =>
      missingKinds(project, runsOf(project, file, list.commands), guide.listedRuns()).flatMap((check): Gap | [] => {
        const { task, run, gate } = check
        if (guide.lists(task) || guide.leavesToCi(task)) return []
        const isElsewhere = guide.runs().some((other) => mayDo(project, other, task, run.language))
        // A sentence about one check, or about the quick ones, does not claim to be all that the guide asks for.
        const isShort = kinds < 2 || (task === 'test' && kinds < 3)
        if (isShort && !list.isSection && (isElsewhere || givesMore || file.scope.globs)) return []
        const isMinor =
          gate.isHook ||
          guide.isHooked(check) ||
          (!list.isSection && listedKinds < 2) ||
          (isElsewhere && (isShort || task === 'test'))
        return { ...check, owner: list, at: list, kind: 'missing', message: TASK_LABELS[task], isMinor }
      }),
    )
  return [...groupBy(gaps, ({ task, run }) => `${task} ${run.language}`).values()].map(([first]) => first)
}

/** A quick form may stand beside the strict one, but the lists must have the strict one. */
function weaker(subject: Subject): Gap[] {
  const { file, guide, lists, commands } = subject
  const given = [...lists.flatMap((list) => list.commands), ...commands].flatMap((command) =>
    runsOf(guide.project, file, [command]).map((run) => ({ command, run })),
  )
  return [...groupBy(given, ({ run }) => `${run.tool} ${run.folder}`).values()].flatMap(
    ([{ command, run }]): Gap | [] => {
      const list = listHolding(subject, command)
      // Outside a list, a command that fixes the code is not offered as the check.
      if (run.opaque || command.isCut || (!list && (!mayBeWeak(run) || run.args.includes('--fix')))) return []
      const found = stricterForm(guide.project, run, list ? guide.listedRuns() : guide.runs(), list !== undefined)
      if (!found || (found.isMinor && !list)) return []
      // A shortcut for one package does not stand in for a command that checks them all.
      if (!list && selectsPart(run) && !selectsPart(found.run)) return []
      const message = `\`${command.command}\` is weaker than the command of CI, which ${found.effect}`
      return { ...found, owner: list ?? command, at: command, kind: 'weaker', message }
    },
  )
}

function rival(subject: Subject): Gap[] {
  const { file, guide, commands } = subject
  const given = commands.flatMap((command) => runsOf(guide.project, file, [command]).map((run) => ({ command, run })))
  return [...groupBy(given, ({ run }) => `${run.tool} ${run.folder}`).values()].flatMap(([{ command, run }]) => {
    const check = rivalCheck(guide.project, run, guide.runs())
    if (!check) return []
    const message = `\`${command.command}\` runs ${run.tool}, but CI checks with ${check.run.tool}`
    return {
      ...check,
      owner: listHolding(subject, command) ?? command,
      at: command,
      kind: 'rival',
      message,
      isMinor: false,
    }
  })
}

function mislabelled(subject: Subject): Gap[] {
  const {
    file,
    guide: { project },
    claims,
  } = subject
  return claims.flatMap(({ commands, tasks }) => {
    const given = commands.flatMap((command) => runsOf(project, file, [command]).map((run) => ({ command, run })))
    if (given.some(({ run }) => run.opaque)) return []
    return [...groupBy(given, ({ run }) => run.language)].flatMap(([language, own]) =>
      tasks.flatMap((task): Gap | [] => {
        const [{ command }] = own
        const runs = own.map(({ run }) => run)
        // People call any static check "lint".
        const jobs: Task[] = task === 'lint' ? ['lint', 'format', 'typecheck'] : [task]
        if (
          runs.some((run) =>
            jobs.some((job) => (job === task ? mayDo(project, run, job, language) : run.tasks[0] === job)),
          )
        )
          return []
        const check = checksGating(project, runs).find((each) => !each.gate.isHook && each.task === task)
        const message = `\`${command.command}\` runs no ${TOOL[task]}, though the text says that it does`
        const owner = listHolding(subject, command) ?? command
        return check ? { ...check, owner, at: command, kind: 'mislabelled', message, isMinor: false } : []
      }),
    )
  })
}
