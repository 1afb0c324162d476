import { type SkillRegistration } from '../agents/add-ons/registrations.js';
import type { ToolId } from '../agents/tool-id.js';
import type { Tool } from '../agents/tool.js';
import type { View } from '../engine/check.js';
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
/** A skill, subagent or command that a tool finds. */
export interface ExplainedAddOn extends Pick<SkillRegistration, 'kind' | 'name' | 'path' | 'state'> {
    /** What its name and description take at the start. */
    bytes: number;
    /** The same, estimated. */
    tokens: number;
    /** Why it is not simply listed, or empty. */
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
    /** An estimate for the files and the listed add-ons that are sent at the start. */
    tokens: number;
    addOns: ExplainedAddOn[];
    /** In load order. A file that is sent twice is listed twice. */
    files: ExplainedFile[];
    /** One that `waits` can still arrive, on a read or a request. */
    skipped: {
        path: string;
        reason: string;
        waits?: true;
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
/** What is passed over may be named by a config's entry, so the caller masks it before it is shown. */
export declare function explainContext({ environment, inventory }: View, tool: Tool, cwd: string, { reads, print }: {
    reads?: readonly string[];
    print?: boolean;
}): ExplainedContext;
