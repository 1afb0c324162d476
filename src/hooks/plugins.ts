// For the tools whose hooks are code. Each file only passes events on to `hook run`, so it needs no update when we change.
import type { HookEvent } from './event.ts'

type Run = (event: HookEvent) => string

/** Tells a file that we may replace from one of the user's. */
export const OUR_MARK = 'Written by `agentsmd-check hook install`, which replaces any edits.'

const HEAD = `// ${OUR_MARK}
import { exec } from 'node:child_process'

const mayWrite = (tool) => /edit|write|patch|bash|shell|command|execute/.test(tool)

// Never rejects: a fault of the linter must not stop the agent.
const ask = (command, cwd, session_id) =>
  new Promise((resolve) => {
    const shell = process.platform === 'win32' ? 'powershell.exe' : undefined
    const child = exec(command, { cwd, shell, timeout: 60_000 }, (_error, stdout) => resolve(stdout))
    child.stdin.on('error', () => {}).end(JSON.stringify({ cwd, session_id }))
  })
    .then(JSON.parse)
    .catch(() => ({}))
`

const constants = (run: Run, ...events: HookEvent[]): string =>
  events.map((event) => `const ${event.toUpperCase()} = ${JSON.stringify(run(event))}`).join('\n')

/** Version 2 calls `setup`, and version 1 `server`. */
export const opencodePlugin = (run: Run): string => `${HEAD}
${constants(run, 'start', 'step')}

const findings = async (cwd, { tool, sessionID }) => mayWrite(tool) && (await ask(STEP, cwd, sessionID)).additionalContext

export default {
  id: 'agentsmd-check',
  async setup({ location, session, tool }) {
    await session.hook('prompt', async ({ sessionID }) => void (await ask(START, location.directory, sessionID)))
    await tool.hook('execute.after', async (call) => {
      const text = call.status === 'completed' && (await findings(location.directory, call))
      if (!text) return
      const { content = [] } = call.result
      const parts = typeof content === 'string' ? [{ type: 'text', text: content }] : content
      call.result = { ...call.result, content: [...parts, { type: 'text', text }] }
    })
  },
  server: async ({ directory }) => ({
    'chat.message': async ({ sessionID }) => void (await ask(START, directory, sessionID)),
    async 'tool.execute.after'(call, result) {
      const text = await findings(directory, call)
      if (text) result.output += '\\n\\n' + text
    },
  }),
}
`

export const piExtension = (run: Run): string => `${HEAD}
${constants(run, 'start', 'step')}

export default function (pi) {
  const tell = (command, { cwd, sessionManager }) => ask(command, cwd, sessionManager.getSessionId())
  pi.on('before_agent_start', async (_event, context) => void (await tell(START, context)))
  pi.on('tool_result', async ({ toolName, content }, context) => {
    const text = mayWrite(toolName) && (await tell(STEP, context)).additionalContext
    return text ? { content: [...content, { type: 'text', text }] } : undefined
  })
}
`

export const clineScript = (command: string): string => `${HEAD}
const event = JSON.parse(Buffer.concat(await process.stdin.toArray()))
const { toolName } = event.preToolUse ?? event.postToolUse
const answer = mayWrite(toolName) ? await ask(${JSON.stringify(command)}, event.workspaceRoots[0], event.taskId) : {}
console.log(JSON.stringify(answer))
`
