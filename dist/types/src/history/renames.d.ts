import { type CommitIndex } from './commit-log.js';
import { type Sources } from './sources.js';
export interface Rename {
    path: string;
    /** Otherwise the two files are only alike. */
    proven: boolean;
}
/** The renames that git sees in a commit, or in what is staged, by the old path. */
export declare class Renames {
    #private;
    constructor(sources: Sources);
    /** The new path of a file that the commit deleted. */
    newPath(path: string, age: CommitIndex): Rename | undefined;
    /** Asks git afresh, since the index may have changed. */
    detect(age: CommitIndex): Map<string, Rename>;
}
