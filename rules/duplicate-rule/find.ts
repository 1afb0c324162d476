// Rules that are given twice, in the same words or in others.
import { areSimilar, similarity, TERM_MATCHER } from '../../src/prose/compare/similarity.ts'
import { exemption } from '../../src/prose/exception.ts'
import { termVectors, type TermVector } from '../../src/prose/extract/term-vector.ts'
import { isGeneratedText } from '../../src/repository/copies.ts'
import type { StatementRef } from '../../src/repository/statement-ref.ts'
import { candidatesIn, type InFile } from '../../src/repository/matching.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { getOrInsert, groupBy } from '../../src/util/collections.ts'
import { MORE_THAN_A_COPY, ON_PURPOSE, opensPassage, OTHER_MEANING, type Side } from './exemptions.ts'
import { linkedPages, statementSpans, type Repeat, type Span } from './repeat.ts'

interface SimilarPair {
  /** In the broader file, or earlier in the same one. */
  first: Side
  second: Side
  exemptedBy?: string
  /** Why it is worth a note at most. */
  softenedBy?: string
}

const MAX_OTHERS = 2
const SHORT_STEP = 3

export const refOf = ({ file, statement }: Span): StatementRef => ({ file, item: statement })

function toSide(repository: Repository, { file, item }: InFile<TermVector>): Side | undefined {
  const span = statementSpans(file)[item.statement]
  if (!span?.passage) return undefined
  const generated = isGeneratedText(repository, refOf(span))
  return { ...item, ...span, passage: span.passage, generated, pages: linkedPages(repository, span) }
}

const toSpan = (side: Side): Span => statementSpans(side.file)[side.statement] ?? side

/** Every pair of similar statements that govern the same paths, the exempted ones too. */
export function* judgeSimilarPairs(repository: Repository): Generator<SimilarPair> {
  const vectors = (file: InstructionFile): TermVector[] => repository.analyse(file, termVectors)
  const sides = new Map<InFile<TermVector>, Side | undefined>()
  const sideFor = (vector: InFile<TermVector>): Side | undefined =>
    getOrInsert(sides, vector, () => toSide(repository, vector))
  for (const [later, candidates] of candidatesIn(repository, vectors, TERM_MATCHER)) {
    const similar = candidates.filter(({ item }) => areSimilar(item, later.item))
    const second = similar.length > 0 && sideFor(later)
    for (const first of similar.map(sideFor)) {
      if (!first || !second || (first.file !== second.file && !repository.overlaps(first.file, second.file))) continue
      const pair = [first, second] as const
      const exempted = exemption(OTHER_MEANING, pair) ?? exemption(ON_PURPOSE, pair)
      yield { first, second, ...(exempted ?? { softenedBy: exemption(MORE_THAN_A_COPY, pair)?.exemptedBy }) }
    }
  }
}

/** A later sentence or a short step may depend on the text before it. */
function weighEvidence(kept: Side, copy: Side): number {
  if (exemption(MORE_THAN_A_COPY, [kept, copy])) return 0
  const standsAlone = opensPassage(copy) && (copy.kind === 'rule' || copy.terms.length > SHORT_STEP)
  return standsAlone && similarity(kept, copy) === 1 ? 2 : 1
}

/** Each statement at most once, with the broadest statement that it repeats. */
export function findRepeatedRules(repository: Repository): Repeat[] {
  const verdicts = new Map<string, boolean>()
  const covers = (a: InstructionFile, b: InstructionFile): boolean =>
    a === b || getOrInsert(verdicts, `${a.path}\n${b.path}`, () => repository.covers(a, b))
  const found = new Map<Side, Repeat>()
  const add = (copy: Side, kept: Side, others: readonly Side[] = []): Repeat =>
    getOrInsert(found, copy, () => ({
      kind: 'rule',
      copy: toSpan(copy),
      kept: toSpan(kept),
      others,
      verbatim: copy.key === kept.key,
      evidence: weighEvidence(kept, copy),
      covered: covers(kept.file, copy.file),
    }))

  const pairs = [...judgeSimilarPairs(repository)].filter(({ exemptedBy }) => !exemptedBy)
  for (const [later, own] of groupBy(pairs, ({ second }) => second)) {
    const byFile = groupBy(
      own.map(({ first }) => first),
      ({ file }) => file,
    )
    const closest = [...byFile.values()].map((sides) =>
      sides.reduce((a, b) => (similarity(b, later) > similarity(a, later) ? b : a)),
    )
    const [first = later, ...others] = closest
    // Of two files for one folder, the one that more tools receive keeps the rule.
    const isWider = !covers(first.file, later.file) && covers(later.file, first.file)
    if (isWider && !found.has(first)) add(first, later)
    else add(later, first, others.filter(({ file }) => file !== later.file).slice(0, MAX_OTHERS))
  }
  return [...found.values()]
}
