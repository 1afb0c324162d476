// How each tool takes a hook's answer.
import { dig } from '../util/collections.ts'

interface AnswerFormat {
  /** Adds `text` to the result of a tool call. */
  context(text: string): object
  /** Sends the agent back with `reason`, for a tool that wants more than `decision` and `reason`. */
  block?(reason: string, input: unknown): object
}

const nested = (hookEventName: string): AnswerFormat => ({
  context: (additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
})
const flat: AnswerFormat = { context: (additionalContext) => ({ additionalContext }) }

/** VS Code's agent runs the hooks of Copilot CLI and of Claude Code, but reads only `hookSpecificOutput`. */
const blockInVsCode = (reason: string): object => ({
  hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason },
})

const FORMATS = {
  claude: {
    ...nested('PostToolUse'),
    // Claude Code checks an answer against its schema. Of the two, only VS Code sends a time.
    block: (reason, input) => (dig(input, 'timestamp') === undefined ? {} : blockInVsCode(reason)),
  },
  codex: nested('PostToolUse'),
  gemini: nested('AfterTool'),
  qwen: nested('PostToolUse'),
  copilot: {
    context: (text) => ({ ...flat.context(text), ...nested('PostToolUse').context(text) }),
    block: blockInVsCode,
  },
  opencode: flat,
  pi: flat,
  cline: { context: (contextModification) => ({ contextModification }) },
} satisfies Record<string, AnswerFormat>

export type HookedTool = keyof typeof FORMATS

export const HOOKED_TOOLS = Object.keys(FORMATS) as HookedTool[]

export const contextAnswer = (tool: HookedTool, text: string): object => FORMATS[tool].context(text)

export function blockAnswer(tool: HookedTool, reason: string, input: unknown): object {
  const format: AnswerFormat = FORMATS[tool]
  return { decision: 'block', reason, ...format.block?.(reason, input) }
}
