import { type Listing } from './listing.js';
/** Enough to tell later which files have changed, as plain data. Taking one reads no file, so git runs no filter. */
export interface CheckoutFingerprint {
    head: string | undefined;
    /** See `gitStamp`. */
    git: string;
    /** Nested repositories, and what the index says of links and of files that a sparse checkout leaves out. */
    layout: string;
    /** Sorted, and joined by NUL. */
    paths: string;
    /** `STAMP_LENGTH` doubles for each path, in base64. */
    stamps: string;
}
export interface Scan {
    root: string;
    listing: Listing;
    fingerprint: CheckoutFingerprint;
}
/** `entry`: a plain file came or went. `other`: a link, a nested repository or the like, whose effect we do not trace. */
export type ChangeKind = 'edit' | 'entry' | 'other';
/** How one state differs from another, by path. `version` is equal for equal content. */
export type Changes = Map<string, ChangeList[number][1]>;
/** `Changes` as JSON. */
export type ChangeList = [path: string, {
    kind: ChangeKind;
    version: string;
}][];
/** Changes with what git's answers depend on, apart from HEAD: the index, the config, and how much history there is. */
export declare function gitStamp(root: string): string;
/** Nothing where git cannot list the files. */
export declare function scanCheckout(root: string): Promise<Scan | undefined>;
export declare const pathsIn: ({ paths }: CheckoutFingerprint) => string[];
/** A change of the layout is listed under the root's path. */
export declare function changesBetween(before: CheckoutFingerprint, after: CheckoutFingerprint): Changes;
/** The changes of both. Where they share a path, the kind that reaches further counts. */
export declare function allChanges(a: Changes, b: Changes): Changes;
/** How two states differ from each other, given how each differs from a third. */
export declare const changesSince: (earlier: Changes, later: Changes) => Changes;
