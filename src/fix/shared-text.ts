import type { InstructionFile } from '../repository/repository.ts'
import type { Tool } from '../agents/tool.ts'
import { movableBlocks, withDefinitions, withoutBlocks, type MovableBlock } from './movable-blocks.ts'
import { ABOVE, BELOW } from '../prose/lexicon/split.ts'
import { says } from '../prose/tokenize/phrases.ts'
import { retitled } from './title.ts'
import { labelEdits, linkEdits, rebased, rewriter } from './relink.ts'
import { folderOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

export interface OwnFile {
  file: InstructionFile
  tool: Tool
}

/** A word after a tool's name that makes it the project's subject, not its reader, as "API" or "pagination" does. */
const OTHER_SUBJECT =
  /^(?:[ -](?!(?:must|should|may|can|will|needs?|is|does|has|to|when|only|specific|style|notes?|instructions|rules|agents?|chat|skills|hooks)\b)[\w/]| ?(?:模型|接口|[账帳][号户號戶]))/i

function namesTool({ name, mentionedAs }: Tool, text: string): boolean {
  const mentions = text.matchAll(new RegExp(mentionedAs, `${mentionedAs.flags}g`))
  return [...mentions].some(
    ({ 0: word, index }) =>
      !/^\p{Lu}\p{Ll}+$/u.test(word) ||
      (name !== word && text.startsWith(name, index)) ||
      !OTHER_SUBJECT.test(text.slice(index + word.length)),
  )
}

/** Whether a block opens with the tool or is mostly about it. A table or a run of steps has no opening. */
function addresses(tool: Tool, { text }: MovableBlock): boolean {
  const names = (part: string): boolean => namesTool(tool, part)
  const parts = text.split(/\n(?=\n|[ \t]*(?:[-*+|│├└]|\d+[.)] |```))|(?<=\D[.!?]\*{0,2}) (?=\S)|。(?=.)/)
  const opens = names(parts[0] ?? '') && !/^(?:```|\||\d+[.)] )/.test(text)
  return opens || parts.filter(names).length * 2 > parts.length
}

/** Whether a line says "this file" of the tool's file, or "above" or "below" of the tool or of one of `headings`. */
const pointsAtOwnText = (tool: Tool, { text }: MovableBlock, headings: readonly string[]): boolean =>
  text
    .split('\n')
    .some((line) =>
      ABOVE.test(line) || BELOW.test(line)
        ? namesTool(tool, line) || headings.some((heading) => line.toLowerCase().includes(heading))
        : says(line, 'thisFile') && namesTool(tool, line),
    )

/** The blocks that refer from afar to what stays. Neighbours that refer to each other are one block already. */
function boundTo(tool: Tool, blocks: readonly MovableBlock[], staying: ReadonlySet<MovableBlock>): MovableBlock[] {
  const headings = withoutBlocks(blocks, (block) => !staying.has(block))
    .filter(({ kind }) => kind === 'heading')
    .map(({ key }) => key.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '').toLowerCase())
    .filter(Boolean)
  return blocks.filter((block) => block.depth === 0 && !staying.has(block) && pointsAtOwnText(tool, block, headings))
}

/** The blocks that address the tool or use its imports, with all that stands under or follows from them. */
function toolSpecific(tree: Tree, { file, tool }: OwnFile, blocks: readonly MovableBlock[]): Set<MovableBlock> {
  const isImport = ([, word = '']: RegExpMatchArray): boolean =>
    /^~\/|\.md\b/.test(word) || tree.isFile(tree.resolve(folderOf(file.path), word.replace(/[.,;:)]$/, '')))
  const imports = ({ text }: MovableBlock): boolean =>
    tool.imports !== undefined && [...text.matchAll(/(?:^|\s)@([^\s#，。]+)/g)].some(isImport)
  const specific = new Set<MovableBlock>()
  const own = new Set(blocks.filter((block) => addresses(tool, block) || imports(block)))
  for (;;) {
    let [sectionDepth, led] = [Infinity, false]
    for (const block of blocks) {
      const speaks = own.has(block)
      if (block.kind === 'heading' && block.depth <= sectionDepth) sectionDepth = speaks ? block.depth : Infinity
      if (block.kind !== 'item') led = block.kind === 'lead-in' && speaks
      if (sectionDepth !== Infinity || led || speaks) specific.add(block)
    }
    const bound = boundTo(tool, blocks, specific)
    if (bound.length === 0) return specific
    for (const block of bound) own.add(block)
  }
}

/** Separates what can move to the AGENTS.md of `folder` from what stays. `labels`: the new names of those that clash. */
export function separateSharedText(
  tree: Tree,
  own: OwnFile,
  folder: string,
  labels: ReadonlyMap<string, string>,
): { shared: MovableBlock[]; rest: MovableBlock[] } {
  const { source, document, path } = own.file
  const blocks = movableBlocks(source.text, document)
  const specific = toolSpecific(tree, own, blocks)
  const used = new Set(blocks.flatMap(({ uses }) => uses))
  const part = (stays: boolean): MovableBlock[] => {
    const isUsed = ({ kind, defines }: MovableBlock): boolean =>
      kind === 'definition' && defines.some((id) => used.has(id))
    return withDefinitions(
      withoutBlocks(blocks, (block) => isUsed(block) || specific.has(block) !== stays),
      blocks,
    )
  }
  const rewrite = rewriter(source.text, [
    ...linkEdits(source.text, document.links, (url) => rebased(tree, url, folderOf(path), folder)),
    ...labelEdits(source.text, document, labels),
  ])
  const relocated = (block: MovableBlock): MovableBlock => {
    const text = rewrite(block)
    if (block.kind === 'title') return { ...block, text: retitled(text), key: retitled(block.key) }
    return { ...block, text }
  }
  return { shared: part(false).map(relocated), rest: part(true) }
}
