export const TOOL_IDS = [
  'codex',
  'claude',
  'opencode',
  'opencode-v1',
  'gemini',
  'copilot',
  'cursor',
  'cline',
  'continue',
  'windsurf',
] as const

export type ToolId = (typeof TOOL_IDS)[number]
