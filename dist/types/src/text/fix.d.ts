import type { Place } from './position.js';
/** Text is written with LF and saved with the file's own line ends. */
export type Change = {
    kind: 'edit';
    at: Place;
    text: string;
} | {
    kind: 'create';
    path: string;
    text: string;
} | {
    kind: 'delete';
    path: string;
} | {
    kind: 'rename';
    path: string;
    to: string;
} | {
    kind: 'reencode';
    path: string;
};
export interface Fix {
    /** What it does, in the imperative. */
    title: string;
    /** A safe fix cannot alter meaning. The others need `--unsafe`. */
    safe: boolean;
    changes: Change[];
    /** Its edits drop text on purpose, so the guard lets that text go. Only for an unsafe fix. */
    discards?: true;
    /**
     * Text may go from the file `from` to the page `to`, which no tool loads. The guard proves that each block arrives
     * there in its context, and that every tool which had it gets a link to the page.
     */
    moves?: readonly {
        from: string;
        to: string;
    }[];
    /** The files that a tool, named by its id, must load afterwards, or the fix is held back. */
    delivers?: {
        tool: string;
        paths: readonly string[];
    };
}
export type Edit = Extract<Change, {
    kind: 'edit';
}>;
export declare const pathOfChange: (change: Change) => string;
/** With the new name of a rename. */
export declare const pathsOfChange: (change: Change) => string[];
export declare const pathsOfFix: ({ changes }: Fix) => string[];
