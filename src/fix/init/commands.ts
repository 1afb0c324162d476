// Chooses the commands for a first AGENTS.md: each one run by CI or defined by a manifest, and none that another covers.
import { isAncillary } from '../../project/checkers.ts'
import type { ToolRun } from '../../project/follow.ts'
import { projectOf, type Project } from '../../project/project.ts'
import { ASIDE, toLocalCommand } from '../../project/routine.ts'
import { strictOptionsMissed } from '../../project/strictness.ts'
import { foldersDownTo, isWithin } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { groupBy, unique } from '../../util/collections.ts'
import { PARTIAL, pathsRun, PURPOSES, toCandidate, type Candidate } from './candidate.ts'
import { withJob } from './job.ts'
import { setUpCommands } from './set-up.ts'

export interface ListedCommand
  extends Pick<Candidate, 'command' | 'folder' | 'purpose'>, Partial<Pick<Candidate, 'system' | 'secrets'>> {
  /** A check that a manifest defines or implies, and that we did not see in CI. */
  fromManifest?: true
}

/** For one purpose in one folder. It cuts only the narrowest, as of a large matrix. */
const MAX_COMMANDS = 8
/** Of those without a check in CI. */
const MAX_FOLDERS = 12
/** Options that bring in code or rules that a plain run leaves out. */
const VARIANT =
  / (?:(?:--features|-tags|--config|-c|--tsconfig)[ =]\S+|--(?:no-default-features|all-features|workspace|examples|ignored)(?!\S)|-D clippy::\S+)/g

const isKnown = ({ runs }: Candidate): boolean => runs.some(({ opaque }) => !opaque)

/** What a command is called for, without what it builds on the way. */
const mainRuns = ({ runs, purpose }: Candidate): ToolRun[] =>
  runs.filter(({ opaque, tasks }) => !opaque && (purpose === 'check' || tasks[0] === purpose))

/** Whether `other`, of the same tool, takes in all the code that `run` does. */
function reachesAll(project: Project, other: ToolRun, run: ToolRun): boolean {
  const line = ({ tool, args }: ToolRun): string => `${tool} ${args.join(' ')}`
  const [own, others] = [line(run), line(other)]
  if (own === others) return true
  const has = (option: string): boolean =>
    others.includes(option) ||
    (option.startsWith(' --features') && others.includes('--all-features')) ||
    (option === ' --examples' && others.includes('--all-targets'))
  const paths = pathsRun(project, other)
  return (
    !PARTIAL.test(others) &&
    !others.includes(' not ') &&
    // Code under a feature or a tag may replace the plain code.
    (others.match(/ (?:--features|-tags|--config)[ =]\S+| --(?:ignored|no-default-features)/g) ?? []).every((option) =>
      own.includes(option),
    ) &&
    (own.match(VARIANT) ?? []).every(has) &&
    pathsRun(project, run).every((path) => paths.some((above) => isWithin(above, path)))
  )
}

/** Whether `others` run every tool of `candidate` in the same place, and as strictly. */
function isCoveredBy(project: Project, candidate: Candidate, others: readonly Candidate[]): boolean {
  const wanted = mainRuns(candidate)
  if (wanted.length === 0) {
    const name = ({ script, command }: Candidate): string | undefined => script ?? command.split(' ', 2).join(' ')
    return others.some(
      (other) =>
        other.folder === candidate.folder && other.purpose === candidate.purpose && name(other) === name(candidate),
    )
  }
  const isNew = (run: ToolRun): boolean =>
    run.opaque && !others.some(({ runs }) => runs.some(({ tool }) => tool === run.tool))
  if (['check', 'lint'].includes(candidate.purpose) && candidate.runs.some(isNew)) return false
  // Two scripts of one test runner or bundler are two suites or two builds.
  const isOtherSuite = ({ script, folder }: Candidate): boolean =>
    (candidate.purpose === 'test' || candidate.purpose === 'build') &&
    folder === candidate.folder &&
    script !== undefined &&
    candidate.script !== undefined &&
    script !== candidate.script
  const had = others.filter((other) => !isOtherSuite(other)).flatMap(mainRuns)
  return wanted.every((run) => {
    const same = had.filter(
      (other) => other.tool === run.tool && other.folder === run.folder && reachesAll(project, other, run),
    )
    return same.length > 0 && strictOptionsMissed(project, run, same).length === 0
  })
}

