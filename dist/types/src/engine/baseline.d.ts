import { type Place } from '../text/position.js';
import type { Tree } from '../tree/tree.js';
import type { Known, Occurrence } from './occurrence.js';
export declare const BASELINE_NAME = ".agentsmd-check-baseline.json";
export interface BaselineEntry extends Known {
    rule: string;
    /** For reviewers; it plays no part in matching. */
    message: string;
}
export declare const toBaselineEntry: ({ identity, at, rule, message }: Occurrence) => BaselineEntry;
/** It goes up when a replaced credential is accepted, since the entries stay the same and there would be nothing to commit. */
export declare const readRevision: (tree: Tree) => number;
/** One entry a line, sorted, so that a diff shows what was accepted. */
export declare function formatBaseline(entries: readonly BaselineEntry[], revision?: number): string;
export declare function readBaseline(tree: Tree): (BaselineEntry & {
    at: Place;
})[];
