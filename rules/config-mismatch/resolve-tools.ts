import type { Removal } from '../../src/history/history.ts'
import {
  areRivals,
  dependencyOn,
  DEV_TOOLS,
  mayRun,
  findToolEvidence,
  type DevTool,
  type ToolEvidence,
} from '../../src/project/dev-tools.ts'
import { readManifest } from '../../src/project/ecosystem.ts'
import { node } from '../../src/project/ecosystems/node/index.ts'
import { python } from '../../src/project/ecosystems/python/index.ts'
import { projectOf } from '../../src/project/project.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { folderOf, isWithin } from '../../src/tree/paths.ts'
import type { JudgedText } from '../shared/judged-texts.ts'
import { inScope } from './deciding-files.ts'
import type { ToolClaim } from './extract.ts'
import type { Mismatch, Resolved } from './mismatch.ts'

export interface ToolMismatch extends Mismatch<ToolClaim> {
  tool: DevTool
  /** What the project uses in its place, and the file that shows it. */
  rival: DevTool
  evidence: ToolEvidence
  removal: Removal | undefined
}

/** The tool that does this one's job, where this one is not there. */
export function resolveTool(
  { tree, history }: Repository,
  { file, home }: JudgedText,
  claim: ToolClaim,
): Resolved<ToolMismatch> | undefined {
  const tool = DEV_TOOLS.find(({ name }) => name.toLowerCase() === claim.tool)
  if (!tool) return undefined
  const project = projectOf(tree)
  const own = findToolEvidence(project, tool)
  const isAbove = ({ folder }: { folder: string }): boolean => isWithin(folder, home)
  if (own.some(isAbove)) return undefined
  const rivals = DEV_TOOLS.filter((other) => areRivals(tool, other))
  const { nearest, below } = inScope(
    home,
    rivals.flatMap((rival) =>
      findToolEvidence(project, rival).map((evidence) => ({ rival, evidence, folder: evidence.folder })),
    ),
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
  const removal = history.lostFrom(
    tree,
    { path: file.path, text: file.source.text.slice(claim.start, claim.end) },
    paths,
    dependedOn,
  )
  // Another package may use it still, and be what the text means, unless the text was true of this one.
  const isUsedElsewhere = (): boolean =>
    own.length > 0 || project.manifests.some(({ unreadable }) => unreadable) || mayRun(project, tool, project.manifests)
  if (!(removal && nearest.length > 0) && isUsedElsewhere()) return undefined
  return { claim, tool, rival: found.rival, evidence: found.evidence, removal, wasTrue: () => removal !== undefined }
}
