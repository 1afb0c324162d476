import type { Source } from '../text/source.js';
import type { Tree } from '../tree/tree.js';
import type { Context, LoadedFile, Problem, Scope, Skipped } from './context.js';
import type { Tool, LoaderEnvironment } from './tool.js';
export type Details = Pick<LoadedFile, 'reason' | 'scope'> & Partial<Omit<LoadedFile, 'path' | 'source' | 'when'>>;
/** A path that the agent reads. `folder` is the path itself where it lists a folder. */
interface Read {
    path: string;
    folder: string;
}
/** One run of a tool: it starts in `cwd`, then reads some paths. A tool's module fills it. */
export declare class Session {
    #private;
    readonly tool: Tool;
    readonly environment: LoaderEnvironment;
    readonly tree: Tree;
    readonly cwd: string;
    readonly files: LoadedFile[];
    budget: number | null;
    constructor(tool: Tool, environment: LoaderEnvironment, cwd: string, reads?: readonly (string | Read)[]);
    static run(tool: Tool, environment: LoaderEnvironment, cwd: string, reads?: readonly (string | Read)[]): Context;
    get reading(): boolean;
    /** Ends the start. */
    reads(): Read[];
    send(path: string, source: Source, details: Details): LoadedFile;
    /** Records a file that loads later or conditionally. */
    hold(path: string, source: Source, details: Details): void;
    existing(folder: string, names: readonly string[]): readonly string[];
    /** Holds those of `names` that `folder` has. */
    holdAll(folder: string, names: readonly string[], reason: string): void;
    hasSent(realPath: string): boolean;
    skip(skipped: Skipped): void;
    report(problem: Problem): void;
    /** The file at `path` if it has text. A blank one is noted as passed over. */
    withText(path: string): Source | undefined;
    /** Whether `folder` holds one of `markers`. Without `--home`, each repository's root counts as having `.git`. */
    isMarked(folder: string, markers: readonly string[]): boolean;
    /** The nearest folder at or above the start folder that holds one of `markers`. */
    nearestWith(markers: readonly string[]): string | undefined;
    /** `folder` and each folder above it, as far as `top` or as we can see. */
    upFrom(folder: string, top?: string): string[];
    /** The folders below the start folder down to `folder` that no earlier call named; none where it lies elsewhere. */
    enter(folder: string): string[];
    /** As `upFrom`, but it stops at a folder that an earlier call named, so that many reads cost no more than their folders. */
    climb(folder: string, top: string): string[];
    /** A path from the environment. On Windows it may be written with backslashes. */
    pathFromEnvironment(written: string): string;
    /** A path in the home folder, or in the folder that `variable` names instead. Nothing without `--home`. */
    personal(path: string, variable?: string): string | undefined;
}
/** A file above the repository governs all of it. */
export declare const folderScope: (folder: string) => Scope;
export declare const PERSONAL: Details;
export declare const afterReadIn: (folder: string) => Details;
export {};
