import { TOOLS } from '../agents/all-tools.ts'
import { budgetOf, bytesWanted, droppedFiles, offsetOfCut, type Context, type LoadedFile } from '../agents/context.ts'
import { holdsProse } from '../agents/prose-file.ts'
import { Session } from '../agents/session.ts'
import type { ToolId } from '../agents/tool-id.ts'
import type { LoaderEnvironment } from '../agents/tool.ts'
import { unique } from '../util/collections.ts'
import type { View } from '../engine/check.ts'

export interface LoadChange {
  /** `cut`: it no longer arrives whole. `dropped`: the budget leaves no room for the file. */
  kind: 'added' | 'removed' | 'cut' | 'dropped'
  path: string
  /** A heading of the file, or null for the file itself. */
  section: string | null
  /** The file waits for a matching read or a request, so its bytes do not count at the start. */
  onDemand: boolean
}

export interface ContextDiff {
  tool: ToolId
  name: string
  /** From the repository root; "." for the root. */
  cwd: string
  /** The bytes that the start asks for. */
  before: number
  after: number
  budget: number | null
  changes: LoadChange[]
}

export interface DiffResult {
  version: 1
  /** The commit that was compared. */
  base: string
  /** Only those in which something changed. */
  contexts: ContextDiff[]
}

/** One loaded file of one tree. */
interface Loaded {
  environment: LoaderEnvironment
  file: LoadedFile
}

/** Each section of a file, and whether the cut reaches into it. Headings that repeat are told apart by their count. */
function sectionStates({ environment, file }: Loaded): Map<string, { heading: string; isCut: boolean }> {
  const { source, via } = file
  // In an imported script or Makefile, "#" starts a comment.
  const headings = holdsProse(via, source.path) ? environment.documentOf(source).headings : []
  const cut = offsetOfCut(file)
  const seen = new Map<string, number>()
  return new Map(
    headings.map(({ text }, at) => {
      seen.set(text, (seen.get(text) ?? 0) + 1)
      const isCut = (headings[at + 1]?.start ?? source.text.length) > cut
      return [`${seen.get(text)} ${text}`, { heading: text, isCut }]
    }),
  )
}

const toChange = (
  kind: LoadChange['kind'],
  { source, when }: LoadedFile,
  section: string | null = null,
): LoadChange => ({
  kind,
  path: source.path,
  section,
  onDemand: when !== 'start',
})

function sectionChanges(before: Loaded | undefined, after: Loaded): LoadChange[] {
  const [had, has] = [before && sectionStates(before), sectionStates(after)]
  const changes: LoadChange[] = []
  for (const [key, { heading, isCut }] of has) {
    if (isCut !== had?.get(key)?.isCut && (before || isCut))
      changes.push(toChange(isCut ? 'cut' : 'added', after.file, heading))
  }
  for (const [key, { heading, isCut }] of had ?? []) {
    if (!isCut && !has.has(key)) changes.push(toChange('removed', after.file, heading))
  }
  return changes
}

function fileChanges(before: Loaded | undefined, after: Loaded): LoadChange[] {
  const { file } = after
  const cut = file.cutAt === null ? [] : [toChange('cut', file)]
  if (!before) return [toChange('added', file), ...cut, ...(cut.length > 0 ? sectionChanges(before, after) : [])]
  if (before.file.source.text === file.source.text && before.file.cutAt === file.cutAt) return []
  return [...(before.file.cutAt === null ? cut : []), ...sectionChanges(before, after)]
}

/** A file that goes from always to on demand counts as one that leaves and one that comes. */
const loadedFiles = (environment: LoaderEnvironment, { files }: Context): Map<string, Loaded> =>
  new Map(files.map((file) => [`${file.when === 'start'} ${file.source.path}`, { environment, file }]))

const droppedBy = ({ tree }: LoaderEnvironment, context: Context): Set<string> =>
  new Set(droppedFiles(context).map(({ path }) => tree.realPath(path) ?? path))

function changesBetween([was, now]: [View, View], before: Context, after: Context): LoadChange[] {
  const [had, has] = [loadedFiles(was.environment, before), loadedFiles(now.environment, after)]
  const [droppedBefore, dropped] = [droppedBy(was.environment, before), droppedBy(now.environment, after)]
  const changed = [...has].flatMap(([key, loaded]) => fileChanges(had.get(key), loaded))
  // A section that moved into a new file, as when a copy becomes a bridge, still loads.
  const addedFiles = changed.some(({ kind }) => kind === 'removed') ? [...has].filter(([key]) => !had.has(key)) : []
  const moved = new Set(
    addedFiles.flatMap(([, loaded]) =>
      [...sectionStates(loaded).values()].flatMap(({ heading, isCut }) => (isCut ? [] : [heading])),
    ),
  )
  return [
    ...changed.filter(({ kind, section }) => kind !== 'removed' || !moved.has(section ?? '')),
    ...[...dropped].flatMap((path): LoadChange[] =>
      droppedBefore.has(path) ? [] : [{ kind: 'dropped', path, section: null, onDemand: false }],
    ),
    ...[...had].flatMap(([key, { file }]) =>
      has.has(key) || dropped.has(file.source.path) ? [] : [toChange('removed', file)],
    ),
  ]
}

/** What each tool gains and loses, in each start folder of either tree that `isWanted`. */
export function differences(views: [before: View, after: View], isWanted: (folder: string) => boolean): ContextDiff[] {
  const [before, after] = views
  const folders = unique(views.flatMap(({ inventory }) => inventory.startFolders))
    .filter(isWanted)
    .sort()
  return TOOLS.filter((tool) => views.some(({ inventory }) => inventory.tools.includes(tool))).flatMap((tool) =>
    folders.flatMap((cwd) => {
      const [had, has] = [Session.run(tool, before.environment, cwd), Session.run(tool, after.environment, cwd)]
      const bytes = { before: bytesWanted(before.environment, had), after: bytesWanted(after.environment, has) }
      const changes = changesBetween(views, had, has)
      const budget = budgetOf(after.environment, has)
      return changes.length === 0 && bytes.before === bytes.after
        ? []
        : [{ tool: tool.id, name: tool.name, cwd: cwd || '.', ...bytes, budget, changes }]
    }),
  )
}
