import { lstatSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { commonFolderOf, Git, gitFolderOf } from './git.ts'
import { listWithGit, type Listing } from './listing.ts'
import { child } from './paths.ts'
import { diskPath } from './raw-names.ts'

/** Enough to tell later which files have changed, as plain data. Taking one reads no file, so git runs no filter. */
export interface CheckoutFingerprint {
  head: string | undefined
  /** See `gitStamp`. */
  git: string
  /** Nested repositories, and what the index says of links and of files that a sparse checkout leaves out. */
  layout: string
  /** Sorted, and joined by NUL. */
  paths: string
  /** `STAMP_LENGTH` doubles for each path, in base64. */
  stamps: string
}

export interface Scan {
  root: string
  listing: Listing
  fingerprint: CheckoutFingerprint
}

/** `entry`: a plain file came or went. `other`: a link, a nested repository or the like, whose effect we do not trace. */
export type ChangeKind = 'edit' | 'entry' | 'other'

/** How one state differs from another, by path. `version` is equal for equal content. */
export type Changes = Map<string, ChangeList[number][1]>

/** `Changes` as JSON. */
export type ChangeList = [path: string, { kind: ChangeKind; version: string }][]

/** Size, time of modification, time of change and inode. */
const STAMP_LENGTH = 4
/** In place of the size. */
const NOT_A_FILE = -1
/** File times advance in ticks, so a second write within one leaves them as they were. */
const TICK_MS = 20
const COARSE_TICK_MS = 2000

const lstat = (path: string): Stats | undefined => {
  try {
    return lstatSync(diskPath(path), { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** Changes with what git's answers depend on, apart from HEAD: the index, the config, and how much history there is. */
export function gitStamp(root: string): string {
  const own = gitFolderOf(root) ?? root
  const common = commonFolderOf(root)
  const shared = ['config', 'shallow', 'objects/pack', 'info/grafts', 'refs/replace'].map((name) => join(common, name))
  const stats = [process.env.GIT_INDEX_FILE ?? join(own, 'index'), ...shared].map(lstat)
  return stats.map((each) => each && `${each.size} ${each.ctimeMs} ${each.ino}`).join()
}

async function stampFiles(root: string, paths: readonly string[]): Promise<Float64Array> {
  const stamps = new Float64Array(paths.length * STAMP_LENGTH)
  const started = Date.now()
  let newest = 0
  paths.forEach((path, index) => {
    const stats = lstat(child(root, path))
    if (!stats) return
    const at = index * STAMP_LENGTH
    // Where times are whole seconds the tick is too long to wait for, so a fresh file gets a stamp that never recurs.
    const isUnsettled = stats.ctimeMs % 1000 === 0 && stats.ctimeMs > started - COARSE_TICK_MS
    stamps[at] = stats.isFile() ? stats.size : NOT_A_FILE
    stamps[at + 1] = stats.mtimeMs
    stamps[at + 2] = isUnsettled ? started + 0.5 : stats.ctimeMs
    stamps[at + 3] = stats.ino
    if (stats.ctimeMs > newest) newest = stats.ctimeMs
  })
  // After this wait, any write to a file that we then read changes its stamp.
  const wait = Math.min(TICK_MS, newest + TICK_MS - Date.now())
  if (wait > 0) await new Promise((done) => setTimeout(done, wait))
  return stamps
}

/** Nothing where git cannot list the files. */
export async function scanCheckout(root: string): Promise<Scan | undefined> {
  const git = new Git(root)
  const stamp = gitStamp(root)
  const [listing, head] = await Promise.all([
    listWithGit(git, false),
    git.runAsync('rev-parse', '--verify', '--quiet', 'HEAD'),
  ])
  if (!listing) return undefined
  const paths = listing.files.sort()
  const stamps = Buffer.from((await stampFiles(root, paths)).buffer).toString('base64')
  const layout = JSON.stringify([listing.nestedRepositories, [...listing.links], [...listing.sparse]])
  return { root, listing, fingerprint: { head: head?.trim(), git: stamp, layout, paths: paths.join('\0'), stamps } }
}

export const pathsIn = ({ paths }: CheckoutFingerprint): string[] => (paths === '' ? [] : paths.split('\0'))

const stampsIn = ({ stamps }: CheckoutFingerprint): Float64Array =>
  new Float64Array(new Uint8Array(Buffer.from(stamps, 'base64')).buffer)

function isSameStamp(a: Float64Array, aAt: number, b: Float64Array, bAt: number): boolean {
  for (let field = 0; field < STAMP_LENGTH; field++) if (a[aAt + field] !== b[bAt + field]) return false
  return true
}

/** A change of the layout is listed under the root's path. */
export function changesBetween(before: CheckoutFingerprint, after: CheckoutFingerprint): Changes {
  const changes: Changes = new Map()
  if (before.layout !== after.layout) changes.set('', { kind: 'other', version: after.layout })
  if (before.paths === after.paths && before.stamps === after.stamps) return changes
  const [oldStamps, newStamps] = [stampsIn(before), stampsIn(after)]
  const unmatched = new Map(pathsIn(before).map((path, index) => [path, index * STAMP_LENGTH]))
  pathsIn(after).forEach((path, index) => {
    const [was, at] = [unmatched.get(path), index * STAMP_LENGTH]
    unmatched.delete(path)
    if (was !== undefined && isSameStamp(oldStamps, was, newStamps, at)) return
    const isPlain = newStamps[at] !== NOT_A_FILE && (was === undefined || oldStamps[was] !== NOT_A_FILE)
    const kind = was === undefined ? 'entry' : 'edit'
    changes.set(path, { kind: isPlain ? kind : 'other', version: newStamps.subarray(at, at + STAMP_LENGTH).join() })
  })
  for (const [path, was] of unmatched)
    changes.set(path, { kind: oldStamps[was] === NOT_A_FILE ? 'other' : 'entry', version: '' })
  return changes
}

const WIDEST_FIRST: readonly ChangeKind[] = ['other', 'entry', 'edit']

/** The changes of both. Where they share a path, the kind that reaches further counts. */
export function allChanges(a: Changes, b: Changes): Changes {
  const reach = ([, { kind }]: [string, { kind: ChangeKind }]): number => WIDEST_FIRST.indexOf(kind)
  return new Map([...a, ...b].sort((one, other) => reach(other) - reach(one)))
}

/** How two states differ from each other, given how each differs from a third. */
export const changesSince = (earlier: Changes, later: Changes): Changes =>
  new Map([...allChanges(earlier, later)].filter(([path]) => earlier.get(path)?.version !== later.get(path)?.version))
