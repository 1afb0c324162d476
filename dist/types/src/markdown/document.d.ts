import type { Range } from '../text/position.js';
/** What we keep of one Markdown text. Plain data, so that it can be cached by content. */
export interface Document {
    headings: Heading[];
    passages: Passage[];
    statements: Statement[];
    codeBlocks: CodeBlock[];
    codeSpans: CodeSpan[];
    links: Link[];
    comments: Comment[];
    mentions: Mention[];
    /** Stretches that were too costly to parse. */
    unparsed: Range[];
}
/** An index into one of the document's lists, or `NONE`. */
export type Index = number;
export declare const NONE = -1;
export interface Heading extends Range {
    depth: number;
    text: string;
    parent: Index;
    /** Where the next heading of the same or a higher rank starts. */
    sectionEnd: number;
}
/** Where a block sits among its neighbours. */
export interface Surroundings {
    heading: Index;
    /** The passage of the list item that holds this block. */
    parent: Index;
    /** The passage right before the list, table or code block that this block is or belongs to. */
    leadIn: Index;
    /** Inside a block quote. */
    quoted: boolean;
}
/** A paragraph, the first paragraph of a list item (its range includes the marker), or a table's body row. */
export interface Passage extends Range, Surroundings {
    kind: 'paragraph' | 'item' | 'row';
    /** Without markup, in NFC. Code spans keep single backticks; a row's cells are joined by " | ". */
    text: string;
    /** The list, table or code block that comes right after it. */
    followedBy?: 'list' | 'table' | 'code';
    /** An item of a numbered list. */
    ordered?: true;
    /** The bold or italic text that it opens with. */
    label?: string;
    /** For a row: its cells, and the table's header cells. */
    cells?: string[];
    header?: string[];
}
/** One sentence of a passage, or a whole row. */
export interface Statement extends Range {
    text: string;
    passage: Index;
}
export interface CodeBlock extends Range, Surroundings {
    language: string;
    /** The lines between the fences, as a range of the file, indentation included. */
    content: Range;
    fence: 'closed' | 'unclosed' | 'indented';
}
/** The range leaves out the backticks. */
export interface CodeSpan extends Range {
    text: string;
    /** `NONE` in a heading or a table's header. */
    statement: Index;
}
/** A link, an image or a link definition. */
export interface Link extends Range {
    url: string;
    text: string;
    statement: Index;
    /** It stands in an HTML tag, and has no text. */
    html?: true;
}
export interface Comment extends Range {
    /** Between the markers. */
    text: string;
    /** A top-level block of its own, not part of a paragraph or a list. */
    block: boolean;
}
/** An `@word` outside code blocks and HTML blocks. The range runs from the `@` to white space or markup. */
export interface Mention extends Range {
    /** After the `@`, as written. */
    word: string;
    /** It starts a run of text or follows white space. */
    free: boolean;
    /** Where a scan of a list item's raw text finds it: `code` and `comment` occur in list items only. */
    within: 'text' | 'code' | 'comment';
}
export declare const emptyDocument: () => Document;
/** The headings above a block, nearest first. */
export declare function headingsAbove(document: Document, index: Index): Heading[];
