import type { ToolId } from '../agents/tool-id.js';
import type { Tool } from '../agents/tool.js';
import type { View } from './check.js';
export interface ExplainedFile {
    /** From the repository root, or absolute outside it. */
    path: string;
    /** Absolute, with links resolved. */
    realPath: string;
    when: 'start' | 'read';
    bytes: number;
    /** How many leading bytes survive, or null if all do. */
    cutAt: number | null;
    /** The line on which it is cut. */
    cutLine: number | null;
    reason: string;
}
/** What one tool has when it is started in one folder. */
export interface ExplainedContext {
    tool: ToolId;
    name: string;
    /** The version that the model was recorded from, or null where it rests on documentation. */
    recorded: string | null;
    /** From the repository root; "." for the root. */
    cwd: string;
    /** The tool's own limit in bytes, or else that of our config. */
    budget: number | null;
    /** The bytes that the start asks for and that count toward the budget. */
    bytes: number;
    /** In load order. A file that is sent twice is listed twice. */
    files: ExplainedFile[];
    skipped: {
        path: string;
        reason: string;
    }[];
    /** With `print`: the text that the tool receives, a piece for each file that is not inlined in another. */
    received?: {
        path: string;
        text: string;
    }[];
}
export interface ExplainResult {
    version: 1;
    contexts: ExplainedContext[];
}
export declare function explainContext({ world, inventory }: View, tool: Tool, cwd: string, { reads, print }: {
    reads?: readonly string[];
    print?: boolean;
}): ExplainedContext;
