import { type Changes } from './changes.js';
import { type CommonOptions } from './workspace.js';
export interface SplitOptions extends Omit<CommonOptions, 'rules'> {
    /** Where pages go: a path from each guide's folder, or with a leading slash from the root. By default `agent-docs`. */
    folder?: string;
    /** Write nothing. A repository in memory is never written. */
    dryRun?: boolean;
}
/** Files that share a budget, or one file with a limit of its own. */
export interface SplitChain {
    /** Who sets the limit and where, such as "Codex in api/". */
    name: string;
    files: string[];
    unit: 'byte' | 'line';
    before: number;
    after: number;
    max: number;
}
export interface SplitResult extends Changes {
    /** `line` is where the text began in the guide. */
    moves: {
        from: string;
        line: number;
        heading: string;
        to: string;
        bytes: number;
    }[];
    /** Those that needed room. */
    chains: SplitChain[];
    /** Whether every limit holds afterwards. If not, `notices` says why. */
    fits: boolean;
}
/** Moves text from the guides to linked pages, until no tool cuts any and every budget and cap has room. */
export declare function split({ folder, ...options }?: SplitOptions): Promise<SplitResult>;
