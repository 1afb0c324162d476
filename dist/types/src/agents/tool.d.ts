import type { Document } from '../markdown/document.js';
import type { Source } from '../text/source.js';
import type { Tree } from '../tree/tree.js';
import type { Search } from './add-ons/search.js';
import type { Session } from './session.js';
import type { ToolId } from './tool-id.js';
/** The inputs of a loader. */
export interface LoaderEnvironment {
    tree: Tree;
    /** A tree path. Without it nothing outside the repository is read, and the root counts as a git root and as trusted. */
    home: string | undefined;
    env: Readonly<Record<string, string | undefined>>;
    /** Bytes at the start, from our config. */
    budgets: Partial<Record<ToolId, number>>;
    /** Fetched URLs, each with its text or why there is none. */
    remote: ReadonlyMap<string, Source | string>;
    documentOf(source: Source): Document;
}
/** A file that was meant for a tool but lies where, or is named so that, the tool does not look. */
export interface MisplacedFile {
    /** Matched against the whole path. */
    pattern: RegExp;
    /** What the tool does instead, after its name. */
    because: string;
    /** The right path, as a replacement for `pattern`. */
    rename?: string;
}
/** The model of one coding agent. */
export interface Tool<Id extends string = ToolId> {
    id: Id;
    name: string;
    /** The version that the model was recorded from. Without one, the model rests on documentation. */
    recorded?: string;
    /** Its own instruction files, settings and rule folders. Any of them puts it in use. */
    owns?: RegExp;
    /** Whether a file that it shares with other programs puts it in use. */
    isConfigured?(environment: LoaderEnvironment): boolean;
    /** Its own folders and fixed paths. A file there is scoped to the folder that contains them. */
    places?: readonly string[];
    /** The name of a file that it reads in place of the AGENTS.md beside it. */
    override?: string;
    /** The always-on files of its own in a folder, whose text `init` may move. */
    ownFiles?: readonly string[];
    /** Files that some of its clients read with no AGENTS.md, import or link, so no text may move out of them. */
    standalone?: {
        paths: RegExp;
        clients: string;
    };
    /** Any AGENTS.md puts it in use. */
    assumed?: true;
    /** Further file names that make a folder a start folder while it is in use. */
    extraNames?(environment: LoaderEnvironment): readonly string[];
    /** Started at the root, it picks up a folder's files when the agent reads there. */
    loadsOnRead: boolean;
    /** Even so, it loads a folder's rules only when it is started there. */
    rulesAtStartOnly?: true;
    /** Which AGENTS.md files it reads with no bridge or setting, when started or working in their folder. */
    readsAgentsMd?: 'root' | 'nested';
    load(session: Session): void;
    /** Where the text of an `@path` goes. Absent where it stays plain text. */
    imports?: 'after' | 'in place';
    /** In files of these names an `@path` is an import wherever it stands. Elsewhere it may be a pointer. */
    importsIn?: readonly string[];
    /** What it does with two files that disagree, after its name. */
    onConflict: string;
    /** The file through which it gets an AGENTS.md. With `fallback`, which says who misses out, it needs none until a file of its own exists. */
    bridge?: {
        name: string;
        alsoAt?: string;
        fallback?: string;
        caveat?: string;
    };
    /** It reads an AGENTS.md only through a setting, which follows "only". One that is `perUser` is not in the repository. */
    optIn?: {
        setting: string;
        help: string;
        perUser?: true;
    };
    /** It reads nothing but AGENTS.md files, and none below its start folder. */
    agentsFilesOnly?: true;
    /** How to raise its shared budget. */
    budgetSetting?: string;
    /** The size of one file past which its makers advise splitting. */
    advice?: {
        lines: number;
        characters?: number;
    };
    misplaced?: readonly MisplacedFile[];
    /** Its searches for skills, subagents and commands. */
    addOns?: readonly Search[];
    /** About how many characters of the project's names and descriptions fit into its list of skills. */
    listingRoom?: number;
    /** The variables that move its folders in the home folder. */
    homeVariables?: Readonly<Record<string, string>>;
    /** Its JSON files whose `hooks` run commands. */
    hooksIn?: RegExp;
    /** Words by which a line shows that it is meant for this tool alone. */
    mentionedAs: RegExp;
}
export declare const namesOf: (tools: readonly Tool[]) => string;