/** Lowest for the general command. */
const rank = (candidate: Candidate): number =>
  (candidate.system ? 4000 : 0) +
  (candidate.isPartial ? 2000 : 0) +
  (isKnown(candidate) ? 0 : 1000) +
  (candidate.purpose === 'check' ? 500 : 0) +
  (candidate.script === undefined ? 200 : 0) +
  candidate.command.length

function checksInCi(project: Project): Candidate[] {
  const commands = project.ciCommands
    .filter(({ isHook, folder }) => !isHook && !ASIDE.test(folder))
    .map((each) => withJob(project, each))
  const distinct = groupBy(commands, (each) => `${each.folder}\n${toLocalCommand(each).command}`)
  const candidates = [...distinct.values()].flatMap((same) => {
    const ci = same.find(({ system }) => !system) ?? same[0]
    const before = commands.slice(0, commands.indexOf(ci)).filter(({ job }) => job === ci.job)
    const system = same.every((each) => each.system === ci.system) ? ci.system : undefined
    return toCandidate(project, { ...ci, system }, before) ?? []
  })
  const depth = ({ folder }: Candidate): number => foldersDownTo(folder).length
  let chosen: Candidate[] = []
  for (const candidate of candidates.sort((a, b) => depth(a) - depth(b) || rank(a) - rank(b))) {
    const { folder, purpose, isPartial, system, script } = candidate
    const peers = chosen.filter((other) => other.folder === folder && other.purpose === purpose)
    const isSpareBuild = purpose === 'build' && isPartial && peers.length > 0
    // The job for another system repeats a script with its own options.
    const isPort = system !== undefined && script !== undefined && peers.some((other) => other.script === script)
    if (peers.length >= MAX_COMMANDS || isSpareBuild || isPort || isCoveredBy(project, candidate, chosen)) continue
    // A stricter form takes the place of a weaker one.
    chosen = [
      ...chosen.filter(
        (other) => system !== undefined || !peers.includes(other) || !isCoveredBy(project, other, [candidate]),
      ),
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
      // Where CI shows only parts of a folder's own suite, the suites below it do not stand for the whole.
      const hasParts = inCi.some((each) => each.isPartial && each.folder === folder && each.purpose === task)
      const related = inCi.filter(
        (each) =>
          !each.isPartial &&
          ((!hasParts && isWithin(folder, each.folder)) || each.runs.some((run) => run.folder === folder)),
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

/** The set-up, then the checks by folder, in the order in which to run them. */
export function listCommands(tree: Tree): ListedCommand[] {
  const project = projectOf(tree)
  const inCi = checksInCi(project)
  const checks: ListedCommand[] = [...inCi, ...checksInManifests(project, inCi)]
  // A check may need what CI builds before it.
  const isNeeded = ({ command, folder, purpose }: ListedCommand): boolean =>
    purpose === 'build' &&
    inCi.some(
      (later) =>
        PURPOSES.indexOf(later.purpose) < PURPOSES.indexOf(purpose) &&
        later.before.some((each) => each.command === command && each.folder === folder),
    )
  const order = (check: ListedCommand): number => (isNeeded(check) ? 0 : PURPOSES.indexOf(check.purpose))
  return [
    ...setUpCommands(project, checks).map(({ command, folder }): ListedCommand => ({
      command,
      folder,
      purpose: 'setUp',
    })),
    ...checks.sort((a, b) => Number(a.folder > b.folder) - Number(a.folder < b.folder) || order(a) - order(b)),
  ]
}
