import type { Document } from './document.js';
/** Plain data worked out from a document and its text alone, once per distinct content, and cached beside it. */
export interface Analysis<T> {
    name: string;
    run(document: Document, text: string): T;
}
