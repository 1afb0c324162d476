// Finds the files whose text can move to an AGENTS.md.
import { linkedAsText } from '../../agents/bridges.ts'
import { hasRules, NAMES_AGENTS_FILE, pointsAt } from '../../agents/content.ts'
import type { Scope } from '../../agents/context.ts'
import { inToolFolder } from '../../agents/inventory.ts'
import { coveredFolder } from '../../agents/rule-coverage.ts'
import { fieldsOf } from '../../agents/rule-file.ts'
import { whyTextStays } from '../../agents/standalone.ts'
import { isGenerated } from '../../repository/copies.ts'
import type { InstructionFile, Repository } from '../../repository/repository.ts'
import { isShipped } from '../../repository/shipped.ts'
import type { Source } from '../../text/source.ts'
import { child, folderOf, nameOf } from '../../tree/paths.ts'
import { groupBy, unique } from '../../util/collections.ts'
import { listOf } from '../../util/wording.ts'
import { separateSharedText, type OwnFile } from '../shared-text.ts'

export interface MoveSource extends OwnFile {
  /** The folder of the AGENTS.md that gets its text. */
  folder: string
  /** It is a rule file, which leaves no bridge. */
  isRule?: true
}

export interface Sources {
  sources: MoveSource[]
  /** Why each other file stays as it is. */
  skipped: string[]
}

/** A hidden folder belongs to some tool, which may expect its files as they are. */
const HIDDEN_FOLDER = /(?:^|\/)\.(?!github\b)/

const sharesText = ({ tree, environment }: Repository, source: MoveSource): boolean =>
  hasRules(environment, source.file.source) &&
  separateSharedText(tree, source, source.folder, new Map()).shared.some(({ units }) => units.length > 0)

/** Text that was left beside a bridge is there by choice. */
const bridgedBy = ({ file, tool }: MoveSource): string =>
  whyTextStays(file.path) ??
  `${file.path} refers to AGENTS.md already, so the rest of it counts as meant for ${tool.name} alone; remove that line to have it moved`

/** Why the AGENTS.md of `folder` can take no text. */
function targetBlocker(repository: Repository, folder: string): string | undefined {
  const { tree } = repository
  const path = child(folder, 'AGENTS.md')
  const misnamed = tree.list(folder).find((name) => /^agents\.md$/i.test(name) && name !== 'AGENTS.md')
  if (misnamed && !tree.list(folder).includes('AGENTS.md')) return `${child(folder, misnamed)} must be renamed first`
  const file = repository.fileAt(path)
  const target = file && linkTarget(repository, path, file)
  if (target !== undefined) return `${path} is a link to ${target}`
  return file && isGenerated(repository, file) ? `${path} is generated, so change its source` : undefined
}

const linkTarget = ({ tree }: Repository, path: string, file: InstructionFile): string | undefined =>
  file.path === path ? linkedAsText(tree, file.source) : file.path

function moveBlocker(repository: Repository, { file, folder }: MoveSource): string | undefined {
  const stays = whyTextStays(file.path)
  if (stays) return `${stays}; copy what other tools need to AGENTS.md`
  if (isGenerated(repository, file)) return `${file.path} is generated, so change its source`
  if (repository.tree.isIgnored(file.path)) return `git ignores ${file.path}, so its text may be personal`
  if (folder !== '' && isShipped(repository.tree, file.path)) return `${file.path} belongs to an example or a template`
  return targetBlocker(repository, folder)
}

/** Whether `file` refers to an AGENTS.md that does more than point back at it. */
const isBridged = ({ environment }: Repository, file: InstructionFile, agents: Source | undefined): boolean =>
  agents?.blank === false &&
  !pointsAt(environment, agents, nameOf(file.path)) &&
  NAMES_AGENTS_FILE.test(file.source.text)

