import { unique } from '../util/collections.ts'
import { isOwned } from './all-tools.ts'
import type { Inventory } from './inventory.ts'

/** A rule in a folder that belongs to no single tool. The groups are the parent, with its slash, and the folder. */
export const SHARED_RULES = /^((?:.*\/)?)(\.(?:agents?|ai)\/rules)\/.+\.mdc?$/

/** A folder of rules, by the names that tools give one. Generators keep their sources in such folders too. */
const RULE_FOLDER =
  /^(?:.*\/)?\.(?!rulesync\/|ruler\/|github\/)[\w-]+\/(?:rules|microagents)(?=\/.+\.mdc?$)|^\.augment-guidelines$/

/** The rule folders of tools that we do not model, such as `.amazonq/rules`, with a file that is not linted. */
export const unmodelledFolders = ({ candidates }: Inventory, isLinted: (path: string) => boolean): string[] =>
  unique(
    candidates.flatMap((path) => {
      const [folder] = RULE_FOLDER.exec(path) ?? []
      return folder === undefined || isOwned(path) || SHARED_RULES.test(path) || isLinted(path) ? [] : folder
    }),
  )
