import type { Root } from '../../mdast.js';
import type { History } from '../history/history.js';
import type { Analysis } from '../markdown/analysis.js';
import type { Document } from '../markdown/document.js';
import type { Place } from '../text/position.js';
import type { Source } from '../text/source.js';
import type { Tree } from '../tree/tree.js';
import type { AddOnKind } from '../agents/add-ons/find.js';
import type { SkillRegistration } from '../agents/add-ons/registrations.js';
import type { Context, Problem, ProblemKind, Scope, Via } from '../agents/context.js';
import type { Inventory } from '../agents/inventory.js';
import type { ToolId } from '../agents/tool-id.js';
import type { Tool, LoaderEnvironment } from '../agents/tool.js';
/** A file that some tool in use receives. One per real path, however many links lead to it. */
export interface InstructionFile {
    path: string;
    source: Source;
    /** Empty where the file is not prose, such as an imported `package.json`. */
    readonly document: Document;
    readonly mdast: Root;
    /** `import` and `entry` files arrive only through an `@path` or a tool's config, so they may be written for people. */
    via: Via;
    tools: readonly ToolId[];
    scope: Scope;
    /** For a page that `split` wrote: the link to it. No tool loads it, but it is linted as a part of the linking file. */
    partOf?: Place;
}
/** Text that an agent reads when it is sent there. Each is its own scope, so it repeats and contradicts nobody. */
export interface OnDemandFile extends InstructionFile {
    /** A `page` is one that loaded text points at, or that the config includes. */
    kind: AddOnKind | 'skill-page' | 'page';
    /** The folder from which its paths resolve first: the skill's, the page's own, or else that of its scope. */
    base: string;
    /** It was written for many repositories, so only what it says of the files beneath `base` can be judged. */
    installed: boolean;
}
/** The config's say in what is read. */
export interface Selection {
    skips: (path: string) => boolean;
    numbersAt: Repository['numbersAt'];
    includedIn: (tree: Tree) => string[];
}
/** All that a built-in rule may look at. `RuleContext` is the part that stays stable for custom ones. */
export interface Repository {
    tree: Tree;
    history: History;
    environment: LoaderEnvironment;
    inventory: Inventory;
    /** For each tool in use: its start at the root with reads everywhere, then its starts in other folders. */
    contexts: readonly Context[];
    /** Sorted by path. Files in skipped folders are left out. */
    files: readonly InstructionFile[];
    /** The file that `path` leads to, if it is one of `files`. */
    fileAt: (path: string) => InstructionFile | undefined;
    /** Sorted by path, and none of them is in `files`. A finding in one is at most a warning, unless it is `certain`. */
    onDemandFiles: readonly OnDemandFile[];
    /** What each tool makes of each skill, subagent and command. */
    registrations: readonly SkillRegistration[];
    onDemandAt: (path: string) => OnDemandFile | undefined;
    /** Whether the config leaves `path` out. */
    skips: (path: string) => boolean;
    /** The numeric options that the config gives a rule at `path`. None where the rule is off. */
    numbersAt: (rule: string, path: string) => Readonly<Record<string, number | undefined>>;
    /** Whether any tool in use can receive the file that `path` leads to. */
    isReceived: (path: string) => boolean;
    /** What went wrong while loading, once per place and fault. */
    problems: (kind: ProblemKind) => readonly {
        problem: Problem;
        tools: readonly Tool[];
    }[];
    analyse: <T>(file: InstructionFile, analysis: Analysis<T>) => T;
    /** Whether some path is governed by both. Never true of an override and the file that it replaces. */
    overlaps: (a: InstructionFile, b: InstructionFile) => boolean;
    /** Whether every tool that receives `b` then also has `a`, for every path that `b` governs. */
    covers: (a: InstructionFile, b: InstructionFile) => boolean;
    /** The other files whose scope overlaps this one's and whose folder is the same or higher. */
    above: (file: InstructionFile) => readonly InstructionFile[];
    /** What each tool that receives both files does when they disagree, one sentence a tool. */
    precedence: (a: InstructionFile, b: InstructionFile) => string[];
}
