// What a command of CI is for, and whether it can stand in a guide.
import type { CiCommand } from '../../project/ci/index.ts'
import { parseInvocation } from '../../project/ecosystems/index.ts'
import type { ToolRun } from '../../project/follow.ts'
import type { Project } from '../../project/project.ts'
import { toLocalCommand } from '../../project/routine.ts'
import { namesAllChecks, tasksNamed } from '../../project/tasks.ts'
import { parseShell, type Word } from '../../text/shell.ts'
import { nameOf } from '../../tree/paths.ts'
import { unique } from '../../util/collections.ts'
import type { JobCommand } from './job.ts'

export const PURPOSES = ['setUp', 'format', 'lint', 'typecheck', 'check', 'build', 'test'] as const

/** `check`: several kinds of check at once, or one of the project's own. */
export type Purpose = (typeof PURPOSES)[number]

export interface Candidate extends Pick<JobCommand, 'command' | 'folder' | 'system' | 'secrets'> {
  purpose: Purpose
  runs: readonly ToolRun[]
  /** The scripts, targets or recipes that it calls. */
  script: string | undefined
  /** It runs a part of a suite, or one package. */
  isPartial: boolean
  /** The commands that precede it in its job. */
  before: readonly JobCommand[]
}

const MAX_LENGTH = 240
/** Options for a part of the code. */
export const PARTIAL =
  / (?:-[pF](?! ["']?\S*\*)|-[km](?! ['"]?not )(?<=pytest.*)|-run|-bench|--(?:tests?(?= [^-])|bin|filter|package|project|target|manifest-path))[ =]| --(?:lib|doc)(?!\S| --bins)| :[\w-]+:/
