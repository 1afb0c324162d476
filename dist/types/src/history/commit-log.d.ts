import type { Gap, LogReader } from './log-reader.js';
/** A commit, counted back from the newest along first parents. */
export type CommitIndex = number;
/** The age of what is not committed yet. */
export declare const UNCOMMITTED: CommitIndex;
/** What one commit did to one file. A blob id is missing where the file was. */
export interface FileChange {
    age: CommitIndex;
    path: string;
    before: string | undefined;
    after: string | undefined;
}
/** One content of a file, and the commits that hold it. */
export interface Version {
    path: string;
    /** Missing while there was no such file. */
    blob: string | undefined;
    newest: CommitIndex;
    oldest: CommitIndex;
}
export type FileVersion = Version & {
    blob: string;
};
/** Which files the latest commits changed. Reading it takes trees alone, and no file's content. */
export declare class CommitLog {
    #private;
    /** By age. */
    readonly commits: readonly string[];
    /** Of the commit that the change under review starts from. */
    readonly baseAge: CommitIndex;
    readonly gap: Gap | undefined;
    /** The newest commit only merges the change into its base, as GitHub does to test a pull request. */
    readonly isTestMerge: boolean;
    /** From HEAD; or from `base` where HEAD does not lead to it, as in a clone that fetched only these two. */
    static read(reader: LogReader, base: string | undefined): CommitLog | undefined;
    private constructor();
    get oldest(): CommitIndex;
    /** Every file that any of the commits holds. */
    paths(): readonly string[];
    /** A path of each blob in the newest commit. */
    newestBlobs(): Map<string, string>;
    changesAt(age: CommitIndex): readonly FileChange[];
    /** The file as the commit holds it, if it does. */
    versionAt(path: string, age: CommitIndex): FileVersion | undefined;
    /** Newest first, with no gap between them. */
    versionsOf(path: string): Version[];
}
