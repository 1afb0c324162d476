import { isUtf8 } from 'node:buffer'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Changes } from '../api/changes.ts'
import { bytesOf, type FileChange } from '../fix/draft.ts'
import { objectFormat } from '../fix/git-view.ts'
import { writeBlocker, writeChanges } from '../fix/write.ts'
import { formatPatch } from '../report/patch.ts'
import { maskCredentials } from '../review/evidence/credentials.ts'
import { absolutePath, Checkout } from '../tree/checkout.ts'
import { commonFolderOf, records, type Git } from '../tree/git.ts'
import { isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { UsageError } from '../util/usage-error.ts'
import { listOf } from '../util/wording.ts'
import { ADAPTERS, type Rewrite } from './adapters.ts'
import type { HookedTool } from './answers.ts'
import { FIND_PROJECT_COPY, hookCommand, PROJECT_COPY, RUN_PROJECT_COPY } from './command.ts'
import { OUR_MARK } from './plugins.ts'
import { SKILL_PATH, skillText } from './skill.ts'

export interface InstallOptions {
  /** The shell command that starts us. By default, the project's own copy, or else the one on the PATH. */
  command?: string
  skill: boolean
  dryRun?: boolean
}

/** Writes all the files or none. */
export async function installHooks(tools: readonly HookedTool[], options: InstallOptions): Promise<Changes> {
  const cwd = absolutePath(process.cwd(), '.')
  const checkout = Checkout.around(cwd, cwd)
  const git = checkout.git('the hook')
  // A tool reads its settings even if git ignores them.
  const tree = await checkout.workingTree(true)
  const hasCopy = [tree.root, join(commonFolderOf(tree.root), '..')].some((root) =>
    existsSync(join(root, PROJECT_COPY)),
  )
  const program = (projectCopy: string): string => options.command ?? (hasCopy ? projectCopy : 'agentsmd-check')

  const wanted = new Map<string, string | Rewrite>()
  const notices =
    hasCopy || options.command ? [] : ['The hooks need agentsmd-check on the PATH, and do nothing without it.']
  for (const tool of new Set(tools)) {
    const adapter = ADAPTERS[tool]
    const files = adapter.files((event) => hookCommand(program(FIND_PROJECT_COPY), tool, event))
    if (options.skill)
      files[`${adapter.skills ?? '.agents/skills'}/${SKILL_PATH}`] = skillText(program(RUN_PROJECT_COPY))
    for (const [path, content] of Object.entries(files)) wanted.set(realPlaceOf(tree, path), content)
    if (adapter.caveat) notices.push(adapter.caveat)
  }
  const changes = [...wanted].flatMap(([path, content]) => changeTo(tree, path, content) ?? [])
  if (!options.dryRun) writeChanges(tree, changes)
  // Settings hold keys under any name.
  const patch = formatPatch(changes, objectFormat(tree), (text, path) =>
    path.endsWith('.json') ? maskCredentials(path, text) : text,
  )
  if (options.dryRun && patch.includes('•••')) notices.push('The patch hides a credential, so git cannot apply it.')
  return {
    applied: changes.map(({ path, from }) => `${from === undefined ? 'create' : 'update'} ${path}`),
    files: Object.fromEntries(changes.map(({ path, after = null }) => [path, after])),
    patch,
    notices: [...(changes.length > 0 ? notices : ['Already installed.']), ...ignoreNotice(git, [...wanted.keys()])],
  }
}

function ignoreNotice(git: Git, paths: readonly string[]): string[] {
  const ignored = records(git.runPartial(['check-ignore', '-z', '--stdin'], paths.join('\0')).output.toString())
  if (ignored.length === 0) return []
  return [`Git ignores ${listOf(ignored)}, so only this checkout gets the hook; to share it, use git add --force.`]
}

/** Teams often link one tool's folder to another's. */
const realPlaceOf = (tree: Tree, path: string): string =>
  tree.endOfLinks(tree.resolve('', absolutePath(tree.root, path)))

function changeTo(tree: Tree, path: string, content: string | Rewrite): FileChange | undefined {
  try {
    if (isOutside(path)) throw new UsageError('a link leads there, out of the repository')
    const before = bytesOf(tree, path)
    if (tree.has(path) && !(before && isUtf8(before))) throw new UsageError('it cannot be read as UTF-8 text')
    const old = before && Buffer.from(before).toString()
    const text = typeof content === 'string' ? replacing(old, content) : content(old)
    if (text === old) return undefined
    const change = { path, from: before && path, before, after: Buffer.from(text) }
    const blocker = writeBlocker(tree, change)
    if (blocker) throw new UsageError(blocker)
    return change
  } catch (error) {
    throw error instanceof UsageError
      ? new UsageError(`cannot change ${path}: ${error.message}; nothing was written`)
      : error
  }
}

function replacing(old: string | undefined, text: string): string {
  if (old !== undefined && !old.includes(OUR_MARK)) throw new UsageError('it is not one of ours, so rename it first')
  return old?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text
}
