import type { Rule } from '../src/engine/rule.ts'
import delegatedStep from './delegated-step.ts'
import missingCommand from './missing-command.ts'
import staleCommand from './stale-command.ts'
import stalePath from './stale-path.ts'
import unclosedFence from './unclosed-fence.ts'

export const RULES: readonly Rule[] = [delegatedStep, missingCommand, staleCommand, stalePath, unclosedFence]
