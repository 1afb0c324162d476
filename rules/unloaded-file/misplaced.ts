import { MAIN_NAMES } from '../../src/agents/all-tools.ts'
import { child, folderOf, nameOf } from '../../src/tree/paths.ts'
import type { Tree } from '../../src/tree/tree.ts'
import { isDocumentation, type Inventory } from '../../src/agents/inventory.ts'
import type { Tool } from '../../src/agents/tool.ts'

/** Why no tool finds a file that looks like instructions. */
export interface Misplaced {
  why: string
  tools: readonly Tool[]
  /** Where it should be. */
  rename: string | undefined
}

const STEMS = MAIN_NAMES.join('|').replaceAll('.md', '')
const NEAR_MISS = new RegExp(String.raw`^\.?(agent|${STEMS})(?:\.md)?\.(?:md|markdown|txt)$`, 'i')
export const FOR_PEOPLE = /^_?(?:readme|index|license|changelog|template)\b/i

function misnamed(tree: Tree, { considered }: Inventory, path: string): Misplaced | undefined {
  const stem = NEAR_MISS.exec(nameOf(path))?.[1]
    ?.toUpperCase()
    .replace(/^AGENT$/, 'AGENTS')
  const right = `${stem}.md`
  if (stem === undefined || nameOf(path) === right || isDocumentation(tree, path)) return undefined
  const rename = child(folderOf(path), right)
  // In lower case and below the root, agent.md or gemini.md is more often about such a thing than for it.
  const isIntended = !path.includes('/') || /^(?:agents|[A-Z][A-Za-z]+)\./.test(nameOf(path))
  const tools = considered.filter((tool) => (stem === 'AGENTS' ? tool.assumed : tool.bridge?.name === right))
  if (tree.has(rename) || !isIntended || tools.length === 0) return undefined
  const onlyCase = nameOf(path).toLowerCase() === right.toLowerCase()
  return { why: `the name must be ${right}${onlyCase ? ' where letter case matters, as on Linux' : ''}`, tools, rename }
}

/** It judges by the name alone, so the answer holds only for a file that no tool receives. */
export function diagnoseMisplaced(tree: Tree, inventory: Inventory, path: string): Misplaced | undefined {
  if (FOR_PEOPLE.test(nameOf(path))) return undefined
  for (const tool of inventory.considered) {
    const stray = tool.misplaced?.find(({ pattern }) => pattern.test(path))
    if (!stray) continue
    const rename = stray.rename && path.replace(stray.pattern, stray.rename)
    return { why: `${tool.name} ${stray.because}`, tools: [tool], rename }
  }
  if (/(?:^|\/)\.\w+\/skills\/[^/]+\/(?!SKILL\.md)[Ss][Kk][Ii][Ll][Ll]\.(?:md|MD)$/.test(path)) {
    return { why: 'the name must be SKILL.md', tools: [], rename: child(folderOf(path), 'SKILL.md') }
  }
  return misnamed(tree, inventory, path)
}
