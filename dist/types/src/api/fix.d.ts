import type { LintResult } from '../engine/result.js';
import { type Changes } from './changes.js';
import type { LintOptions } from './lint.js';
export interface FixOptions extends Omit<LintOptions, 'staged' | 'preCommit'> {
    /** Also make the fixes that deserve a look. */
    unsafe?: boolean;
    /** Write nothing. A repository in memory is never written. */
    dryRun?: boolean;
}
export interface FixResult extends Changes {
    /** The findings that are left after the fixes. */
    remaining: LintResult;
}
/** Makes the fixes by which no tool loses a rule and no error appears. */
export declare function fix(options?: FixOptions): Promise<FixResult>;
