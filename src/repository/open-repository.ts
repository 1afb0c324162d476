import { isOverride, MAIN_NAMES } from '../agents/all-tools.ts'
import type { Root } from 'mdast'
import type { Context, LoadedFile, Problem, ProblemKind, Scope, Via } from '../agents/context.ts'
import { isDocumentation, type Inventory } from '../agents/inventory.ts'
import { holdsProse } from '../agents/prose-file.ts'
import type { InstructionFile, Repository, Selection } from './repository.ts'
import { surveyAddOns } from '../agents/add-ons/survey.ts'
import { survey } from '../agents/survey.ts'
import type { Tool, LoaderEnvironment } from '../agents/tool.ts'
import type { Analysis } from '../markdown/analysis.ts'
import { emptyDocument } from '../markdown/document.ts'
import { groupBy, getOrInsert, unique } from '../util/collections.ts'
import { compareText } from '../text/position.ts'
import { folderOf, foldersDownTo, nameOf } from '../tree/paths.ts'
import type { Documents } from './documents.ts'
import { findOnDemandFiles } from './on-demand.ts'
import { scopeContains, scopeKey, ScopeOverlap } from './scopes.ts'
import { splitPagesOf } from './split-pages.ts'

const MOST_DIRECT_FIRST: readonly Via[] = ['name', 'entry', 'import']

interface FileInContext {
  context: Context
  loaded: LoadedFile
}

/** Runs every tool in use, and joins what they receive into one view. */
export function openRepository(
  environment: LoaderEnvironment,
  inventory: Inventory,
  documents: Documents,
  selection: Selection,
): Omit<Repository, 'history'> {
  const { tree } = environment
  const contexts = survey(environment, inventory)
  const isPage = ({ path, via }: LoadedFile): boolean =>
    via === 'name' &&
    MAIN_NAMES.some((name) => name.toLowerCase() === nameOf(path).toLowerCase()) &&
    isDocumentation(tree, path)
  const all = contexts.flatMap((context) => context.files.map((loaded) => ({ context, loaded })))
  const loadsByPath = groupBy(
    all.filter(({ loaded }) => loaded.personal || !isPage(loaded)),
    ({ loaded }) => loaded.source.path,
  )
  const scopes = new Map<InstructionFile, Scope[]>()
  const byPath = new Map<string, InstructionFile>()
  for (const [path, received] of [...loadsByPath].sort(([a], [b]) => compareText(a, b))) {
    if (received.every(({ loaded }) => selection.skips(loaded.path))) continue
    const governed = scopesOf(received)
    const file = fileOf(received, governed[0] ?? { folder: '' }, documents)
    byPath.set(path, file)
    scopes.set(file, governed)
  }
  // A copy, since the loop adds pages to the map.
  const guides = [...byPath.values()]
  for (const guide of guides) {
    for (const page of splitPagesOf(tree, guide, documents)) {
      if (byPath.has(page.path) || selection.skips(page.path)) continue
      byPath.set(page.path, page)
      scopes.set(page, scopes.get(guide) ?? [])
    }
  }
  const files = [...byPath.values()].sort((a, b) => compareText(a.path, b.path))
  const overlap = new ScopeOverlap(tree)
  const overlaps = (a: InstructionFile, b: InstructionFile): boolean =>
    !replaces(a, b) &&
    !replaces(b, a) &&
    (scopes.get(a) ?? []).some((one) => (scopes.get(b) ?? []).some((other) => overlap.between(one, other)))
  const byFolder = groupBy(
    files.flatMap((file) => (scopes.get(file) ?? []).map(({ folder }) => ({ folder, file }))),
    ({ folder }) => folder,
  )
  const contents = new Map<Context, Map<string, LoadedFile[]>>()
  const within = (context: Context, path: string): LoadedFile[] =>
    getOrInsert(contents, context, () => groupBy(context.files, ({ source }) => source.path)).get(path) ?? []
  const higher = new Map<InstructionFile, InstructionFile[]>()
  const registrations = surveyAddOns(environment, inventory)
  const onDemandFiles = findOnDemandFiles({ tree, inventory, files, registrations }, documents, selection)
  const onDemandByPath = new Map(onDemandFiles.map((file) => [file.path, file]))

  return {
    tree,
    environment,
    inventory,
    contexts,
    files,
    onDemandFiles,
    registrations,
    onDemandAt: (path) => onDemandByPath.get(tree.realPath(path) ?? path),
    overlaps,
    skips: selection.skips,
    numbersAt: selection.numbersAt,
    fileAt: (path) => byPath.get(path) ?? byPath.get(tree.realPath(path) ?? path),
    isReceived: (path) => loadsByPath.has(tree.realPath(path) ?? path),
    problems: (kind) => mergeProblems(contexts, kind),
    analyse: <T>(file: InstructionFile, analysis: Analysis<T>): T =>
      holdsProse(file.via, file.path) ? documents.analyse(file.source, analysis) : analysis.run(file.document, ''),
    above: (file) =>
      getOrInsert(higher, file, () => {
        const folders = unique((scopes.get(file) ?? []).flatMap(({ folder }) => foldersDownTo(folder)))
        const nearby = unique(folders.flatMap((folder) => byFolder.get(folder) ?? []).map((entry) => entry.file))
        return nearby.filter((other) => other !== file && overlaps(other, file))
      }),
    covers(a, b) {
      const received = loadsByPath.get(b.partOf?.path ?? b.path) ?? []
      const fromRoot = new Set(received.flatMap(({ context }) => (context.cwd === '' ? [context.tool] : [])))
      const judged = received.filter(({ context }) => context.cwd === '' || !fromRoot.has(context.tool))
      return (
        a === b || judged.every(({ context, loaded }) => within(context, a.path).some((kept) => backs(kept, loaded)))
      )
    },
    precedence: (a, b) =>
      inventory.tools
        .filter(({ id }) => a !== b && a.tools.includes(id) && b.tools.includes(id))
        .map((tool) => `${tool.name} ${tool.onConflict}`),
  }
}

