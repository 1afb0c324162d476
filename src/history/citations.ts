import type { Tree } from '../tree/tree.ts'
import { groupBy } from '../util/collections.ts'
import { BATCH_BYTES, MEGABYTE, type Blobs } from './blobs.ts'
import { UNCOMMITTED, type CommitIndex, type CommitLog } from './commit-log.ts'
import { cached, type Sources } from './sources.ts'
import { occurrences } from './words.ts'

/** A piece of an instruction file: a name, or the line that holds it. */
export interface Citation {
  path: string
  text: string
}

/** A citation on its way back through history. It has stood in `path`, or where it moved to, since `age`. */
interface Trail extends Citation {
  key: string
  age: CommitIndex
}

const INSTRUCTIONS = /(?:agents?|claude|gemini|instructions)\.md$|rules(?:.*\.mdc?)?$/i
/** How many characters on each side of a name are compared to tell a rewording. */
const REACH = 12

const keyFor = ({ path, text }: Citation): string => `${path}\0${text}`

/** Tells since when the instructions have said something. */
export class Citations {
  readonly #sources: Sources
  readonly #log: CommitLog
  readonly #blobs: Blobs
  readonly #ages = new Map<string, CommitIndex>()

  constructor(sources: Sources) {
    this.#sources = sources
    this.#log = sources.log
    this.#blobs = sources.blobs
  }

  /** For each, the oldest commit from which on the text has stood without a break, in this file or one that it left. */
  since(tree: Tree, citations: readonly Citation[]): CommitIndex[] {
    this.#follow(citations)
    const fresh = citations.filter((citation) => this.#ages.get(keyFor(citation)) === UNCOMMITTED)
    const moved = this.#uncommittedMoves(tree, fresh)
    this.#follow([...moved.values()])
    return citations.map((citation) => this.#ages.get(keyFor(moved.get(citation) ?? citation)) ?? UNCOMMITTED)
  }

  /** The file's text right after the commit. */
  textAt(path: string, age: CommitIndex): string | undefined {
    const blob = this.#log.versionAt(path, age)?.blob
    this.#blobs.load([blob])
    return this.#blobs.text(blob)
  }

  #follow(citations: readonly Citation[]): void {
    const fresh = new Map(
      citations.map((each) => [keyFor(each), each] as const).filter(([key]) => !this.#ages.has(key)),
    )
    if (fresh.size === 0) return
    const ages = cached(this.#sources, `since ${this.#log.baseAge} ${[...fresh.keys()].join('\0')}`, ({ limits }) => {
      const found = new Map<string, CommitIndex>()
      // Each round follows all citations through one file, so git's calls do not grow with their number.
      for (
        let trails = [...fresh].map(([key, each]): Trail => ({ ...each, key, age: UNCOMMITTED }));
        trails.length > 0;
      ) {
        const byFile = groupBy(trails, ({ path }) => path)
        this.#blobs.load([...byFile.keys()].flatMap((path) => this.#log.versionsOf(path).map(({ blob }) => blob)))
        for (const [path, inFile] of byFile) this.#walkBack(path, inFile, limits)
        for (const { key, age } of trails) found.set(key, age)
        trails = this.#committedMoves(trails, limits)
      }
      return [...found.values()]
    })
    for (const [index, key] of [...fresh.keys()].entries()) this.#ages.set(key, ages[index] ?? UNCOMMITTED)
  }

  #walkBack(path: string, trails: readonly Trail[], limits: Set<string>): void {
    const versions = this.#log.versionsOf(path)
    // Whatever the shared batch left out, each file gets one of its own.
    this.#blobs.load(
      versions.map(({ blob }) => blob),
      () => limits.add(`Only ${BATCH_BYTES / MEGABYTE} MB of the earlier versions of ${path} are read`),
    )
    for (const trail of trails) {
      for (const { blob, newest, oldest } of versions) {
        if (oldest <= trail.age) continue
        // The base is checked with the same history, and may say what the newest commit no longer does.
        if (trail.age === UNCOMMITTED && newest > this.#log.baseAge) break
        if (occurrences(this.#blobs.text(blob), trail.text, 1) > 0) trail.age = oldest
        else if (trail.age !== UNCOMMITTED) break
      }
    }
  }

  /** The trails that go on in a file which lost the text in the commit that gave it to theirs. */
  #committedMoves(trails: readonly Trail[], limits: Set<string>): Trail[] {
    const candidates = [...groupBy(trails, ({ path, age }) => `${age} ${path}`).values()].map((alike) => {
      const { path, age } = alike[0]
      const others = this.#log.changesAt(age).filter((each) => each.before && mayBeOrigin(each.path, path))
      return { alike, others }
    })
    this.#blobs.load(
      candidates.flatMap(({ others }) => others.flatMap(({ before, after }) => [before, after])),
      () => limits.add(`Only ${BATCH_BYTES / MEGABYTE} MB of the files that text may have moved from are read`),
    )
    return candidates.flatMap(({ alike, others }) =>
      alike.flatMap((trail) => {
        const origin = others.find(({ before, after }) => {
          const now = after === undefined ? '' : this.#blobs.text(after)
          return now !== undefined && occurrences(this.#blobs.text(before), trail.text) > occurrences(now, trail.text)
        })
        return origin ? { ...trail, path: origin.path } : []
      }),
    )
  }

  /** Where the newest commit has each citation that `tree` has moved. */
  #uncommittedMoves(tree: Tree, citations: readonly Citation[]): Map<Citation, Citation> {
    const candidates = [...groupBy(citations, ({ path }) => path)].map(([path, alike]) => {
      const others = this.#log.paths().filter((other) => mayBeOrigin(other, path))
      return { alike, others: others.flatMap((other) => this.#log.versionAt(other, 0) ?? []) }
    })
    this.#blobs.load(candidates.flatMap(({ others }) => others.map(({ blob }) => blob)))
    const moves = new Map<Citation, Citation>()
    for (const { alike, others } of candidates) {
      for (const citation of alike) {
        const { text } = citation
        const origin = others.find(({ path, blob }) => {
          const before = occurrences(this.#blobs.text(blob), text)
          return before > 0 && before > occurrences(tree.source(path)?.text, text)
        })
        if (origin) moves.set(citation, { path: origin.path, text })
      }
    }
    return moves
  }
}

/** Text moves out of instruction files, and a skill or a page keeps the end of its path when it moves as a whole. */
function mayBeOrigin(other: string, path: string): boolean {
  if (other === path) return false
  const end = path.slice(path.lastIndexOf('/', path.endsWith('/SKILL.md') ? path.length - 10 : undefined) + 1)
  return other === end || other.endsWith(`/${end}`) || INSTRUCTIONS.test(other)
}

/** Both have the text, but nowhere among the same words. */
export function isReworded(before: string, after: string, text: string): boolean {
  const contextsIn = (content: string): string[] =>
    content
      .split('\n')
      .flatMap((line) => (line.includes(text) ? [line.replace(/\s+/g, ' ').trim()] : []))
      .map((line) => line.slice(Math.max(0, line.indexOf(text) - REACH), line.indexOf(text) + text.length + REACH))
  const [old, now] = [contextsIn(before), contextsIn(after)]
  return old.length > 0 && now.length > 0 && !old.some((context) => now.includes(context))
}
