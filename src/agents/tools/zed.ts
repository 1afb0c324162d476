// https://zed.dev/docs/ai/instructions, and load_worktree_rules_file in Zed's source
import { child } from '../../tree/paths.ts'
import { PERSONAL, folderScope, type Session } from '../session.ts'
import { sendFirstOf } from '../shadow.ts'
import type { Tool } from '../tool.ts'
import { disablesModel, SKILLS_ONE_DEEP } from '../add-ons/search.ts'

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

function load(session: Session): void {
  const { tree, cwd } = session
  const config = session.personal('.config', 'XDG_CONFIG_HOME')
  if (config !== undefined) sendFirstOf(session, child(config, 'zed'), ['AGENTS.md'], PERSONAL)
  const sent = sendFirstOf(session, cwd, NAMES, {
    reason: 'the first of the names that it tries',
    scope: folderScope(cwd),
  })
  const path = child(cwd, 'AGENTS.md')
  const hidden = tree.source(path)
  if (!sent || !hidden || hidden.blank) return
  // An agent can follow a pointer, and a copy loses nothing.
  if (sent.source.text.includes('AGENTS.md') || sent.source.text.includes(hidden.text.trim())) return
  session.report({
    kind: 'shadow',
    at: tree.topOf(sent.path),
    fault: 'first name',
    describe: (tools) => `${sent.path} hides ${path} from ${tools}, which reads only the first name that it finds`,
    help:
      sent.path === child(cwd, '.rules')
        ? `move its text into ${path} and delete it`
        : `add ${child(cwd, '.rules')} as a symlink to AGENTS.md, or tell the agent in ${sent.path} to read AGENTS.md`,
    severity: 'warning',
    target: path,
    related: [{ at: hidden.top, label: 'not loaded' }],
  })
}

export const zed: Tool<'zed'> = {
  id: 'zed',
  name: 'Zed',
  owns: /^(?:\.rules|\.zed\/settings\.json)$/,
  places: ['.zed'],
  ownFiles: ['.rules'],
  loadsOnRead: false,
  load,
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
