// https://github.com/earendil-works/pi/blob/main/packages/coding-agent/docs/configuration.md
import { child } from '../../tree/paths.ts'
import { PERSONAL, folderScope, type Details, type Session } from '../session.ts'
import { Loader, loadLayout } from '../layout/loader.ts'
import { firstOf } from '../layout/steps.ts'
import type { Tool } from '../tool.ts'
import {
  disablesModel,
  MARKDOWN_ONE_DEEP,
  SKILLS_AND_LOOSE_FILES,
  SKILLS_AT_ANY_DEPTH,
  NO_DESCRIPTION,
} from '../add-ons/search.ts'

const OVERRIDE = 'AGENTS.override.md'
const NAMES = [OVERRIDE, 'AGENTS.md', 'AGENTS.MD', 'CLAUDE.md', 'CLAUDE.MD']

const HOME = { folder: '.pi/agent', variable: 'PI_CODING_AGENT_DIR', steps: [firstOf(NAMES)] }
const loadAgentFiles = loadLayout({ home: HOME, chain: [firstOf(NAMES)], pastGitRoot: true })

function load(session: Session): void {
  const { tree, cwd } = session
  const home = session.personal(HOME.folder, HOME.variable)
  const places: [string, Details][] = [[child(cwd, '.pi'), { reason: 'the system prompt', scope: folderScope(cwd) }]]
  if (home !== undefined) places.push([home, PERSONAL])
  for (const name of ['SYSTEM.md', 'APPEND_SYSTEM.md']) {
    const [folder, details] = places.find(([place]) => tree.isFile(child(place, name))) ?? []
    if (folder !== undefined && details) new Loader(session).send(child(folder, name), details)
  }
  loadAgentFiles(session)
}

const SKILLS = { kind: 'skill', drops: NO_DESCRIPTION, isManual: disablesModel } as const

export const pi: Tool<'pi'> = {
  id: 'pi',
  name: 'pi',
  recorded: '1.10.0',
  owns: /(?:^|\/)\.pi\/(?:settings\.json$|(?:APPEND_)?SYSTEM\.md$|extensions\/)/,
  places: ['.pi'],
  override: OVERRIDE,
  extraNames: () => NAMES,
  loadsOnRead: false,
  readsAgentsMd: 'nested',
  load,
  onConflict: 'puts the nearer file last',
  addOns: [
    { ...SKILLS, folders: ['.pi/skills'], from: 'start folder', files: SKILLS_AND_LOOSE_FILES },
    { ...SKILLS, folders: ['.agents/skills', '~/.pi/agent/skills', '~/.agents/skills'], files: SKILLS_AT_ANY_DEPTH },
    {
      kind: 'command',
      folders: ['.pi/prompts', '~/.pi/agent/prompts'],
      from: 'start folder',
      files: MARKDOWN_ONE_DEEP,
      identity: 'path',
      drops: ['unparsed'],
      lists: 'nothing',
    },
  ],
  homeVariables: { '.pi/agent': 'PI_CODING_AGENT_DIR' },
  mentionedAs: /\b[Pp]i (?:coding )?agent\b|\.pi\//,
}
