// Builds the changes that move the shared text of some files to the AGENTS.md of their folder.
import { Session } from '../../agents/session.ts'
import { bodyStartOf } from '../../markdown/front-matter.ts'
import type { Repository } from '../../repository/repository.ts'
import type { Change, Fix } from '../../text/fix.ts'
import { child, nameOf } from '../../tree/paths.ts'
import { groupBy } from '../../util/collections.ts'
import { listOf } from '../../util/wording.ts'
import { reduceToBridge } from '../bridge.ts'
import { isMereTitle, mergeBlocks } from '../merge.ts'
import { joinBlocks, movableBlocks, type MovableBlock } from '../movable-blocks.ts'
import { distinctLabels } from '../relink.ts'
import { separateSharedText } from '../shared-text.ts'
import type { MoveSource } from './sources.ts'
import { insertBlocks, onlyPointsAt, writeWhole } from './target.ts'

const NEVER = /(?!)/

/**
 * Those of `paths` that a tool without bridges would read in place of the AGENTS.md, as Warp reads WARP.md. A pointer
 * there would be all that the tool gets, so they must go.
 */
function findHidingFiles(repository: Repository, folder: string, paths: readonly string[]): string[] {
  const { tree, environment, inventory } = repository
  const agentsFile = child(folder, 'AGENTS.md')
  const tools = inventory.tools.filter(({ bridge }) => !bridge)
  const hiding: string[] = []
  for (;;) {
    const contents = new Map<string, Uint8Array | null>(hiding.map((path) => [path, null]))
    const probe = { ...environment, tree: tree.with(contents.set(agentsFile, Buffer.from('A rule.\n'))) }
    const next = tools
      .filter(({ ownFiles = [] }) => ownFiles.some((name) => paths.includes(child(folder, name))))
      .flatMap((tool) => Session.run(tool, probe, folder).skipped)
      .find(({ path, by = '' }) => path === agentsFile && paths.includes(by) && !hiding.includes(by))?.by
    if (next === undefined) return hiding
    hiding.push(next)
  }
}

/** What becomes of a file that keeps only `rest`. */
function reduce({ file, isRule }: MoveSource, agentsFile: string, rest: readonly MovableBlock[]): Change {
  if (!isRule) return reduceToBridge(file, agentsFile, rest)
  if (rest.every(isMereTitle)) return { kind: 'delete', path: file.path }
  const { source } = file
  const start = bodyStartOf(source.text)
  const text = `${start > 0 ? '\n' : ''}${joinBlocks(rest)}`
  return { kind: 'edit', at: source.place({ start, end: source.text.length }), text }
}

function moveInFolder(repository: Repository, folder: string, sources: readonly MoveSource[]): Fix[] {
  const { tree, environment } = repository
  const agentsFile = child(folder, 'AGENTS.md')
  const paths = sources.map(({ file }) => file.path)
  const existing = tree.source(agentsFile)
  const target = existing?.blank ? undefined : existing
  const isPointer = target !== undefined && paths.some((path) => onlyPointsAt(environment, target, nameOf(path)))
  const own = target && !isPointer ? movableBlocks(target.text, environment.documentOf(target)) : []
  const kept = (own.length > 0 && repository.fileAt(agentsFile)) || []
  const labels = distinctLabels(tree, [kept, sources.map(({ file }) => file)].flat()).slice(-sources.length)
  const hiding = findHidingFiles(repository, folder, paths)
  let merged = own
  const reduced = sources.map((source, index): Change => {
    const { file, tool } = source
    const mustGo = hiding.includes(file.path)
    // A file that goes gives all its text, also that which addresses its tool.
    const reader = mustGo ? { ...tool, mentionedAs: NEVER, imports: undefined } : tool
    const { shared, rest } = separateSharedText(tree, { file, tool: reader }, folder, labels[index] ?? new Map())
    merged = mergeBlocks(merged, shared)
    return mustGo ? { kind: 'delete', path: file.path } : reduce(source, agentsFile, rest)
  })
  const deleted = reduced.flatMap((change) => (change.kind === 'delete' ? change.path : []))
  const title = `move the shared text of ${listOf(paths)} to ${agentsFile}${
    deleted.length > 0
      ? `, and delete ${deleted.length === paths.length ? (paths[1] ? 'them' : 'it') : listOf(deleted)}`
      : ''
  }`
  const move = (written: readonly Change[]): Fix => ({ title, safe: true, changes: [...written, ...reduced] })
  if (!target) return [move([writeWhole(tree, agentsFile, joinBlocks(merged), paths[0])])]
  if (!isPointer) return [move(insertBlocks(target, own, merged))]
  const end = target.text.length
  const removal: Change = { kind: 'edit', at: target.place({ start: bodyStartOf(target.text), end }), text: '' }
  return [
    { title: `remove the pointer from ${agentsFile}`, safe: false, discards: true, changes: [removal] },
    move([{ kind: 'edit', at: target.place({ start: end, end }), text: joinBlocks(merged) }]),
  ]
}

export const moveFixes = (repository: Repository, sources: readonly MoveSource[]): Fix[] =>
  [...groupBy(sources, ({ folder }) => folder)].flatMap(([folder, all]) => moveInFolder(repository, folder, all))
