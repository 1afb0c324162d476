import { type Git } from '../tree/git.js';
/** Why a log ends before the first commit. */
export type Gap = 'shallow' | 'missing objects' | 'limit';
/** A log as it is kept between runs, in columns that need no further parsing. A file is an index of `paths`. */
export interface LogData {
    commits: string[];
    gap: Gap | undefined;
    paths: string[];
    /** For each commit, the files that it changed. */
    changed: number[][];
    /** For each file, the commits that changed it. */
    ages: number[][];
    /** For each file, its blob in the newest commit and then before each change. It is empty where there was no file. */
    blobs: string[][];
}
/** Reads logs along first parents, from git or the cache. */
export declare class LogReader {
    #private;
    readonly git: Git;
    constructor(git: Git);
    fromHead(): LogData | undefined;
    from(tip: string): LogData;
    /** Starts to read the log from HEAD beside the caller's own work. Nothing where it is at hand or was asked for. */
    readAhead(): Promise<void> | undefined;
}
