import type { Analysis } from '../markdown/analysis.ts'
import { proseAnalysis } from './prose.ts'
import { commandReferences } from './references/commands.ts'
import { pathReferences } from './references/paths.ts'
import { taskMentions } from './references/task-mentions.ts'

/** The analyses that the default rules want of every file, and that are thus worth doing ahead on another thread. */
export const USUAL_ANALYSES: readonly Analysis<unknown>[] = [
  ...(['clashes', 'repeats', 'keys', 'vagueness'] as const).map(proseAnalysis),
  commandReferences,
  pathReferences,
  taskMentions,
]
