import type { Progress, Setup } from '../engine/check.js';
import type { Rule } from '../engine/rule.js';
import { Checkout } from '../tree/checkout.js';
import { Tree } from '../tree/tree.js';
/** What every function of the library takes. */
export interface CommonOptions {
    /** Where relative paths start. By default, the process's working directory. */
    cwd?: string;
    /** A repository in memory, in place of the one on disk: content or `{ symlink }` by path. */
    files?: Readonly<Record<string, string | Uint8Array | {
        symlink: string;
    }>>;
    /** The path of a config file, in place of `.agentsmd-check.yml` at the root. */
    config?: string;
    /** Tool ids, in place of those that the config lists or the files suggest. */
    tools?: readonly string[];
    /** Rule ids: only these run. */
    rules?: readonly string[];
    /** Rules from `defineRule`, to run beside the built-in ones. */
    customRules?: readonly Rule[];
    /** Also read the home folder, parent folders, ignored files and the tools' environment variables. */
    home?: boolean;
    /** The environment for `home`. By default, the process's. */
    env?: Readonly<Record<string, string | undefined>>;
    /** Also fetch URL entries. */
    fetch?: boolean;
    /** `false` neither reads nor writes the cache. */
    cache?: boolean;
    onProgress?: (progress: Progress) => void;
}
/** A repository that is open for one call of the library. */
export interface Workspace {
    tree: Tree;
    setup: Setup;
    /** The paths that were asked about, as tree paths. */
    paths: string[];
    /** What a user typed, as a tree path. It must exist. */
    pathOf: (written: string) => string;
    /** `need` names what cannot be done in memory. */
    checkout(need: string): Checkout;
    /** Saves the cache. */
    close(): void;
}
/** Opens the repository around `paths`: its working tree, or with `staged` its index. */
export declare function openWorkspace(options: CommonOptions, paths: readonly string[], staged?: boolean): Promise<Workspace>;
