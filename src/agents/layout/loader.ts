import type { Source } from '../../text/source.ts'
import type { LoadedFile } from '../context.ts'
import { ScopedRules } from '../scoped-rules.ts'
import { afterReadIn, folderScope, PERSONAL, type Details, type Session } from '../session.ts'

/** Loads some of the files of one folder. */
export type Step = (loader: Loader, folder: string, details: Details) => void

export type Cut = Pick<LoadedFile, 'cutAt' | 'limit'>

/** Where a tool looks, and what it loads there. The keys are in load order. */
export interface Layout {
  /** A folder in the home folder, or the one that `variable` names instead. */
  home?: { folder: string; variable?: string; steps: readonly Step[] }
  /** In the git root, or without one in the start folder. */
  root?: readonly Step[]
  /** In each folder from the git root down to the start folder. */
  chain?: readonly Step[]
  /** In the start folder. */
  start?: readonly Step[]
  /** In each folder on the way to a file that is read. */
  onRead?: readonly Step[]
  /** The chain starts at the top of the file system. */
  pastGitRoot?: true
  /** The folders of the start are visited in reverse. */
  nearestFirst?: true
  /** How much of a file survives, or why none does. */
  limit?(session: Session, source: Source, details: Details): Cut | { dropped: string } | undefined
  /** Sends what `file` imports. */
  imports?(loader: Loader, file: LoadedFile): void
}

/** Runs a `Layout` in one session. */
export class Loader {
  readonly session: Session
  readonly scoped: ScopedRules
  readonly layout: Layout

  constructor(session: Session, layout: Layout = {}) {
    this.session = session
    this.scoped = new ScopedRules(session)
    this.layout = layout
  }

  /** What survives of a file. Nothing where the tool drops it, which the session is told. */
  cut(path: string, source: Source, details: Details): Cut | undefined {
    const limit = this.layout.limit?.(this.session, source, details) ?? { cutAt: null }
    if (!('dropped' in limit)) return limit
    this.session.skip({ path, reason: limit.dropped, cause: 'budget' })
    // Its text is still linted.
    this.session.hold(path, source, { ...details, reason: limit.dropped })
    return undefined
  }

  /** Sends a file with its imports, unless it is blank, already sent or dropped. */
  send(path: string, details: Details): void {
    const { session } = this
    const source = session.withText(path)
    const cut = source && !session.hasSent(source.path) ? this.cut(path, source, details) : undefined
    if (!source || !cut) return
    const file = session.send(path, source, { ...details, ...cut })
    this.layout.imports?.(this, file)
  }

  run(steps: readonly Step[] | undefined, folder: string, details: Details): void {
    for (const step of steps ?? []) step(this, folder, details)
  }
}

type Visit = [steps: readonly Step[] | undefined, folder: string, details: Details]

function visitsAtStart(session: Session, layout: Layout): Visit[] {
  const { cwd } = session
  const root = session.nearestWith(['.git']) ?? cwd
  const home = layout.home && session.personal(layout.home.folder, layout.home.variable)
  const visit = (steps: Visit[0], folder: string): Visit => {
    const reason = folder === cwd ? 'in the start folder' : 'above the start folder'
    return [steps, folder, { reason, scope: folderScope(folder) }]
  }
  const chain = session.upFrom(cwd, layout.pastGitRoot ? undefined : root).reverse()
  const visits = [visit(layout.root, root), ...chain.map((each) => visit(layout.chain, each)), visit(layout.start, cwd)]
  if (home !== undefined) visits.unshift([layout.home?.steps, home, PERSONAL])
  return layout.nearestFirst ? visits.reverse() : visits
}

/** The `load` of a tool that a layout describes. */
export const loadLayout =
  (layout: Layout) =>
  (session: Session): void => {
    const loader = new Loader(session, layout)
    for (const visit of visitsAtStart(session, layout)) loader.run(...visit)
    for (const read of session.reads()) {
      for (const folder of session.enter(read.folder)) loader.run(layout.onRead, folder, afterReadIn(folder))
      loader.scoped.sendMatching(read.path)
    }
  }
