import { type Outcome } from '../engine/check.js';
import { type Occurrence } from '../engine/occurrence.js';
import { type LintResult } from '../engine/result.js';
import { UsageError } from '../text/usage-error.js';
import type { Tree } from '../tree/tree.js';
import { type CommonOptions, type Workspace } from './workspace.js';
export interface LintOptions extends CommonOptions {
    /** The repository around these is read, and the findings that touch them are returned. By default, all. */
    paths?: readonly string[];
    /** Lint the index: exactly what will be committed. */
    staged?: boolean;
    /** Return only the findings that are new since the merge base of this revision and HEAD. */
    base?: string;
    /** Like `base`, but this revision itself is compared, so a shallow clone needs no history in between. */
    since?: string;
    /** For hooks: lint the index, and return what the commit introduces; with nothing staged, everything. */
    preCommit?: boolean;
}
/** Lints the instructions of a repository. Rejects with a `UsageError` for bad options or config. */
export declare function lint(options?: LintOptions): Promise<LintResult>;
/** The commit that `base` or `since` names. */
export declare function commitOf(workspace: Workspace, { base, since }: Pick<LintOptions, 'base' | 'since'>): string | undefined;
export declare function basesOf(workspace: Workspace, options: LintOptions): string[];
/** The occurrences that have a place in the paths that were asked about. */
export declare function touching({ tree, paths }: Workspace, occurrences: readonly Occurrence[]): readonly Occurrence[];
/** A commit does not hold the files of its submodules, so it cannot tell what is new in them. */
export declare const isInSubmodule: (commit: Tree, path: string) => boolean;
/** A partial clone can have a commit without the content of its files. */
export declare class IncompleteBase extends UsageError {
}
/** Call it after both trees were read. A file that failed would otherwise count as having been empty. */
export declare function demandComplete(base: Tree, now: Tree): void;
/** The occurrences that none of `bases` has. */
export declare function newSince(workspace: Workspace, outcome: Outcome, bases: readonly string[]): readonly Occurrence[];
/** The result for the paths that were asked about, less what any of `bases` already had. */
export declare function judge(workspace: Workspace, outcome: Outcome, bases: readonly string[]): LintResult;
