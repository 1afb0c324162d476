import type { Repository } from '../repository/repository.ts'
import type { Comment, Document } from '../markdown/document.ts'
import { getOrInsert } from '../util/collections.ts'
import type { Place } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import { nearest, thousands } from '../util/wording.ts'
import type { UnusedDirectives, Report } from '../rule/rule.ts'

const PREFIX = 'agentsmd-check-'
const VERBS = ['disable-next-line', 'disable-file', 'disable', 'enable']
/** For one file. Later ones silence nothing. */
const MAX_SUPPRESSIONS = 2000

/** What one comment says about one rule, or about all where it names none. */
interface Suppression {
  at: Place
  verb: string
  rule: string | undefined
  /** Lines, both inclusive. */
  from: number
  to: number
  /** Rules that were enabled again while this one, for all rules, was still open, each with that line. */
  enabled: Map<string, number>
  used: boolean
}

/** The comments that silence findings. */
export class Suppressions {
  readonly #repository: Repository
  readonly #byPath = new Map<string, Suppression[]>()

  constructor(repository: Repository) {
    this.#repository = repository
  }

  /** The comments that silence a report. Those that cover the link to a split page cover the page. */
  covering(rule: string, { at, wholeFile }: Pick<Report, 'at' | 'wholeFile'>): Place[] {
    const covers = (each: Suppression): boolean =>
      (each.from <= at.line && at.line <= Math.min(each.to, each.enabled.get(rule) ?? Infinity)) ||
      (wholeFile === true && each.verb === 'disable-next-line' && each.at.line === at.line)
    const matching = this.#in(at.path).filter((each) => (each.rule ?? rule) === rule && covers(each))
    for (const each of matching) each.used = true
    const link = this.#repository.fileAt(at.path)?.partOf
    return [...matching.map((each) => each.at), ...(link ? this.covering(rule, { at: link }) : [])]
  }

  /** `ran` tells whether a rule was checked at a path; an unused comment proves nothing otherwise. */
  leftovers(
    known: readonly string[],
    ran: (rule: string | undefined, path: string) => boolean,
  ): UnusedDirectives['suppressions'] {
    for (const { path } of [...this.#repository.files, ...this.#repository.onDemandFiles]) this.#in(path)
    return [...this.#byPath.values()].flat().flatMap(({ at, verb, rule, used }): UnusedDirectives['suppressions'] => {
      if (!VERBS.includes(verb))
        return [{ at, rule, fault: 'malformed', meant: `${PREFIX}${nearest(verb, VERBS) ?? 'disable-next-line'}` }]
      if (rule !== undefined && !known.includes(rule))
        return [{ at, rule, fault: 'unknown rule', meant: nearest(rule, known) }]
      return used || verb === 'enable' || !ran(rule, at.path) ? [] : [{ at, rule, fault: 'unused' }]
    })
  }

  #in(path: string): Suppression[] {
    return getOrInsert(this.#byPath, path, () => {
      const { tree, environment } = this.#repository
      const source = tree.source(path)
      if (source?.path !== path || !source.text.includes(PREFIX)) return []
      const found = read(source, environment.documentOf(source))
      if (found.length >= MAX_SUPPRESSIONS)
        tree.notices.add(`Only the first ${thousands(MAX_SUPPRESSIONS)} suppressions of ${path} are read.`)
      return found
    })
  }
}

function read(source: Source, document: Document): Suppression[] {
  const found: Suppression[] = []
  const comments = document.comments.filter(({ text }) => text.trimStart().startsWith(PREFIX))
  for (const comment of comments) {
    const [command = '', ...names] = comment.text
      .replace(/\s--(?:\s[^]*)?$/, '')
      .trim()
      .split(/[\s,，]+/)
    const verb = command.slice(PREFIX.length)
    const at = source.place(comment)
    for (const rule of names.length > 0 ? names : [undefined]) {
      if (found.length >= MAX_SUPPRESSIONS) return found
      for (const open of verb === 'enable' ? found : []) {
        if (open.verb !== 'disable' || open.to !== Infinity) continue
        if (rule === undefined || open.rule === rule) open.to = at.line
        else if (!open.enabled.has(rule)) open.enabled.set(rule, at.line)
      }
      const [from, to] = coveredLines(verb, source, document, comment)
      found.push({ at, verb, rule, from, to, enabled: new Map(), used: false })
    }
  }
  return found
}

function coveredLines(verb: string, source: Source, document: Document, comment: Comment): [from: number, to: number] {
  if (verb === 'disable-file') return [1, Infinity]
  if (verb === 'disable') return [source.lineOf(comment.start), Infinity]
  if (verb !== 'disable-next-line') return [0, 0]
  // Formatters put a blank line after a comment, and comments may be stacked.
  let line = source.lineOf(comment.end) + 1
  const isFiller = (text: string): boolean => /^[\s>]*(?:<!--\s*agentsmd-check-.*-->\s*)?$/.test(text)
  for (let left = 8; left > 0 && line < source.lineCount && isFiller(source.line(line)); left--) line++
  const { start, end } = source.lineRange(line)
  const item = document.passages.find(
    (passage) => passage.kind === 'item' && passage.start >= start && passage.start <= end,
  )
  return [line, item ? source.lineOf(item.end) : line]
}
