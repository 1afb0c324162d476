import { unique } from '../util/collections.ts'
import { folderOf, foldersDownTo, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { findAddOns, type AddOn } from './add-ons/find.ts'
import { isOwned, MAIN_NAMES, TOOLS } from './all-tools.ts'
import { TOOL_IDS, type ToolId } from './tool-id.ts'
import type { Tool, LoaderEnvironment } from './tool.ts'

/** What the file names alone show. */
export interface Inventory {
  /** The tools in use. */
  tools: readonly Tool[]
  /** Those of `tools` that are in use only because there is an AGENTS.md. */
  assumed: readonly Tool[]
  /** The tools that the user asked about: those listed, or else all. */
  considered: readonly Tool[]
  /** The root and every folder with an instruction file, sorted. */
  startFolders: readonly string[]
  /** Each AGENTS.md of a start folder. */
  agentsFiles: readonly string[]
  /** The skills, subagents and commands in tools' folders. */
  addOns: readonly AddOn[]
  /** All else whose path suggests a coding agent, outside skills and skipped folders. */
  candidates: readonly string[]
  /** Instruction files that are not linted because of where they lie. */
  skipped: readonly string[]
}

/** Folders that several tools share, and those of tools that we do not model. */
const OTHER_PLACES = `.agents .aiassistant .amazonq .augment .iflow .kimi .kimi-code .lingma .openhands .ruler
  .rulesync`.split(/\s+/)
const PLACES = [...OTHER_PLACES, ...TOOLS.flatMap(({ places = [] }) => places)]
const TOOL_FOLDER = new RegExp(`(?:^|/)(?:${PLACES.join('|').replaceAll('.', '\\.')})(?:/|$)`, 'i')
const CANDIDATE_PATH = new RegExp(
  `(?:^|/)(?:\\.|(?:${TOOL_IDS.join('|')})(?![a-z])[^/]*\\.(?:mdc?|markdown|txt|jsonc?)$)|agent|skill\\.md$`,
  'i',
)
const DOCUMENTATION =
  /(?:^|\/)(?:docs?|documentation|content|pages|site|website|wiki|guides?|manual|reference|blog|posts|book|prompts|commands)\//i
const MAIN_STEMS = MAIN_NAMES.join('|').replaceAll('.md', '')
const USUAL_MARKDOWN = new RegExp(
  `^(?:readme|changelog|contributing|license|security|code_of_conduct|agent|${MAIN_STEMS})\\b`,
  'i',
)

/** The folder that a file is scoped to: its own, or the parent of the tool folder that contains it. */
export function ownerOf(path: string): string {
  const toolFolder = TOOL_FOLDER.exec(path)
  return toolFolder ? path.slice(0, toolFolder.index) : folderOf(path)
}

/** The folders such as `web/.claude` that hold these paths. */
const toolFolders = (paths: readonly string[]): string[] =>
  unique(
    paths.flatMap((path) => {
      const match = TOOL_FOLDER.exec(path)
      return match ? [path.slice(0, match.index) + (/^\/?[^/]+/.exec(match[0])?.[0] ?? '')] : []
    }),
  )

export const inToolFolder = (path: string): boolean => TOOL_FOLDER.test(path)

/** Whether a file such as docs/agents.md is a page about agents, and not instructions with a misspelt name. */
export function isDocumentation(tree: Tree, path: string): boolean {
  if (!path.includes('/') || MAIN_NAMES.includes(nameOf(path))) return false
  const isPage = (name: string): boolean => /\.mdx?$/.test(name) && !USUAL_MARKDOWN.test(name)
  return DOCUMENTATION.test(path) || inToolFolder(path) || tree.list(folderOf(path)).some(isPage)
}

export function takeInventory(
  environment: LoaderEnvironment,
  listed: readonly ToolId[] | undefined,
  isSkipped: (path: string) => boolean,
): Inventory {
  const { tree } = environment
  const interesting = tree.filesMatching(CANDIDATE_PATH)
  const allSkills = interesting.filter((path) => nameOf(path) === 'SKILL.md')
  const skillFolders = new Set(allSkills.map(folderOf))
  skillFolders.delete('')
  const inSkill = (path: string): boolean =>
    skillFolders.size > 0 && foldersDownTo(folderOf(path)).some((folder) => skillFolders.has(folder))
  const candidates = interesting.filter((path) => !isSkipped(path) && !inSkill(path))
  const isAgentsFile = (path: string): boolean => /(?:^|\/)agents\.md$/i.test(path) && !isDocumentation(tree, path)
  const anyAgentsFile = candidates.filter(isAgentsFile)
  const owned = candidates.filter(isOwned)
  const isEvident = (tool: Tool): boolean =>
    listed?.includes(tool.id) ??
    (owned.some((path) => tool.owns?.test(path)) || tool.isConfigured?.(environment) === true)
  const evident = TOOLS.filter(isEvident)
  const assumed =
    listed || anyAgentsFile.length === 0 ? [] : TOOLS.filter((tool) => tool.assumed && !evident.includes(tool))
  const tools = TOOLS.filter((tool) => evident.includes(tool) || assumed.includes(tool))

  const extraNames = new Set(tools.flatMap((tool) => tool.extraNames?.(environment) ?? []))
  const named = tree.filesNamed(extraNames)
  const markers = [...anyAgentsFile, ...owned, ...named.filter((path) => !isSkipped(path) && !inSkill(path))]
  return {
    tools,
    assumed,
    considered: listed ? tools : TOOLS,
    startFolders: unique(['', ...markers.map(ownerOf)]).sort(),
    agentsFiles: anyAgentsFile.filter((path) => nameOf(path) === 'AGENTS.md' && !inToolFolder(path)),
    addOns: findAddOns(
      tree,
      toolFolders(interesting).filter((folder) => !isSkipped(folder)),
    ).filter(({ path }) => !isSkipped(path)),
    candidates,
    skipped: interesting.filter((path) => isSkipped(path) && (isAgentsFile(path) || isOwned(path))),
  }
}
