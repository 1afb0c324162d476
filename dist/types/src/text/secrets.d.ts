import type { Range } from './position.js';
/** The range is that of the whole value. */
export interface Secret extends Range {
    /** What it looks like, such as "a GitHub token". */
    kind: string;
    /** The end of the part by which it was recognised. */
    matchEnd: number;
    /** It is cut short there, as samples are. */
    isCutShort?: true;
}
/** Equal for equal credentials, within this process only. */
export declare const valueHash: (secret: Secret) => string | undefined;
/** Credentials in `text`, in order and without overlaps. Placeholders and local defaults are left alone. */
export declare function findSecrets(text: string): Secret[];
/** Keeps the length and the line breaks, so that every position stays right. */
export declare function maskSecrets(text: string, secrets?: readonly Range[], mask?: string): string;
/** Such text is no longer what its file says, so it must not be copied into another. */
export declare const isMasked: (text: string) => boolean;
