// The errors and warnings that a turn has brought.
import { RULES } from '../../rules/index.ts'
import { isInSubmodule, newSince } from '../api/bases.ts'
import { asStoredBase, checkScan, type ScanCheck } from '../api/recorded-lint.ts'
import { BASELINE_NAME, readBaseline } from '../engine/baseline.ts'
import { check, repositoryOf } from '../engine/check.ts'
import { collapse, type Finding } from '../engine/finding.ts'
import { inOrder, subtract, type Known, type Occurrence } from '../engine/occurrence.ts'
import type { StoredBase } from '../last-run/working-tree.ts'
import { lineOf, messageSentences, otherPlaces, worstFirst } from '../report/finding-parts.ts'
import { visible } from '../report/plain.ts'
import { Git } from '../tree/git.ts'
import type { Changes, Scan } from '../tree/scan.ts'
import { Tree } from '../tree/tree.ts'
import { lazy } from '../util/lazy.ts'
import { listOf } from '../util/wording.ts'
import { foreignCommits, type ForeignCommit } from './reflog.ts'
import { SnapshotStore } from './snapshot-store.ts'
import type { Turn, TurnFinding } from './turn-file.ts'

const MAX_PLACES = 8

function describe(finding: Finding): TurnFinding {
  const { severity, rule, help, fingerprint, related } = finding
  const [message, ...details] = messageSentences(finding)
  const others = otherPlaces(finding).map(lineOf)
  const see = others.length > 0 ? [`see ${listOf(others, MAX_PLACES)}`] : []
  const below = [...details, ...see, `help: ${help}`].map((text) => `  ${text}`)
  const text = [`${lineOf(finding)}: ${severity}[${rule}] ${message}`, ...below].map(visible).join('\n')
  return { fingerprint, paths: [finding, ...related].map(({ path }) => path), text }
}

/** Those of `candidates` that the start does not have. The rules run on `before` only where `stored` does not serve. */
function newSinceStart(
  { workspace: { tree, setup }, outcome }: ScanCheck,
  candidates: readonly Occurrence[],
  { before, stored, hash, changes }: { before: Tree; stored: StoredBase | undefined; hash: string; changes: Changes },
): { fresh: Occurrence[]; base: StoredBase } {
  const checked = lazy(() => check(before, setup, readBaseline(tree)))
  const base = stored?.setup === hash ? stored : asStoredBase(checked(), hash)
  const repository = lazy(() => (base === stored ? repositoryOf(before, setup) : checked().repository))
  const newAmong = (some: Occurrence[], known: readonly Known[]): Occurrence[] => {
    const { matches } = subtract(some, known, tree, before)
    return some.filter((each) => each.isNew?.(repository(), matches.get(each)?.path) ?? !matches.has(each))
  }
  const accepted = new Set(outcome.accepted)
  const comparable = candidates.filter(({ at }) => !isInSubmodule(before, at.path))
  const open = comparable.filter((each) => !accepted.has(each))
  // A turn that writes the baseline accepts the findings as they are now.
  const excused = changes.has(BASELINE_NAME) ? [] : comparable.filter((each) => accepted.has(each))
  return { fresh: [...newAmong(open, base.open), ...newAmong(excused, base.accepted)], base }
}

/** Leaves out what the commit has, unless it has that from the turn's own work. */
function withoutForeign({ workspace, outcome }: ScanCheck, fresh: Occurrence[], { commit, own }: ForeignCommit) {
  const newIn = (base: string): Set<Occurrence> => new Set(newSince(workspace, outcome, [base]))
  if (fresh.length === 0) return fresh
  const [sinceForeign, sinceOwn] = [newIn(commit), own === undefined ? undefined : newIn(own)]
  return fresh.filter((each) => sinceForeign.has(each) || sinceOwn?.has(each) === false)
}

export async function lintTurn(turn: Turn, scan: Scan, changes: Changes): Promise<Pick<Turn, 'base' | 'lint'>> {
  const { fingerprint: start, uncommitted, move } = turn.start
  const { root, fingerprint } = scan
  const git = new Git(root)
  const hasMoved = !start || start.head !== fingerprint.head
  const run = await checkScan(scan, { cwd: root, since: hasMoved ? start?.head : undefined })
  const { workspace, outcome } = run
  const { tree } = workspace

  let { base } = turn
  let fresh = [...outcome.occurrences, ...outcome.accepted.filter(({ isNew }) => isNew)]
  if (fresh.every(({ severity }) => severity === 'note')) fresh = []
  if (start && fresh.length > 0) {
    const before = new Tree(root, new SnapshotStore(git, start, uncommitted, changes, tree.store))
    ;({ fresh, base } = newSinceStart(run, fresh, { before, stored: base, hash: run.setupHash, changes }))
  }
  if (fresh.length > 0) {
    for (const foreign of foreignCommits(git, move, start?.head)) fresh = withoutForeign(run, fresh, foreign)
  }
  const findings = collapse(fresh.sort(inOrder), outcome.repository).filter(({ severity }) => severity !== 'note')
  workspace.close()
  const described = worstFirst({ findings, rules: [...RULES] }).map(describe)
  const dependencies = run.record('hook')
  return { base, lint: { head: fingerprint.head, changes: [...changes], dependencies, findings: described } }
}
