import type { Fix } from '../text/fix.js';
import type { Place, Range } from '../text/position.js';
import type { Source } from '../text/source.js';
import type { Tool, LoaderEnvironment } from './tool.js';
/** How a tool's editor version reads globs, where it matches more widely. */
export interface EditorDialect {
    name: string;
    matcher(globs: readonly string[]): (path: string) => boolean;
}
/** The paths that a file's statements govern. */
export interface Scope {
    folder: string;
    /** Narrows the folder, as written in the file's front matter. */
    globs?: readonly string[];
    /** Goes with `globs`: where they are written, and what they match in the tool's dialect. */
    pattern?: {
        at: Place;
        dialect: string;
        matches(path: string): boolean;
        editor?: EditorDialect;
    };
    /** Sent only when the user or the model asks for it. */
    onRequest?: boolean;
}
/** How a tool comes to a file: by its name, through an `@path`, or through an entry of its config. */
export type Via = 'name' | 'import' | 'entry';
/** A file that a tool sends to the model. */
export interface LoadedFile {
    /** As the tool found it; `source.path` has links resolved. */
    path: string;
    source: Source;
    /** `later`: it waits for a matching read or a request, or only the tool's editor version sends it. */
    when: 'start' | 'read' | 'later';
    /** With `later`: it can still arrive in this run. */
    waits?: true;
    via: Via;
    reason: string;
    scope: Scope;
    /** How many leading bytes survive, or null if all do. */
    cutAt: number | null;
    /** The limit of this one file that cut it, in words. A shared budget is the context's. */
    limit?: string;
    /** The bytes that would pass that limit, where they are more than `cutAt`. */
    fits?: number;
    /** From a folder of rules, for a tool whose limits treat those apart. */
    isRule?: true;
    /** From the user's own configuration folder. */
    personal?: boolean;
    /** The import or config entry that brought it in. */
    broughtBy?: Place;
    imported?: {
        by: LoadedFile;
        range: Range;
    };
    /** Ranges that the tool replaces before it sends the text. */
    rewrites?: () => (Range & {
        text: string;
    })[];
}
/** A file that the tool does not load. */
export interface Skipped {
    path: string;
    reason: string;
    /** `budget`: no room was left. `hidden`: the tool read the file `by` instead. `chosen`: a setting asks for it. */
    cause?: 'budget' | 'hidden' | 'chosen';
    by?: string;
}
export type ProblemKind = 'import' | 'mangled-word' | 'entry' | 'setting' | 'unreadable' | 'front-matter' | 'shadow';
/** Something that went wrong while loading. The tool's module knows the cause, so it writes the message. */
export interface Problem {
    kind: ProblemKind;
    at: Place;
    /** Names the fault; tools that meet the same fault at one place share a finding. */
    fault: string;
    /** Takes the names of the tools. */
    describe(tools: string): string;
    /** For an import: the cause alone, which names no tool. */
    why?: string;
    help: string;
    /** Where it differs from that of the rule that reports this kind. */
    severity?: 'error' | 'warning' | 'note';
    /** The file that failed to load. The problem is void if the tool gets it another way. */
    target?: string;
    /** It is about a limit of ours, not about how the tool loads. */
    ownLimit?: true;
    related?: {
        at: Place;
        label: string;
    }[];
    fix?: Fix;
}
/** What one tool has when it is started in one folder. */
export interface Context {
    tool: Tool;
    cwd: string;
    /** The bytes that the tool itself allows all project files together. */
    budget: number | null;
    /** In load order; those that wait come last. */
    files: LoadedFile[];
    skipped: Skipped[];
    problems: Problem[];
}
/** Marks a held file that can still arrive in this run. */
export declare const waitingFor: (event: string) => {
    reason: string;
    waits: true;
};
/** The tool's own limit in bytes, or else that of our config. */
export declare const budgetOf: (environment: LoaderEnvironment, { budget, tool }: Context) => number | null;
/** The files for which no room was left. */
export declare const droppedFiles: ({ skipped }: Context) => Skipped[];
/** The offset in the file's text at which it is cut, or the end of the text. */
export declare const offsetOfCut: ({ source, cutAt }: LoadedFile) => number;
/** The files that count toward a budget: all that is sent at the start, less what the tool's own budget leaves free. */
export declare const chargedFiles: (context: Context) => LoadedFile[];
/** The bytes that a start would take if nothing were cut or dropped. */
export declare function bytesWanted(environment: LoaderEnvironment, context: Context): number;
