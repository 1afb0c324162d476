import { isAlwaysApply } from '../../src/agents/rule-file.ts'
import { SHARED_RULES } from '../../src/agents/unmodelled.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Source } from '../../src/text/source.ts'
import { child, extensionOf, nameOf } from '../../src/tree/paths.ts'

/** The rule folders to which a shared one is usually linked or copied. */
const TOOL_FOLDERS = ['.claude/rules', '.cursor/rules']

/** A rule in a folder such as `.agents/rules` that no tool loads. `isNamed`: loaded text sends the agent to it. */
export function sharedRuleReport(repository: Repository, source: Source, isNamed: boolean): Report | undefined {
  const { tree, contexts, inventory } = repository
  const { path } = source
  const { 1: owner = '', 2: name = '' } = SHARED_RULES.exec(path) ?? []
  const folder = owner + name
  const toolFolders = TOOL_FOLDERS.map((each) => child(owner, each))
  const link = toolFolders.find((each) => tree.realPath(each) === folder)
  // A script fills an ignored folder, and a tool that rejects the file says why itself.
  if (!link && toolFolders.some((each) => tree.isIgnored(each, true))) return undefined
  if (contexts.some(({ skipped }) => skipped.some((each) => each.path === path))) return undefined
  if (isNamed && !isAlwaysApply(source)) return undefined
  const linked = inventory.tools.find(({ owns }) => link !== undefined && owns?.test(link))
  const why = linked
    ? `${linked.name} takes no ${extensionOf(path)} file through ${link}`
    : `none loads ${folder} by itself`
  return {
    at: source.top,
    severity: isNamed && !linked ? 'note' : undefined,
    message: `No tool in use reads ${path}: ${why}`,
    help: linked
      ? `give ${nameOf(path)} the extension and front matter that ${linked.name} reads, or move its text to AGENTS.md`
      : `move the text to AGENTS.md, link ${folder} to a tool's rule folder, or tell the agent there to read it`,
    notes: isNamed ? ['it is marked alwaysApply, but the agent gets only its name'] : [],
    tools: linked ? [linked.id] : [],
    key: 'shared folder',
    wholeFile: true,
    group: why,
    summary: 'not read',
  }
}
