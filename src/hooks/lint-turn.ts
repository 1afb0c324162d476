// The errors and warnings that a turn has brought.
import { RULES } from '../../rules/index.ts'
import { lintedBase, newSince, type Base } from '../api/bases.ts'
import { checkScan, type ScanCheck } from '../api/recorded-lint.ts'
import { repositoryOf } from '../engine/check.ts'
import { collapse, type Finding } from '../engine/finding.ts'
import type { Occurrence } from '../engine/occurrence.ts'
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

/** The start of the turn. The rules run on it only where no earlier run has left its findings. */
function startAsBase({ workspace, setupHash }: ScanCheck, before: Tree, stored: StoredBase | undefined): Base {
  if (stored?.setup !== setupHash) return lintedBase(workspace, before, workspace.tree)
  return { tree: before, known: () => stored, repository: lazy(() => repositoryOf(before, workspace.setup)) }
}

/** Leaves out what the commit has, unless it has that from the turn's own work. */
function withoutForeign({ workspace, outcome }: ScanCheck, fresh: Occurrence[], { commit, own }: ForeignCommit) {
  const newIn = (base: string): Set<Occurrence> => new Set(newSince(workspace, outcome, [base]))
  const [sinceForeign, sinceOwn] = [newIn(commit), own === undefined ? undefined : newIn(own)]
  return fresh.filter((each) => sinceForeign.has(each) || sinceOwn?.has(each) === false)
}

const matters = ({ severity }: Pick<Finding, 'severity'>): boolean => severity !== 'note'

export async function lintTurn(turn: Turn, scan: Scan, changes: Changes): Promise<Pick<Turn, 'base' | 'lint'>> {
  const { fingerprint: start, uncommitted, move } = turn.start
  const { root, fingerprint } = scan
  const git = new Git(root)
  const run = await checkScan(scan, { cwd: root, since: start?.head === fingerprint.head ? undefined : start?.head })
  const { workspace, outcome } = run

  let { base } = turn
  let fresh = newSince(workspace, outcome, [])
  if (start && fresh.some(matters)) {
    const before = new Tree(root, new SnapshotStore(git, start, uncommitted, changes, workspace.tree.store))
    const atStart = startAsBase(run, before, base)
    fresh = newSince(workspace, outcome, [atStart])
    base = { ...atStart.known(), setup: run.setupHash }
  }
  for (const foreign of fresh.some(matters) ? foreignCommits(git, move, start?.head) : []) {
    if (fresh.some(matters)) fresh = withoutForeign(run, fresh, foreign)
  }
  const findings = collapse(fresh, outcome.repository).filter(matters)
  workspace.close()
  const described = worstFirst({ findings, rules: [...RULES] }).map(describe)
  const dependencies = run.record('hook')
  return { base, lint: { head: fingerprint.head, changes: [...changes], dependencies, findings: described } }
}
