import type { Analysis } from '../markdown/analysis.js';
import { type Document } from '../markdown/document.js';
import type { Source } from '../text/source.js';
import type { Cache } from './cache.js';
/** Parses and analyses each distinct text once, however many trees and paths hold it. */
export declare class Documents {
    #private;
    /** `workerScript` is the path of the bundle of `worker.ts`; without it, all is done on this thread. */
    constructor(cache?: Cache, workerScript?: string);
    /** Does the usual work on all new texts now, with other threads where there is enough of it. */
    prepare(sources: readonly Source[], onProgress?: (done: number, total: number) => void): void;
    of(source: Source): Document;
    analyse<T>(source: Source, analysis: Analysis<T>): T;
}
