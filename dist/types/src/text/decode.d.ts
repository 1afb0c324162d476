/** `unknown` is neither UTF-8 nor an encoding that we can name with confidence. */
export type Encoding = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'GBK' | 'Big5' | 'Windows-1252' | 'unknown';
export interface Decoded {
    /** Without the byte order mark; line ends as saved. */
    text: string;
    encoding: Encoding;
    bom: boolean;
}
export declare function decode(data: Uint8Array): Decoded;
