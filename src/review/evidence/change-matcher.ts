import { folderOf, isWithin } from '../../tree/paths.ts'
import { getOrInsert, groupBy, sum, unique } from '../../util/collections.ts'
import type { Codebase } from './codebase.ts'
import { diffCode, type CodeChange, type Hunk } from './diff.ts'
import type { Excerpt, Item } from './evidence.ts'
import { around, block } from './excerpts.ts'
import { computeFact, isPattern, lackId, listingId } from './facts.ts'
import { isConfig, isTest } from './file-kinds.ts'
import type { NamedPath } from './named-paths.ts'
import { hasNumber, type EvidenceFinder } from './select.ts'
import type { Statement } from './statements.ts'
import { exactTerm, termsIn } from './terms.ts'

/** The weight of the words that a changed line must share with a statement, by how sure it is to be its subject. */
const MIN_SHARED = { named: 4, config: 11, code: 20 }
/** A hunk within so many lines of its start changes a declaration; further down it changes only the body. */
const DECLARATION_LINES = 8
const MAX_HUNKS = 3
const MAX_HUNK_LINES = 12
/** For a number that the statement has and the change took away. */
const LOST_NUMBER_WEIGHT = 7
const TOKEN = /[@\w](?:[\w@./*:-]*[\w*])?/g
/** A script, a package, an alias, a port or a version, as opposed to a word. */
const LITERAL = /\w[@./:-][\w*]|^\d{3}/

const tokensIn = (text: string): string[] => unique(text.toLowerCase().match(TOKEN) ?? [])

interface ChangedLine {
  hunk: Hunk
  /** Its index among the hunk's removed or added lines. */
  index: number
  terms: Set<number>
  isRemoved: boolean
}

/** Finds what a change did to the things that a statement speaks of. */
export class ChangeMatcher {
  readonly #finder: EvidenceFinder
  readonly #base: Codebase
  readonly #change: CodeChange
  readonly #hunksIn: Map<string, Hunk[]>
  readonly #linesWith = new Map<number, ChangedLine[]>()
  /** For each literal, the removed lines of configs and named files that had it. */
  readonly #removedLiterals = new Map<string, ChangedLine[]>()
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
        const changed = { hunk, index, terms: termsIn(text.slice(0, 300)), isRemoved }
        for (const term of changed.terms) getOrInsert(this.#linesWith, term, () => []).push(changed)
        const literals = isRemoved && (isConfig(hunk.path) || named.has(hunk.path)) ? tokensIn(text) : []
        for (const token of literals)
          if (LITERAL.test(token)) getOrInsert(this.#removedLiterals, token, () => []).push(changed)
      }
      hunk.removed.forEach(note(true))
      hunk.added.map((line) => lines[line - 1] ?? '').forEach(note(false))
    }
  }

  evidenceFor(statement: Statement): Item[] {
    const tokens = tokensIn(statement.text).filter((token) => token.length > 2)
    const hunks = [
      ...this.#literalsRemoved(statement, tokens),
      ...this.#declarationsChanged(statement),
      ...this.#linesShared(statement),
    ].slice(0, MAX_HUNKS)
    // A removed line cannot be cited, so its loss is stated as a fact.
    const losses = hunks.flatMap(({ path, removed }) => {
      const had = new Set(tokensIn(removed?.texts.join('\n') ?? ''))
      return tokens.filter((token) => had.has(token)).map((token) => lackId(path, token))
    })
    const facts = [
      ...losses,
      ...statement.paths.flatMap((path) => this.#pathFacts(statement, path)),
      ...statement.names
        .filter((name) => this.#finder.absent.has(name) && this.#removedWords.has(name))
        .map((name) => `grep:${name}`),
    ].flatMap((id) => this.#finder.fact(id) ?? [])
    return [...facts, ...hunks]
  }

  #literalsRemoved({ file, paths }: Statement, tokens: readonly string[]): Excerpt[] {
    const isSubject = (path: string): boolean =>
      paths.some(({ files }) => files.includes(path)) ||
      (isConfig(path) &&
        !isTest(path) &&
        (isWithin(file.scope.folder, path) || isWithin(folderOf(path), file.scope.folder)))
    return tokens.flatMap((token) =>
      (this.#removedLiterals.get(token) ?? [])
        .filter(({ hunk: { path } }) => isSubject(path) && this.#finder.fact(lackId(path, token)))
        .slice(0, 1)
        .map(({ hunk, index }) => this.#excerpt(hunk, index)),
    )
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

  #declarationsChanged({ names, kind }: Statement): Excerpt[] {
    return names.flatMap((name) => {
      const declarations = this.#finder.declarations(name).filter(({ file }) => !isTest(file.path))
      // A name that many files declare is no one thing.
      return (declarations.length > 2 ? [] : declarations).flatMap(({ file: { path }, line }) => {
        const hunks = this.#hunksIn.get(path)
        if (!hunks) return []
        const lines = block(this.#finder.codebase.lines(path), line, kind === 'prose' ? DECLARATION_LINES : 1)
        const last = lines.at(-1) ?? line
        return hunks
          .filter(
            (hunk) =>
              hunk.line <= last + Number(lines.length > 1 && hunk.added.length === 0) &&
              line <= (hunk.added.at(-1) ?? hunk.line - 1),
          )
          .map((hunk) => this.#excerpt(hunk, Math.max(0, line - hunk.line), lines))
      })
    })
  }

  #linesShared(statement: Statement): Excerpt[] {
    const { index } = this.#finder
    const named = new Set(statement.paths.flatMap(({ files }) => files))
    const terms = [...statement.query].flatMap(([term, share]) => (share === 1 ? term : []))
    const numbers = new Set(statement.text.match(/\b\d+\b/g)?.map((number) => exactTerm(number)))
    const names = statement.names.map((name) => exactTerm(name))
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
      const isLost = (term: number): boolean =>
        line.isRemoved &&
        numbers.has(term) &&
        matches.length > 1 &&
        !this.#linesWith.get(term)?.some(({ hunk, isRemoved }) => hunk === line.hunk && !isRemoved)
      const score = sum(matches, ({ term }) =>
        own.has(term) ? 0 : isLost(term) ? LOST_NUMBER_WEIGHT : index.weight(term),
      )
      // A name that loses the statement's number is its subject, however common the name is.
      const losesValue = matches.some(({ term }) => isLost(term)) && names.some((name) => line.terms.has(name))
      const least =
        MIN_SHARED[losesValue || (isNamed && line.isRemoved) ? 'named' : isNamed || isConfig(path) ? 'config' : 'code']
      return score >= least ? [{ line, score: score / least }] : []
    })
    const best = groupBy(
      scored.sort((a, b) => b.score - a.score),
      ({ line }) => line.hunk,
    )
    return [...best].map(([hunk, [{ line }]]) => this.#excerpt(hunk, line.index))
  }

  /** Of a long hunk, the lines from just before the one at `index`. */
  #excerpt({ path, line, added, removed }: Hunk, index: number, also: readonly number[] = []): Excerpt {
    const clip = <T>(items: readonly T[]): T[] => {
      const from = Math.max(0, Math.min(index - 2, items.length - MAX_HUNK_LINES))
      return items.slice(from, from + MAX_HUNK_LINES)
    }
    const [first = line, ...others] = clip(added)
    const context = around(this.#finder.codebase.lines(path), first, 2)
    return { path, lines: unique([...also, ...context, ...others]), removed: { before: line, texts: clip(removed) } }
  }
}
