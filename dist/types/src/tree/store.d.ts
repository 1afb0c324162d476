export type EntryKind = 'file' | 'directory' | 'symlink';
/** A partial clone lists the file, but lacks its content. */
export declare class MissingContent extends Error {
    message: string;
}
/** Where a tree's bytes come from. Paths hold no links except in their last part; special files do not exist. */
export interface Store {
    /** The repository's files and links, sorted. Ignored files that git does not track are left out. */
    files(): readonly string[];
    /** Submodules and other repositories nested in this one. Their files are not listed. */
    nestedRepositories(): readonly string[];
    kind(path: string): EntryKind | undefined;
    /** The names in a folder, sorted. */
    list(folder: string): readonly string[];
    size(path: string): number;
    /** At most `limit` bytes, possibly as a part of `scratch`. Throws where the file cannot be read. */
    read(path: string, limit: number, scratch?: Uint8Array): Uint8Array;
    readLink(path: string): string;
    /** Whether git records a link here that the checkout holds as a text file. */
    isLinkSavedAsText(path: string): boolean;
    /** Whether git does not track this one of `files`. */
    isUntracked?(path: string): boolean;
    /** Git's id for a file, where the store reads from git. */
    blobId?(path: string): string | undefined;
    /** Where the store lays some paths over another. */
    readonly overlay?: {
        base: Store;
        paths: readonly string[];
    } | undefined;
}
