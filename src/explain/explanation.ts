import { estimateTokenCount } from 'tokenx'
import { reasonFor } from '../agents/add-ons/faults.ts'
import { registerAddOns, type SkillRegistration } from '../agents/add-ons/registrations.ts'
import {
  budgetOf,
  bytesWanted,
  droppedFiles,
  offsetOfCut,
  waitingFor,
  type Context,
  type Skipped,
} from '../agents/context.ts'
import { existingIn, foldersAbove } from '../agents/find-names.ts'
import type { Inventory } from '../agents/inventory.ts'
import { receivedText } from '../agents/received-text.ts'
import { Session } from '../agents/session.ts'
import { runWithReads } from '../agents/survey.ts'
import { toolOnlyFiles } from '../agents/tool-only-files.ts'
import type { ToolId } from '../agents/tool-id.ts'
import type { Tool, LoaderEnvironment } from '../agents/tool.ts'
import { pathsBeneath } from '../tree/path-list.ts'
import { folderLabel, isOutside, isUrl, isWithin } from '../tree/paths.ts'
import { memoizePer, sum } from '../util/collections.ts'
import type { View } from '../engine/check.ts'

export interface ExplainedFile {
  /** From the repository root, or absolute outside it. */
  path: string
  /** Absolute, with links resolved. */
  realPath: string
  when: 'start' | 'read'
  bytes: number
  /** How many leading bytes survive, or null if all do. */
  cutAt: number | null
  /** The line on which it is cut. */
  cutLine: number | null
  reason: string
}

/** A skill, subagent or command that a tool finds. */
export interface ExplainedAddOn extends Pick<SkillRegistration, 'kind' | 'name' | 'path' | 'state'> {
  /** What its name and description take at the start. */
  bytes: number
  /** The same, estimated. */
  tokens: number
  /** Why it is not simply listed, or empty. */
  reason: string
}

/** What one tool has when it is started in one folder. */
export interface ExplainedContext {
  tool: ToolId
  name: string
  /** The version that the model was recorded from, or null where it rests on documentation. */
  recorded: string | null
  /** From the repository root; "." for the root. */
  cwd: string
  /** The tool's own limit in bytes, or else that of our config. */
  budget: number | null
  /** The bytes that the start asks for and that count toward the budget. */
  bytes: number
  /** An estimate for the files and the listed add-ons that are sent at the start. */
  tokens: number
  addOns: ExplainedAddOn[]
  /** In load order. A file that is sent twice is listed twice. */
  files: ExplainedFile[]
  /** One that `waits` can still arrive, on a read or a request. */
  skipped: { path: string; reason: string; waits?: true }[]
  /** With `print`: the text that the tool receives, a piece for each file that is not inlined in another. */
  received?: { path: string; text: string }[]
}

export interface ExplainResult {
  version: 1
  contexts: ExplainedContext[]
}

/** What is passed over may be named by a config's entry, so the caller masks it before it is shown. */
export function explainContext(
  { environment, inventory }: View,
  tool: Tool,
  cwd: string,
  { reads = [], print = false }: { reads?: readonly string[]; print?: boolean },
): ExplainedContext {
  const context = Session.run(tool, environment, cwd, reads)
  const files = context.files.flatMap((file): ExplainedFile[] => {
    const { path, source, when, cutAt, reason } = file
    if (when === 'later') return []
    const realPath = isUrl(path) ? path : environment.tree.absolute(source.path)
    const cutLine = cutAt === null ? null : source.lineOf(offsetOfCut(file))
    return [{ path, realPath, when, bytes: source.bytes, cutAt, cutLine, reason }]
  })
  const addOns = registerAddOns(new Session(tool, environment, cwd, reads)).map(explainAddOn)
  const atStart = receivedText({ ...context, files: context.files.filter(({ when }) => when === 'start') })
  return {
    tool: tool.id,
    name: tool.name,
    recorded: tool.recorded ?? null,
    cwd: cwd || '.',
    budget: budgetOf(environment, context),
    bytes: bytesWanted(environment, context),
    tokens: sum(atStart, ({ text }) => tokensIn(environment, text)) + sum(addOns, ({ tokens }) => tokens),
    addOns,
    files,
    skipped: skippedFiles(environment, inventory, context).map(({ path, reason, waits }) => ({
      path,
      reason,
      ...(waits && { waits }),
    })),
    ...(print ? { received: receivedText(context) } : {}),
  }
}

/** Every start below a file is sent that file again. */
const tokensIn = memoizePer((_: LoaderEnvironment, text) => estimateTokenCount(text))

function explainAddOn(registration: SkillRegistration): ExplainedAddOn {
  const { kind, name, path, state } = registration
  const listing = registration.late ? '' : registration.listing
  const cost = { bytes: Buffer.byteLength(listing), tokens: estimateTokenCount(listing) }
  return { kind, name, path, state, ...cost, reason: reasonFor(registration) }
}

type SkippedFile = Skipped & { waits?: true }

/** What the tool refused, what waits, what a read would bring, and each other file that a reader might expect. */
function skippedFiles(environment: LoaderEnvironment, inventory: Inventory, context: Context): SkippedFile[] {
  const { tool, cwd } = context
  const { tree } = environment
  const below = pathsBeneath(inventory.startFolders, cwd)
  const explored = tool.loadsOnRead && below.length > 0 ? runWithReads(tool, environment, cwd, below) : context
  const passed: SkippedFile[] = []
  const seen = new Set<string>()
  for (const { path, source, when } of context.files) if (when !== 'later') seen.add(path).add(source.path)
  // A file that was sent can still be dropped when a link brings it a second time.
  const dropped = new Set(droppedFiles(context))
  const add = (skipped: SkippedFile): void => {
    const { path } = skipped
    const real = tree.realPath(path)
    if (!dropped.delete(skipped) && (seen.has(path) || seen.has(real ?? path))) return
    seen.add(path).add(real ?? path)
    const target = real === undefined ? tree.linkTarget(path) : undefined
    passed.push(
      target === undefined ? skipped : { ...skipped, reason: `a link to ${target}, which is missing or out of sight` },
    )
  }
  const addAgentsFiles = (folders: readonly string[], reason: string): void => {
    for (const folder of folders) for (const path of existingIn(tree, folder, ['AGENTS.md'])) add({ path, reason })
  }
  for (const skipped of context.skipped) add(skipped)
  for (const { path, when, reason, waits, scope } of [...context.files, ...explored.files]) {
    if (when === 'later') add({ path, reason, waits })
    else if (when === 'read') add({ path, ...waitingForRead(environment, scope.folder) })
  }
  for (const skipped of explored.skipped) add(skipped)
  addAgentsFiles(
    foldersAbove(tree, cwd)
      .filter((folder) => !isOutside(folder))
      .reverse(),
    `${tool.name} does not read it from this start folder`,
  )
  addAgentsFiles(below, `below the start folder, where ${tool.name} does not look`)
  for (const { path, folder, pointer } of tool.readsAgentsMd ? toolOnlyFiles(environment, inventory) : []) {
    const isInReach = isWithin(folder, cwd) || (tool.readsAgentsMd === 'nested' && isWithin(cwd, folder))
    const where = pointer ? `${pointer.path} only points at it` : 'there is no AGENTS.md beside it'
    if (isInReach) add({ path, reason: `another tool's file, and ${where}` })
  }
  return passed
}

/** Every start above a folder says this of it. One string is compared faster than many equal ones. */
const waitingForRead = memoizePer((_: LoaderEnvironment, folder) => waitingFor(`a read in ${folderLabel(folder)}`))
