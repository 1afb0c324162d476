import type { Repository } from '../agents/repository.js';
import { type ToolId } from '../agents/tool-id.js';
import type { Place } from '../text/position.js';
import type { Occurrence } from './occurrence.js';
import { type Severity } from './rule.js';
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
    /** `safe`: `--fix` has a fix for it. `unsafe`: `--fix --unsafe` has. */
    fixable: 'safe' | 'unsafe' | null;
}
/** Turns occurrences into findings; those of one group become one. */
export declare function collapse(occurrences: readonly Occurrence[], repository: Repository): Finding[];
