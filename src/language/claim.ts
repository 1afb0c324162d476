import type { Reading } from './reading.ts'
import type { Token } from './tokens.ts'

/** What one statement asks of the agent. */
export interface Claim {
  /** False for descriptions, labels, questions, quotations and examples, and for languages that we do not read. */
  instruction: boolean
  /** Of its first order, given its heading, lead-in and ✅ or ❌. */
  polarity: 'do' | 'dont'
  /** `must` says so ("must", "always", "never", 必须); `should` is a plain order; `may` is hedged or optional. */
  force: 'must' | 'should' | 'may'
  /** It holds only under a condition, such as "when" or "before". */
  conditional: boolean
}

const isInsistent = ({ kind, word }: Token): boolean =>
  kind === 'must' || (kind === 'always' && /^(?:always|始终|一律|总是)$/.test(word))

export function claimOf({ clauses, label, setting, tokens }: Reading): Claim {
  const order = clauses.find(({ mood }) => mood === 'order')
  if (!order) return { instruction: false, polarity: 'do', force: 'may', conditional: false }
  const { marks, negative, when } = order
  const isHedged = marks.has('may') || marks.has('usually') || marks.has('prefer') || marks.has('needless')
  const insists = label.some(isInsistent) || tokens.some(isInsistent)
  const force = isHedged ? 'may' : negative || insists || setting.stance === 'ordered' ? 'must' : 'should'
  return { instruction: true, polarity: negative ? 'dont' : 'do', force, conditional: when.length > 0 }
}
