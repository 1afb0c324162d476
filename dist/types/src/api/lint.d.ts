import { type Outcome } from '../engine/check.js';
import type { LintResult } from '../engine/result.js';
import { type BaseOptions } from './bases.js';
import { type CommonOptions, type Workspace } from './workspace.js';
export interface LintOptions extends CommonOptions, BaseOptions {
    /** The repository around these is read, and the findings that touch them are returned. By default, all. */
    paths?: readonly string[];
    /** Lint the index: exactly what will be committed. */
    staged?: boolean;
}
/** A repository that stays open: each run parses only the texts that are new to it. */
export interface LintSession {
    /** Lints `text` in place of the saved file from now on; `undefined` goes back to the saved one. */
    overlay(path: string, text: string | undefined): void;
    /** Call it when anything on disk has changed. The next run lists and reads the files again. */
    refresh(): void;
    /** Rejects with a `UsageError` for bad options or config. The session stays usable. */
    lint(): Promise<LintResult>;
}
/** One run, with all that it worked out. */
export interface Inspection {
    workspace: Workspace;
    outcome: Outcome;
    result: LintResult;
}
export type Inspector = Omit<LintSession, 'lint'> & {
    inspect: () => Promise<Inspection>;
};
export declare function openSession(options?: LintOptions): LintSession;
/** Each occurrence is a finding of its own, since each is fixed at its own place. */
export declare function openEditorSession(root: string): Inspector;
/** Lints the instructions of a repository. Rejects with a `UsageError` for bad options or config. */
export declare const lint: (options?: LintOptions) => Promise<LintResult>;
