import type { Progress, Setup } from '../engine/check.js';
import { Documents } from '../repository/documents.js';
import { Checkout } from '../tree/checkout.js';
import { Tree } from '../tree/tree.js';
import { type BaseOptions } from './bases.js';
import type { CustomRule } from './custom-rule.js';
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
    customRules?: readonly CustomRule[];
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
/** An open repository. */
export interface Workspace {
    tree: Tree;
    setup: Setup;
    /** The paths that were asked about, as tree paths. */
    paths: string[];
    /** What a user typed, as a tree path. It must exist. */
    pathOf: (written: string) => string;
    /** `need` names what cannot be done in memory. */
    checkout(need: string): Checkout;
    /** The same with some files' text replaced. Keys are paths as a user types them. */
    with(texts: ReadonlyMap<string, string>): Workspace;
    /** The setup under the config that `base` has. */
    setupAt(base: Tree): Setup;
    /** Ends a run, and saves the cache. */
    close(): void;
}
/** Opens the repository around `paths`: its working tree, or with `staged` its index. `known` is an earlier one's work. */
export declare function openWorkspace(options: CommonOptions & BaseOptions, paths: readonly string[], staged?: boolean, known?: Documents, unsaved?: ReadonlyMap<string, string>): Promise<Workspace>;
