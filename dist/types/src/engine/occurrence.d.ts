import type { ToolId } from '../agents/tool-id.js';
import type { Tree } from '../tree/tree.js';
import type { Related, Report, Rule, Severity } from '../rule/rule.js';
/** A report with its configured severity and its fingerprint. */
export interface Occurrence extends Report {
    rule: Rule;
    severity: Severity;
    tools: readonly ToolId[];
    /** The same wherever the fault moves. Occurrences with the same text share it. */
    identity: string;
    /** The identity, numbered where it is shared. */
    fingerprint: string;
    /** Set on a new one that changed lines elsewhere brought about. */
    cause?: Related | undefined;
}
export declare const identityOf: (rule: Rule, key: string) => string;
export declare const inOrder: (a: Occurrence, b: Occurrence) => number;
/** Sorts, and numbers the fingerprints. */
export declare function numbered(occurrences: Occurrence[]): Occurrence[];
/** An occurrence that was seen before, at the base or in the baseline. */
export interface Known {
    identity: string;
    path: string;
    /** The start of its line, which tells it from others of its identity. */
    line?: string;
}
export declare const asKnown: ({ identity, at }: Occurrence) => Known;
export declare const knownIn: (tree: Tree, occurrences: readonly Occurrence[]) => Known[];
/** Pairs occurrences with known ones of their identity, one for one, and returns what is left of both. */
export declare function subtract<T extends Known>(occurrences: readonly Occurrence[], known: readonly T[], tree: Tree, before?: Tree): {
    fresh: Occurrence[];
    unmatched: T[];
    matches: Map<Occurrence, T>;
};
