import { type Outcome } from '../engine/check.js';
import { type Known, type Occurrence } from '../engine/occurrence.js';
import type { Repository } from '../repository/repository.js';
import { UsageError } from '../util/usage-error.js';
import type { Tree } from '../tree/tree.js';
import type { Workspace } from './workspace.js';
/** The ways to name the commits that a result is compared with. */
export interface BaseOptions {
    /** Return only the findings that are new since the merge base of this revision and HEAD. */
    base?: string;
    /** Like `base`, but this revision itself is compared, so a shallow clone needs no history in between. */
    since?: string;
    /** For hooks: lint the index, and return what the commit introduces; with nothing staged, everything. */
    preCommit?: boolean;
}
/** The commit that `base` or `since` names. */
export declare function commitOf(workspace: Workspace, { base, since }: BaseOptions): string | undefined;
export declare function basesOf(workspace: Workspace, options: BaseOptions): string[];
/** A commit does not hold the files of its submodules, so it cannot tell what is new in them. */
export declare const isInSubmodule: (commit: Tree, path: string) => boolean;
/** A partial clone can have a commit without the content of its files. */
export declare class IncompleteBase extends UsageError {
}
/** The files of a base commit, with the line ends that `now` has. */
export declare function openBase(workspace: Workspace, commit: string, now: Tree): Tree;
/** Call it after both trees were read. A file that failed would otherwise count as having been empty. */
export declare function demandComplete(base: Tree, now: Tree): void;
export declare const baselineText: (tree: Tree) => string | undefined;
/** An earlier state of the files. Its findings may come from a record, so the rest is worked out on request. */
export interface Base {
    tree: Tree;
    known: () => {
        open: readonly Known[];
        accepted: readonly Known[];
    };
    repository: () => Repository;
}
export declare const knownFindings: ({ repository: { tree }, occurrences, accepted }: Outcome) => ReturnType<Base['known']>;
/** Today's baseline applies to both sides, or what it accepts would excuse a second fault of the same kind. */
export declare function lintedBase({ setup }: Workspace, before: Tree, now: Tree): Base;
/** The occurrences that none of `bases` has. One that the baseline accepts is among them if its rule sees a new fault in it. */
export declare function newSince(workspace: Workspace, outcome: Outcome, bases: readonly (string | Base)[]): Occurrence[];
/** The accepted occurrences whose value was not there when the baseline was committed. */
export declare function replacedValues(workspace: Workspace, { accepted, repository }: Outcome): Occurrence[];
