import { child } from '../tree/paths.ts'
import type { Context } from './context.ts'
import { ownerOf, type Inventory } from './inventory.ts'
import { Session } from './session.ts'
import type { Tool, LoaderEnvironment } from './tool.ts'

/** A file name that no scoped rule is likely to ask for. */
const ANY_FILE = '\0'

/** The tool started in `cwd`, after the agent has read a file in each of `folders`. */
export function runWithReads(
  tool: Tool,
  environment: LoaderEnvironment,
  cwd: string,
  folders: readonly string[],
): Context {
  const reads = folders.flatMap((folder) => (folder === cwd ? [] : [{ path: child(folder, ANY_FILE), folder }]))
  return Session.run(tool, environment, cwd, reads)
}

/** For each tool in use: a start at the root with reads everywhere, then each other start that can differ from it. */
export function survey(environment: LoaderEnvironment, inventory: Inventory): Context[] {
  const { tools, startFolders, candidates } = inventory
  const configured = new Set(candidates.filter((path) => /\.jsonc?$/.test(path)).map(ownerOf))
  return tools.flatMap((tool) => {
    const everywhere = !tool.loadsOnRead || environment.budgets[tool.id] !== undefined
    const own = new Set(tool.rulesAtStartOnly ? candidates.filter((path) => tool.owns?.test(path)).map(ownerOf) : [])
    const differs = (folder: string): boolean => everywhere || configured.has(folder) || own.has(folder)
    const others = startFolders.filter((folder) => folder !== '' && differs(folder))
    return [
      runWithReads(tool, environment, '', startFolders),
      ...others.map((folder) => Session.run(tool, environment, folder)),
    ]
  })
}
