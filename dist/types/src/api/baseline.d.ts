import type { LintOptions } from './lint.js';
/** Accepts today's findings. Entries for rules, tools and paths that this run leaves out are kept. Returns how many there are. */
export declare function writeBaseline(options?: Omit<LintOptions, 'staged' | 'preCommit' | 'base' | 'since'>): Promise<number>;
