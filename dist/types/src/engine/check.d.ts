import { type Inventory } from '../agents/inventory.js';
import type { Repository } from '../repository/repository.js';
import type { ToolId } from '../agents/tool-id.js';
import type { LoaderEnvironment } from '../agents/tool.js';
import type { History } from '../history/history.js';
import type { Place } from '../text/position.js';
import type { Tree } from '../tree/tree.js';
import type { BaselineEntry } from './baseline.js';
import type { Policy } from './config.js';
import type { Documents } from '../repository/documents.js';
import { type Occurrence } from './occurrence.js';
import type { UnusedDirectives, Rule } from '../rule/rule.js';
export interface Progress {
    step: 'files' | 'rules';
    done: number;
    total: number;
}
/** Every input of a run but the tree. */
export interface Setup {
    rules: readonly Rule[];
    policy: Policy;
    /** Those that the user listed. */
    tools: readonly ToolId[] | undefined;
    machine: Pick<LoaderEnvironment, 'home' | 'env' | 'remote'>;
    documents: Documents;
    history: History;
    onProgress?: (progress: Progress) => void;
}
export interface Outcome {
    repository: Repository;
    /** Sorted, and not yet collapsed. */
    occurrences: Occurrence[];
    /** What the baseline accepts. */
    accepted: Occurrence[];
    /** Entries of the baseline that should have matched and did not. */
    stale: BaselineEntry[];
    /** Each with the comments that silence it. */
    suppressed: Map<Occurrence, Place[]>;
}
/** A tree with its inventory, before any loader has run. */
export interface View {
    environment: LoaderEnvironment;
    inventory: Inventory;
}
export declare function lookAt(tree: Tree, setup: Setup): View;
export declare function repositoryOf(tree: Tree, setup: Setup): Repository;
type Baseline = readonly (BaselineEntry & UnusedDirectives['baseline'][number])[];
/** Runs the rules on one tree. */
export declare const check: (tree: Tree, setup: Setup, baseline?: Baseline) => Outcome;
/** The same for the first tree of a run: git reads the log while all that needs no history is done. */
export declare function checkFirst(tree: Tree, setup: Setup, baseline: Baseline): Promise<Outcome>;
export {};