/** It needs a CI machine, or holds what Markdown cannot quote. */
const NOT_LOCAL = /^(?:sudo|docker) |[`\n]|\$\(/
/** Its input came from a pipe or an action, or a matrix's value is empty. */
const LACKS_ARGUMENTS =
  /(?:^| )xargs |^parallel | (?:-|--stdin\S*)(?!\S)| (?:--features|-tags) *(?: -|$)|^(?:shellcheck|markdownlint-cli2)$/
/** It installs, informs, or reports on an earlier run. */
const NO_CHECK =
  / (?:--version|--collect-only|--merge-reports|install|combine|report|coverage (?:html|xml|json|lcov)|tool cover|llvm-cov clean)(?!\S)/
const OWN_CHECK = /(?:^|[-_: ])(?:check|verify|validate|knip|audit|smoke|pre-?merge)|check$/i
const BUILDS_DOCS = /(?:^| )(?:cargo doc|javadoc|mkdocs build|sphinx-build)(?: |$)/
const SCRIPT_KINDS = ['script', 'target', 'recipe', 'task', 'environment']
/** Its operands are tasks that plugins define. */
const BUILD_TOOL = /(?:^|\/)(?:gradle|mvn)w?$/
const SCRIPT_FILE = /^(?:(?:uv run )?(?:(?:ba)?sh|node|bun|python3?) |uv run )?([\w./-]+\.(?:sh|py|[cm]?[jt]s))(?: |$)/

/** A step that makes what later steps need, such as generated code. */
export const isPreparation = (command: string): boolean =>
  /^(?:(?:npm|pnpm|yarn|bun)(?: run| exec)?|npx|bunx|make|just|task|go|\.\/gradlew)(?: -\S+)* (?:prisma |nuxi? |\w+:)?(?:prepare|generate|codegen|bootstrap|playwright install)/.test(
    command,
  ) && !/check|verify/i.test(command)

export function isQuotable({ tree }: Project, { command, at }: CiCommand): boolean {
  const source = tree.source(at.path)
  // We hold only the mask of a credential.
  const hasSecret = source?.secrets.some((secret) => command.includes(source.text.slice(secret.start, secret.end)))
  return !hasSecret && command.length <= MAX_LENGTH && !NOT_LOCAL.test(command) && !LACKS_ARGUMENTS.test(command)
}

/** As someone would type it on a fresh clone. */
function localForm({ tree }: Project, ci: CiCommand): string {
  const command = toLocalCommand(ci)
    .command.replace(/ {2,}(?=(?:[^'"]|'[^']*'|"[^"]*")*$)/g, ' ')
    // An earlier step filled the cache.
    .replace(/ --offline(?!\S)/, '')
  // An action brings its own copy of a Python tool, as uvx does.
  const isAction = /\buses:/.test(tree.source(ci.at.path)?.line(ci.at.line) ?? '')
  const needsUvx = isAction && /^(?:ruff|black|pre-commit|prek) /.test(command) && tree.isFile('uv.lock')
  return needsUvx ? `uvx ${command}` : command
}

/** The scripts, targets or recipes that a command calls. `known`: the tools that we know in it. */
function findScript(words: readonly Word[], known: readonly ToolRun[]): string | undefined {
  const [program = '', ...args] = words.map(({ text }) => text)
  const names = BUILD_TOOL.test(program)
    ? args.filter((arg, at) => !arg.startsWith('-') && !/^-(?:x|P|p|pl|f)$/.test(args[at - 1] ?? ''))
    : (parseInvocation(words)?.names ?? []).flatMap(({ kind, text }) =>
        SCRIPT_KINDS.includes(kind) && !known.some(({ tool }) => tool.split(' ', 1)[0] === text) ? text : [],
      )
  return names.length > 0 ? names.join(' ') : undefined
}

export function toCandidate(project: Project, ci: JobCommand, before: readonly JobCommand[]): Candidate | undefined {
  const { folder, system, secrets } = ci
  const command = localForm(project, ci)
  if (!isQuotable(project, ci) || NO_CHECK.test(command) || isPreparation(command)) return undefined
  const words = parseShell(command)[0]?.words ?? []
  const [program = '', verb = ''] = words.map(({ text }) => text)
  const file = SCRIPT_FILE.exec(command)?.[1]
  // An earlier step of the job may have built the program.
  if ((file ?? program).includes('/') && !project.has(project.tree.resolve(folder, file ?? program))) return undefined
  const runs = project.follow(command, folder).filter(({ optional }) => !optional)
  const known = runs.filter(({ opaque }) => !opaque)
  const script = file ? nameOf(file).replace(/\.\w+$/, '') : findScript(words, known)
  const purpose = BUILDS_DOCS.test(command) ? 'build' : findPurpose(script, runs, program, verb)
  if (!purpose || runs.length === 0) return undefined
  const isPartial = PARTIAL.test(command) || (script === undefined && known.some((run) => isNarrow(project, run)))
  return { command, folder, system, secrets, purpose, runs, script, isPartial, before }
}

/** The files and folders among a run's arguments; its own folder where there are none. */
export function pathsRun({ tree }: Project, { args, folder }: ToolRun): string[] {
  const paths = args
    .filter((arg, at) => !arg.startsWith('-') && !/^--?(?:c|config\S*|cov|exclude|ignore\S*)$/.test(args[at - 1] ?? ''))
    .map((arg) => tree.resolve(folder, arg.replace(/\/\.\.\.$|::.*/, '')))
    .filter((path) => path === folder || tree.isFile(path) || tree.isFolder(path))
  return paths.length > 0 ? paths : [folder]
}

/** It names only paths two or more levels down. */
const isNarrow = (project: Project, run: ToolRun): boolean =>
  pathsRun(project, run).every((path) => path.slice(run.folder.length + 1).includes('/'))

function purposeNamed(script: string, program: string): Purpose | undefined {
  const isBuildTool = BUILD_TOOL.test(program)
  // Gradle's `:test-server:nativeCompile` is named by its last part.
  const name = isBuildTool ? script.replace(/\S*:/g, '') : script
  if (isBuildTool && /(?:^| )(?!assemble|compile)\w+Tests?(?: |$)/.test(name)) return 'test'
  if (isBuildTool && /(?:Compile|Build)$/.test(name)) return 'build'
  // "test-ui" tests and "ui:lint" lints, but "assembleUiTests" does neither.
  const [task] = name.split(/[ :_-]/).flatMap((word) => tasksNamed(/^[a-z]*/.exec(word)?.[0] ?? ''))
  const isCheck = OWN_CHECK.test(name) || namesAllChecks(name)
  return isCheck && (task === undefined || task === 'build' || name.includes('generate')) ? 'check' : task
}

/** A script's name says more than all that it runs on the way. */
function findPurpose(
  script: string | undefined,
  runs: readonly ToolRun[],
  program: string,
  verb: string,
): Purpose | undefined {
  const done = unique(runs.flatMap(({ opaque, tasks }) => (opaque ? [] : (tasks[0] ?? []))))
  // A script may build only what it then tries out.
  if (script !== undefined && done.join() === 'build' && runs.some(({ opaque }) => opaque))
    return purposeNamed(script, program) ?? 'check'
  const named = tasksNamed(script ?? '')
  if (done.length > 0) {
    const fitting = named.find((task) => done.includes(task)) ?? named[0]
    return fitting ?? (done.length === 1 && !OWN_CHECK.test(script ?? '') ? done[0] : 'check')
  }
  if (script !== undefined) return purposeNamed(script, program)
  if (/^(?:test|lint|format|fmt|build)$/.test(verb)) return tasksNamed(verb)[0]
  return /^(?:tox|nox)$/.test(program) ? 'check' : undefined
}
