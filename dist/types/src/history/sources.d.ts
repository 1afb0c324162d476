import type { Git } from '../tree/git.js';
import type { Blobs } from './blobs.js';
import type { CommitLog } from './commit-log.js';
/** What the parts of a history share. */
export interface Sources {
    git: Git;
    log: CommitLog;
    blobs: Blobs;
    /** The bounds that were reached, each as the start of a notice. */
    limits: Set<string>;
}
/** An answer that depends on the commits and on `key` alone. It is kept between runs, with the bounds that it reached. */
export declare function cached<T>(sources: Sources, key: string, answer: (sources: Sources) => T): T;
