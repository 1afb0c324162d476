import { lookAt } from '../engine/check.ts'
import { explainContext, type ExplainResult } from '../engine/explanation.ts'
import { UsageError } from '../text/usage-error.ts'
import { statOnDisk } from '../tree/disk.ts'
import { openWorkspace, type CommonOptions } from './workspace.ts'

export interface ExplainOptions extends CommonOptions {
  /** Where the tools are started. By default, `cwd`. */
  folder?: string
  /** Files or folders that the agent then reads, in order. */
  reads?: readonly string[]
  /** Also return the text that each tool receives. */
  print?: boolean
}

/** Tells what each tool in use loads, cuts and passes over, and why. */
export async function explain(options: ExplainOptions = {}): Promise<ExplainResult> {
  const workspace = await openWorkspace(options, [options.folder ?? '.'])
  const { tree, setup, paths } = workspace
  const [cwd = ''] = paths
  if (tree.isFile(cwd))
    throw new UsageError(`${options.folder} is a file; name a start folder, and pass files with --read`)
  const reads = (options.reads ?? []).map((written) => {
    const path = workspace.pathOf(written)
    if (!tree.has(path) && (options.files || !statOnDisk(tree.absolute(path))))
      throw new UsageError(`${written} does not exist`)
    return path
  })
  const view = lookAt(tree, setup)
  // The user's own files put no tool in use, yet they are what --home is asked about.
  const assumed = options.home ? view.inventory.considered.filter((tool) => tool.assumed) : []
  const tools = view.inventory.tools.length > 0 ? view.inventory.tools : assumed
  const contexts = tools.map((tool) => explainContext(view, tool, cwd, { reads, print: options.print }))
  workspace.close()
  return { version: 1, contexts }
}
