import { TOOLS } from '../src/agents/all-tools.ts'
import { isBridgeName } from '../src/agents/bridges.ts'
import type { LoadedFile } from '../src/agents/context.ts'
import type { Tool } from '../src/agents/tool.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { groupBy } from '../src/util/collections.ts'
import { count } from '../src/util/wording.ts'
import { isWithin, nameOf } from '../src/tree/paths.ts'

/** Reads in sibling folders may each bring the file, but one task seldom makes both. */
const together = (a: LoadedFile, b: LoadedFile): boolean =>
  isWithin(a.scope.folder, b.scope.folder) || isWithin(b.scope.folder, a.scope.folder)

/** The first two copies that one task would bring. */
function firstPair(copies: readonly LoadedFile[]): [LoadedFile, LoadedFile] | undefined {
  for (const [index, second] of copies.entries()) {
    const first = copies.slice(0, index).find((earlier) => together(earlier, second))
    if (first) return [first, second]
  }
  return undefined
}

/** For each file that is sent twice, its first two copies. */
function* repeats(files: readonly LoadedFile[]): Iterable<[LoadedFile, LoadedFile]> {
  if (files.length < 2) return
  const sent = files.filter(({ when }) => when !== 'later')
  const bySource = groupBy(sent, ({ source }) => source)
  for (const copies of bySource.values()) {
    const [first, second] = firstPair(copies) ?? []
    if (!first || !second) continue
    // What a repeated file imports is repeated for the same cause.
    const importer = second.imported?.by.source
    if (importer && importer === first.imported?.by.source && (bySource.get(importer)?.length ?? 0) > 1) continue
    yield [first, second]
  }
}

/** The import is there for another tool, so it has to stay. */
const byOthersBridge = (tool: Tool, { imported, source }: LoadedFile): boolean =>
  imported !== undefined &&
  nameOf(source.path) === 'AGENTS.md' &&
  TOOLS.some((other) => other !== tool && other.bridge && isBridgeName(other.bridge, imported.by.path))

const how = ({ broughtBy, path }: LoadedFile): string =>
  broughtBy ? `through ${broughtBy.path}:${broughtBy.line}` : `as ${path}`

/** The two ways, in words that tell them apart, and how to be rid of one. */
function describeRoutes(first: LoadedFile, second: LoadedFile): { ways: string; help: string } {
  const { path, source } = second
  if (how(first) !== how(second))
    return { ways: `${how(first)} and ${how(second)}`, help: 'remove one of the two ways' }
  const ways = `${how(first)} ${first.when === second.when ? 'both times' : 'at the start, and again on a read'}`
  if (path === source.path) return { ways, help: 'keep only one of the two' }
  return { ways, help: `make ${path} the real file, and ${source.path} the link` }
}

/** The root file is a link into a folder, so it repeats only for work in that folder. */
const onlyBesideTarget = (first: LoadedFile, second: LoadedFile): boolean =>
  first.path !== first.source.path &&
  second.path === second.source.path &&
  first.scope.folder !== second.scope.folder &&
  second.via === 'name'

export default defineRule({
  id: 'double-load',
  severity: 'warning',
  summary: 'One tool receives a file twice.',
  why: `The second copy costs context, and for Codex budget. Usual causes are a nested symlink to the root file, an OpenCode glob that names nested AGENTS.md files, and a Gemini CLI bridge beside \`context.fileName\`. A bridge that another tool needs is not reported.`,
  examples: [
    {
      title: 'An entry for a file that a read loads too',
      files: {
        'opencode.json': '{ "instructions": ["*/AGENTS.md"] }\n',
        'web/AGENTS.md': '- Render labels at 300 dpi.\n',
      },
      findings: [
        'opencode.json:1:20 OpenCode receives web/AGENTS.md twice: through opencode.json:1 and as web/AGENTS.md',
      ],
    },
    {
      title: 'An entry for the root file, which is sent once',
      files: {
        'opencode.json': '{ "instructions": ["AGENTS.md"] }\n',
        'AGENTS.md': '- Store money as integer cents.\n',
      },
      findings: [],
    },
  ],
  check({ contexts, fileAt, inventory }) {
    const reports = new Map<string, Report>()
    for (const { tool, files } of contexts) {
      for (const [first, second] of repeats(files)) {
        const { source } = first
        const id = `${tool.id} ${source.path}`
        if (reports.has(id) || !fileAt(source.path)) continue
        if ([first, second].some((copy) => byOthersBridge(tool, copy))) continue
        const { ways, help } = describeRoutes(first, second)
        const at = second.broughtBy ?? first.broughtBy ?? source.top
        reports.set(id, {
          at,
          severity:
            onlyBesideTarget(first, second) || (inventory.assumed.includes(tool) && how(first) === how(second))
              ? 'note'
              : 'warning',
          message: `${tool.name} receives ${source.path} twice: ${ways}`,
          help,
          related:
            at.path === source.path ? [] : [{ at: source.top, label: `${count(source.bytes, 'byte')}, sent twice` }],
          tools: [tool.id],
          key: tool.id,
          wholeFile: true,
          group: `${tool.id} ${at.path}`,
          summary: `repeats ${source.path}`,
        })
      }
    }
    return reports.values()
  },
  collapse: andMoreLikeIt,
})
