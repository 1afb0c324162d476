/** The files and queries that a run depends on. A change that touches none of it cannot change what the run finds. */
export interface Reads {
    /** Files whose content was read. */
    contents: Set<string>;
    /** Paths that were looked up, whether or not they exist. */
    entries: Set<string>;
    /** Folders whose names were listed. */
    folders: Set<string>;
    /** Folders beneath which every file counted. */
    subtrees: Set<string>;
    /** File names that were looked for everywhere, in NFC. */
    names: Set<string>;
    /** Patterns that every path or file name was matched against. */
    patterns: Set<RegExp>;
    /** Words that the source was searched for, each with a file that holds it, if one does. */
    words: Map<string, string | undefined>;
    /** Something that git does not hold was read too, such as a config in an installed package. */
    beyondGit: boolean;
}
export declare const noReads: () => Reads;