/** Whether `kept` arrives whole, no later than `copy`, and wherever that does. */
const backs = (kept: LoadedFile, copy: LoadedFile): boolean =>
  kept.cutAt === null &&
  (kept.when === 'start' || kept.when === copy.when || (kept.when === 'read' && copy.when === 'later')) &&
  scopeContains(kept.scope, copy.scope)

const replaces = (override: InstructionFile, file: InstructionFile): boolean =>
  folderOf(file.path) === folderOf(override.path) &&
  isOverride(override.path) &&
  (nameOf(file.path) === 'AGENTS.md' || !file.tools.some((id) => override.tools.includes(id)))

/** A file's own place says what it governs; only a file without one takes the scope of what brought it in. */
function scopesOf(received: readonly FileInContext[]): Scope[] {
  const named = received.filter(({ loaded }) => loaded.via === 'name')
  const all = (named.length > 0 ? named : received).map(({ loaded }) => loaded.scope)
  const distinct = [...new Map(all.map((scope) => [scopeKey(scope), scope])).values()]
  const narrowed = distinct.filter((scope) => scope.globs)
  return (narrowed.length > 0 && named.length > 0 ? narrowed : distinct).sort(
    (a, b) => a.folder.length - b.folder.length,
  )
}

function fileOf(
  received: readonly [FileInContext, ...FileInContext[]],
  scope: Scope,
  documents: Documents,
): InstructionFile {
  const { source } = received[0].loaded
  const via = MOST_DIRECT_FIRST.find((way) => received.some(({ loaded }) => loaded.via === way)) ?? 'import'
  const nothing = holdsProse(via, source.path) ? undefined : emptyDocument()
  return {
    path: source.path,
    source,
    via,
    scope,
    tools: unique(received.map(({ context }) => context.tool.id)),
    get document() {
      return nothing ?? documents.of(source)
    },
    get mdast(): Root {
      return nothing ? { type: 'root', children: [] } : documents.mdastOf(source)
    },
  }
}

function mergeProblems(contexts: readonly Context[], kind: ProblemKind): { problem: Problem; tools: Tool[] }[] {
  const met = contexts.flatMap(({ tool, problems }) =>
    problems.flatMap((problem) => (problem.kind === kind ? [{ tool, problem }] : [])),
  )
  const alike = groupBy(met, ({ problem: { at, fault } }) => [at.path, at.line, at.column, fault].join('\0'))
  return [...alike.values()].map((group) => ({
    problem: group[0].problem,
    tools: unique(group.map(({ tool }) => tool)),
  }))
}
