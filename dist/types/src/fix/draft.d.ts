import { type Change } from '../text/fix.js';
import type { Tree } from '../tree/tree.js';
/** What becomes of one path. */
export interface FileChange {
    path: string;
    /** Where its old content is: its own path, or the one that it was renamed from. Nothing for a new file. */
    from: string | undefined;
    before: Uint8Array | undefined;
    /** Nothing for a deleted file. */
    after: Uint8Array | undefined;
}
/** The bytes that were linted. Nothing where the file no longer has them. */
export declare function bytesOf(tree: Tree, path: string): Uint8Array | undefined;
/** The text of a new file, with the line ends of the file at `path`. */
export declare const lineEndsLike: (tree: Tree, path: string, text: string) => string;
/** A tree with changes made in memory. */
export declare class Draft {
    #private;
    readonly tree: Tree;
    constructor(original: Tree, contents?: Map<string, Uint8Array<ArrayBufferLike> | null>, renamedFrom?: Map<string, string>);
    /** The changes must be compatible and meet no obstacle. */
    with(changes: readonly Change[]): Draft;
    /** How it differs from the original, by path. */
    get changes(): FileChange[];
}
