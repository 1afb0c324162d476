import type { Tree } from '../tree/tree.js';
import { type CommitIndex } from './commit-log.js';
import { type Sources } from './sources.js';
/** A piece of an instruction file: a name, or the line that holds it. */
export interface Citation {
    path: string;
    text: string;
}
/** Tells since when the instructions have said something. */
export declare class Citations {
    #private;
    constructor(sources: Sources);
    /** For each, the oldest commit from which on the text has stood without a break, in this file or one that it left. */
    since(tree: Tree, citations: readonly Citation[]): CommitIndex[];
    /** The file's text right after the commit. */
    textAt(path: string, age: CommitIndex): string | undefined;
}
/** Both have the text, but nowhere among the same words. */
export declare function isReworded(before: string, after: string, text: string): boolean;
