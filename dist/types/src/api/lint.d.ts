import type { LintResult } from '../engine/result.js';
import { type BaseOptions } from './bases.js';
import { type CommonOptions } from './workspace.js';
export interface LintOptions extends CommonOptions, BaseOptions {
    /** The repository around these is read, and the findings that touch them are returned. By default, all. */
    paths?: readonly string[];
    /** Lint the index: exactly what will be committed. */
    staged?: boolean;
}
/** Lints the instructions of a repository. Rejects with a `UsageError` for bad options or config. */
export declare function lint(options?: LintOptions): Promise<LintResult>;
