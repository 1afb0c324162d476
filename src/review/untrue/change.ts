// Which statements a change adds, or may have made untrue.
import type { InstructionFile, Repository } from '../../repository/repository.ts'
import { folderOf, isWithin } from '../../tree/paths.ts'
import { getOrInsert, groupBy, sum, unique } from '../../util/collections.ts'
import { codebaseFor, type Codebase } from '../evidence/codebase.ts'
import { diffCode, type CodeChange, type Hunk } from '../evidence/diff.ts'
import { Evidence, linesBetween, type Item } from '../evidence/evidence.ts'
import { around, block } from '../evidence/excerpts.ts'
import { computeFact, isPattern, listingId } from '../evidence/facts.ts'
import { isConfig, isTest } from '../evidence/file-kinds.ts'
import { hasNumber, type EvidenceFinder } from '../evidence/select.ts'
import type { NamedPath } from '../evidence/named-paths.ts'
import type { Statement } from '../evidence/statements.ts'
import { termsIn } from '../evidence/terms.ts'
import { partOf, partsOf, reviewedFiles } from '../parts.ts'
import { unitsOf } from '../quotes.ts'
import type { Section } from './plan.ts'

/** The weight of the words that a changed line must share with a statement, by how sure it is to be its subject. */
const MIN_SHARED = { named: 4, config: 11, code: 20 }
/** A hunk within so many lines of its start changes a declaration; further down it changes only the body. */
const DECLARATION_LINES = 8
const MAX_HUNKS = 3
const MAX_HUNK_LINES = 12
const BYTES_PER_STATEMENT = 2000

interface ChangedLine {
  hunk: Hunk
  /** Its index among the hunk's removed or added lines. */
  index: number
  text: string
  terms: Set<number>
  isRemoved: boolean
}

class ChangeMatcher {
  readonly #finder: EvidenceFinder
  readonly #base: Codebase
  readonly #change: CodeChange
  readonly #hunksIn: Map<string, Hunk[]>
  readonly #linesWith = new Map<number, ChangedLine[]>()
  /** The words of all removed lines, those of deleted files too. */
  readonly #removedWords: Set<string>

