import { bridgePath, importLine, type Bridge } from '../../src/agents/bridges.ts'
import type { Context } from '../../src/agents/context.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { isShipped } from '../../src/repository/shipped.ts'
import { defersTo, hasWorkaround, isForAnotherTool } from './exemptions.ts'
import { unbridged } from './unbridged.ts'
import { nestedMentions } from '../shared/nested-mentions.ts'
import { addBridges } from '../../src/fix/bridge.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Source } from '../../src/text/source.ts'
import { folderOf } from '../../src/tree/paths.ts'

/** A report with the facts from which a group of them is worded. */
interface Hidden extends Report {
  lost: { tool: string; path: string; because: string; bridge: string }
}

export const isHidden = (report: Report): report is Hidden => 'lost' in report

/** Only a tool without a fallback can be given AGENTS.md by a setting, which may then be the fault. */
const settingCauses = ({ tool }: Context, { fallback }: Bridge): string[] => (fallback ? [] : [`setting:${tool.id}`])

function reasonFor(bridge: Bridge, hiddenBy: string | undefined): string {
  if (hiddenBy === undefined) return `it reads only ${bridge.name}`
  return hiddenBy.endsWith('.json') ? `${hiddenBy} turns that off` : `it reads ${hiddenBy} instead`
}

/** A report for each AGENTS.md that the tool of `context` passes over for want of a bridge. */
export function* hiddenFiles(repository: Repository, context: Context, bridge: Bridge): Iterable<Hidden> {
  const { tree, environment, inventory } = repository
  const { tool } = context
  const missed = unbridged(environment, context, inventory.agentsFiles)
  if (missed.length === 0) return
  const atStart = context.files.flatMap(({ when, path }) => (when === 'start' ? (repository.fileAt(path) ?? []) : []))
  const nested = nestedMentions(tree, atStart)
  const received = repository.files.filter(({ tools }) => tools.includes(tool.id))
  const isOwnGuide = (path: string): boolean => {
    const own = tree.source(bridgePath(tree, bridge, folderOf(path)))
    return own !== undefined && !own.blank && !own.text.includes('AGENTS.md')
  }
  const isIntentional = (path: string, source: Source): boolean =>
    hasWorkaround(path, source, received) ||
    (isOwnGuide(path) && (isForAnotherTool(repository, source, tool) || defersTo(repository, source, bridge))) ||
    (path.includes('/') && (nested.orders(path) || isShipped(tree, path)))
  const fixFor = (path: string): Pick<Report, 'fix' | 'manual'> =>
    path.includes('/') && isShipped(tree, path)
      ? { manual: 'it may be a part of the product, where a bridge would be shipped too' }
      : addBridges(repository, context, bridge, [path])
  for (const { path, source, bridge: own, hiddenBy, attempt } of missed) {
    const isNested = path.includes('/')
    const ordered = isNested && nested.orders(path)
    const severity = ordered || !bridge.fallback ? 'warning' : 'error'
    const ownSource = tree.source(own)
    const inBridge = ownSource?.path === own
    const line = importLine(own, path)
    const because = reasonFor(bridge, hiddenBy)
    const top = tree.topOf(path)
    yield {
      at: inBridge ? (attempt?.at ?? ownSource.top) : top,
      severity: isIntentional(path, source) ? 'note' : severity,
      message: `${tool.name} never loads ${path}: ${because}`,
      help: ownSource ? `put ${line} on a line of its own in ${own}` : `create ${own} with the line ${line}`,
      label: attempt?.why,
      notes: ordered ? ['the loaded text tells the agent to open such files, which it may or may not do'] : [],
      related: [
        ...(inBridge ? [{ at: top, label: 'not loaded' }] : []),
        ...(hiddenBy === undefined || hiddenBy === own ? [] : [{ at: tree.topOf(hiddenBy), label: 'the cause' }]),
      ],
      dependsOn: [{ path: own, name: 'AGENTS.md' }],
      tools: [tool.id],
      key: `${tool.id} ${severity}`,
      wholeFile: true,
      group: `${tool.id} ${severity} ${hiddenBy === own && isNested ? 'own' : hiddenBy}`,
      leads: hiddenBy === own,
      summary: inBridge ? `does not import ${path}` : 'not loaded',
      causes: [
        `lost:${tool.id}:${path}`,
        `garbled:${own}`,
        `copy:${own}:${source.path}`,
        ...settingCauses(context, bridge),
      ],
      lost: { tool: tool.name, path, because, bridge: bridge.name },
      ...fixFor(path),
    }
  }
}
