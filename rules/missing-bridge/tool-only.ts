import { TOOLS } from '../../src/agents/all-tools.ts'
import { banOnImport } from '../../src/agents/bridge-bans.ts'
import { ownerOf } from '../../src/agents/inventory.ts'
import { toolOnlyFiles, type ToolOnlyFile } from '../../src/agents/tool-only-files.ts'
import { namesOf, type Tool } from '../../src/agents/tool.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { isShipped } from '../../src/repository/shipped.ts'
import type { Report } from '../../src/rule/rule.ts'
import { child, isWithin, nameOf } from '../../src/tree/paths.ts'
import { listOf } from '../../src/util/wording.ts'
import { nestedMentions } from '../shared/nested-mentions.ts'
import { hasWorkaround } from './exemptions.ts'

interface ToolOnlyReport extends Report {
  missed: { path: string; tools: readonly Tool[] }
}

export const isToolOnly = (report: Report): report is ToolOnlyReport => 'missed' in report

const HELP = 'run "agentsmd-check init" to move the shared text to AGENTS.md and leave a bridge'

const neverLoad = (tools: readonly Tool[]): string => `${namesOf(tools)} never load${tools.length > 1 ? '' : 's'}`

const receivedBy = ({ files }: Repository, { id }: Tool): InstructionFile[] =>
  files.filter(({ tools }) => tools.includes(id))

/** Whether all of the tool's own files lie in other parts of the repository, as in a template that the project ships. */
function isUsedElsewhere({ inventory }: Repository, tool: Tool, folder: string): boolean {
  if (inventory.considered !== TOOLS) return false
  const own = inventory.candidates.filter((path) => tool.owns?.test(path))
  return own.length > 0 && !own.some((path) => isWithin(ownerOf(path), folder))
}

/** Whether the tool would get the text from an AGENTS.md in that folder, and has nothing there in its place. */
function isMissedBy(repository: Repository, { path, folder, pointer }: ToolOnlyFile, tool: Tool): boolean {
  const { inventory } = repository
  if (!tool.readsAgentsMd || (tool.readsAgentsMd === 'root' && folder !== '')) return false
  // An AGENTS.md in a tool's folder does not suggest any other tool.
  if (inventory.assumed.includes(tool) && inventory.agentsFiles.length === 0) return false
  if (repository.fileAt(path)?.tools.includes(tool.id)) return false
  if (!tool.assumed && isUsedElsewhere(repository, tool, folder)) return false
  const received = receivedBy(repository, tool).filter(({ source }) => source !== pointer)
  if (received.some(({ scope }) => scope.folder === folder)) return false
  // A tool that has rules of its own and no AGENTS.md is kept apart on purpose.
  return (
    received.length === 0 ||
    inventory.agentsFiles.includes('AGENTS.md') ||
    received.some((each) => nameOf(each.path) === 'AGENTS.md')
  )
}

/** Whether the team has chosen this layout for a nested file, or sends the tool to it. */
function isIntentional(repository: Repository, { path, source, folder }: ToolOnlyFile, tool: Tool): boolean {
  const { tree } = repository
  if (folder === '') return false
  const received = receivedBy(repository, tool).filter(({ scope }) => scope.folder === '')
  return (
    isShipped(tree, path) ||
    hasWorkaround(path, source, received) ||
    nestedMentions(tree, received, nameOf(path)).orders(path) ||
    banOnImport(tree, child(folder, 'AGENTS.md'), path) !== undefined
  )
}

/** The reverse of a missing bridge: text that is only in one tool's file, such as a CLAUDE.md with no AGENTS.md beside it. */
export function* toolOnlyReports(repository: Repository): Iterable<ToolOnlyReport> {
  const { tree, environment, inventory } = repository
  const reported = new Set<string>()
  for (const file of toolOnlyFiles(environment, inventory)) {
    const { path, source, folder, pointer } = file
    const agentsFile = child(folder, 'AGENTS.md')
    if (reported.has(folder) || !repository.fileAt(path) || tree.isIgnored(agentsFile) || tree.isIgnored(path)) continue
    const missing = inventory.tools.filter((tool) => isMissedBy(repository, file, tool))
    const inUse = missing.filter(
      (tool) =>
        !inventory.assumed.includes(tool) &&
        !isUsedElsewhere(repository, tool, folder) &&
        !isIntentional(repository, file, tool),
    )
    const tools = inUse.length > 0 ? inUse : missing
    if (tools.length === 0 || (inUse.length === 0 && isShipped(tree, path))) continue
    reported.add(folder)
    const severity = inUse.length > 0 ? 'warning' : 'note'
    const because = pointer ? `${agentsFile} only points at it` : 'there is no AGENTS.md beside it'
    yield {
      at: source.top,
      severity,
      message: `${neverLoad(tools)} ${path}: ${because}`,
      help: HELP,
      notes: pointer ? ['an agent may or may not follow the pointer'] : [],
      related: pointer ? [{ at: pointer.top, label: 'loaded instead' }] : [],
      tools: tools.map(({ id }) => id),
      key: 'reverse',
      wholeFile: true,
      group: `reverse ${inUse.map(({ id }) => id).join()}`,
      summary: because,
      // As unportable-import names an @path that stays text.
      causes: pointer ? [`no rule:${pointer.path}`] : [],
      missed: { path, tools },
    }
  }
}

export function collapseToolOnly(reports: readonly ToolOnlyReport[]): Pick<Report, 'message'> {
  const missed = reports.map((report) => report.missed)
  const common = (missed[0]?.tools ?? []).filter((tool) => missed.every(({ tools }) => tools.includes(tool)))
  const paths = listOf(
    missed.map(({ path }) => path),
    2,
  )
  const subject = common.length > 0 ? neverLoad(common) : 'Some tools never load'
  return { message: `${subject} ${missed.length} files whose text is in no AGENTS.md (${paths})` }
}
