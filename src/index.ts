export type { ToolId } from './agents/tool-id.ts'
export { writeBaseline } from './api/baseline.ts'
export {
  defineCustomRule as defineRule,
  type CustomRule as Rule,
  type RuleContext as Repository,
  type RuleFile as InstructionFile,
} from './api/custom-rule.ts'
export { diff, type DiffOptions } from './api/diff.ts'
export { explain, type ExplainOptions } from './api/explain.ts'
export type { Changes } from './api/changes.ts'
export { fix, type FixOptions, type FixResult } from './api/fix.ts'
export { init, type InitOptions } from './api/init.ts'
export { lint, openSession, type LintOptions, type LintSession } from './api/lint.ts'
export {
  review,
  reviewPackets,
  type PacketOptions,
  type ReviewOptions,
  type ReviewPacket,
  type ReviewResult,
} from './api/review.ts'
export { split, type SplitChain, type SplitOptions, type SplitResult } from './api/split.ts'
export type { CommonOptions } from './api/workspace.ts'
export type { ContextDiff, DiffResult, LoadChange } from './explain/difference.ts'
export type { ExplainedContext, ExplainedFile, ExplainResult } from './explain/explanation.ts'
export type { Finding, Located } from './engine/finding.ts'
export type { LintResult, Summary } from './engine/result.ts'
export type { Report, Severity } from './rule/rule.ts'
export type { Document } from './markdown/document.ts'
export type { Change, Fix } from './text/fix.ts'
export type { Place } from './text/position.ts'
export { UsageError } from './util/usage-error.ts'
