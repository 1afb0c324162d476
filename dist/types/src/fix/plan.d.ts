import { type Outcome, type Setup } from '../engine/check.js';
import type { Occurrence } from '../engine/occurrence.js';
import { type Fix } from '../text/fix.js';
import type { Draft } from './draft.js';
import { Guard, type Verdict } from './guard.js';
export interface Plan {
    draft: Draft;
    /** The title of each fix, in order. */
    applied: string[];
    /** What is left. An occurrence whose fix was dropped says why in `manual`. */
    outcome: Outcome;
}
export interface FixPlanOptions {
    unsafe: boolean;
    /** The occurrences that the user wants fixed. */
    select(outcome: Outcome): readonly Occurrence[];
    /** Why a path must not be written. */
    frozen: (path: string) => string | undefined;
}
interface Trial {
    draft: Draft;
    fixes: Fix[];
}
type Refusal = Verdict & {
    objection: string;
};
export declare const fixBlocker: (draft: Draft, fix: Fix, { frozen }: Pick<FixPlanOptions, 'frozen'>) => string | undefined;
/** The fix as one line of a report, which must tell where it acts. */
export declare function describeFix({ title, changes: [first] }: Fix): string;
/**
 * Makes the fixes in memory, or says why they must not be made. An error that they bring to light and that has a
 * fix, such as a file that a new bridge hides, is fixed along with them.
 */
export declare function tryFixes(start: Draft, guard: Guard, fixes: Fix[], options: Omit<FixPlanOptions, 'select'>): Trial | Refusal;
/** Tries the fixes together, and by halves where that fails. Each that fails alone is added to `dropped`. */
export declare function bestTrial(draft: Draft, setup: Setup, wanted: readonly Fix[], dropped: Map<Fix, string>, options: Omit<FixPlanOptions, 'select'>): Trial | undefined;
/** Makes every fix that passes the guard, in memory, until none is left. */
export declare function planFixes(start: Draft, setup: Setup, options: FixPlanOptions): Plan;
export {};
