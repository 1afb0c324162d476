import type { Place } from '../text/position.js';
import { Source } from '../text/source.js';
import { Cache } from './cache.js';
import { type MemoryEntry } from './memory-store.js';
import { type Reads } from './reads.js';
import { type Store } from './store.js';
/** Larger files count toward budgets, but only their head is read and they are not parsed. */
export declare const MAX_FILE_BYTES: number;
/** A read-only view of files, addressed by tree paths (see `paths.ts`). All reading goes through it. */
export declare class Tree {
    #private;
    /** Absolute, with "/". */
    readonly root: string;
    readonly store: Store;
    /** Files that exist but could not be read, with the cause. */
    readonly failures: Map<string, string>;
    /** Those of `failures` whose content a partial clone lacks. That is no fault of the file. */
    readonly unfetched: Set<string>;
    /** One sentence for each thing that a run on this tree skipped, with the cause. Every report shows them. */
    readonly notices: Set<string>;
    /** Whoever goes past this class to the store notes here what the answer rests on. */
    readonly reads: Reads;
    /** What an earlier run's search of the source found that still holds: a file with the word, or none. */
    readonly knownWords: Map<string, string | undefined>;
    /** For what is worked out from a file's text alone. */
    readonly cache: Cache;
    constructor(root: string, store: Store, cache?: Cache, reads?: Reads);
    static inMemory(files: Readonly<Record<string, MemoryEntry>>, root?: string): Tree;
    /** This tree with some files replaced, added or (`null`) deleted. */
    with(changes: Iterable<readonly [string, MemoryEntry | null]>): Tree;
    /** Every file and link of the repository, sorted. A narrower question spares the hook a run when a file comes or goes. */
    get files(): readonly string[];
    /** At any depth. */
    filesIn(folder: string): readonly string[];
    filesMatching(pattern: RegExp): string[];
    filesNamed(names: ReadonlySet<string>): string[];
    /** Whether a file at any depth in `folder` passes the test. */
    hasFileIn(folder: string, test: (path: string) => boolean): boolean;
    absolute(path: string): string;
    /** The tree path of `written`, which is absolute or relative to `folder`. Links are not followed. */
    resolve(folder: string, written: string): string;
    /** `folder`, then each folder above it up to the root of the file system. */
    upFrom(folder: string): string[];
    /** Like `isWithin`, but either path may lie outside the repository. */
    contains(folder: string, path: string): boolean;
    /** The path with every link resolved, or nothing where it is missing, dangles or loops. */
    realPath(path: string): string | undefined;
    isFile(path: string): boolean;
    isFolder(path: string): boolean;
    /** Whether anything has this name, even a link that leads nowhere. */
    has(path: string): boolean;
    /** What the link at `path` says, or nothing where `path` is no link. */
    linkTarget(path: string): string | undefined;
    /** Where a chain of links stops. If that is still a link, the chain is a loop. */
    endOfLinks(path: string): string;
    isLoop(path: string): boolean;
    list(folder: string): readonly string[];
    /** The file that `path` leads to. Its `path` is the real one. */
    source(path: string): Source | undefined;
    /** The anchor for a finding about `path` itself. A link has no lines, so it gets an empty place. */
    topOf(path: string): Place;
    /** Whether git tracks this one of `files`. In memory it tracks all, and in a folder without git none. */
    isTracked(path: string): boolean;
    /** Whether the repository's `.gitignore` files match `path`, which need not exist. */
    isIgnored(path: string, isFolder?: boolean): boolean;
    /** Whether they name files in `folder` by their ending, as for one that a program fills. */
    ignoresFilesIn(folder: string): boolean;
    /** Whether a missing path may still exist for someone: outside the repository, ignored, or in a submodule. */
    isBeyondSight(path: string): boolean;
}
