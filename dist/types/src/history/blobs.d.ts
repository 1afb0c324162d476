import type { Git } from '../tree/git.js';
export declare const MEGABYTE: number;
/** What is held in memory at a time. */
export declare const BATCH_BYTES: number;
/** Says whether to read a blob. It is asked in order. */
export type BlobFilter = (id: string, size: number) => boolean;
/** Takes each blob that still fits in `bytes`, so that a large one does not crowd out those after it. */
export declare const within: (bytes: number, onSkip?: () => void) => BlobFilter;
/** Reads the content of files from git's object database, many at a time. It never fetches one. */
export declare class Blobs {
    #private;
    /** Those that were asked for and that the clone lacks. */
    readonly missing: Set<string>;
    constructor(git: Git);
    /** Makes `text` answer for as many of these as fit in a batch. Those of earlier calls may be dropped. */
    load(ids: readonly (string | undefined)[], onSkip?: () => void): void;
    text(id: string | undefined): string | undefined;
    /** In order. Nothing is kept. */
    read(wanted: readonly string[], filter: BlobFilter): Iterable<[id: string, content: Uint8Array]>;
}
