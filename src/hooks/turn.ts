// What an agent is told at each event of its turn, whatever the tool. The linter is loaded only where a lint is due.
import { realpathSync, statSync } from 'node:fs'
import { isAffectedOnDisk, readsTheSame, workingTreeRuns } from '../last-run/working-tree.ts'
import { withSlashes } from '../tree/disk.ts'
import { commonFolderOf, Git, gitFolderOf, repositoryAround } from '../tree/git.ts'
import { child } from '../tree/paths.ts'
import { changesBetween, changesSince, scanCheckout, type Changes, type Scan } from '../tree/scan.ts'
import { UsageError } from '../util/usage-error.ts'
import type { HookEvent } from './event.ts'
import { takeSnapshot, type Snapshot } from './snapshot.ts'
import { TurnFile, type Turn, type TurnFinding } from './turn-file.ts'

/** The last two are prompts that go on with the turn: its own next step, or the report of background work. */
export type TurnEvent = HookEvent | 'continuation' | 'notification'

/** Prose, or a tool's own file. An edit of anything else waits for the end of the turn, and costs no lint. */
const MAY_INSTRUCT = /\.(?:md[cx]?|markdown|txt)$|(?:^|\/)\./i

const fingerprints = (findings: readonly TurnFinding[]): string[] => findings.map(({ fingerprint }) => fingerprint)

const newTurn = (start: Snapshot): Turn => ({
  startedAt: Date.now(),
  start,
  base: undefined,
  lint: undefined,
  seen: [],
  told: [],
  heldFor: [],
  mayHold: true,
})

async function scanOrFail(root: string): Promise<Scan> {
  const scan = await scanCheckout(root)
  if (scan) return scan
  throw new UsageError(`the hook needs git, but ${new Git(root).refusal() ?? 'git cannot list the files'}`)
}

/** Where the files are as the last run saw them, that run serves as the lint of the start. */
async function startTurn(scan: Scan): Promise<Turn> {
  const turn = newTurn(await takeSnapshot(scan))
  const run = workingTreeRuns(scan.root).latest(({ base }) => base !== undefined)
  if (!run || !readsTheSame(run, scan)) return turn
  const lint = { head: scan.fingerprint.head, changes: [], dependencies: run.dependencies, findings: [] }
  return { ...turn, base: run.base, lint }
}

/** An agent may add a linked working tree in mid-turn, and go on there. */
function turnOfNewWorktree(root: string, session: string): Turn | undefined {
  const main = new TurnFile(commonFolderOf(root), session).read()
  const isNew = main && statSync(child(root, '.git')).ctimeMs >= main.startedAt
  return isNew ? newTurn({ fingerprint: undefined, move: undefined, uncommitted: [] }) : undefined
}

/** The turn with its findings brought up to date. */
async function linted(turn: Turn, scan: Scan, changes: Changes): Promise<Turn> {
  const { start, lint } = turn
  if (start.fingerprint && changes.size === 0) return { ...turn, lint: lint?.changes.length === 0 ? lint : undefined }
  // A commit changes no file, but it can change what a finding says or who brought it.
  if (lint && (lint.findings.length === 0 || lint.head === scan.fingerprint.head)) {
    const since = changesSince(new Map(lint.changes), changes)
    if (since.size === 0 || (lint.dependencies && !isAffectedOnDisk(lint.dependencies, since, scan))) return turn
  }
  const { lintTurn } = await import('./lint-turn.ts')
  return { ...turn, ...(await lintTurn(turn, scan, changes)) }
}

async function scanTurn({ start }: Turn, root: string): Promise<{ scan: Scan; changes: Changes }> {
  const scan = await scanOrFail(root)
  const { fingerprint } = scan
  return { scan, changes: changesBetween(start.fingerprint ?? { ...fingerprint, paths: '', stamps: '' }, fingerprint) }
}

/** The turn outlives its end, since background work may go on. */
async function atStop(open: Turn, file: TurnFile, root: string): Promise<TurnFinding[]> {
  if (!open.mayHold) return []
  const { scan, changes } = await scanTurn(open, root)
  const turn = await linted(open, scan, changes)
  const findings = turn.lint?.findings ?? []
  const due = findings.filter(({ fingerprint }) => !turn.heldFor.includes(fingerprint))
  const told = fingerprints(findings)
  if (due.length > 0) file.write({ ...turn, seen: [...changes], told, heldFor: told, mayHold: false })
  else if (turn.lint !== open.lint) file.write(turn)
  return due
}

async function afterToolCall(event: 'edit' | 'step', open: Turn, file: TurnFile, root: string): Promise<TurnFinding[]> {
  const { scan, changes } = await scanTurn(open, root)
  const touched = [...changesSince(new Map(open.seen), changes).keys()]
  const edited = new Set(touched.filter((path) => MAY_INSTRUCT.test(path)))
  if ((event === 'edit' ? edited.size : touched.length) === 0) return []
  const turn = await linted(open, scan, changes)
  const isTold = ({ fingerprint }: TurnFinding): boolean => turn.told.includes(fingerprint)
  const isDue = ({ paths }: TurnFinding): boolean => event === 'step' || paths.some((path) => edited.has(path))
  const told = turn.lint?.findings.filter((each) => isTold(each) || isDue(each)) ?? []
  file.write({ ...turn, seen: [...changes], told: fingerprints(told) })
  return told.filter((each) => !isTold(each))
}

/** The findings to give to the agent now. */
export async function findingsAt(event: TurnEvent, cwd: string, session: string): Promise<TurnFinding[]> {
  const folder = withSlashes(realpathSync.native(cwd))
  const root = repositoryAround(folder)
  const gitFolder = root && gitFolderOf(root)
  if (!root || !gitFolder) throw new UsageError(`the hook needs git, but ${folder} is no repository`)
  const file = new TurnFile(gitFolder, session)
  const open = event === 'start' ? undefined : (file.read() ?? turnOfNewWorktree(root, session))
  if (event === 'stop') return open ? atStop(open, file, root) : []
  if (event === 'edit' || event === 'step') return open ? afterToolCall(event, open, file, root) : []
  if (!open) {
    file.write(await startTurn(await scanOrFail(root)))
    file.removeAbandoned()
  } else if (event === 'notification' && !open.mayHold) file.write({ ...open, mayHold: true })
  return []
}
