import type { Inventory } from '../agents/inventory.js';
import type { Tool } from '../agents/tool.js';
import { type ExplainResult } from '../engine/explanation.js';
import { type CommonOptions, type Workspace } from './workspace.js';
export interface ExplainOptions extends CommonOptions {
    /** Where the tools are started. By default, `cwd`. */
    folder?: string;
    /** Files or folders that the agent then reads, in order. */
    reads?: readonly string[];
    /** Also return the text that each tool receives. */
    print?: boolean;
}
/** Opens the repository, and checks the start folder and the reads. */
export declare function openStart(options: ExplainOptions): Promise<{
    workspace: Workspace;
    cwd: string;
    reads: string[];
}>;
/** The user's own files put no tool in use, yet they are what `home` is asked about. */
export declare const toolsToExplain: ({ tools, considered }: Inventory, { home }: ExplainOptions) => readonly Tool[];
/** Tells what each tool in use loads, cuts and passes over, and why. */
export declare function explain(options?: ExplainOptions): Promise<ExplainResult>;
