export type { ToolId } from './all-tools.js';
export declare const TOOL_IDS: ("aider" | "amp" | "antigravity" | "claude" | "cline" | "codebuddy" | "codex" | "continue" | "copilot" | "cursor" | "factory" | "gemini" | "goose" | "junie" | "kilo" | "kiro" | "opencode" | "opencode-v1" | "pi" | "qoder" | "qwen" | "roo" | "trae" | "warp" | "windsurf" | "zed")[];
