import type { GitEntry } from './git-store.js';
import { type Git } from './git.js';
/** What a working tree holds. */
export interface Listing {
    files: string[];
    nestedRepositories: string[];
    /** Those of `files` that git does not track. */
    untracked: Set<string>;
    /** The blob of each path that the index records as a link. */
    links: Map<string, string>;
    /** Files that a sparse checkout may have left off the disk. */
    sparse: Map<string, GitEntry>;
}
/** Nothing where git cannot answer. Looking for new files and for deleted ones each take a pass over the disk, so they overlap. */
export declare function listWithGit(git: Git, withIgnored: boolean): Promise<Listing | undefined>;
/** The same without git. Ignored folders, installed packages and what we may not read are passed over. */
export declare function listByWalking(root: string, withIgnored: boolean): Listing;
