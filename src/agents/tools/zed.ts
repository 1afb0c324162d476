// https://zed.dev/docs/ai/instructions, and load_worktree_rules_file in Zed's source
import { child, folderOf, nameOf } from '../../tree/paths.ts'
import { disablesModel, SKILLS_ONE_DEEP } from '../add-ons/search.ts'
import { loadLayout } from '../layout/loader.ts'
import { eachOf, firstOf } from '../layout/steps.ts'
import { warnOfHidden } from '../shadow.ts'
import type { Tool } from '../tool.ts'

const NAMES = [
  '.rules',
  '.cursorrules',
  '.windsurfrules',
  '.clinerules',
  '.github/copilot-instructions.md',
  'AGENT.md',
  'AGENTS.md',
  'CLAUDE.md',
  'GEMINI.md',
]

const help = (chosen: string, hidden: string): string =>
  nameOf(chosen) === '.rules'
    ? `move its text into ${hidden} and delete it`
    : `add ${child(folderOf(hidden), '.rules')} as a symlink to AGENTS.md, or tell the agent in ${chosen} to read AGENTS.md`

export const zed: Tool<'zed'> = {
  id: 'zed',
  name: 'Zed',
  owns: /^(?:\.rules|\.zed\/settings\.json)$/,
  places: ['.zed'],
  ownFiles: ['.rules'],
  loadsOnRead: false,
  readsAgentsMd: 'root',
  load: loadLayout({
    home: { folder: '.config', variable: 'XDG_CONFIG_HOME', steps: [eachOf('zed/AGENTS.md')] },
    start: [firstOf(NAMES, warnOfHidden(help, /AGENTS\.md$/))],
  }),
  onConflict: "lets the project's file override the user's",
  addOns: [
    {
      kind: 'skill',
      folders: ['.agents/skills', '~/.agents/skills'],
      from: 'start folder',
      files: SKILLS_ONE_DEEP,
      isManual: disablesModel,
    },
  ],
  mentionedAs: /\bZed\b|\.zed\//,
}
