// Holds the tools that a guide runs to those that gate a pull request.
import { isAncillary } from './checkers.ts'
import type { ToolRun } from './follow.ts'
import type { Gate, Project } from './project.ts'
import { rankGate } from './routine.ts'
import { canFail, pathsChecked, pathsMissed, rivalsOf, strictOptionsMissed } from './strictness.ts'
import type { Task } from './tasks.ts'
import { child, folderLabel, isWithin } from '../tree/paths.ts'
import { getOrInsert, groupBy, unique } from '../util/collections.ts'
import { listOf } from '../util/wording.ts'

/** One tool that a gate runs. */
export interface Check {
  gate: Gate
  run: ToolRun
  task: Task
}

/** A check that CI runs in a stricter form. */
export interface Stricter extends Check {
  /** Finishes "CI's command …". */
  effect: string
  isMinor: boolean
}

const STATIC: readonly Task[] = ['lint', 'format', 'typecheck']
/** CI builds for many reasons, so a guide need not. */
const LISTED: readonly Task[] = ['test', ...STATIC]
/** With these, the linter also runs the formatter. */
const FORMATTING_PLUGINS = ['eslint-plugin-prettier', '@antfu/eslint-config', '@nuxt/eslint']

/** A run on single files is a step of some other job. */
const namesSourceFile = ({ args }: ToolRun): boolean =>
  args.some((arg) => /^[^*-]+\.(?:[jt]sx?|py)$|\/[\w-]+\.(?:[jt]sx?|py)$/.test(arg) && !/config|rc\.|setup/.test(arg))

/** The checks that gate the code on which `runs` work: the same language, in the same folder or one above. CI's come first. */
export function checksGating(project: Project, runs: readonly ToolRun[]): Check[] {
  const reaches = ({ command }: Gate, run: ToolRun, own: ToolRun): boolean => {
    if (run.language !== own.language || !isWithin(run.folder, own.folder)) return false
    if (run.folder === own.folder) return true
    // Its files come from a pipe, which may leave the folder out.
    if (command.startsWith('xargs ')) return false
    // From above, Go stops at another module.
    if (run.tool.startsWith('go ') && project.has(child(own.folder, 'go.mod'))) return false
    // From above, Cargo reaches a member only when told to.
    if (
      run.tool.startsWith('cargo ') &&
      project.has(child(run.folder, 'src')) &&
      !run.args.some((arg) => /^--(?:workspace|all)$/.test(arg))
    )
      return false
    const paths = pathsChecked(project, run)
    return paths.length === 0 || paths.some((path) => isWithin(path, own.folder) || isWithin(own.folder, path))
  }
  const places = [...groupBy(runs, ({ language, folder }) => `${language} ${folder}`).values()].map(([first]) => first)
  return project.gates.flatMap((gate) =>
    gate.runs.flatMap((run) => {
      const fails = gate.isHook || /pre-commit|prek/.test(gate.command) || canFail(run)
      const [task] = run.tasks
      if (namesSourceFile(run)) return []
      return task &&
        run.language &&
        !isAncillary(run.language) &&
        fails &&
        places.some((own) => reaches(gate, run, own))
        ? { gate, run, task }
        : []
    }),
  )
}

/** Whether `run` does the task for that language, or may. */
export function mayDo(project: Project, run: ToolRun, task: Task, language: string | undefined): boolean {
  if (!run.opaque) {
    const formats =
      run.tool === 'golangci-lint run' ||
      (run.tool === 'eslint' && FORMATTING_PLUGINS.some((name) => project.dependsOn(name)))
    return (run.tasks.includes(task) || (task === 'format' && formats)) && (run.language ?? language) === language
  }
  if (run.tasks.includes(task)) return true
  const may = (run.tasks.includes('lint') && STATIC.includes(task)) || run.mayDoAll === true
  // What CI runs beside a check does not hold that check.
  return may && !project.ciCommands.some(({ command }) => command.includes(run.tool))
}

