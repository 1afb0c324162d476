import type { Repository } from '../repository/repository.js';
import { type ToolId } from '../agents/tool-id.js';
import type { Fix } from '../text/fix.js';
import type { Place } from '../text/position.js';
import type { Occurrence } from './occurrence.js';
import { type Severity } from '../rule/rule.js';
/** The first line of a place, or a window on a long one. `start` and `end` mark the place in `text`. */
export interface Excerpt {
    text: string;
    start: number;
    end: number;
}
export interface Located extends Place {
    /** What this place is, or empty. */
    label: string;
    excerpt?: Excerpt;
    /** Where each place of a grouped finding has related places of its own, this one's: the rule that it repeats, say. */
    counterparts?: Located[];
}
export interface Finding extends Located {
    rule: string;
    severity: Severity;
    message: string;
    help: string;
    /** Further facts, one a line. */
    notes: string[];
    tools: ToolId[];
    /** Stays the same when lines move and files are renamed. */
    fingerprint: string;
    related: Located[];
    /** Against a base: the changed lines that brought it about, where those are not its own. */
    cause?: Located;
    /** `safe`: `--fix` has a fix for it. `unsafe`: `--fix --unsafe` has. */
    fixable: 'safe' | 'unsafe' | null;
    /** The changes that the rule proposes. `fix` makes them only if no tool loses a rule by them. */
    fixes: Fix[];
}
/** Turns occurrences into findings; those of one group become one. */
export declare function collapse(occurrences: readonly Occurrence[], repository: Repository): Finding[];
