import { TOOLS } from '../agents/all-tools.ts'
import { importLine, isBridgeName } from '../agents/bridges.ts'
import { ownerOf } from '../agents/inventory.ts'
import { blocksOf, joinBlocks, withoutBlocks } from '../markdown/blocks.ts'
import { bodyStartOf } from '../markdown/front-matter.ts'
import type { Fix } from '../text/fix.ts'
import { folderOf, nameOf, relativeTo } from '../tree/paths.ts'
import type { InstructionFile, Repository } from '../agents/repository.ts'

/** What stands in a tool's file in place of the shared text: an import where the tool needs one, else a pointer. */
export function bridgeLine(path: string, agentsFile: string): string {
  if (TOOLS.some(({ bridge }) => bridge && isBridgeName(bridge, path))) return importLine(path, agentsFile)
  return `The shared instructions are in [AGENTS.md](${relativeTo(folderOf(path), agentsFile)}).`
}

/** Reduces a copy of an AGENTS.md to a bridge and the lines that only it has. Safe where it has none. */
export function bridgeFix({ tree }: Repository, original: InstructionFile, copy: InstructionFile): Fix | undefined {
  const agentsFile = tree.resolve(ownerOf(copy.path), 'AGENTS.md')
  if (tree.realPath(agentsFile) !== original.path || nameOf(copy.path) === 'AGENTS.md' || copy.via !== 'name')
    return undefined
  if (copy.scope.globs || copy.scope.onRequest) return undefined
  const { source } = copy
  const start = bodyStartOf(source.text)
  const body = (text: string): string => text.slice(bodyStartOf(text)).trim()
  const identical = body(source.text) === body(original.source.text)
  const shared = new Set(blocksOf(original.source.text, original.document).map(({ key }) => key))
  const line = bridgeLine(copy.path, agentsFile)
  const own = identical
    ? []
    : withoutBlocks(blocksOf(source.text, copy.document), ({ key }) => shared.has(key) || key === line)
  const text = `${start > 0 || source.bom ? '\n' : ''}${line}\n${own.length > 0 ? `\n${joinBlocks(own)}` : ''}`
  return {
    title: identical ? `replace ${copy.path} with a bridge` : `reduce ${copy.path} to a bridge and its own lines`,
    safe: identical,
    changes: [{ kind: 'edit', at: source.place({ start, end: source.text.length }), text }],
  }
}
