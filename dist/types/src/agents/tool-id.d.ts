export declare const TOOL_IDS: readonly ['codex', 'claude', 'opencode', 'opencode-v1', 'gemini', 'copilot', 'cursor', 'cline', 'continue', 'windsurf'];
export type ToolId = (typeof TOOL_IDS)[number];
