import { type Git } from './git.js';
import { type EntryKind, type Store } from './store.js';
export interface GitEntry {
    mode: string;
    id: string;
}
/** The files of a commit or of the index, read from git's object database. */
export declare class GitStore implements Store {
    #private;
    constructor(git: Git, entries: ReadonlyMap<string, GitEntry>);
    files(): readonly string[];
    nestedRepositories(): readonly string[];
    kind(path: string): EntryKind | undefined;
    list(folder: string): readonly string[];
    size(path: string): number;
    read(path: string, limit: number): Uint8Array;
    readLink(path: string): string;
    isLinkSavedAsText(): boolean;
    blobId(path: string): string | undefined;
}
export declare const entriesOfCommit: (git: Git, commit: string) => Map<string, GitEntry>;
/** What a commit of the index would hold. Git is never sent to the working tree, where it would run filters. */
export declare function entriesOfIndex(git: Git): Map<string, GitEntry>;