/** The tools' always-on files, such as CLAUDE.md, folder by folder. */
export function findOwnFiles(repository: Repository): Sources {
  const { tree, environment, inventory } = repository
  const found: Sources = { sources: [], skipped: [] }
  for (const folder of inventory.startFolders.filter((each) => !HIDDEN_FOLDER.test(each))) {
    const agentsFile = child(folder, 'AGENTS.md')
    const agents = tree.source(agentsFile)
    const named = inventory.tools.flatMap((tool) =>
      (tool.ownFiles ?? []).map((name) => ({ tool, path: child(folder, name) })),
    )
    for (const { tool, path } of named) {
      const file = repository.fileAt(path)
      if (!file || file.source === agents || (agents && linkedAsText(tree, agents) === path)) continue
      const target = linkTarget(repository, path, file)
      if (target !== undefined) {
        if (target !== agentsFile && !named.some((other) => other.path === target))
          found.skipped.push(`${path} is a link to ${target}`)
        continue
      }
      const source = { file, tool, folder }
      const isPointer = [agentsFile, ...named.map((other) => other.path)].some(
        (other) =>
          nameOf(other) !== nameOf(path) && tree.has(other) && pointsAt(environment, file.source, nameOf(other)),
      )
      if (isPointer || !hasRules(environment, file.source)) continue
      if (!sharesText(repository, source)) {
        if (!agents && folder !== '') found.skipped.push(`all of ${path} addresses ${tool.name} or holds an import`)
        continue
      }
      const blocker = isBridged(repository, file, agents) ? bridgedBy(source) : moveBlocker(repository, source)
      if (blocker) found.skipped.push(blocker)
      else found.sources.push(source)
    }
  }
  return found
}

/** Globs say where a rule is meant to apply, even if the tool, or its command-line version, passes over them. */
function hasUnheededGlobs({ source }: InstructionFile, scopes: readonly Scope[]): boolean {
  const fields = fieldsOf(source)
  if (scopes.some(({ globs }) => globs) || fields.get('alwaysApply')?.raw === 'true') return false
  const globs = ['paths', 'globs', 'applyTo'].flatMap((key) => fields.get(key)?.items ?? [])
  return globs.some((glob) => !/^\*\*(?:\/\*)?$/.test(glob))
}

/** The rule files that, for every tool that reads them, always load or cover exactly one folder. */
export function findRuleFiles(repository: Repository): Sources {
  const { tree, contexts, inventory } = repository
  const found: Sources = { sources: [], skipped: [] }
  const mainNames = ['AGENTS.md', ...inventory.tools.flatMap(({ ownFiles = [] }) => ownFiles.map(nameOf))]
  const loads = contexts.flatMap(({ tool, files }) =>
    files.flatMap(({ path, via, scope }) =>
      inToolFolder(folderOf(path)) && !mainNames.includes(nameOf(path)) ? [{ tool, path, via, scope }] : [],
    ),
  )
  const narrower: string[] = []
  for (const [path, all] of groupBy(loads, (load) => load.path)) {
    const file = repository.fileAt(path)
    if (file?.path !== path || all.some(({ via }) => via !== 'name')) continue
    const scopes = [...groupBy(all, ({ tool }) => tool).values()].map(([{ scope }]) => scope)
    const [folder, ...others] = unique(scopes.map((scope) => coveredFolder(tree, scope)))
    if (folder === undefined || others.length > 0 || HIDDEN_FOLDER.test(folder) || hasUnheededGlobs(file, scopes)) {
      narrower.push(path)
      continue
    }
    const { tool } = all.find((load) => load.tool.owns?.test(path)) ?? all[0]
    const source: MoveSource = { file, tool, folder, isRule: true }
    if (!sharesText(repository, source)) continue
    const referrer = [...repository.files, ...repository.onDemandFiles].find(
      (other) => other !== file && other.source.text.includes(child(nameOf(folderOf(path)), nameOf(path))),
    )
    const needsSetting = all.find((load) => load.tool.optIn?.perUser)?.tool
    const blocker =
      (needsSetting && `${needsSetting.name} would get the text of ${path} only ${needsSetting.optIn?.setting}`) ??
      (referrer && `${referrer.path} refers to ${path}`) ??
      (NAMES_AGENTS_FILE.test(file.source.text) ? bridgedBy(source) : moveBlocker(repository, source))
    if (blocker) found.skipped.push(blocker)
    else found.sources.push(source)
  }
  if (narrower.length > 0)
    found.skipped.push(`no AGENTS.md would apply to the same files as ${listOf(narrower.sort(), 3)}`)
  found.sources.sort((a, b) => (a.file.path < b.file.path ? -1 : 1))
  return found
}
