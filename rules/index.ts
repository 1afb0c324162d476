import type { Rule } from '../src/rule/rule.ts'
import brokenImport from './broken-import.ts'
import byteBudget from './byte-budget/index.ts'
import ciMismatch from './ci-mismatch/index.ts'
import configMismatch from './config-mismatch/index.ts'
import contextSize from './context-size.ts'
import contradiction from './contradiction/index.ts'
import copiedFile from './copied-file.ts'
import deadEntry from './dead-entry/index.ts'
import deadGlob from './dead-glob.ts'
import delegatedStep from './delegated-step.ts'
import doubleLoad from './double-load.ts'
import duplicateRule from './duplicate-rule/index.ts'
import hiddenText from './hidden-text.ts'
import ignoredSetting from './ignored-setting.ts'
import invalidFrontmatter from './invalid-frontmatter/index.ts'
import missingBridge from './missing-bridge/index.ts'
import missingCommand from './missing-command/index.ts'
import nestedNotLoaded from './nested-not-loaded.ts'
import outsideFile from './outside-file.ts'
import secret from './secret.ts'
import shadowedFile from './shadowed-file.ts'
import staleCommand from './stale-command/index.ts'
import stalePath from './stale-path/index.ts'
import staleSymbol from './stale-symbol/index.ts'
import unclosedFence from './unclosed-fence.ts'
import unloadedFile from './unloaded-file/index.ts'
import unportableImport from './unportable-import.ts'
import unreadableFile from './unreadable-file.ts'
import untrueStatement from './untrue-statement.ts'
import unusedSuppression from './unused-suppression.ts'
import vagueAdvice from './vague-advice/index.ts'

/** What misleads an agent most comes first. Findings of one severity are printed in this order. */
export const RULES: readonly Rule[] = [
  // Text that must not reach an agent.
  secret,
  hiddenText,
  // Text that is lost on the way.
  unreadableFile,
  byteBudget,
  shadowedFile,
  missingBridge,
  brokenImport,
  unloadedFile,
  invalidFrontmatter,
  deadEntry,
  deadGlob,
  unportableImport,
  nestedNotLoaded,
  ignoredSetting,
  unclosedFence,
  // Text that is untrue.
  staleCommand,
  stalePath,
  staleSymbol,
  configMismatch,
  untrueStatement,
  ciMismatch,
  // Text that disagrees with itself, or repeats itself.
  contradiction,
  copiedFile,
  doubleLoad,
  duplicateRule,
  // Text that says too little.
  vagueAdvice,
  delegatedStep,
  missingCommand,
  // Upkeep.
  contextSize,
  outsideFile,
  unusedSuppression,
]
