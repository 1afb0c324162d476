import type { Source } from '../../text/source.js';
/** What can be wrong with an add-on. Each tool checks a subset. */
export type Fault = 'bom' | 'no-front-matter' | 'not-first' | 'unclosed' | 'unparsed' | 'no-name' | 'bad-name' | 'spaced-name' | 'long-name' | 'no-description' | 'list-description' | 'long-description' | 'list-hint' | 'no-prompt' | 'unknown-key' | 'linked-file' | 'linked-folder';
/** How a tool rewrites front matter that did not parse, before it tries again. */
export type Repair = (yaml: string) => string;
/** What an add-on's front matter, or its TOML, says. */
export interface Definition {
    keys: Readonly<Record<string, unknown>>;
    /** Empty where there is none. */
    name: string;
    description: string;
    faults: readonly Fault[];
}
/** From https://agentskills.io/specification, in characters. */
export declare const MAX_LENGTH: {
    name: number;
    description: number;
    compatibility: number;
};
export declare function textAt(keys: Definition['keys'], key: string): string;
export declare const countCharacters: (text: string) => number;
export declare const definitionOf: (source: Source, repair?: Repair) => Definition;
