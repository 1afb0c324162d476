import { bytesWanted, droppedFiles, offsetOfCut, type Context } from '../../src/agents/context.ts'
import { Session } from '../../src/agents/session.ts'
import type { LoaderEnvironment } from '../../src/agents/tool.ts'
import type { Document } from '../../src/markdown/document.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Source } from '../../src/text/source.ts'
import { folderOf } from '../../src/tree/paths.ts'
import { getOrInsert, sum } from '../../src/util/collections.ts'

type IsNew = NonNullable<Report['isNew']>

const MINOR_BYTES = 1024

/** What becomes of the lines of all files in one context. */
interface Tally {
  /** How often each line arrives whole, and how often not. */
  lines: Map<string, { received: number; lost: number }>
  /** How many characters arrive of each line in which a cut falls. */
  heads: Map<string, number>
}

const trimmedLines = (text: string): string[] => text.match(/\S(?:.*\S)?/g) ?? []

const tallies = new WeakMap<Context, Tally>()

function tallyOf({ tree }: LoaderEnvironment, context: Context): Tally {
  return getOrInsert(tallies, context, () => {
    const tally: Tally = { lines: new Map(), heads: new Map() }
    const add = (source: Source | undefined, cut: number): void => {
      for (const { 0: line, index } of source?.text.matchAll(/\S(?:.*\S)?/g) ?? []) {
        const counts = getOrInsert(tally.lines, line, () => ({ received: 0, lost: 0 }))
        const isWhole = index + line.length <= cut
        counts[isWhole ? 'received' : 'lost']++
        if (!isWhole && index < cut) tally.heads.set(line, cut - index)
      }
    }
    for (const file of context.files) add(file.source, offsetOfCut(file))
    for (const { path } of droppedFiles(context)) add(tree.source(path), 0)
    return tally
  })
}

/** The lines of `source` past the cut of which more arrived at the base, each with the bytes that no longer do. */
function newlyLost(before: Tally, now: Tally, source: Source, cut: number): Map<string, number> {
  const lines = trimmedLines(source.text.slice(source.lineRange(source.lineOf(cut)).start))
  // Lines are counted, not located, so text may move within and between files.
  const bytesLost = (line: string): number => {
    const [was, is] = [before.lines.get(line), now.lines.get(line)]
    if (!was || !is) return 0
    const head = ({ heads }: Tally): number => Buffer.byteLength(line.slice(0, heads.get(line) ?? 0))
    if (is.received === was.received) return head(before) - head(now)
    const copies = Math.min(was.received - is.received, is.lost - was.lost)
    return copies > 0 ? copies * Buffer.byteLength(line) + head(before) - head(now) : 0
  }
  return new Map(lines.map((line) => [line, bytesLost(line)] as const).filter(([, bytes]) => bytes > 0))
}

/** Whether at most a fragment is left of a section that had arrived at least to its middle. */
function losesSection(document: Document, source: Source, cut: number, arrived: (line: string) => boolean): boolean {
  return document.headings.some(({ end, sectionEnd }) => {
    const first = /\S(?:.*\S)?/.exec(source.text.slice(end, sectionEnd))
    if (first === null || end + first.index + first[0].length / 2 < cut) return false
    const lines = trimmedLines(source.text.slice(end, sectionEnd))
    return arrived(lines[Math.floor((lines.length - 1) / 2)] ?? '')
  })
}

const lostBytes = ({ lines }: Tally): number => sum(lines, ([line, { lost }]) => lost * Buffer.byteLength(line))

/** Text that is added behind the cut never arrives, but takes nothing from what did. */
const growsPastCut = (before: Tally, now: Tally, source: Source, cut: number): boolean =>
  lostBytes(now) > lostBytes(before) &&
  trimmedLines(source.text.slice(cut)).some((line) => now.lines.has(line) && !before.lines.has(line))

/** The same start at the base. A start folder moves with its file. */
function contextAt(base: Repository, { tool, cwd }: Context, path: string, knownAt = path): Context | undefined {
  if (!base.inventory.tools.includes(tool)) return undefined
  const folder = cwd === folderOf(path) ? folderOf(knownAt) : cwd
  const surveyed = base.contexts.find((each) => each.tool === tool && each.cwd === folder)
  return surveyed ?? Session.run(tool, base.environment, folder)
}

const overshoot = (environment: LoaderEnvironment, context: Context): number =>
  bytesWanted(environment, context) -
  Math.min(context.budget ?? Infinity, environment.budgets[context.tool.id] ?? Infinity)

/** For a budget that cuts nothing. A start that shrinks is never blamed, though the limit then falls in another file. */
export const newIfGrown =
  (environment: LoaderEnvironment, context: Context, source: Source): IsNew =>
  (base, knownAt) => {
    if (knownAt !== undefined) return false
    const before = contextAt(base, context, source.path)
    return !before || overshoot(environment, context) > overshoot(base.environment, before)
  }

/**
 * A loss is new where it takes text that arrived at the base or is new, or strikes a further file as the start grows. It is minor
 * where the file was cut already, and loses little more and no whole section.
 */
export const newIfMoreIsLost =
  (environment: LoaderEnvironment, context: Context, source: Source, cut: number): IsNew =>
  (base, knownAt) => {
    const before = contextAt(base, context, source.path, knownAt)
    const earlier = before && tallyOf(base.environment, before)
    const lost = earlier && newlyLost(earlier, tallyOf(environment, context), source, cut)
    if (earlier && !lost?.size && knownAt !== undefined)
      return growsPastCut(earlier, tallyOf(environment, context), source, cut) && 'minor'
    if (!lost?.size)
      return context.budget === null ? knownAt === undefined : newIfGrown(environment, context, source)(base, knownAt)
    const arrived = (line: string): boolean => lost.has(line) && Boolean(earlier?.lines.get(line)?.received)
    const isMinor =
      knownAt !== undefined &&
      cut > 0 &&
      sum(lost.values(), Number) <= MINOR_BYTES &&
      !losesSection(environment.documentOf(source), source, cut, arrived)
    return isMinor ? 'minor' : true
  }
