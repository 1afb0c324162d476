import type { CommitIndex, FileVersion } from './commit-log.js';
import type { Sources } from './sources.js';
import { type WordMatch } from './words.js';
/** What a search of old files looks for. */
export interface WordSearch {
    /** Whether to look in the file at all. */
    reads(path: string): boolean;
    /** Whether this shows that the repository had the thing. */
    counts(match: WordMatch, path: string): boolean;
    /** Whether the file has this content today, which is known to hold none of the words. It only saves work. */
    isCurrent(path: string, blob: string): boolean;
}
/** A word, and the commits in which to look for it. */
export interface WordQuery {
    word: string;
    ages: readonly CommitIndex[];
}
/** For each query, the last version of the file that held its word. Git's calls do not grow with the queries. */
export declare function findLastVersions({ log, blobs, limits }: Sources, queries: readonly WordQuery[], search: WordSearch): (FileVersion | undefined)[];
