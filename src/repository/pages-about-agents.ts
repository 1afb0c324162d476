import { instructions } from '../prose/extract/instructions.ts'
import { ABOUT_AGENTS, DOCS_FOLDER, GUIDE_TITLE } from '../prose/lexicon/split.ts'
import type { Repository } from './repository.ts'

const MAX_ORDER_SHARE = 0.15

/** Whether a file such as docs/AGENTS.md describes a product's agents to people, and loads only for its name. */
export function isPageAboutAgents({ fileAt, environment, tree, analyse }: Repository, path: string): boolean {
  const source = DOCS_FOLDER.test(path) ? tree.source(path) : undefined
  const title = (source && environment.documentOf(source).headings[0]?.text) ?? ''
  if (!ABOUT_AGENTS.test(title) || GUIDE_TITLE.test(title)) return false
  const file = fileAt(path)
  const orders = file ? analyse(file, instructions) : []
  return (file?.via ?? 'name') === 'name' && orders.filter(Boolean).length <= orders.length * MAX_ORDER_SHARE
}
