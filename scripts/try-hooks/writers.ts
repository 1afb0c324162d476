// What the recorder's drivers, which only read, lack: how each tool is allowed to change files, and how it does.
import path from 'node:path'
import { writeJson } from '../record/drivers/driver.ts'
import type { ToolCall } from '../record/protocols/protocol.ts'

export interface Writer {
  /** Its name for `hook install`, where that differs. */
  hooks?: string
  /** The session's arguments, from the recorder's. It may write what a user's approval would. */
  allow(args: string[], places: { root: string; home: string }): string[]
  /** The call that replaces one line of a file. */
  edit(file: string, before: string, after: string): ToolCall
  shell(command: string): ToolCall
  /** For a tool that reports to the agent when background work ends. */
  background?: (command: string) => ToolCall
  /** Starts a subagent. */
  delegate?: (task: string) => ToolCall
}

const call = (name: string, input: ToolCall['input']): ToolCall => ({ name, input })

const opencode = (pathKey: string, shell: string): Writer => ({
  hooks: 'opencode',
  allow: (args) => args,
  edit: (file, oldString, newString) => call('edit', { [pathKey]: file, oldString, newString }),
  shell: (command) => call(shell, { command, description: 'rename' }),
})

export const WRITERS: Readonly<Record<string, Writer>> = {
  claude: {
    allow: (args) => args.map((arg) => (arg === 'Read' ? 'Read,Edit,Bash,Agent' : arg)),
    edit: (file_path, old_string, new_string) => call('Edit', { file_path, old_string, new_string }),
    shell: (command) => call('Bash', { command }),
    background: (command) => call('Bash', { command, run_in_background: true }),
    delegate: (prompt) => call('Agent', { description: 'a task', prompt, run_in_background: true }),
  },
  codex: {
    allow: (args, { root }) => [
      ...args,
      '--sandbox=danger-full-access',
      '--dangerously-bypass-hook-trust',
      `--config=projects={"${root}"={trust_level="trusted"}}`,
    ],
    edit(file, before, after) {
      const patch = `*** Begin Patch\n*** Update File: ${file}\n@@\n-${before}\n+${after}\n*** End Patch`
      return call('exec_command', { cmd: `apply_patch <<'EOF'\n${patch}\nEOF`, login: false })
    },
    shell: (cmd) => call('exec_command', { cmd, login: false }),
    delegate: (message) => ({ ...call('spawn_agent', { message }), namespace: 'multi_agent_v1' }),
  },
  gemini: {
    allow: (args) => [...args, '--yolo'],
    edit: (file_path, old_string, new_string) =>
      call('replace', { file_path, old_string, new_string, instruction: 'Edit.' }),
    shell: (command) => call('run_shell_command', { command }),
  },
  qwen: {
    allow: (args) => [...args, '--yolo'],
    edit: (file_path, old_string, new_string) => call('edit', { file_path, old_string, new_string }),
    shell: (command) => call('run_shell_command', { command, is_background: false }),
  },
  copilot: {
    allow(args, { root, home }) {
      writeJson(path.join(home, '.copilot/config.json'), { trustedFolders: [root] })
      return [...args, '--allow-all-tools']
    },
    edit: (file, old_str, new_str) => call('edit', { path: file, old_str, new_str }),
    shell: (command) => call('bash', { command, description: 'rename' }),
  },
  opencode: opencode('path', 'shell'),
  'opencode-v1': opencode('filePath', 'bash'),
  pi: {
    allow: (args) => args,
    edit: (file, oldText, newText) => call('edit', { path: file, edits: [{ oldText, newText }] }),
    shell: (command) => call('bash', { command }),
  },
  cline: {
    allow: (args) => args,
    edit: (file, old_text, new_text) => call('editor', { path: file, old_text, new_text }),
    shell: (command) => call('run_commands', { commands: [command] }),
  },
}
