import { filesBeneath } from '../../tree/find-files.ts'
import { globMatcher } from '../../tree/glob.ts'
import { child, nameOf } from '../../tree/paths.ts'
import { waitingFor } from '../context.ts'
import { fromFolderOrRoot, globScope, PATH_OR_NAME, type Dialect } from '../glob-scope.ts'
import type { Details, Session } from '../session.ts'
import { reportShadowed } from '../shadow.ts'
import type { Loader, Step } from './loader.ts'
import type { Activation, RuleFormat } from './rule-formats.ts'

/** A path, or a folder and then `*.ext`, with `**` between them for any depth. A function finds all else. */
export type FileSpec = string | ((session: Session, folder: string) => readonly string[])

export function findFiles(session: Session, folder: string, specs: readonly FileSpec[]): string[] {
  const { tree } = session
  return specs.flatMap((spec) => {
    if (typeof spec !== 'string') return spec(session, folder)
    const [fixed = '', wildcards] = spec.split(/\/(?=\*)/)
    const [path] = session.existing(folder, [fixed])
    if (path === undefined) return []
    if (wildcards === undefined) return tree.isFile(path) ? [path] : []
    const matches = globMatcher(nameOf(spec))
    const inside = wildcards === '**' ? filesBeneath(tree, path) : tree.list(path).map((name) => child(path, name))
    return inside.filter((each) => matches(nameOf(each)) && tree.isFile(each))
  })
}

/** Sends each file. */
export const eachOf =
  (...specs: FileSpec[]): Step =>
  (loader, folder, details) => {
    for (const path of findFiles(loader.session, folder, specs)) loader.send(path, details)
  }

/** Records files that load only in another edition of the tool, or behind a user's setting. */
export const optional =
  (reason: string, ...specs: FileSpec[]): Step =>
  ({ session }, folder, details) => {
    for (const path of findFiles(session, folder, specs)) {
      const source = session.withText(path)
      if (source) session.hold(path, source, { ...details, reason })
    }
  }

/** Reports that the tool reads `chosen` and therefore not `hidden`. */
export type OnHidden = (session: Session, chosen: string, hidden: readonly string[]) => void

/** Sends the first file that exists and is not dropped. A blank one still takes the slot. */
export const firstOf =
  (specs: readonly FileSpec[], onHidden?: OnHidden): Step =>
  (loader, folder, details) => {
    const { session } = loader
    const paths = findFiles(session, folder, specs)
    for (const [index, path] of paths.entries()) {
      const source = session.tree.source(path)
      if (!source || !loader.cut(path, source, details)) continue
      if (!source.blank) onHidden?.(session, path, paths.slice(index + 1))
      reportShadowed(session, path, source, paths.slice(index + 1))
      return loader.send(path, details)
    }
  }

/** Sends all files of the first group that has any text. */
export const firstGroupOf =
  (groups: readonly (readonly FileSpec[])[], onHidden?: OnHidden): Step =>
  (loader, folder, details) => {
    const { session } = loader
    const found = groups.map((specs) => findFiles(session, folder, specs).filter((path) => session.withText(path)))
    const [paths = [], ...others] = found.filter((each) => each.length > 0)
    const [chosen] = paths
    if (chosen === undefined) return
    for (const path of paths) loader.send(path, details)
    onHidden?.(session, chosen, others.flat())
    for (const path of others.flat()) {
      session.skip({ path, reason: `${chosen} takes its place`, cause: 'chosen', by: chosen })
    }
  }

/** Sends a file now, after a matching read, on request or never. */
export function activate(
  loader: Loader,
  path: string,
  activation: Activation,
  details: Details,
  dialect: Dialect,
): void {
  const { session } = loader
  if (activation.mode === 'always') return loader.send(path, { ...details, reason: activation.reason })
  if (activation.mode === 'never') return session.skip({ path, reason: activation.reason, cause: 'chosen' })
  const source = session.tree.source(path)
  const cut = source && loader.cut(path, source, details)
  if (!source || !cut) return
  const { folder } = details.scope
  if (activation.mode === 'request') {
    const waiting = waitingFor(activation.event)
    return session.hold(path, source, { ...details, ...cut, ...waiting, scope: { folder, onRequest: true } })
  }
  const { items, at } = activation.globs
  const scope = globScope(session, folder, items, at, fromFolderOrRoot(folder, dialect))
  loader.scoped.add(path, source, { ...details, ...cut, scope })
}

/** Rule files, whose front matter says when each is sent. */
export const rulesIn =
  (specs: readonly FileSpec[], format: RuleFormat, dialect = PATH_OR_NAME): Step =>
  (loader, folder, details) => {
    const { session } = loader
    for (const path of findFiles(session, folder, specs)) {
      const source = session.withText(path)
      if (source && !session.hasSent(source.path))
        activate(loader, path, format(session, source), { ...details, isRule: true }, dialect)
    }
  }
