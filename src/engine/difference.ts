import { TOOLS } from '../agents/all-tools.ts'
import { bytesWanted, offsetOfCut, type Context, type Delivery } from '../agents/context.ts'
import type { Inventory } from '../agents/inventory.ts'
import { Session } from '../agents/session.ts'
import type { ToolId } from '../agents/tool-id.ts'
import type { World } from '../agents/tool.ts'
import { unique } from '../text/collections.ts'

export interface LoadChange {
  /** `cut`: only a part of it arrives now. */
  kind: 'added' | 'removed' | 'cut'
  path: string
  /** A heading of the file, or null for the file itself. */
  section: string | null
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

interface View {
  world: World
  inventory: Inventory
}

/** Each heading of a file, and whether the cut reaches into its section. */
function sectionsOf(world: World, file: Delivery): Map<string, 'whole' | 'cut'> {
  const cut = offsetOfCut(file)
  const { headings } = world.documentOf(file.source)
  return new Map(
    headings.map(({ text }, at) => [
      text,
      (headings[at + 1]?.start ?? file.source.text.length) > cut ? 'cut' : 'whole',
    ]),
  )
}

function sectionChanges(views: [View, View], before: Delivery, after: Delivery): LoadChange[] {
  if (before.source.text === after.source.text && before.cutAt === after.cutAt) return []
  const { path } = after.source
  const [had, has] = [sectionsOf(views[0].world, before), sectionsOf(views[1].world, after)]
  const changes: LoadChange[] =
    after.cutAt !== null && before.cutAt === null ? [{ kind: 'cut', path, section: null }] : []
  for (const [section, state] of has) {
    if (state !== had.get(section)) changes.push({ kind: state === 'cut' ? 'cut' : 'added', path, section })
  }
  for (const [section, state] of had)
    if (state === 'whole' && !has.has(section)) changes.push({ kind: 'removed', path, section })
  return changes
}

function changesBetween(views: [View, View], before: Context, after: Context): LoadChange[] {
  const byPath = ({ files }: Context) => new Map(files.map((file) => [file.source.path, file]))
  const [had, has] = [byPath(before), byPath(after)]
  const dropped = new Set(after.skipped.flatMap(({ path, cause }) => (cause === 'budget' ? [path] : [])))
  const gone = [...had].flatMap(([path, file]): LoadChange[] =>
    has.has(path) ? [] : [{ kind: dropped.has(file.path) ? 'cut' : 'removed', path, section: null }],
  )
  const present = [...has].flatMap(([path, file]): LoadChange[] => {
    const earlier = had.get(path)
    if (earlier) return sectionChanges(views, earlier, file)
    return (file.cutAt === null ? (['added'] as const) : (['added', 'cut'] as const)).map((kind) => ({
      kind,
      path,
      section: null,
    }))
  })
  return [...present, ...gone]
}

/** What each tool gains and loses, in each start folder of either tree. */
export function differences(...views: [before: View, after: View]): ContextDiff[] {
  const [before, after] = views
  const folders = unique(views.flatMap(({ inventory }) => inventory.startFolders)).sort()
  return TOOLS.filter((tool) => views.some(({ inventory }) => inventory.tools.includes(tool))).flatMap((tool) =>
    folders.flatMap((cwd) => {
      const [had, has] = [Session.run(tool, before.world, cwd), Session.run(tool, after.world, cwd)]
      const bytes = { before: bytesWanted(before.world, had), after: bytesWanted(after.world, has) }
      const changes = changesBetween(views, had, has)
      const budget = has.budget ?? after.world.budgets[tool.id] ?? null
      return changes.length === 0 && bytes.before === bytes.after
        ? []
        : [{ tool: tool.id, name: tool.name, cwd: cwd || '.', ...bytes, budget, changes }]
    }),
  )
}
