import type { Tool } from '../agents/tool.ts'
import type { InstructionFile } from '../engine/repository.ts'
import { blocksOf, withoutBlocks, type Block } from '../markdown/blocks.ts'
import { folderOf, relativeTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

export interface OwnFile {
  file: InstructionFile
  tool: Tool
}

/** A name in these uses is the project's subject, not the reader. */
const NOT_THE_TOOL =
  /\b[A-Z]\w{1,20}[ -]?(?:API|SDK|Agent SDK|[Mm]odels?|Opus|Sonnet|Haiku|Pro|Flash|\d|accounts?|pagination|based|模型|接口|[账帳][号户號戶])|\w\/\.\w/g
const NAMED_AFTER_TOOL =
  /\b(?:CLAUDE|GEMINI|copilot-instructions)\.md|\.(?:cursor|windsurf|cline)rules\b|\b(?:Claude(?: Code)?|Gemini(?: CLI)?|(?:GitHub )?Copilot|Cursor|Windsurf|Cline) ?(?:AI |Project |Development |项目|开发)?(?:Instructions|Rules|Guidelines|Guide|Context|Configuration|指南|指令|规则|规范|说明|配置)/i

/** Whether a block is meant for the tool. A table or a run of steps is not, just because one line names it. */
function addresses({ mentionedAs }: Tool, { text }: Block): boolean {
  const names = (line: string): boolean => mentionedAs.test(line.replace(NOT_THE_TOOL, ''))
  const parts = text.split(/\n(?=\n|[ \t]*(?:[-*+|│├└]|\d+[.)] |```))/)
  return (names(parts[0] ?? '') && !/^(?:```|\||\d+[.)] )/.test(text)) || parts.filter(names).length * 2 > parts.length
}

/** The blocks that address the tool or use its imports, with all that stands under or follows from them. */
function toolSpecific(tree: Tree, { file, tool }: OwnFile, blocks: readonly Block[]): Set<Block> {
  const isImport = ([, word = '']: RegExpMatchArray): boolean =>
    word.startsWith('~/') || tree.isFile(tree.resolve(folderOf(file.path), word.replace(/[.,;:)]$/, '')))
  const imports = ({ text }: Block): boolean =>
    tool.imports !== undefined && [...text.matchAll(/(?:^|\s)@([^\s#，。]+)/g)].some(isImport)
  const specific = new Set<Block>()
  let [sectionDepth, led] = [Infinity, false]
  for (const block of blocks) {
    const speaks = addresses(tool, block) || imports(block)
    if (block.kind === 'heading' && block.depth <= sectionDepth) sectionDepth = speaks ? block.depth : Infinity
    if (block.kind !== 'item') led = block.kind === 'lead-in' && speaks
    if (sectionDepth !== Infinity || led || speaks) specific.add(block)
  }
  return specific
}

/** The block as it reads in `folder`: links that worked still do, and the title no longer names the tool's file. */
function relocated(tree: Tree, block: Block, from: string, folder: string): Block {
  if (block.kind === 'title') return { ...block, text: block.text.replace(NAMED_AFTER_TOOL, 'AGENTS.md') }
  if (from === folder) return block
  const text = block.text.replace(
    /(\]\(|^\[[^\]\n]+\]: +)([^\s()#:]+)(?=[\s)#]|$)/g,
    (whole, lead: string, url: string) => {
      const target = tree.resolve(from, url)
      return tree.has(target) ? lead + (relativeTo(folder, target) || '.') : whole
    },
  )
  return { ...block, text }
}

/** Parts a tool's file into what can move to the AGENTS.md of `folder` and what stays. */
export function splitOwnFile(tree: Tree, own: OwnFile, folder: string): { shared: Block[]; rest: Block[] } {
  const { source, document, path } = own.file
  const blocks = blocksOf(source.text, document)
  const specific = toolSpecific(tree, own, blocks)
  const shared = withoutBlocks(blocks, (block) => specific.has(block))
  return {
    shared: shared.map((block) => relocated(tree, block, folderOf(path), folder)),
    rest: withoutBlocks(blocks, (block) => !specific.has(block)).filter(({ kind }) => kind !== 'title'),
  }
}
