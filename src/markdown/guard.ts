// remark takes more than linear time on some markup, and the text may come from a stranger's pull request.
// Costs are estimated microseconds of its worst case. They count characters and read no clock, so results repeat.
import type { Nodes, Parents, Root } from 'mdast'
import type { Range } from '../text/position.ts'
import { sum } from '../util/collections.ts'
import { rangeOf, sourceOf } from './mdast.ts'
import { remark, remarkBlocks } from './remark.ts'

const MAX_BLOCK_COST = 30_000_000
const MAX_INLINE_COST = 2_000_000
/** In columns, for the markers and indentation of the lists and quotes that a line opens. */
const MAX_NESTING = 64

const CONTAINERS = /^(?:[ \t]*(?:>|[-*+](?![^ \t])|\d{1,9}[.)](?![^ \t]))){1,100}/
const THEMATIC_BREAK = /^[-* ]*$/
const MARKS = /[\n*_[\]<>`\\&|!]/g

const occurrences = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length

/** Parses what remark can afford of `text`. The tree lacks the `unparsed` ranges, and keeps all other offsets. */
export function parseGuarded(text: string): { mdast: Root; unparsed: Range[] } {
  const { end, tooDeep } = affordableLines(text)
  const head = overwrite(text.slice(0, end), tooDeep, /./gs, ' ')
  const tooDense = denseLeaves(head)
  const mdast = remark(overwrite(head, tooDense, /[*_[\]<`&]|\\(?!\|)/g, '\ufffd'))
  const starts = new Set(tooDense.map(({ start }) => start))
  for (const leaf of starts.size > 0 ? leavesOf(mdast) : []) if (starts.has(rangeOf(leaf).start)) leaf.children = []
  const rest = text.slice(end).search(/\S/)
  const tail = rest === -1 ? [] : [{ start: end + rest, end: text.trimEnd().length }]
  return { mdast, unparsed: joinNeighbours(text, [...tooDeep, ...tooDense, ...tail]) }
}

/** Where the budget for blocks runs out, and the lines before that which nest too deeply. */
function affordableLines(text: string): { end: number; tooDeep: Range[] } {
  const tooDeep: Range[] = []
  let [linear, blocks] = [0, 0]
  for (const { 0: line, index: start } of text.matchAll(/[^\n]*\n?/g)) {
    const content = line.trimEnd()
    const prefix = THEMATIC_BREAK.test(content) && content.length < 200 ? '' : (CONTAINERS.exec(content)?.[0] ?? '')
    if (prefix.length + 3 * occurrences(prefix, /\t/g) > MAX_NESTING) {
      tooDeep.push({ start, end: start + content.length })
      continue
    }
    linear += 100 + 5 * line.length + 40 * occurrences(line, MARKS)
    // Each list item, quote or underline that closes makes remark copy all that came before it.
    blocks += 1 + occurrences(prefix, /[->*+.)]/g)
    if (linear + 0.02 * blocks ** 2 > MAX_BLOCK_COST) return { end: start, tooDeep }
  }
  return { end: text.length, tooDeep }
}

/** The weights are set so that the slowest input known for each term stays under the estimate. */
function inlineCost(source: string): number {
  // Each of these can make remark read to the end of the paragraph and back out.
  const scans = occurrences(source, /[\]<]|`(?!`)/g)
  // Each of these is tried against all before it, again at every level of nesting.
  const emphasis = occurrences(source, /[*_]/g)
  // Each of these adds tokens, which remark then merges one pair at a time.
  const marks = occurrences(source, /[*_[\]<>`\\&!]/g) + occurrences(source, /\n/g) / 4
  return 0.1 * scans * source.length + 0.15 * marks ** 2 + 0.001 * emphasis ** 3
}

/** The paragraphs, headings and cells that are slowest to parse, as many as must go for the rest to fit the budget. */
function denseLeaves(text: string): Range[] {
  // None of them crosses a blank line, so this bounds their cost without a parse.
  if (sum(text.split('\n\n'), inlineCost) <= MAX_INLINE_COST) return []
  let spent = 0
  return leavesOf(remarkBlocks(text))
    .map((leaf) => ({ range: rangeOf(leaf), cost: inlineCost(sourceOf(text, leaf)) }))
    .sort((a, b) => a.cost - b.cost)
    .flatMap(({ range, cost }) => ((spent += cost) > MAX_INLINE_COST ? [range] : []))
    .sort((a, b) => a.start - b.start)
}

function leavesOf(node: Nodes): Parents[] {
  if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') return [node]
  return 'children' in node ? node.children.flatMap(leavesOf) : []
}

/** Replaces single characters within `ranges`, which are in order. */
function overwrite(text: string, ranges: readonly Range[], characters: RegExp, filler: string): string {
  let result = ''
  for (const { start, end } of ranges)
    result += text.slice(result.length, start) + text.slice(start, end).replace(characters, filler)
  return result + text.slice(result.length)
}

/** In order, and as one range where no word separates them. */
function joinNeighbours(text: string, ranges: Range[]): Range[] {
  const joined: Range[] = []
  for (const range of ranges.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && /^[\s\d.)|>#*+-]*$/.test(text.slice(last.end, range.start))) last.end = range.end
    else joined.push({ ...range })
  }
  return joined
}
