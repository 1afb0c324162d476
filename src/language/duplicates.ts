import type { Analysis, InstructionFile, Repository } from '../engine/repository.ts'
import type { Document, Passage } from '../markdown/document.ts'
import { remember } from '../text/collections.ts'
import { gistsOf, type Gist } from './gists.ts'
import { areAlike } from './likeness.ts'
import { matchAcross, matchWithin, type Held, type Matcher } from './matching.ts'
import { readingsOf } from './reading.ts'

/** A statement that repeats an earlier or broader one. Each item is an index into its file's statements. */
export interface Duplicate {
  copy: Held<number>
  kept: Held<number>
  /** Where further files say it. */
  others: Held<number>[]
  verbatim: boolean
  /** No heading or lead-in narrows the kept statement. */
  general: boolean
}

const MOST_OTHERS = 2

interface Gists {
  gists: Gist[]
  /** Within the file, as indexes into `gists`. */
  repeats: [copy: number, first: number][]
}

/** Alike gists share over half of their terms, so one of the rarest few. */
const MATCHER: Matcher<Gist> = {
  keys: ({ text, terms, kind }) =>
    text === undefined ? terms : kind === 'fact' && terms.length > 9 ? [text] : [text, ...terms],
  probes({ text, terms }, filed) {
    const present = terms.filter((term) => filed(term) > 0)
    const spare = present.length - Math.ceil(terms.length / 2)
    const rarest = spare < 0 ? [] : present.sort((a, b) => filed(a) - filed(b)).slice(0, Math.min(spare + 1, 3))
    if (text !== undefined && filed(text) > 0) rarest.unshift(text)
    return rarest
  },
}

const isVerbatim = (a: Gist, b: Gist): boolean => a.text !== undefined && a.text === b.text

const gists: Analysis<Gists> = {
  name: 'gists',
  run(document) {
    const all = readingsOf(document).flatMap(gistsOf)
    const repeats: Gists['repeats'] = []
    const places = new Map(all.map((gist, index) => [gist, index]))
    matchWithin(all, MATCHER, (gist, earlier) => {
      const first = earlier.find((other) => areAlike(other, gist, true) && !isDeliberate(document, other, gist))
      if (first) repeats.push([places.get(gist) ?? 0, places.get(first) ?? 0])
    })
    return { gists: all, repeats }
  },
}

const labelOf = ({ text }: Passage): string | undefined => /^[^:：]{1,30}(?=[:：])/.exec(text)?.[0]

/** A paragraph restates its own point, procedures share steps, and tables have parallel rows. */
function isDeliberate({ statements, passages }: Document, a: Gist, b: Gist): boolean {
  const [first, second] = [a, b].map(({ statement }) => passages[statements[statement]?.passage ?? -1])
  if (!first || !second || first === second || passages[second.parent] === first) return true
  if (first.kind === 'row' && second.kind === 'row') return true
  if (first.ordered && second.ordered && (a.kind !== 'rule' || b.kind !== 'rule')) return true
  // A later sentence leans on the one before it.
  if (statements[b.statement - 1]?.passage === statements[b.statement]?.passage && isVerbatim(a, b)) return true
  // Neighbours that differ at all were written to be told apart.
  return (
    first.heading === second.heading &&
    !isVerbatim(a, b) &&
    (a.terms.length !== b.terms.length || labelOf(first) !== labelOf(second))
  )
}

/** Each statement at most once, with the broadest statement that it repeats. */
export function findDuplicates(repository: Repository): Duplicate[] {
  const duplicates: Duplicate[] = []
  const found = new Map<InstructionFile, Set<number>>()
  const add = (copy: Held<Gist>, kept: Held<Gist>, alike: readonly Held<Gist>[] = []): void => {
    const statements = remember(found, copy.file, () => new Set<number>())
    if (statements.has(copy.item.statement)) return
    statements.add(copy.item.statement)
    duplicates.push({
      copy: { file: copy.file, item: copy.item.statement },
      kept: { file: kept.file, item: kept.item.statement },
      others: [...new Map(alike.map(({ file, item }) => [file, { file, item: item.statement }])).values()].slice(
        1,
        1 + MOST_OTHERS,
      ),
      verbatim: isVerbatim(copy.item, kept.item),
      general: !kept.item.section && !kept.item.lead && !kept.item.facets,
    })
  }
  const gistsIn = (file: InstructionFile): Gist[] => repository.analyse(file, gists).gists
  matchAcross(repository, gistsIn, MATCHER, (later, earlier) => {
    const alike = earlier.filter(
      ({ file, item }) => areAlike(item, later.item, false) && repository.overlaps(file, later.file),
    )
    const [first] = alike
    if (!first) return
    // Of two files for one folder, the one that more tools receive keeps the rule.
    const isWider = repository.covers(later.file, first.file) && !repository.covers(first.file, later.file)
    if (isWider && !found.get(first.file)?.has(first.item.statement)) add(first, later)
    else add(later, first, alike)
  })
  for (const file of repository.files) {
    const { gists: all, repeats } = repository.analyse(file, gists)
    for (const [copy, first] of repeats.map((pair) => pair.map((index) => all[index]))) {
      if (copy && first) add({ file, item: copy }, { file, item: first })
    }
  }
  return duplicates
}
