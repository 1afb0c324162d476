import { proseAnalysis } from './prose.ts'

/** One `Claim` for each of the document's statements, in order. */
export const claims = proseAnalysis('claims')
