import type { Repository } from '../repository/repository.js';
import type { ToolId } from '../agents/tool-id.js';
import type { Fix } from '../text/fix.js';
import type { Place } from '../text/position.js';
import type { MemoryEntry } from '../tree/memory-store.js';
/** Gravest first. */
export declare const SEVERITIES: readonly ['error', 'warning', 'note'];
export type Severity = (typeof SEVERITIES)[number];
export interface Related {
    at: Place;
    label: string;
}
/** A file whose edit can bring a fault about. */
export interface Dependency {
    path: string;
    /** The name whose removal from the file is the cause. Without one, text that is added to the file is. */
    name?: string;
}
/** One occurrence of a fault. */
export interface Report {
    at: Place;
    /** What is wrong. It reads well alone, as an alert's title, and has no final full stop. */
    message: string;
    /** What to do, starting in lower case. */
    help: string;
    /** Shown under the marked text in a code frame. */
    label?: string;
    /** Further facts, one a line. */
    notes?: string[];
    related?: Related[];
    /** The tools whose loading it is about; unless one was recorded, it is at most a warning. By default, those that receive the file. */
    tools?: readonly ToolId[];
    /** By default, the rule's. */
    severity?: Severity;
    /** It stays an error in a skill, subagent, command or page, where other errors become warnings. */
    certain?: true;
    /**
     * Tells this occurrence from the rule's others across commits, so it holds no line number, size or own path.
     * By default, the text at `at`.
     */
    key?: string;
    /**
     * Decides what is new since a base, where the key cannot. `knownAt` is the path at which the base has this key.
     * What is `minor` is new, but at most a warning.
     */
    isNew?: (base: Repository, knownAt: string | undefined) => boolean | 'minor';
    /** Against a base, the finding is shown at the edit of one of these. By default, at an edited `related` place. */
    dependsOn?: readonly Dependency[];
    /** The key leaves out a value that must not be stored, so a baseline accepts only the value that was committed with it. */
    hidesValue?: true;
    /** The fault belongs to the file as a whole, so it follows a rename but not a piece of text. */
    wholeFile?: true;
    /** Occurrences that share a group become one finding, after suppressions and the baseline. */
    group?: string;
    /** What its group is, where a message names that, such as "The skill release". */
    groupName?: string;
    /** It gives its group's finding the place, although others come first in the repository. */
    leads?: boolean;
    /** Its label as a related place of its group's finding. By default `label`, or else the message. */
    summary?: string;
    /** Names what went wrong, for `Rule.yieldsTo`. */
    causes?: readonly string[];
    fix?: Fix;
    /** Why `--fix` leaves an occurrence of a fixable kind to a person, starting in lower case. */
    manual?: string;
}
/** What the other rules left unused. */
export interface UnusedDirectives {
    suppressions: readonly {
        at: Place;
        rule: string | undefined;
        fault: 'unused' | 'unknown rule' | 'malformed';
        meant?: string;
    }[];
    baseline: readonly {
        at: Place;
        rule: string;
        path: string;
    }[];
}
/** A small repository and all that the rule says about it. Each runs as a test, and the rule's page shows the first. */
export interface Example {
    title: string;
    files: Record<string, MemoryEntry | {
        text: string;
        repeat: string;
        times: number;
    }>;
    /** Each as `path:line:column message`. Empty for an example that passes. */
    findings: string[];
    /** Files of the home folder, which lies around the repository; the example then runs as with `--home`. */
    home?: Record<string, string>;
}
export interface Rule {
    id: string;
    severity: Severity;
    /** One sentence. */
    summary: string;
    /** Why it matters and when it fires, as Markdown. */
    why: string;
    /** What it cannot see or may get wrong, one sentence each. */
    limits?: readonly string[];
    /** What `--fix` does about it. */
    fixes?: string;
    /** Switches that the config may turn on, each with its description. */
    options?: Readonly<Record<string, string>>;
    /** The same for positive integers, which `overrides` may also set. See `Repository.numbersAt`. */
    numericOptions?: Readonly<Record<string, string>>;
    examples?: readonly Example[];
    /** A report is dropped where one of these rules is enabled and reports one of its `causes`. */
    yieldsTo?: readonly string[];
    /** A report is dropped where one of these rules reports the same words. It confirms theirs, which is then no mere note. */
    confirms?: readonly string[];
    /** Its findings rest on git's history, so a shallow clone cannot tell that one has gone. */
    usesHistory?: true;
    check?(repository: Repository, options: Readonly<Record<string, boolean>>): Iterable<Report>;
    /** In place of `check`, for a rule about the other rules' results. */
    checkUnusedDirectives?(leftovers: UnusedDirectives): Iterable<Report>;
    /** Words the finding for a group of two or more occurrences. Each occurrence becomes a related place. */
    collapse?(reports: readonly [Report, ...Report[]]): Pick<Report, 'message'> & Partial<Pick<Report, 'help' | 'notes'>>;
}
export declare const defineRule: (rule: Rule) => Rule;
