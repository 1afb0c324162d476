import type { Tree } from '../../tree/tree.js';
export type AddOnKind = 'skill' | 'subagent' | 'command';
/** A skill, subagent or command: text that a tool lists by name, and sends when it is asked for. */
export interface AddOn {
    kind: AddOnKind;
    /** Its SKILL.md or its one file, as a tool finds it. Several may lead to one file. */
    path: string;
    /** The folder that holds all of its kind, such as `web/.claude/skills`. */
    folder: string;
}
/** Leaves out each SKILL.md that lies within another's folder. */
export declare function outermost(paths: readonly string[]): string[];
/** Every tool asks about the same folders, so the answers are kept. */
export declare const filesIn: (owner: Tree, key: string) => readonly string[];
/** The add-ons in tools' folders, such as `.claude`, whichever tool reads them. */
export declare function findAddOns(tree: Tree, toolFolders: readonly string[]): AddOn[];
