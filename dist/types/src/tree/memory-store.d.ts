import type { EntryKind, Store } from './store.js';
/** A file's content, or a symbolic link. */
export type MemoryEntry = string | Uint8Array | {
    symlink: string;
};
/** Files held in memory, alone or laid over another store, where `null` deletes a file. */
export declare class MemoryStore implements Store {
    #private;
    constructor(entries: Iterable<readonly [string, MemoryEntry | null]>, base?: Store);
    get overlay(): Store['overlay'];
    files(): readonly string[];
    nestedRepositories(): readonly string[];
    kind(path: string): EntryKind | undefined;
    list(folder: string): readonly string[];
    size(path: string): number;
    read(path: string, limit: number): Uint8Array;
    readLink(path: string): string;
    isUntracked(path: string): boolean;
    blobId(path: string): string | undefined;
    isLinkSavedAsText(path: string): boolean;
}