  constructor(finder: EvidenceFinder, base: Codebase, statements: readonly Statement[]) {
    const { codebase } = finder
    const named = new Set(statements.flatMap(({ paths }) => paths.flatMap(({ files }) => files)))
    const isWanted = (path: string): boolean =>
      codebase.isSearchable(path) ||
      (named.has(path) && !codebase.repository.fileAt(path) && codebase.whyWithheld(path) === undefined)
    this.#finder = finder
    this.#base = base
    this.#change = diffCode(codebase, base, isWanted)
    const { hunks, deleted } = this.#change
    this.#hunksIn = groupBy(hunks, ({ path }) => path)
    const removed = [
      ...hunks.flatMap((hunk) => hunk.removed),
      ...deleted.flatMap((path) => (base.isSearchable(path) ? base.lines(path) : [])),
    ].join('\n')
    this.#removedWords = new Set([...(removed.match(/\w+/g) ?? []), ...(removed.match(/[\w@/.-]+/g) ?? [])])
    for (const hunk of hunks) {
      const lines = codebase.lines(hunk.path)
      const note = (isRemoved: boolean) => (text: string, index: number) => {
        const changed = { hunk, index, text, terms: termsIn(text.slice(0, 300)), isRemoved }
        for (const term of changed.terms) getOrInsert(this.#linesWith, term, () => []).push(changed)
      }
      hunk.removed.forEach(note(true))
      hunk.added.map((line) => lines[line - 1] ?? '').forEach(note(false))
    }
  }

  /** What the change did to the things that the statement speaks of. */
  evidenceFor(statement: Statement): Item[] {
    const facts = [
      ...statement.paths.flatMap((path) => this.#pathFacts(statement, path)),
      ...statement.names
        .filter((name) => this.#finder.absent.has(name) && this.#removedWords.has(name))
        .map((name) => `grep:${name}`),
    ].flatMap((id) => this.#finder.fact(id) ?? [])
    const hunks = [...this.#declarationsChanged(statement), ...this.#linesShared(statement)]
    return [...facts, ...hunks.slice(0, MAX_HUNKS)]
  }

  #pathFacts(statement: Statement, { written, files, folders, isExact }: NamedPath): string[] {
    const { added, deleted } = this.#change
    const { codebase } = this.#finder
    if (added.length + deleted.length === 0) return []
    const id = `find:${written}`
    if (isPattern(written)) {
      const [before, now] = [computeFact(this.#base, id), this.#finder.fact(id)]
      return before?.hash !== now?.hash && (hasNumber(statement) || !now?.found) ? [id] : []
    }
    const stillHas = new Set(codebase.paths.endingWith(written))
    const lost = isExact ? [] : this.#base.paths.endingWith(written).filter((path) => !stillHas.has(path))
    if (lost.length > 0 && (written.includes('/') || files.length + folders.length === 0))
      return [id, ...lost.slice(0, 1).map((path) => listingId(folderOf(path)))]
    const cameOrWent = [...added, ...deleted]
    return hasNumber(statement)
      ? folders.filter((folder) => cameOrWent.some((path) => folderOf(path) === folder)).map(listingId)
      : []
  }

  #declarationsChanged({ names, kind }: Statement): Item[] {
    return names.flatMap((name) => {
      const declarations = this.#finder.declarations(name).filter(({ file }) => !isTest(file.path))
      // A name that many files declare is no one thing.
      return (declarations.length > 2 ? [] : declarations).flatMap(({ file: { path }, line }) => {
        const hunks = this.#hunksIn.get(path)
        if (!hunks) return []
        const lines = block(this.#finder.codebase.lines(path), line, kind === 'prose' ? DECLARATION_LINES : 1)
        const last = lines.at(-1) ?? line
        return hunks
          .filter((hunk) => hunk.line <= last && line <= (hunk.added.at(-1) ?? hunk.line - 1))
          .map((hunk) => this.#excerpt(hunk, Math.max(0, line - hunk.line), lines))
      })
    })
  }

  #linesShared(statement: Statement): Item[] {
    const { index } = this.#finder
    const named = new Set(statement.paths.flatMap(({ files }) => files))
    const terms = [...statement.query].flatMap(([term, share]) => (share === 1 ? term : []))
    const shared = groupBy(
      terms.flatMap((term) => (this.#linesWith.get(term) ?? []).map((line) => ({ term, line }))),
      ({ line }) => line,
    )
    const scored = [...shared].flatMap(([line, matches]) => {
      const { path } = line.hunk
      const isNamed = named.has(path)
      // New lines seldom make a statement untrue, and tests never.
      if (
        !isNamed &&
        (!line.isRemoved || isTest(path) || !(isWithin(statement.file.scope.folder, path) || isConfig(path)))
      )
        return []
      const own = termsIn(isNamed ? path : '')
      const score = sum(matches, ({ term }) => (own.has(term) ? 0 : index.weight(term)))
      const least = MIN_SHARED[isNamed && line.isRemoved ? 'named' : isNamed || isConfig(path) ? 'config' : 'code']
      return score >= least ? [{ line, score: score / least }] : []
    })
    const best = groupBy(
      scored.sort((a, b) => b.score - a.score),
      ({ line }) => line.hunk,
    )
    return [...best].map(([hunk, [{ line }]]) => this.#excerpt(hunk, line.index))
  }

  /** Of a long hunk, the lines from just before the one at `index`. */
  #excerpt({ path, line, added, removed }: Hunk, index: number, also: readonly number[] = []): Item {
    const clip = <T>(items: readonly T[]): T[] => {
      const from = Math.max(0, Math.min(index - 2, items.length - MAX_HUNK_LINES))
      return items.slice(from, from + MAX_HUNK_LINES)
    }
    const [first = line, ...others] = clip(added)
    const context = around(this.#finder.codebase.lines(path), first, 2)
    return { path, lines: unique([...also, ...context, ...others]), removed: { before: line, texts: clip(removed) } }
  }
}

/** The lines of a statement, with those that it cannot be understood without: its lead-in, its table's header, its tree's parents. */
function withContext({ file: { source, document }, line, endLine }: Statement): number[] {
  const { start, end } = source.lineRange(line)
  const holds = (range: { start: number; end: number }): boolean => range.start <= end && start < range.end
  const linesOf = (range: { start: number; end: number } | undefined): number[] =>
    range ? linesBetween(source.lineOf(range.start), source.lineOf(range.end)) : []
  const passage = document.passages.find(holds)
  const code = document.codeBlocks.find(holds)
  const { leadIn = -1, parent = -1 } = passage ?? code ?? {}
  let header = line
  while (passage?.kind === 'row' && source.line(header - 1).includes('|') && header > 1) header--
  return [
    ...linesOf(document.passages[leadIn]).slice(-2),
    ...linesOf(document.passages[parent]).slice(0, 1),
    ...linesOf(code).filter((each, index) => index < 2 || Math.abs(each - line) <= 2),
    ...linesOf(passage),
    ...linesBetween(line, endLine),
    header,
  ]
}

/** The statements that the change adds, with their evidence, and those that it may have made untrue, with the changed code. */
export function concernedSections(
  finder: EvidenceFinder,
  files: readonly InstructionFile[],
  base: Repository,
  room: number,
): Section[] {
  const statements = files.flatMap((file) => finder.statementsIn(file))
  const matcher = new ChangeMatcher(finder, codebaseFor(base), statements)
  const known = new Set(reviewedFiles(base).flatMap((file) => unitsOf(file).map(({ text }) => text)))
  const concerned = statements.flatMap((statement) => {
    const isNew = !known.has(statement.plainText)
    const items = matcher.evidenceFor(statement)
    return isNew || items.length > 0 ? [{ statement, isNew, items }] : []
  })
  return files.flatMap((file) => {
    const byLine = groupBy(
      concerned.filter(({ statement }) => statement.file === file),
      ({ statement }) => statement.line,
    )
    return partsOf(file, room / 4, true).flatMap((part) => {
      const own = part.lines.flatMap((line) => byLine.get(line) ?? [])
      if (own.length === 0) return []
      const shown = new Set([part.lines[0], ...own.flatMap(({ statement }) => withContext(statement))])
      const limit = Math.min(room / 2, BYTES_PER_STATEMENT * own.length)
      const evidence = new Evidence(finder.codebase).fill(
        own.flatMap(({ items }) => items),
        limit,
      )
      const added = own.flatMap(({ statement, isNew }) => (isNew ? statement : []))
      evidence.fill(finder.select(added, 800 + 2 * sum(added, ({ text }) => text.length), limit).items, room / 2)
      return {
        part: partOf(
          file,
          part.lines.filter((line) => shown.has(line)),
        ),
        evidence,
      }
    })
  })
}
