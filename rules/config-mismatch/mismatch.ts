import type { MentionContext } from '../../src/prose/extract/mention-context.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { JudgedText } from '../shared/judged-texts.ts'
import type { Claim } from './lines.ts'

/** A claim that a file of the project contradicts. Each kind adds what its exemptions and its report need. */
export interface Mismatch<C extends Claim = Claim> extends JudgedText {
  repository: Repository
  claim: C
  /** The words around the claim. */
  context: () => MentionContext
  /** Whether history shows that the claim was true while its line stood. */
  wasTrue: () => boolean
  /** It tells the reader what to install or to keep to, and so is meant even in a linked page. */
  isRequirement?: boolean
}

/** What a resolver adds to a claim. */
export type Resolved<M extends Mismatch> = Omit<M, keyof JudgedText | 'repository' | 'context'>
