import { TOOLS } from '../../src/agents/all-tools.ts'
import { bridgePath, importLine, type Bridge } from '../../src/agents/bridges.ts'
import type { Context } from '../../src/agents/context.ts'
import type { Tool } from '../../src/agents/tool.ts'
import { TEMPLATE_FOLDER } from '../../src/prose/lexicon/generators.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { unbridged } from './unbridged.ts'
import { nestedMentions } from '../shared/nested-mentions.ts'
import { addBridges } from '../../src/fix/bridge.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Source } from '../../src/text/source.ts'
import { folderOf } from '../../src/tree/paths.ts'
import type { Tree } from '../../src/tree/tree.ts'

/** A report with the facts from which a group of them is worded. */
interface Hidden extends Report {
  lost: { tool: string; path: string; because: string; bridge: string }
}

export const isHidden = (report: Report): report is Hidden => 'lost' in report

/** A kit that writes such a block gives the other tools their own. */
const ONE_MANAGED_BLOCK = /^<!-- *([\w-]+)[: ]+(?:start|begin)\b[^>]*-->[^]*<!-- *\1[: ]+end *-->$/i

/** Whether the team has its own way round the missing bridge. `received` are the files that the tool does get. */
const hasWorkaround = (path: string, { text }: Source, received: Repository['files']): boolean =>
  ONE_MANAGED_BLOCK.test(text.trim()) ||
  (path.includes('/') && received.some(({ source }) => source.text.includes(path)))

const ANY_AGENT = /\b(?:agents|assistants|tools|others?|e\.g)\b|等|其[他它]/i
const OPENING_STATEMENTS = 5
const SENDS_TO = /(?:\b(?:[Rr]ead|[Ff]ollow)(?: and \w+)?|[阅閱][读讀]|遵[循守])[ `./[]*$/
const EXAMPLE = /(?:^|\/)(?:examples?|samples?|starters?|scaffolds?|presets?)\/[^/]+\//i
/** The other files of an assistant's persona, as OpenClaw and its kin lay one out. */
const PERSONA = /^(?:SOUL|IDENTITY|HEARTBEAT|BOOTSTRAP|USER)\.md$/

/** Whether a nested file is a part of the product, for its users' agents. */
const isShipped = (tree: Tree, path: string): boolean =>
  EXAMPLE.test(path) || TEMPLATE_FOLDER.test(path) || tree.list(folderOf(path)).some((name) => PERSONA.test(name))

/** Its first lines address another tool and not this one, as in "Guidance for Codex". */
function isForAnotherTool({ environment }: Repository, source: Source, tool: Tool): boolean {
  const { headings, statements } = environment.documentOf(source)
  const opening = `${headings[0]?.text} ${statements[0]?.text}`
  const named = TOOLS.filter(({ name }) => opening.split(/\W+/).includes(name.split(' ')[0] ?? name))
  return named.length === 1 && named[0] !== tool && !ANY_AGENT.test(opening.replaceAll('AGENTS.md', ''))
}

/** It imports the tool's own file, or opens by sending its reader there, and so is written for the other tools. */
function defersTo({ environment }: Repository, source: Source, { name }: Bridge): boolean {
  const { statements, mentions } = environment.documentOf(source)
  const opening = statements.slice(0, OPENING_STATEMENTS)
  return (
    mentions.some(({ word }) => word === name) ||
    opening.some(({ text }) => text.includes(name) && SENDS_TO.test(text.slice(0, text.indexOf(name))))
  )
}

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
