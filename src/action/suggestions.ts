// Fixes as GitHub's suggested changes, which replace whole lines of the pull request's diff.
import { parsePatch } from 'diff'
import type { Finding } from '../engine/finding.ts'
import { diffSources } from '../engine/hunks.ts'
import { isEditOnly, withoutOverlaps, type EditFix } from '../report/edits.ts'
import { code, codeBlock, sentence } from '../report/markdown-parts.ts'
import type { Fix } from '../text/fix.ts'
import { comparePlaces } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy, sum, unique } from '../util/collections.ts'
import { digest } from '../util/digest.ts'
import type { LineComment } from './pull-request.ts'

export const SUGGESTION_MARKER = '<!-- agentsmd-check suggestion '

export interface Suggestion {
  path: string
  /** The first of `before`, in the checkout. */
  line: number
  before: string[]
  after: string[]
  /** Starts with a marker that stays the same when the lines move. */
  body: string
}

/** Fixes that share lines, which must be one suggestion. */
interface Cluster {
  line: number
  endLine: number
  fixes: EditFix[]
}

function clusters(fixes: readonly EditFix[]): Cluster[] {
  const spans = fixes.map((fix) => ({
    line: Math.min(...fix.changes.map(({ at }) => at.line)),
    endLine: Math.max(...fix.changes.map(({ at }) => at.endLine)),
    fixes: [fix],
  }))
  const merged: Cluster[] = []
  for (const span of spans.sort((a, b) => a.line - b.line)) {
    const last = merged.at(-1)
    if (!last || last.endLine < span.line) merged.push(span)
    else Object.assign(last, { endLine: Math.max(last.endLine, span.endLine), fixes: [...last.fixes, ...span.fixes] })
  }
  return merged
}

function rewrite(source: Source, { line, endLine, fixes }: Cluster): Pick<Suggestion, 'line' | 'before' | 'after'> {
  const start = source.lineRange(line).start
  const offset = (row: number, column: number): number => source.lineRange(row).start + column - 1 - start
  const original = source.text.slice(start, source.lineRange(endLine).end)
  let text = original
  for (const { at, text: inserted } of fixes
    .flatMap(({ changes }) => changes)
    .sort((a, b) => comparePlaces(b.at, a.at)))
    text = text.slice(0, offset(at.line, at.column)) + inserted + text.slice(offset(at.endLine, at.endColumn))
  const [before, after] = [original.split('\n'), text.split('\n')]
  // An edit that takes a line break ends on a line that it leaves alone.
  while (before.length > 1 && before.at(-1) === after.at(-1)) for (const lines of [before, after]) lines.pop()
  while (before.length > 1 && before[0] === after[0]) {
    for (const lines of [before, after]) lines.shift()
    line++
  }
  return { line, before, after }
}

/** One for each stretch of lines that fixes rewrite. `isSound` tells the fixes that `--fix` would make. */
export function suggestionsFor(findings: readonly Finding[], tree: Tree, isSound: (fix: Fix) => boolean): Suggestion[] {
  const owners = new Map<Fix, Finding>(findings.flatMap((finding) => finding.fixes.map((fix) => [fix, finding])))
  const inOneFile = ({ changes }: EditFix): boolean => unique(changes.map(({ at }) => at.path)).length === 1
  const fixes = withoutOverlaps([...owners.keys()].filter(isSound).filter(isEditOnly).filter(inOneFile))
  const seen = new Map<string, number>()
  return [...groupBy(fixes, ({ changes }) => changes[0]?.at.path ?? '')].flatMap(([path, ofFile]) => {
    const source = tree.source(path)
    if (!source) return []
    return clusters(ofFile).map((cluster) => {
      const change = rewrite(source, cluster)
      const content = JSON.stringify([path, change.before, change.after])
      seen.set(content, (seen.get(content) ?? 0) + 1)
      const marker = `${SUGGESTION_MARKER}${digest(`${seen.get(content)} ${content}`).slice(0, 16)} -->`
      const reasons = cluster.fixes.flatMap((fix) => {
        const finding = owners.get(fix)
        return finding ? [`${sentence(finding.message)} (${code(finding.rule)}). Fix: ${sentence(fix.title)}.`] : []
      })
      return { path, ...change, body: [marker, ...unique(reasons), codeBlock(change.after, 'suggestion')].join('\n\n') }
    })
  })
}

/**
 * The suggestion at the branch's own lines, if one hunk of `patch` shows all of them. The checkout is a merge, so
 * its line numbers differ from those in `head` where the target branch has edited the file too.
 */
export function placeInDiff(
  { path, line: merged, before, body }: Suggestion,
  patch: string,
  head: Source | undefined,
  checkedOut: Source | undefined,
): LineComment | undefined {
  const above = head && checkedOut ? diffSources(head, checkedOut).filter((hunk) => hunk.line <= merged) : []
  const line = merged - sum(above, ({ added, removed }) => added.length - removed.length)
  const isShown = parsePatch(patch)[0]?.hunks.some(({ newStart, lines }) => {
    const shown = lines.filter((each) => /^[ +]/.test(each)).map((each) => each.slice(1).replace(/^\ufeff|\r$/g, ''))
    return before.every((text, index) => shown[line + index - newStart] === text)
  })
  return isShown ? { path, line, endLine: line + before.length - 1, body } : undefined
}
