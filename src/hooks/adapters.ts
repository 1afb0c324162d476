// Where each tool keeps its hooks.
import type { HookedTool } from './answers.ts'
import { withHooks } from './hook-settings.ts'
import { clineScript, opencodePlugin, piExtension } from './plugins.ts'
import type { HookEvent } from './event.ts'

/** Gives the new text of a file from its old text, if it exists. */
export type Rewrite = (before: string | undefined) => string

interface Adapter {
  /** `run` gives the shell command for an event. A file given as text is all ours. */
  files(run: (event: HookEvent) => string): Record<string, string | Rewrite>
  /** Where it looks for a project's skills, if not in `.agents/skills`. */
  skills?: string
  /** What the user must do before the tool runs the hook. */
  caveat?: string
}

type Events = readonly [start: string, edit: string, stop: string]
const CLAUDE_EVENTS: Events = ['UserPromptSubmit', 'PostToolUse', 'Stop']

/** Claude Code's format, which others have taken over. `matcher` names the tools that write files. */
function likeClaude(path: string, matcher: string, [start, edit, stop] = CLAUDE_EVENTS): Adapter {
  const group = (command: string) => ({ hooks: [{ type: 'command', command }] })
  return {
    files: (run) => ({
      [path]: (before) =>
        withHooks(before, {
          [start]: group(run('start')),
          [edit]: { matcher, ...group(run('edit')) },
          [stop]: group(run('stop')),
        }),
    }),
  }
}

export const ADAPTERS: Readonly<Record<HookedTool, Adapter>> = {
  claude: { ...likeClaude('.claude/settings.json', 'Edit|MultiEdit|Write'), skills: '.claude/skills' },
  codex: {
    ...likeClaude('.codex/hooks.json', 'apply_patch'),
    caveat: 'Codex runs the hooks once you trust the project and have approved them under /hooks.',
  },
  gemini: {
    ...likeClaude('.gemini/settings.json', 'write_file|replace', ['BeforeAgent', 'AfterTool', 'AfterAgent']),
    caveat: 'Gemini CLI runs the hooks once you trust the folder.',
  },
  qwen: likeClaude('.qwen/settings.json', 'write_file|edit'),
  copilot: {
    files(run) {
      const hook = (event: HookEvent) => ({ type: 'command', command: run(event) })
      const postToolUse = { matcher: 'create|edit|apply_patch', ...hook('edit') }
      const hooks = { userPromptSubmitted: hook('start'), postToolUse, agentStop: hook('stop') }
      return { '.github/hooks/agentsmd-check.json': (before) => withHooks(before ?? '{\n  "version": 1\n}\n', hooks) }
    },
    caveat: 'Copilot CLI runs the hooks once you trust the folder.',
  },
  opencode: {
    files: (run) => ({ '.opencode/plugins/agentsmd-check.js': opencodePlugin(run) }),
  },
  pi: {
    files: (run) => ({ '.pi/extensions/agentsmd-check.ts': piExtension(run) }),
  },
  cline: {
    // It does not wait for its prompt hook, so each call of a tool is a turn of its own.
    files: (run) => ({
      '.cline/hooks/PreToolUse.mjs': clineScript(run('start')),
      '.cline/hooks/PostToolUse.mjs': clineScript(run('step')),
    }),
  },
}
