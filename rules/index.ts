import type { Rule } from '../src/engine/rule.ts'
import unclosedFence from './unclosed-fence.ts'

export const RULES: readonly Rule[] = [unclosedFence]
