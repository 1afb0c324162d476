import type { ToolId } from '../agents/tool-id.js';
import type { Outcome, Setup } from './check.js';
import { type Finding } from './finding.js';
import type { Occurrence } from './occurrence.js';
import { type Rule, type Severity } from '../rule/rule.js';
export interface Summary {
    errors: number;
    warnings: number;
    notes: number;
    /** Instruction files that were linted. */
    files: number;
    /** What else was read. `pages` are those of skills, those that instructions point at, and those that the config includes. */
    skills: number;
    subagents: number;
    commands: number;
    pages: number;
    tools: ToolId[];
    /** Instruction files in folders that are not linted, and nested repositories. */
    skipped: number;
    /** Occurrences that comments silence. */
    suppressed: number;
    /** Occurrences that the baseline accepts. */
    baselined: number;
    /** Findings left out because the base has them too. */
    older: number;
}
/** What a change keeps out of the report by its own edits, at the levels that the base's config gives. */
export interface Silenced {
    by: 'config' | 'baseline' | 'comments';
    /** Findings that the base does not have. */
    introduced: Finding[];
    older: Finding[];
}
export interface LintResult {
    version: 1;
    /** In the order of their places. */
    findings: Finding[];
    /** The same with the older findings, where a base was given. */
    allFindings: Finding[];
    summary: Summary;
    /** The paths that `summary.skipped` counts. */
    skipped: string[];
    /** What was skipped or could not be judged, one sentence each. */
    notices: string[];
    /** Empty without a base. */
    silenced: Silenced[];
    /** The rules that ran. */
    rules: Pick<Rule, 'id' | 'severity' | 'summary' | 'why'>[];
}
export type FailOn = Severity | 'never';
export declare const FAIL_ON: readonly FailOn[];
export declare const fails: ({ findings }: Pick<LintResult, 'findings'>, failOn: FailOn) => boolean;
/** `fresh` is the part of `shown` that the base does not have. */
export declare function buildResult(outcome: Outcome, setup: Setup, shown: readonly Occurrence[], fresh?: readonly Occurrence[]): LintResult;
