/** A word where it stands in a file. */
export interface WordMatch {
    word: string;
    /** The rest of its line. */
    before: string;
    after: string;
}
/** Finds whole ASCII words, such as `openStore` or `@acme/ui`, in one pass however many there are. */
export declare class WordFinder {
    #private;
    constructor(words: Iterable<string>);
    get isDone(): boolean;
    seeks(word: string): boolean;
    drop(word: string): void;
    scan(content: Uint8Array, onMatch: (match: WordMatch) => void): void;
}
/** The first place on each line where `word` stands whole. It has no characters that a pattern treats specially. */
export declare const matchesIn: (text: string, word: string) => (WordMatch & {
    line: number;
})[];
/** How often `text` stands in `content`, not as a part of a longer word. Counts up to `most`. */
export declare function occurrences(content: string | undefined, text: string, most?: number): number;
