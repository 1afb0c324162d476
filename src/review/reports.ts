import type { Repository } from '../repository/repository.ts'
import type { Report } from '../rule/rule.ts'
import type { Place } from '../text/position.ts'
import { groupBy } from '../util/collections.ts'
import { quote } from '../util/wording.ts'
import { locatePair, type Contradiction, type Pair } from './contradictions/pairs.ts'
import { contradictionTask } from './contradictions/task.ts'
import { readingKey } from './task.ts'
import { REVIEW_NAME, storedForLint } from './stored.ts'

const touches = (a: Place, b: Place): boolean => a.path === b.path && a.line <= b.endLine && b.line <= a.endLine

function isAbout({ at, related: [other] = [] }: Report, { first, second }: Pair): boolean {
  const matches = (a: Place, b: Place): boolean => touches(a, first.at) && touches(b, second.at)
  return other !== undefined && (matches(at, other.at) || matches(other.at, at))
}

const placeKey = ({ path, line, column }: Place): string => `${path}:${line}:${column}`

/** Pairs that share a statement are mostly one fault. Each joins the side of it that has more of them. */
function grouper(pairs: readonly Pair[]): (pair: Pair) => string | undefined {
  const uses = groupBy(
    pairs.flatMap(({ first, second }) => [first.at, second.at]),
    placeKey,
  )
  const useCount = (name: string): number => uses.get(name)?.length ?? 0
  return ({ first, second }) => {
    const [a, b] = [placeKey(first.at), placeKey(second.at)]
    const hub = useCount(a) >= useCount(b) ? a : b
    return useCount(hub) > 1 ? `review ${hub}` : undefined
  }
}

function toReport(repository: Repository, { why, first, second }: Pair, group: string | undefined): Report {
  const reason = `the model's reason: ${why}`
  const isSameFile = first.file === second.file
  const where = isSameFile ? '' : ` in ${first.file.path}`
  return {
    at: second.at,
    message: `${quote(second.text, 60)} contradicts ${quote(first.text, 60)}${where}, in a model's reading`,
    help: `change one, or say when each applies; if the model is wrong, delete the entry in ${REVIEW_NAME}`,
    notes: [reason, ...repository.precedence(first.file, second.file)],
    // A group shows the notes of its first pair only.
    related: [{ at: first.at, label: group ? reason : 'the other rule' }],
    summary: reason,
    group,
    key: [first.text, second.text].sort().join('\n'),
  }
}

/** The rule's own reports, and one for each further pair that a review has stored. */
export function withReviewed(repository: Repository, proven: Iterable<Report>): Report[] {
  const reports = [...proven]
  const stored = storedForLint(repository.tree)
  const found: (Pair & { entry: Contradiction })[] = []
  for (const entry of stored.contradictions) {
    const pair = locatePair(repository, entry, stored.read[readingKey(contradictionTask)] ?? [])
    if (pair && !reports.some((report) => isAbout(report, pair))) found.push({ ...pair, entry })
  }
  const groupFor = grouper(found)
  const reviewed = found.map((pair): Report => ({
    ...toReport(repository, pair, groupFor(pair)),
    // A change is to blame for writing the statements, not for having them reviewed.
    isNew: (base) => !locatePair(base, pair.entry, []),
  }))
  return [...reports, ...reviewed]
}
