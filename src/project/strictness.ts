// What makes one run of a tool stricter than another. Flags for reports, caches and shards are not here, and so weaken nothing.
import { isWithin } from '../tree/paths.ts'
import type { ToolRun } from './follow.ts'
import type { Project } from './project.ts'

interface StrictOption {
  tool: RegExp
  /** Matches the variables and arguments, joined by spaces. */
  option: RegExp
  /** Finishes "CI's command …". */
  effect: string
  /** The same setting in a manifest, where it holds for every run. */
  setting?: RegExp
  /** It rarely decides whether a change passes. */
  isMinor?: true
}

const DENIES = 'fails on warnings'

const STRICT_OPTIONS: readonly StrictOption[] = [
  {
    tool: /^cargo clippy$/,
    option: /(?:-D|--deny)[ =]?warnings/,
    effect: DENIES,
    setting: /^warnings *=.*deny|-D\W*warnings/m,
  },
  { tool: /^cargo clippy$/, option: /--all-targets|--tests/, effect: 'also lints the tests' },
  { tool: /^cargo clippy$/, option: /--all-features/, effect: 'turns on every feature', isMinor: true },
  { tool: /lint$/, option: /--max-warnings[ =]0|--deny-warnings|--strict/, effect: DENIES },
  { tool: /^biome /, option: /--error-on-warnings/, effect: DENIES },
  { tool: /^dart analyze$/, option: /--fatal-infos/, effect: 'fails on hints' },
  { tool: /^(?:mix compile|dotnet build)$/, option: /--warnings-as-errors|warnaserror/i, effect: DENIES },
  { tool: /^(?:mypy|mix credo)$/, option: /--strict(?!\S)/, effect: 'is strict', setting: /^strict *= *true/m },
  { tool: /^go test$/, option: /(?<!\S)-race\b/, effect: 'looks for data races', isMinor: true },
]

/** Tools for one job that disagree, so that passing one says little about another. */
const RIVALS: readonly RegExp[] = [
  /^(?:black|ruff format|yapf)$/,
  /^(?:flake8|ruff check|pylint)$/,
  /^(?:mypy|(?:based)?pyright|ty check)$/,
  /^(?:prettier|biome format|oxfmt)$/,
  /^(?:eslint|biome (?:check|ci|lint)|oxlint)$/,
]

/** The family of `tool` among those, if it has one. */
export const rivalsOf = ({ tool }: ToolRun): RegExp | undefined => RIVALS.find((family) => family.test(tool))

/** Tools whose operands are the paths that they check. */
const TAKES_PATHS = /^(?:mypy|pyright|ruff \w+|black|flake8|pylint|isort|eslint|oxlint)$/

const hasOption = ({ variables, args }: ToolRun, option: RegExp): boolean =>
  option.test([...variables, ...args].join(' '))

/** Whether some option that matters would make it stricter. */
export const mayBeWeak = (run: ToolRun): boolean =>
  STRICT_OPTIONS.some(({ tool, option, isMinor }) => !isMinor && tool.test(run.tool) && !hasOption(run, option))

/** What `gate` does and none of `runs`, which are of the same tool, does. */
export function strictOptionsMissed(project: Project, gate: ToolRun, runs: readonly ToolRun[]): StrictOption[] {
  const isSet = (setting: RegExp): boolean =>
    project.manifests.some(
      ({ folder, path }) =>
        (isWithin(folder, gate.folder) || isWithin(gate.folder, folder)) &&
        setting.test(project.tree.source(path)?.text ?? ''),
    )
  return STRICT_OPTIONS.filter(({ tool, option, setting }) => {
    const has = (run: ToolRun): boolean => hasOption(run, option)
    return tool.test(gate.tool) && has(gate) && !runs.some(has) && !(setting && isSet(setting))
  })
}

/** The paths that a run names, or nothing where it leaves them to its config. */
export function pathsChecked({ tree }: Project, { tool, args, folder }: ToolRun): string[] {
  const isOperand = (arg: string, at: number): boolean =>
    !arg.startsWith('-') && !/^--?(?:c|p|config\S*|project|exclude|ignore\S*)$/.test(args[at - 1] ?? '')
  return TAKES_PATHS.test(tool)
    ? args
        .filter(isOperand)
        .map((arg) => tree.resolve(folder, arg))
        .filter((path) => tree.isFolder(path))
    : []
}

/** The folders that `gate` checks and none of `runs` does. */
export function pathsMissed(project: Project, gate: ToolRun, runs: readonly ToolRun[]): string[] {
  const checked = runs.map((run) => pathsChecked(project, run))
  if (checked.some((paths) => paths.length === 0)) return []
  // A run on the whole folder may be narrowed by the tool's config.
  return pathsChecked(project, gate).filter(
    (path) => !checked.flat().some((own) => isWithin(own, path) || isWithin(path, own)),
  )
}

/** A formatter that only rewrites files fails nothing. */
export const canFail = ({ tasks, tool, args }: ToolRun): boolean =>
  tasks[0] !== 'format' ||
  /^(?:biome|phpcs)/.test(tool) ||
  args.some((arg) =>
    /^(?:-[lcd]|-\w*l|check|lint|--(?:check\S*|diff|list-different|verify\S*|test|dry-run|lint|set-exit\S*))$/.test(
      arg,
    ),
  )
