import type { Tool } from './tool.js';
declare const LIST: readonly [Tool<"codex">, Tool<"claude">, Tool<"opencode">, Tool<"opencode-v1">, Tool<"gemini">, Tool<"copilot">, Tool<"cursor">, Tool<"cline">, Tool<"continue">, Tool<"windsurf">, Tool<"qwen">, Tool<"pi">, Tool<"zed">, Tool<"antigravity">, Tool<"kiro">, Tool<"codebuddy">, Tool<"trae">, Tool<"qoder">, Tool<"amp">, Tool<"goose">, Tool<"junie">, Tool<"warp">, Tool<"factory">, Tool<"aider">, Tool<"kilo">, Tool<"roo">];
export type ToolId = (typeof LIST)[number]['id'];
export declare const TOOLS: readonly Tool[];
/** AGENTS.md, and the names that tools read in its place. */
export declare const MAIN_NAMES: string[];
/** Whether `path` is an instruction file, a config or a rule of some tool. */
export declare const isOwned: (path: string) => boolean;
/** Whether some tool reads `path` in place of the AGENTS.md beside it. */
export declare const isOverride: (path: string) => boolean;
export {};
