import { type Changes } from './changes.js';
import { type CommonOptions } from './workspace.js';
/** Moves a repository to AGENTS.md as its one source, or writes a first one. It never overwrites text. */
export declare function init(options?: CommonOptions & {
    dryRun?: boolean;
}): Promise<Changes>;
