// Runs on the working tree: the CLI's and the agent hook's.
import { quietly, readOnDisk, statOnDisk } from '../tree/disk.ts'
import { pathsBeneath } from '../tree/path-list.ts'
import { child, folderOf } from '../tree/paths.ts'
import { changesBetween, type Changes, type CheckoutFingerprint, type Scan } from '../tree/scan.ts'
import { sum } from '../util/collections.ts'
import { isAffected, type Dependencies } from './dependencies.ts'
import { Records } from './records.ts'

/** A larger change is quicker to lint than to search. */
const MAX_SEARCHED_BYTES = 4 * 1024 * 1024

interface KnownFinding {
  identity: string
  path: string
  line?: string
}

/** A run's findings, in the form in which a later run subtracts them from its own. */
export interface StoredBase {
  /** A hash of the commit, the config and the baseline that the run had. */
  setup: string
  open: readonly KnownFinding[]
  accepted: readonly KnownFinding[]
}

export interface Output {
  stdout: string
  exitCode: number
}

export interface WorkingTreeRun {
  fingerprint: CheckoutFingerprint
  dependencies: Dependencies
  /** Missing where flags chose the rules or the tools. */
  base: StoredBase | undefined
  /** Missing for the agent hook. */
  output: Output | undefined
}

export const workingTreeRuns = (root: string): Records<WorkingTreeRun> => new Records(root, 'runs')

/** The present content of the changed files. Nothing where there is too much of it, or one cannot be read. */
function changedContent(root: string, changes: Changes): Buffer | undefined {
  const files = [...changes.keys()].map((path) => child(root, path)).map((path) => ({ path, ...statOnDisk(path) }))
  if (sum(files, ({ size = 0 }) => size) > MAX_SEARCHED_BYTES) return undefined
  return quietly(() => Buffer.concat(files.flatMap(({ path, size }) => (size ? [readOnDisk(path, size)] : []))))
}

/** Whether `changes`, which led to `scan`, can alter what a run found. */
export function isAffectedOnDisk(dependencies: Dependencies, changes: Changes, { root, listing }: Scan): boolean {
  let content: { bytes: Buffer | undefined } | undefined
  return isAffected(dependencies, changes, {
    keepsFolder: (folder) =>
      pathsBeneath(listing.files, folder).some((path) => !changes.has(path) && folderOf(path) === folder),
    mayMove: (word, holder) =>
      holder !== undefined || ((content ??= { bytes: changedContent(root, changes) }).bytes?.includes(word) ?? true),
  })
}

/** The words that `run` searched the source for, and whose answer the changes since cannot have altered. */
export function unchangedWords(run: WorkingTreeRun, scan: Scan, isSource: (path: string) => boolean) {
  const changes = changesBetween(run.fingerprint, scan.fingerprint)
  const names = [...changes].flatMap(([path, { kind }]) => (kind === 'edit' ? [] : [path])).join('\n')
  const sources = new Map([...changes].filter(([path]) => isSource(path)))
  const content = changes.has('') ? undefined : changedContent(scan.root, sources)
  return run.dependencies.words.flatMap(([word, holder]) => {
    const holds = holder === null ? content?.includes(word) === false : content && !sources.has(holder)
    return holds && !names.includes(word) ? [[word, holder ?? undefined] as const] : []
  })
}

/** Whether the files would give a run the answers that `run` got. History may have moved on. */
export const readsTheSame = (run: WorkingTreeRun, scan: Scan): boolean =>
  !isAffectedOnDisk(run.dependencies, changesBetween(run.fingerprint, scan.fingerprint), scan)

/** Whether a run would repeat `run` exactly. */
export const isUpToDate = (run: WorkingTreeRun, scan: Scan): boolean =>
  run.fingerprint.head === scan.fingerprint.head &&
  run.fingerprint.git === scan.fingerprint.git &&
  readsTheSame(run, scan)
