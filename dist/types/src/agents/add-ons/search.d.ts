import type { Definition, Fault, Repair } from './definition.js';
import type { AddOnKind } from './find.js';
/** Where one tool looks for one kind of add-on, and how it validates them. */
export interface Search {
    kind: AddOnKind;
    /** Of two add-ons with one name, that in the earlier folder wins. `~/` stands for the home folder. */
    folders: readonly string[];
    /** The folders that may hold them. By default, each from the start folder up to the git root. */
    from?: 'start folder' | 'git root' | 'all above';
    /** It also looks in the folders on the way to a file that is read. */
    onRead?: true;
    /** Matched against the path within the folder. */
    files: RegExp;
    /** It also finds a skill inside another's folder. */
    nests?: true;
    /** What tells two apart: by default the `name` key, and without one the path. */
    identity?: 'path' | 'none';
    repair?: Repair;
    /** A config beside the folder that can name a file, and then supplies the keys that it lacks. */
    declaredIn?: string;
    /** Any other key is an `unknown-key`. */
    keys?: readonly string[];
    drops?: readonly Fault[];
    /** Faults with which it lists the add-on, but without its description. */
    hidesDescription?: readonly Fault[];
    /** What the model is told at the start. By default, the name and the description. */
    lists?: 'name' | 'nothing';
    /** Whether it keeps this one from the model, for the user to call. */
    isManual?: (keys: Definition['keys']) => boolean;
    /** A longer description is cut to this many characters. */
    keeps?: number;
}
export declare const SKILLS_ONE_DEEP: RegExp;
export declare const SKILLS_AT_ANY_DEPTH: RegExp;
export declare const SKILLS_AND_LOOSE_FILES: RegExp;
export declare const MARKDOWN_ONE_DEEP: RegExp;
export declare const MARKDOWN_AT_ANY_DEPTH: RegExp;
/** It has no front matter where tools look for it. */
export declare const NO_FRONT_MATTER: readonly ['no-front-matter', 'not-first', 'unclosed'];
/** What nearly every tool that lists descriptions drops. */
export declare const NO_DESCRIPTION: readonly ["no-front-matter", "not-first", "unclosed", "unparsed", "no-description", "list-description"];
export declare const disablesModel: (keys: Definition['keys']) => boolean;
