import type { Tree } from '../tree/tree.js';
import { type AddOn } from './add-ons/find.js';
import { type ToolId } from './tool-id.js';
import type { Tool, LoaderEnvironment } from './tool.js';
/** What the file names alone show. */
export interface Inventory {
    /** The tools in use. */
    tools: readonly Tool[];
    /** Those of `tools` that are in use only because there is an AGENTS.md. */
    assumed: readonly Tool[];
    /** The tools that the user asked about: those listed, or else all. */
    considered: readonly Tool[];
    /** The root and every folder with an instruction file, sorted. */
    startFolders: readonly string[];
    /** Each AGENTS.md of a start folder. */
    agentsFiles: readonly string[];
    /** The skills, subagents and commands in tools' folders. */
    addOns: readonly AddOn[];
    /** All else whose path suggests a coding agent, outside skills and skipped folders. */
    candidates: readonly string[];
    /** Instruction files that are not linted because of where they lie. */
    skipped: readonly string[];
}
/** The folder that a file is scoped to: its own, or the parent of the tool folder that contains it. */
export declare function ownerOf(path: string): string;
export declare const inToolFolder: (path: string) => boolean;
/** Whether a file such as docs/agents.md is a page about agents, and not instructions with a misspelt name. */
export declare function isDocumentation(tree: Tree, path: string): boolean;
export declare function takeInventory(environment: LoaderEnvironment, listed: readonly ToolId[] | undefined, isSkipped: (path: string) => boolean): Inventory;
