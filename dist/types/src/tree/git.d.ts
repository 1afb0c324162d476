import { Cache } from './cache.js';
export declare const SYMLINK_MODE = "120000";
export declare const SUBMODULE_MODE = "160000";
export interface PartialOutput {
    output: Uint8Array;
    complete: boolean;
}
/** Runs git in the repository at `root`, always offline. */
export declare class Git {
    #private;
    /** For what is worked out from git's objects or a file's text. It stores nothing until a run opens it. */
    readonly cache: Cache;
    readonly root: string;
    constructor(root: string);
    /** Nothing where git is missing or fails. */
    tryRun(...args: string[]): string | undefined;
    /** Like `tryRun`, for commands that can run side by side. */
    runAsync(...args: string[]): Promise<string | undefined>;
    /** After a failure, or past `maxBytes`, `output` is what came before. */
    runPartial(args: readonly string[], input?: string, maxBytes?: number): PartialOutput;
    /** Why git will not work in this repository, if it will not. */
    refusal(): string | undefined;
    run(args: readonly string[], input?: string): Uint8Array;
    /** The first `limit` bytes of a blob, however large it is. */
    headOfBlob(id: string, limit: number): Uint8Array;
    commitOf(ref: string): string | undefined;
    isShallow(): boolean;
    /** The last commit that `ref` shares with HEAD, or with the merge that is under way. */
    mergeBase(ref: string): string;
    /** The commits that the next commit builds on; none where it is the first, or no commit is in the making. */
    parentsOfStaged(): string[];
    /** The other sides of the merge that is under way. An octopus has several, and `rev-parse` would name only the first. */
    merging(): string[];
    /** The arguments and options with which to start git. */
    command(args: readonly string[]): readonly [readonly ["-C", string, ...string[]], {
        readonly cwd: string;
        readonly env: {
            GIT_NO_LAZY_FETCH: string;
            GIT_ALLOW_PROTOCOL: string;
            GIT_DIR: undefined;
            GIT_WORK_TREE: undefined;
            GIT_INDEX_FILE: string | undefined;
            GIT_CEILING_DIRECTORIES: string;
            GIT_FLUSH: string;
            GIT_OPTIONAL_LOCKS: string;
            GIT_TERMINAL_PROMPT: string;
        };
        readonly windowsHide: true;
    }];
}
/** The root of the repository that holds `folder`, a real path. */
export declare function repositoryAround(folder: string): string | undefined;
/** In a linked working tree or a submodule, `.git` is a file that names the folder. */
export declare function gitFolderOf(root: string): string | undefined;
/** The folder that linked working trees share with the main one. */
export declare function commonFolderOf(root: string): string;
/** The records of output that was asked for with `-z`. */
export declare const records: (output: string) => string[];
