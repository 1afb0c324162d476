import type { ToolId } from '../agents/tool-id.js';
import type { Tree } from '../tree/tree.js';
import { type Rule, type Severity } from '../rule/rule.js';
export declare const CONFIG_NAMES: string[];
export type Level = Severity | 'off';
/** A team's own rule. It has either `forbid` or `require`. */
export interface CustomRuleConfig {
    forbid?: string;
    require?: string;
    message: string;
    help?: string;
    severity?: Severity;
    files?: string[];
}
type RuleSetting = Level | {
    severity?: Level;
    [option: string]: Level | boolean | number | undefined;
} | undefined;
export declare const levelIn: (setting: RuleSetting) => Level | undefined;
/** The content of `.agentsmd-check.yml`. */
export interface Config {
    extends?: string[] | null;
    custom?: Record<string, CustomRuleConfig> | null;
    tools?: ToolId[] | null;
    budgets?: Partial<Record<ToolId, number>> | null;
    ignore?: string[] | null;
    include?: string[] | null;
    rules?: Record<string, RuleSetting> | null;
    overrides?: {
        files: string[];
        rules: Record<string, RuleSetting>;
    }[] | null;
}
/** `own` over the config that it extends. Lists are joined, and their later entries win as they do within one file. */
export declare function mergeConfigs(base: Config, own: Config): Config;
/** What the last pattern that matches says of a path: `false` if it starts with `!`. */
export declare function listMatcher(patterns: readonly string[]): (path: string) => boolean | undefined;
/** A config, resolved for each rule and path. */
export declare class Policy {
    #private;
    readonly config: Config;
    /** `only`: the rules that the user named, which run whatever the config says. */
    constructor(config: Config, only?: readonly string[]);
    readonly skips: (path: string) => boolean;
    /** The files that `include` asks for. What `skips` leaves out stays out. */
    readonly includedIn: (tree: Tree) => string[];
    /** Whether a `!pattern` asks for this nested repository. */
    readonly bringsBack: (folder: string) => boolean;
    runs(rule: Rule): boolean;
    /** A level replaces the rule's own. A finding that the rule itself marks as milder is never raised. */
    levelAt(rule: Rule, path: string, reported?: "error" | "note" | "warning"): Level;
    optionsOf(rule: Rule): Record<string, boolean>;
    readonly numbersAt: (id: string, path: string) => Record<string, number>;
}
export {};
