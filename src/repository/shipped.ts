import { inToolFolder, ownerOf } from '../agents/inventory.ts'
import { TEMPLATE_FOLDER } from '../prose/lexicon/generators.ts'
import { folderOf, foldersDownTo } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { memoizePer } from '../util/collections.ts'

const EXAMPLE = /(?:^|\/)(?:examples?|samples?|starters?|scaffolds?|presets?)\/[^/]+\//i
/** The other files of an assistant's persona, as in OpenClaw. */
const PERSONA = /^(?:SOUL|IDENTITY|HEARTBEAT|BOOTSTRAP|USER)\.md$/

/** No team sets up so many tools for one package of its own. */
const MIN_TOOLS_OF_A_RULE_SET = 6

const isRuleSetForAllTools = memoizePer(
  (tree: Tree, folder) =>
    folder !== '' && tree.list(folder).filter((name) => inToolFolder(`${name}/`)).length >= MIN_TOOLS_OF_A_RULE_SET,
)

/** Whether a nested file is a part of the product, for its users' agents. */
export const isShipped = (tree: Tree, path: string): boolean =>
  ownerOf(path) !== '' &&
  (EXAMPLE.test(path) ||
    TEMPLATE_FOLDER.test(path) ||
    tree.list(folderOf(path)).some((name) => PERSONA.test(name)) ||
    foldersDownTo(ownerOf(path)).some((folder) => isRuleSetForAllTools(tree, folder)))
