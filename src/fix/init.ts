import type { Tool } from '../agents/tool.ts'
import { bridgeLine } from '../engine/bridge-fix.ts'
import type { InstructionFile, Repository } from '../agents/repository.ts'
import { blocksOf, joinBlocks, withoutBlocks, type Block } from '../markdown/blocks.ts'
import { bodyStartOf } from '../markdown/front-matter.ts'
import { projectOf, TASKS, type Task } from '../project/project.ts'
import type { Change, Fix } from '../text/fix.ts'
import { listOf } from '../text/wording.ts'
import { child, folderOf, relativeTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

const TASK_WORDS: Record<Task, string> = {
  build: 'Build',
  test: 'Test',
  lint: 'Lint',
  format: 'Format',
  typecheck: 'Type-check',
}

interface OwnFile {
  file: InstructionFile
  tool: Tool
}

/** The blocks that speak of the tool or use its imports, with all that stands under or follows from them. */
function toolSpecific({ file, tool }: OwnFile, blocks: readonly Block[], tree: Tree): Set<Block> {
  const isImport = (word: string): boolean =>
    tree.isFile(tree.resolve(folderOf(file.path), word.replace(/[.,;:)]+$/, '')))
  const imports = tool.imports ? file.document.mentions.filter(({ free, word }) => free && isImport(word)) : []
  const specific = new Set<Block>()
  let [sectionDepth, led] = [Infinity, false]
  for (const block of blocks) {
    const speaks = tool.mentionedAs.test(block.text) || imports.some(({ word }) => block.text.includes(`@${word}`))
    const isTitle =
      block === blocks[0] &&
      block.depth > 0 &&
      blocks.every((other) => other === block || !other.depth || other.depth > block.depth)
    if (block.depth > 0 && block.depth <= sectionDepth) sectionDepth = speaks && !isTitle ? block.depth : Infinity
    led = block.item ? led : block.leads && speaks
    if (sectionDepth !== Infinity || led || (speaks && block.depth === 0)) specific.add(block)
  }
  return specific
}

/** The block as it reads in `folder`: links that worked still do, and a title no longer names one tool. */
function relocated(block: Block, { file, tool }: OwnFile, folder: string, tree: Tree): Block {
  if (block.depth > 0 && tool.mentionedAs.test(block.text))
    return { ...block, text: `${'#'.repeat(block.depth)} AGENTS.md\n` }
  const text = block.text.replace(/(?<=\]\()[^\s()#:]+(?=[\s)#])/g, (url) => {
    const target = tree.resolve(folderOf(file.path), url)
    return folderOf(file.path) !== folder && tree.has(target) ? relativeTo(folder, target) || '.' : url
  })
  return { ...block, text }
}

/** Adds the blocks that are new, each at the end of the section of its name where there is one. */
function merge(into: Block[], blocks: readonly Block[]): void {
  if (into.length === 0) return blocks.forEach((block) => into.push(block))
  const has = new Set(into.map(({ under, key }) => `${under}\n${key}`))
  for (const block of withoutBlocks(blocks, ({ under, key }) => has.has(`${under}\n${key}`))) {
    const last = into.findLastIndex(({ under }) => under === block.under)
    if (block.depth > 0 && (last !== -1 || block.under === '')) continue
    into.splice(last === -1 && block.under !== '' ? into.length : last + 1, 0, block)
  }
}

function write(tree: Tree, path: string, text: string): Change {
  const blank = tree.source(path)
  return blank
    ? { kind: 'edit', at: blank.place({ start: 0, end: blank.text.length }), text }
    : { kind: 'create', path, text }
}

function move(tree: Tree, folder: string, owned: readonly OwnFile[]): Fix | undefined {
  const agentsFile = child(folder, 'AGENTS.md')
  const shared: Block[] = []
  const moved = owned.flatMap((own) => {
    const { source, document, path } = own.file
    const blocks = blocksOf(source.text, document)
    const specific = toolSpecific(own, blocks, tree)
    const common = withoutBlocks(blocks, (block) => specific.has(block))
    if (common.length === 0 && own.tool.bridge === undefined) return []
    merge(
      shared,
      common.map((block) => relocated(block, own, folder, tree)),
    )
    const rest = withoutBlocks(blocks, (block) => !specific.has(block))
    const start = bodyStartOf(source.text)
    const text = `${start > 0 || source.bom ? '\n' : ''}${bridgeLine(path, agentsFile)}\n${rest.length > 0 ? `\n${joinBlocks(rest)}` : ''}`
    return [{ kind: 'edit' as const, at: source.place({ start, end: source.text.length }), text }]
  })
  if (shared.length === 0) return undefined
  const title = `move the shared text of ${listOf(moved.map(({ at }) => at.path))} to ${agentsFile}`
  return { title, safe: true, changes: [write(tree, agentsFile, joinBlocks(shared)), ...moved] }
}

function starter(tree: Tree): Fix {
  const commands = TASKS.flatMap((task) => {
    const found = projectOf(tree).commandFor(task, '')
    return found ? [`- ${TASK_WORDS[task]}: \`${found.command}\`\n`] : []
  })
  const body =
    commands.length > 0
      ? `Run these from the repository root.\n\n${commands.join('')}`
      : '<!-- No manifest at the root defines a command. List here how to build and test. -->\n'
  const title =
    commands.length > 0
      ? 'write AGENTS.md from the commands that the manifests define'
      : 'write an outline of AGENTS.md'
  return { title, safe: true, changes: [write(tree, 'AGENTS.md', `# AGENTS.md\n\n## Commands\n\n${body}`)] }
}

/** For each folder that has only tools' own files, the move to an AGENTS.md. Without one at the root, a first AGENTS.md. */
export function initFixes({ tree, inventory, fileAt }: Repository): Fix[] {
  return inventory.startFolders.flatMap((folder) => {
    const path = child(folder, 'AGENTS.md')
    if (tree.has(path) && !tree.source(path)?.blank) return []
    const owned = inventory.tools.flatMap((tool) =>
      (tool.ownFiles ?? []).flatMap((name) => {
        const file = fileAt(child(folder, name))
        return file?.path === child(folder, name) ? [{ file, tool }] : []
      }),
    )
    return move(tree, folder, owned) ?? (folder === '' ? starter(tree) : [])
  })
}
