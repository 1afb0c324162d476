import type { Git } from '../tree/git.js';
import type { Tree } from '../tree/tree.js';
import { Blobs } from './blobs.js';
import { type Citation } from './citations.js';
import { type CommitIndex } from './commit-log.js';
import { type WordSearch } from './lost-words.js';
import { type Rename } from './renames.js';
export type { Citation, Rename };
/** The change after which the repository no longer had something. */
export interface Removal {
    /** Missing where it is the change that is being checked. */
    commit: string | undefined;
    age: CommitIndex;
    /** The file or folder that was removed, or that the thing was removed from. */
    path: string;
}
/** With the file's text on both sides of the change. */
export interface TextRemoval extends Removal {
    before: string;
    after: string | undefined;
}
export declare const describeWhen: ({ commit }: Removal) => string;
/**
 * Evidence that a name has gone stale: the repository had the thing while the instructions already named it.
 * One history serves every tree of a run, and git is first started by `readAhead` or when a rule asks.
 */
export declare class History {
    #private;
    /** The content of files by blob id. Missing without git. */
    readonly blobs: Blobs | undefined;
    /** `base` gives the commit that the run is compared with. */
    constructor(git?: Git, base?: () => string | undefined);
    /** Has git read the log beside the caller's work. Nothing where there is no need. */
    readAhead(): Promise<void> | undefined;
    /** A full clone could have answered more of what was asked. */
    get isIncomplete(): boolean;
    get notices(): string[];
    /** The files that earlier commits hold and `tree` does not. */
    goneFiles(tree: Tree): readonly string[];
    /** The removal of a file, or of a folder's last files. */
    removalOf(tree: Tree, path: string): Removal | undefined;
    /** What a file or folder that is gone is called in `tree`, by the renames that git saw. */
    successorOf(tree: Tree, path: string): Rename | undefined;
    /** Whether the text already stood when the thing was removed. */
    predates(tree: Tree, citation: Citation, { age }: Removal): boolean;
    /** Since when each text has stood. Asking about many at once spares git's calls in later questions. */
    since(tree: Tree, citations: readonly Citation[]): CommitIndex[];
    /** The change that removed the thing also rewrote the words around its name, so it may have kept the name on purpose. */
    isKeptKnowingly(tree: Tree, { path, text }: Citation, { age }: Removal): boolean;
    /** The latest change after which `has` was no longer true of one of `files`, if `citation` stood by then. */
    lostFrom(tree: Tree, citation: Citation, files: readonly string[], has: (text: string, path: string) => boolean): TextRemoval | undefined;
    /** For each word that `tree` lacks, the change that took it away while its citation stood. */
    lostWords(tree: Tree, citations: readonly Citation[], search: WordSearch): (TextRemoval | undefined)[];
    /** The later changes to a file that exists after this one, oldest first. The last leads to `tree`. */
    editsAfter(tree: Tree, { path, age }: Removal): TextRemoval[];
    /** What the same commit did to each file that passes `reads`. */
    editsAlong(tree: Tree, { age }: Removal, reads: (path: string) => boolean): TextRemoval[];
}
