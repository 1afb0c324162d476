// Chooses the commands for a first AGENTS.md: few, general, and each one run by CI or defined by a manifest.
import { isAncillary } from '../../project/checkers.ts'
import type { CiCommand } from '../../project/ci/index.ts'
import { parseInvocation } from '../../project/ecosystems/index.ts'
import type { ToolRun } from '../../project/follow.ts'
import { projectOf, type Project } from '../../project/project.ts'
import { ASIDE, toLocalCommand } from '../../project/routine.ts'
import { strictOptionsMissed } from '../../project/strictness.ts'
import { namesAllChecks, tasksNamed, type Task, type TaskCommand } from '../../project/tasks.ts'
import { parseShell } from '../../text/shell.ts'
import { foldersDownTo, isWithin } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { groupBy, unique } from '../../util/collections.ts'

export const PURPOSES = ['setUp', 'format', 'lint', 'typecheck', 'check', 'build', 'test'] as const

/** `check`: several kinds of check at once, or one of the project's own. */
export type Purpose = (typeof PURPOSES)[number]

export interface ListedCommand extends Pick<TaskCommand, 'command' | 'folder'> {
  purpose: Purpose
  /** A check that a manifest defines or implies, and that we did not see in CI. */
  fromManifest?: true
}

interface Candidate extends ListedCommand {
  runs: readonly ToolRun[]
  /** The scripts, targets or recipes that it calls. */
  script: string | undefined
  /** It runs a part of a suite, or one package. */
  isPartial: boolean
}

const MAX_LENGTH = 160
/** For one purpose in one folder. */
const MAX_COMMANDS = 4
/** Of those without a check in CI. */
const MAX_FOLDERS = 12
/** Options for a part of the code, or for another machine. */
const PARTIAL =
  / (?:-[pkF]|-run|-bench|--(?:test|lib|doc|bin|filter|package|project|target|manifest-path|no-default-features))[ =]|(?:pytest|vitest run|jest|playwright test) .*(?:\.(?:py|[jt]sx?)\b|-m )| :[\w-]+:/
