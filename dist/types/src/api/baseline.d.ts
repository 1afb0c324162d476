import type { LintOptions } from './lint.js';
type BaselineOptions = Omit<LintOptions, 'staged' | 'preCommit' | 'base' | 'since'>;
/** Accepts today's findings. Entries for rules, tools and paths that this run leaves out are kept. Returns how many there are. */
export declare const writeBaseline: (options?: BaselineOptions) => Promise<number>;
/** `unjudged` counts the entries that were kept because the clone lacks the history or the file to check them. */
export declare function updateBaseline(options: BaselineOptions): Promise<{
    entries: number;
    unjudged: number;
}>;
export {};
