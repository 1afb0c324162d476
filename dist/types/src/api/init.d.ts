import { type Changes } from './changes.js';
import { type CommonOptions } from './workspace.js';
export interface InitOptions extends CommonOptions {
    /** Also move the rule files that always load or cover exactly one folder. */
    ruleFiles?: boolean;
    /** Write nothing. A repository in memory is never written. */
    dryRun?: boolean;
}
/** Moves a repository to AGENTS.md as its one source, finishes such a move, or writes a first AGENTS.md. */
export declare function init({ ruleFiles, ...options }?: InitOptions): Promise<Changes>;
