import type { ToolId } from '../agents/tool-id.js';
import { type Rule, type Severity } from './rule.js';
export declare const CONFIG_NAMES: string[];
export type Level = Severity | 'off';
/** The content of `.agentsmd-check.yml`. */
export interface Config {
    tools?: ToolId[] | null;
    budgets?: Partial<Record<ToolId, number>> | null;
    ignore?: string[] | null;
    rules?: Record<string, Level | {
        severity?: Level;
        [option: string]: Level | boolean | undefined;
    } | undefined> | null;
    overrides?: {
        files: string[];
        rules: Record<string, Level | undefined>;
    }[] | null;
}
/** The answers that a config gives. */
export declare class Policy {
    #private;
    readonly config: Config;
    /** `only`: the rules that the user named, which run whatever the config says. */
    constructor(config: Config, only?: readonly string[]);
    readonly skips: (path: string) => boolean;
    /** Whether a `!pattern` asks for this nested repository. */
    readonly bringsBack: (folder: string) => boolean;
    runs(rule: Rule): boolean;
    /** A level replaces the rule's own. A finding that the rule itself marks as milder is never raised. */
    levelAt(rule: Rule, path: string, reported?: "error" | "note" | "warning"): Level;
    optionsOf(rule: Rule): Record<string, boolean>;
}
