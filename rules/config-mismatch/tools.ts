import { describeWhen, type Removal } from '../../src/history/history.ts'
import type { Analysis } from '../../src/markdown/analysis.ts'
import { dependencyOn, DEV_TOOLS, mayRun, tracesOf, type DevTool, type Trace } from '../../src/project/dev-tools.ts'
import { readManifest } from '../../src/project/ecosystem.ts'
import { node } from '../../src/project/ecosystems/node/index.ts'
import { python } from '../../src/project/ecosystems/python/index.ts'
import { projectOf } from '../../src/project/project.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Range } from '../../src/text/position.ts'
import { folderOf, isWithin } from '../../src/tree/paths.ts'
import { groupBy } from '../../src/util/collections.ts'
import type { JudgedText } from '../shared/judged-texts.ts'
import { bearingOn, lineWith } from './deciding-files.ts'
import { isAsserted, linesOf, rangeIn, type Line } from './lines.ts'

/** A developers' tool that the text says the project uses. */
interface ToolClaim extends Range {
  /** In lower case. */
  tool: string
  /** The tools that its sentence names. */
  beside: string[]
}

const NAMES = DEV_TOOLS.map(({ name }) => name).join('|')
const TOOL = new RegExp(String.raw`(?<![\w.@-]|\W/)(?:${NAMES})(?![\w@-]|\.\w)`, 'gi')
const MANAGES = /\bpackage manage(?:r|ment)\b|(?:包|套件)管理/i
/** These are also ordinary words or other things' names, so the sentence must speak of the job. */
const AMBIGUOUS: Readonly<Record<string, RegExp>> = {
  npm: MANAGES,
  pnpm: MANAGES,
  yarn: MANAGES,
  bun: MANAGES,
  black: /format|lint|格式|\bblack (?:\.|--|src)|\brun black/i,
  ty: /type.?check|\bty check/i,
  poetry: /Poetry|\bpoetry (?:run|install|add)/,
  maven: /\bbuil[dt]|[构構]建/i,
  playwright: /\btest|e2e|[测測][试試]/i,
}
/** One of several, or a likeness. */
const CHOOSES_NOTHING =
  /\b(?:or|etc|either|compatible|style|defaults?|equivalent|similar|supports?|detects?|central)\b|或|等|兼容|[风風]格|支持/i

const toolClaims: Analysis<ToolClaim[]> = {
  name: 'tool-claims',
  run: (document, text) => linesOf(document, text).flatMap(claimsIn),
}

function claimsIn(line: Line): ToolClaim[] {
  const matches = [...line.text.matchAll(TOOL)]
  const beside = matches.map(([name]) => name.toLowerCase())
  return matches.flatMap(({ 0: name, index }) => {
    const [tool, range] = [name.toLowerCase(), rangeIn(line, index, name.length)]
    const near = line.text.slice(Math.max(0, index - 24), index + name.length + 16)
    if (AMBIGUOUS[tool]?.test(line.text) === false || CHOOSES_NOTHING.test(near)) return []
    return isAsserted(line, range) ? [{ ...range, tool, beside }] : []
  })
}

export function* checkTools(repository: Repository, text: JudgedText): Iterable<Report> {
  const { file, onDemand } = text
  const project = projectOf(repository.tree)
  for (const [name, claims] of groupBy(repository.analyse(file, toolClaims), ({ tool }) => tool)) {
    const tool = DEV_TOOLS.find((each) => each.name.toLowerCase() === name)
    const found = tool && replacementOf(repository, text, tool, file.source.text.slice(claims[0].start, claims[0].end))
    if (!tool || !found || (onDemand && !found.removal)) continue
    const { rival, trace, removal } = found
    const story = removal ? ` (removed from ${removal.path} ${describeWhen(removal)})` : ''
    for (const claim of claims.filter(({ beside }) => !beside.includes(rival.name.toLowerCase()))) {
      yield {
        at: file.source.place(claim),
        message: `The text names ${tool.name}${story}, but ${trace.path} shows that the project uses ${rival.name}`,
        help: `describe ${rival.name}, or delete what is said of ${tool.name}`,
        related: [{ at: lineWith(project.tree, trace.path, trace.key), label: `${rival.name} is set up here` }],
        key: tool.name,
        group: `${trace.path} ${tool.name}`,
      }
    }
  }
}

/** The tool that does this one's job, where this one is not there. */
function replacementOf(
  { tree, history }: Repository,
  { file, home }: JudgedText,
  tool: DevTool,
  written: string,
): { rival: DevTool; trace: Trace; removal: Removal | undefined } | undefined {
  const project = projectOf(tree)
  const traces = tracesOf(project, tool)
  const isAbove = ({ folder }: { folder: string }): boolean => isWithin(folder, home)
  if (traces.some(isAbove)) return undefined
  const rivals = DEV_TOOLS.filter((other) => other !== tool && other.jobs.some((job) => tool.jobs.includes(job)))
  const { nearest, below } = bearingOn(
    home,
    rivals.flatMap((rival) => tracesOf(project, rival).map((trace) => ({ rival, trace, folder: trace.folder }))),
  )
  const [found] = [...nearest, ...below]
  if (!found) return undefined
  const manifests = project.manifests.filter((each) => isAbove(each) || each.folder === found.folder)
  project.noteUnreadable(manifests)
  if (manifests.some(({ unreadable }) => unreadable) || mayRun(project, tool, manifests)) return undefined
  const dependedOn = (text: string, path: string): boolean => {
    const ecosystem = path.endsWith('.json') ? node : python
    return dependencyOn(tool, readManifest(ecosystem, tree.with([[path, text]]), path, folderOf(path))) !== undefined
  }
  const paths = manifests.map(({ path }) => path).filter((path) => /(?:package\.json|pyproject\.toml)$/.test(path))
  const removal = history.lostFrom(tree, { path: file.path, text: written }, paths, dependedOn)
  // Another package may use it still, and be what the text means, unless the text was true of this one.
  const isUsedElsewhere = (): boolean =>
    traces.length > 0 ||
    project.manifests.some(({ unreadable }) => unreadable) ||
    mayRun(project, tool, project.manifests)
  return (removal && nearest.length > 0) || !isUsedElsewhere() ? { ...found, removal } : undefined
}
