// Tells the commits that a turn made from those that it checked out, pulled or merged.
import type { Git } from '../tree/git.ts'
import { unique } from '../util/collections.ts'

const MAX_MOVES = 500
/** Each costs a lint. */
const MAX_FOREIGN_COMMITS = 3
/** The reflog's words for a move that made its commit. */
const MADE_HERE =
  /^(?:commit|cherry-pick|revert|am)\b|^[^:]*\((?:pick|reword|edit|squash|fixup|continue|merge)\):|: Merge made by /

const LOG = ['log', '--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H%x00%P%x00%gs%x00%gd']

export const latestMove = async (git: Git): Promise<string | undefined> =>
  (await git.runAsync(...LOG, '--max-count=1', 'HEAD', '--'))?.split('\n')[0]

export interface ForeignCommit {
  commit: string
  /** The latest of the turn's own commits that it builds on, as after a push and a pull. */
  own: string | undefined
}

/** Other people's work that came in after the reflog's entry `since`, newest first. `start` was HEAD then. */
export function foreignCommits(git: Git, since: string | undefined, start: string | undefined): ForeignCommit[] {
  const lines = git.tryRun(...LOG, `--max-count=${MAX_MOVES}`, 'HEAD', '--')?.split('\n') ?? []
  const known = since ? lines.indexOf(since) : -1
  const moves = lines.slice(0, known).map((line) => {
    const [commit = '', parents = '', action = ''] = line.split('\0')
    return { commit, merged: parents.split(' ').slice(1), isOwn: MADE_HERE.test(action) }
  })
  const own = moves.flatMap(({ commit, isOwn }) => (isOwn ? [commit] : []))
  const reached = moves.flatMap(({ commit, merged, isOwn }) => (isOwn ? merged : [commit]))
  // Without a reflog, nothing shows that the present commit is the turn's own.
  const present = moves.length === 0 ? [git.commitOf('HEAD') ?? []].flat() : []
  return unique([...git.merging(), ...present, ...reached])
    .filter((commit) => commit !== start && !own.includes(commit))
    .slice(0, MAX_FOREIGN_COMMITS)
    .map((commit) => ({
      commit,
      own: own.find((each) => git.tryRun('merge-base', '--is-ancestor', each, commit) !== undefined),
    }))
}
