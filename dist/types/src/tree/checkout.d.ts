import type { Cache } from './cache.js';
import { Git } from './git.js';
import { type Scan } from './scan.js';
import { Tree } from './tree.js';
/** The next working tree of this repository takes its files from `scan`, so that git lists them only once. */
export declare function reuseScan(scan: Scan): void;
/** A repository on disk, and the trees that it can show. */
export declare class Checkout {
    #private;
    /** Absolute, with "/" and links resolved. */
    readonly root: string;
    constructor(root: string);
    /** The git repository around `path`. Without one: `cwd` if `path` lies in it, else the folder of `path`. */
    static around(path: string, cwd: string): Checkout;
    /** For what cannot be done without git; `need` names it in the error. */
    git(need: string): Git;
    /** `nested`: the nested repositories whose files count as this one's. */
    workingTree(wholeDisk: boolean, nested?: readonly string[]): Promise<Tree>;
    index(): Tree;
    /** With `comparedWith`, files get the line ends that git gave them in that tree. */
    commit(id: string, comparedWith?: Tree): Tree;
    /** Known only after a tree was opened through git. */
    get acceptedGit(): Git | undefined;
    /** Changes with all that `History` reads: HEAD, the index with its staged renames, and the depth of the clone. */
    historyStamp(): string;
    /** Nothing without git. */
    openCache(): Cache | undefined;
    /** Git's own folder, where no commit can put a file. Known only after a tree was opened through git. */
    get gitFolder(): string | undefined;
}
/** What a user typed, as an absolute path. A link to a file keeps its own name. It need not exist. */
export declare function absolutePath(cwd: string, written: string): string;
