import type { Plan, FixPlanOptions } from '../fix/plan.js';
import type { CommonOptions, Workspace } from './workspace.js';
export interface Changes {
    /** What was done, or would be: one line for each fix. */
    applied: string[];
    /** The new content of each path, or null where it is deleted. */
    files: Record<string, Uint8Array | null>;
    /** The same as a unified diff that `git apply` accepts. */
    patch: string;
    /** What the user should know about the changes. */
    notices: string[];
}
type AnyPlan = Pick<Plan, 'draft' | 'applied'> & Partial<Plan>;
type Planner<P> = (frozen: FixPlanOptions['frozen']) => P;
/** Plans the changes and, unless it is a dry run or the repository is in memory, writes them. */
export declare function applyPlan<P extends AnyPlan>(workspace: Workspace, { dryRun, files: inMemory }: CommonOptions & {
    dryRun?: boolean;
}, planner: Planner<P>): Changes & {
    plan: P;
};
export {};
