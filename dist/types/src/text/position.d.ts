/** Offsets into a file's normalised text, in UTF-16 code units. `end` is exclusive. */
export interface Range {
    start: number;
    end: number;
}
/** A stretch of a file. Lines and columns count from 1, in UTF-16 code units; `endColumn` is exclusive. */
export interface Place {
    path: string;
    line: number;
    column: number;
    endLine: number;
    endColumn: number;
}
export declare function lineStarts(text: string): number[];
/** The index of the last entry of an ascending list that is at most `value`, or 0. */
export declare function floorIndex(sorted: readonly number[], value: number): number;
/** Orders by code unit, so that no result depends on the machine's locale. */
export declare const compareText: (a: string, b: string) => number;
export declare const comparePlaces: (a: Place, b: Place) => number;
/** Places that only touch do not overlap. */
export declare const placesOverlap: (a: Place, b: Place) => boolean;