/** It checks nothing, hangs on a pipe or a CI machine, or holds what Markdown cannot quote. */
const UNUSABLE =
  /^(?:xargs|sudo|docker) | (?:--version|--collect-only|--merge-reports|install|combine|report)(?!\S)|[`\n]|\$\(/
const OWN_CHECK = /(?:^|[-_: ])(?:check|verify|validate|knip|audit|pre-?merge)|check$/i
const SCRIPT_KINDS = ['script', 'target', 'recipe', 'task', 'environment']
/** Its operands are tasks that plugins define. */
const BUILD_TOOL = /(?:^|\/)(?:gradle|mvn)w?$/

function toCandidate(project: Project, ci: CiCommand): Candidate | undefined {
  const { folder } = ci
  const command = toLocalCommand(ci).command.replace(/ {2,}(?=(?:[^'"]|'[^']*'|"[^"]*")*$)/g, ' ')
  const words = parseShell(command)[0]?.words ?? []
  const [program = '', ...args] = words.map(({ text }) => text)
  if (command.length > MAX_LENGTH || UNUSABLE.test(command)) return undefined
  const source = project.tree.source(ci.at.path)
  // We hold only the mask of a credential.
  if (source?.secrets.some((secret) => command.includes(source.text.slice(secret.start, secret.end)))) return undefined
  // An earlier step of the job may have built the program.
  if (program.includes('/') && !project.has(project.tree.resolve(folder, program))) return undefined
  const runs = project.follow(command, folder).filter(({ optional }) => !optional)
  const known = runs.filter(({ opaque }) => !opaque)
  const call = parseInvocation(words)
  const names = (call?.names ?? []).flatMap(({ kind, text }) =>
    SCRIPT_KINDS.includes(kind) && !known.some(({ tool }) => tool.split(' ', 1)[0] === text) ? text : [],
  )
  const targets = BUILD_TOOL.test(program) ? args.filter((arg) => !arg.startsWith('-')) : names
  const script = targets.length > 0 ? targets.join(' ') : undefined
  const done = unique(known.flatMap(({ tasks }) => tasks[0] ?? []))
  const purpose = findPurpose(script, done, program, args[0] ?? '')
  const isPartial = PARTIAL.test(command)
  if (!purpose || runs.length === 0 || (isPartial && known.length === 0)) return undefined
  return { command, folder, purpose, runs, script, isPartial }
}

/** A script's name says more than all that it runs on the way. `done`: the tasks of the tools that we know in it. */
function findPurpose(
  script: string | undefined,
  done: readonly Task[],
  program: string,
  verb: string,
): Purpose | undefined {
  const named = tasksNamed(script ?? '')
  if (done.length > 0) {
    const fitting = named.find((task) => done.includes(task)) ?? named[0]
    return fitting ?? (done.length === 1 && !OWN_CHECK.test(script ?? '') ? done[0] : 'check')
  }
  if (script !== undefined) {
    // "test-ui" tests and "ui:lint" lints, but "assembleUiTests" does neither.
    const [task] = script.split(/[ :_-]/).flatMap((word) => tasksNamed(/^[a-z]*/.exec(word)?.[0] ?? ''))
    const isCheck = OWN_CHECK.test(script) || namesAllChecks(script)
    return isCheck && (task === undefined || task === 'build' || script.includes('generate')) ? 'check' : task
  }
  if (/^(?:test|lint|format|fmt|build)$/.test(verb)) return tasksNamed(verb)[0]
  return /^(?:tox|nox)$/.test(program) ? 'check' : undefined
}

const isKnown = ({ runs }: Candidate): boolean => runs.some(({ opaque }) => !opaque)

/** What a command is called for, without what it builds on the way. */
const mainRuns = ({ runs, purpose }: Candidate): ToolRun[] =>
  runs.filter(({ opaque, tasks }) => !opaque && (purpose === 'check' || tasks[0] === purpose))

/** Whether `other` runs every tool of `candidate` in the same place, and as strictly. */
function isCoveredBy(project: Project, candidate: Candidate, others: readonly Candidate[]): boolean {
  const wanted = mainRuns(candidate)
  if (wanted.length === 0) {
    const name = ({ script, command }: Candidate): string | undefined => script ?? command.split(' ', 1)[0]
    return others.some(
      (other) =>
        other.folder === candidate.folder && other.purpose === candidate.purpose && name(other) === name(candidate),
    )
  }
  const isNew = (run: ToolRun): boolean =>
    run.opaque && !others.some(({ runs }) => runs.some(({ tool }) => tool === run.tool))
  if (candidate.purpose === 'check' && candidate.runs.some(isNew)) return false
  // Two scripts of one test runner are two suites.
  const isOtherSuite = ({ script, folder }: Candidate): boolean =>
    candidate.purpose === 'test' &&
    folder === candidate.folder &&
    script !== undefined &&
    candidate.script !== undefined &&
    script !== candidate.script
  const had = others.filter((other) => !isOtherSuite(other)).flatMap(mainRuns)
  return wanted.every((run) => {
    const same = had.filter(({ tool, folder }) => tool === run.tool && folder === run.folder)
    return same.length > 0 && strictOptionsMissed(project, run, same).every(({ isMinor }) => isMinor)
  })
}

/** Lowest for the general command. */
const rank = (candidate: Candidate): number =>
  (candidate.isPartial ? 2000 : 0) +
  (isKnown(candidate) ? 0 : 1000) +
  (candidate.purpose === 'check' ? 500 : 0) +
  (candidate.script === undefined ? 200 : 0) +
  candidate.command.length

function checksInCi(project: Project): Candidate[] {
  const commands = project.ciCommands.filter(({ isHook, folder }) => !isHook && !ASIDE.test(folder))
  const distinct = groupBy(commands, (each) => `${each.folder}\n${toLocalCommand(each).command}`)
  const candidates = [...distinct.values()].flatMap(([first]) => toCandidate(project, first) ?? [])
  const depth = ({ folder }: Candidate): number => foldersDownTo(folder).length
  let chosen: Candidate[] = []
  for (const candidate of candidates.sort((a, b) => depth(a) - depth(b) || rank(a) - rank(b))) {
    const { folder, purpose, isPartial } = candidate
    const peers = chosen.filter((other) => other.folder === folder && other.purpose === purpose)
    // CI builds for many reasons, so one build for each language is enough.
    const language = mainRuns(candidate)[0]?.language
    const isSpareBuild =
      purpose === 'build' && peers.some((other) => !language || mainRuns(other)[0]?.language === language)
    const isSparePart = isPartial && (peers.length > 0 || purpose === 'build')
    if (peers.length >= MAX_COMMANDS || isSpareBuild || isSparePart || isCoveredBy(project, candidate, chosen)) continue
    // A stricter form takes the place of a weaker one.
    chosen = [
      ...chosen.filter((other) => !peers.includes(other) || !isCoveredBy(project, other, [candidate])),
      candidate,
    ]
  }
  return chosen
}

/** The folders with a manifest and none above them, the highest first. */
function topFolders({ manifests }: Project): string[] {
  const folders = new Set(manifests.map(({ folder }) => folder).filter((folder) => !ASIDE.test(folder)))
  return [...folders]
    .filter((folder) => foldersDownTo(folder).every((above) => above === folder || !folders.has(above)))
    .sort((a, b) => foldersDownTo(a).length - foldersDownTo(b).length)
}

/** What the manifests define for the tasks that CI does not show. */
function checksInManifests(project: Project, inCi: readonly Candidate[]): ListedCommand[] {
  const hasOwn = (folder: string): boolean => project.manifests.some((manifest) => manifest.folder === folder)
  const top = topFolders(project).slice(0, MAX_FOLDERS)
  const isTested = (folder: string): boolean =>
    inCi.some((each) => each.folder === folder && each.purpose === 'test' && !each.isPartial)
  const gated = inCi.map(({ folder }) => folder).filter((folder) => hasOwn(folder) && !isTested(folder))
  const tasks = PURPOSES.filter((purpose) => purpose !== 'setUp' && purpose !== 'check')
  return unique([...top, ...gated]).flatMap((folder) =>
    tasks.flatMap((task): ListedCommand | [] => {
      const found = top.includes(folder) || task === 'test' ? project.commandFor(task, folder) : undefined
      if (found?.folder !== folder) return []
      const languages = project.follow(found.command, folder).flatMap(({ language }) => language ?? [])
      const related = inCi.filter(
        (each) => !each.isPartial && (isWithin(folder, each.folder) || each.runs.some((run) => run.folder === folder)),
      )
      const covered = related.flatMap(({ runs }) =>
        runs.flatMap(({ tasks: done, language }) => (done.includes(task) && !isAncillary(language) && language) || []),
      )
      const program = found.command.split(' ', 1)[0]
      const isInCi =
        related.some((each) => each.purpose === task && each.script && each.command.split(' ', 1)[0] === program) ||
        (covered.length > 0 && languages.every((language) => covered.includes(language) || isAncillary(language)))
      return isInCi ? [] : { command: found.command, folder, purpose: task, fromManifest: true }
    }),
  )
}

/** By folder, then in the order in which to run them. */
export function listCommands(tree: Tree): ListedCommand[] {
  const project = projectOf(tree)
  const inCi = checksInCi(project)
  const checks: ListedCommand[] = [...inCi, ...checksInManifests(project, inCi)]
  const installs = unique(checks.map(({ folder }) => folder))
    .flatMap((folder) => project.setUpFor(folder).filter((each) => isWithin(each.folder, folder)))
    .filter(({ command }) => command.length <= MAX_LENGTH && !command.includes('`'))
  const setUp = [...groupBy(installs, ({ folder, command }) => `${folder}\n${command}`).values()].map(
    ([{ command, folder }]): ListedCommand => ({ command, folder, purpose: 'setUp' }),
  )
  return [...setUp, ...checks].sort(
    (a, b) =>
      Number(a.folder > b.folder) - Number(a.folder < b.folder) ||
      PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose),
  )
}
