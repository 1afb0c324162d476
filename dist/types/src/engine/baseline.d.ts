import { type Place } from '../text/position.js';
import type { Tree } from '../tree/tree.js';
import type { Known, Occurrence } from './occurrence.js';
export declare const BASELINE_NAME = ".agentsmd-check-baseline.json";
export interface Accepted extends Known {
    rule: string;
    /** For reviewers; it plays no part in matching. */
    message: string;
}
export declare const asAccepted: ({ identity, at, rule, message }: Occurrence) => Accepted;
/** One entry a line, sorted, so that a diff shows what was accepted. */
export declare function formatBaseline(entries: readonly Accepted[]): string;
export declare function readBaseline(tree: Tree): (Accepted & {
    at: Place;
})[];