/** For each kind of check that gates the code of `own` and that none of `runs` does, the gate that is most about it. */
export function missingKinds(project: Project, own: readonly ToolRun[], runs: readonly ToolRun[]): Check[] {
  const known = new Map<string, boolean>()
  const isMissing = (task: Task, language: string | undefined): boolean =>
    getOrInsert(known, `${task} ${language}`, () => !runs.some((run) => mayDo(project, run, task, language)))
  // Where a guide has every kind, CI need not be read.
  const languages = unique(own.flatMap(({ language }) => language ?? []))
  if (!languages.some((language) => LISTED.some((task) => isMissing(task, language)))) return []
  const missing = checksGating(project, own).filter(
    ({ task, run }) => LISTED.includes(task) && isMissing(task, run.language),
  )
  const best = [...groupBy(missing, ({ task, run }) => `${task} ${run.language}`).values()].map((group) =>
    group.reduce((a, b) => (rankGate(b.gate, b.task) < rankGate(a.gate, a.task) ? b : a)),
  )
  // `cargo clippy` checks types too.
  return best.filter(
    ({ task, run }) =>
      task !== 'typecheck' ||
      !best.some((other) => other.task !== task && mayDo(project, other.run, task, run.language)),
  )
}

/** The check that CI does with a rival of the tool of `own`, where no gate runs that tool and none of `runs` the rival. */
export function rivalCheck(project: Project, own: ToolRun, runs: readonly ToolRun[]): Check | undefined {
  const family = rivalsOf(own)
  if (!family) return undefined
  const program = ({ tool }: ToolRun): string | undefined => tool.split(' ', 1)[0]
  const mayBe = (run: ToolRun, other: ToolRun): boolean =>
    run.opaque
      ? other.tasks.some((task) => mayDo(project, run, task, other.language))
      : program(run) === program(other) && other.tasks.slice(0, 1).every((task) => run.tasks.includes(task))
  if (project.gates.some((gate) => gate.runs.some((run) => mayBe(run, own)))) return undefined
  const rivals = checksGating(project, [own]).filter(({ gate, run }) => !gate.isHook && family.test(run.tool))
  return rivals.some((rival) => runs.some((run) => mayBe(run, rival.run))) ? undefined : rivals[0]
}

/** The checks of each language that CI both tests and checks statically near the root, and that none of `runs` touches. */
export function missingLanguages(project: Project, runs: readonly ToolRun[]): Check[][] {
  const tested = project.gates.flatMap((gate) =>
    gate.runs.filter(
      ({ tasks, language, folder }) =>
        !gate.isHook &&
        tasks[0] === 'test' &&
        language &&
        !folder.includes('/') &&
        !runs.some((run) => run.language === language),
    ),
  )
  return [...groupBy(tested, ({ language }) => language).values()]
    .map((own) => missingKinds(project, own, runs).filter(({ gate }) => !gate.isHook))
    .filter((checks) => checks.length > 1 && checks.some(({ task }) => task === 'test'))
}

/** How CI runs the tool of `own` more strictly than any of `runs`. */
export function stricterForm(
  project: Project,
  own: ToolRun,
  runs: readonly ToolRun[],
  comparePaths: boolean,
): Stricter | undefined {
  const same = runs.filter(({ tool }) => tool === own.tool)
  const found = checksGating(project, [own]).flatMap((check) => {
    if (check.run.tool !== own.tool || check.gate.isHook) return []
    const options = strictOptionsMissed(project, check.run, same)
    const paths = comparePaths ? pathsMissed(project, check.run, same) : []
    const effects = [
      ...options.map(({ effect }) => effect),
      ...(paths.length > 0 ? [`also checks ${listOf(paths.map(folderLabel), 3)}`] : []),
    ]
    const isMinor = paths.length === 0 && options.every((option) => option.isMinor)
    return effects.length > 0 ? { ...check, effect: listOf(effects), isMinor } : []
  })
  return found.find(({ isMinor }) => !isMinor) ?? found[0]
}
