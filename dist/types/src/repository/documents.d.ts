import type { Root } from '../../mdast.js';
import type { Analysis } from '../markdown/analysis.js';
import type { Document } from '../markdown/document.js';
import type { Source } from '../text/source.js';
import { Cache } from '../tree/cache.js';
/** Parses and analyses each distinct text once, however many trees and paths hold it. */
export declare class Documents {
    #private;
    constructor(cache?: Cache);
    of(source: Source): Document;
    /** A tree is many times the size of its text, so one is kept only where a rule asks for it. */
    mdastOf(source: Source): Root;
    analyse<T>(source: Source, analysis: Analysis<T>): T;
    /** Forgets the texts that this run did not need. Only the first run uses the cache. */
    endRun(): void;
}
