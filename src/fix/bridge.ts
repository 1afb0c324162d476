import { TOOLS } from '../agents/all-tools.ts'
import { bridgeChange, bridgePath, importLine, isBridgeName, leadFor, type Bridge } from '../agents/bridges.ts'
import type { Context } from '../agents/context.ts'
import { ownerOf } from '../agents/inventory.ts'
import { whyTextStays } from '../agents/standalone.ts'
import type { InstructionFile, Repository } from '../repository/repository.ts'
import { isGenerated } from '../repository/copies.ts'
import {
  movableBlocks,
  joinBlocks,
  standsIn,
  withDefinitions,
  withoutBlocks,
  type MovableBlock,
} from './movable-blocks.ts'
import { languageOf } from './language.ts'
import { isMereTitle } from './merge.ts'
import { bodyStartOf, trimmedBody } from '../markdown/front-matter.ts'
import type { Change, Edit, Fix } from '../text/fix.ts'
import { listOf } from '../util/wording.ts'
import { folderOf, nameOf, relativeTo } from '../tree/paths.ts'
import type { Report } from '../rule/rule.ts'

/** The fix that gives the tool of `context` all of `agentsFiles`, or why a person must. */
export function addBridges(
  repository: Repository,
  context: Context,
  bridge: Bridge,
  agentsFiles: readonly string[],
): Pick<Report, 'fix' | 'manual'> {
  const { tree } = repository
  const changes: Change[] = []
  const paths: string[] = []
  for (const agentsFile of agentsFiles) {
    const path = bridgePath(tree, bridge, folderOf(agentsFile))
    const file = repository.fileAt(path)
    if (file && isGenerated(repository, file)) return { manual: `${path} is generated, so change its source` }
    const change = bridgeChange(tree, context, bridge, agentsFile)
    if (typeof change === 'string') return { manual: change }
    changes.push(...change)
    paths.push(path)
  }
  const verb = changes.every(({ kind }) => kind === 'create') ? 'create' : 'import AGENTS.md in'
  const delivers = { tool: context.tool.id, paths: agentsFiles }
  return { fix: { title: `${verb} ${listOf(paths, 3)}`, safe: true, changes, delivers } }
}

/** What stands in a tool's file in place of the shared text: an import where the tool needs one, else a pointer. */
function bridgeLine({ path, document }: InstructionFile, agentsFile: string): string {
  if (TOOLS.some(({ bridge }) => bridge && isBridgeName(bridge, path))) return importLine(path, agentsFile)
  const link = `[AGENTS.md](${relativeTo(folderOf(path), agentsFile)})`
  return languageOf(document).startsWith('zh') ? `共用的说明见 ${link}。` : `The shared instructions are in ${link}.`
}

/** Replaces all after the front matter with a bridge to `agentsFile` and the blocks that stay. */
export function reduceToBridge(file: InstructionFile, agentsFile: string, rest: readonly MovableBlock[]): Edit {
  const { source } = file
  const line = bridgeLine(file, agentsFile)
  const own = withoutBlocks(rest, ({ key }) => key === line).filter((block) => !isMereTitle(block))
  const text = `${leadFor(source)}${line}\n${own.length > 0 ? `\n${joinBlocks(own)}` : ''}`
  return { kind: 'edit', at: source.place({ start: bodyStartOf(source.text), end: source.text.length }), text }
}

/** Reduces a copy of an AGENTS.md to a bridge and the lines that only it has. Safe where the two are identical. */
export function bridgeFix({ tree }: Repository, original: InstructionFile, copy: InstructionFile): Fix | undefined {
  const { source, path, scope } = copy
  const agentsFile = tree.resolve(ownerOf(path), 'AGENTS.md')
  if (tree.realPath(agentsFile) !== original.path || nameOf(path) === 'AGENTS.md') return undefined
  if (copy.via !== 'name' || scope.globs || scope.onRequest || whyTextStays(path)) return undefined
  if (trimmedBody(source.text) === trimmedBody(original.source.text)) {
    return { title: `replace ${path} with a bridge`, safe: true, changes: [reduceToBridge(copy, agentsFile, [])] }
  }
  const blocks = movableBlocks(source.text, copy.document)
  const isShared = standsIn(movableBlocks(original.source.text, original.document))
  const own = withDefinitions(withoutBlocks(blocks, isShared), blocks)
  const change = reduceToBridge(copy, agentsFile, own)
  if (own.length === blocks.length || change.text === source.textAt(change.at)) return undefined
  return { title: `reduce ${path} to a bridge and its own lines`, safe: false, changes: [change] }
}
