import { declares } from '../../history/source-files.ts'
import { isProse } from '../../agents/prose-file.ts'
import type { InstructionFile } from '../../repository/repository.ts'
import { compareText } from '../../text/position.ts'
import { folderOf, isWithin } from '../../tree/paths.ts'
import { getOrInsert, sum, unique } from '../../util/collections.ts'
import type { Codebase } from './codebase.ts'
import { Evidence, linesBetween, type Item } from './evidence.ts'
import { around, block, outline } from './excerpts.ts'
import { absentNames, computeFact, lackId, listingId, type Fact } from './facts.ts'
import { isConfig, isTest, isWording, toolName } from './file-kinds.ts'
import { configsFor } from './overview.ts'
import { lineText, SearchIndex, type Hit } from './search-index.ts'
import { PathFinder, type NamedPath } from './named-paths.ts'
import { readStatements, type Statement } from './statements.ts'
import { exactTerm, termsIn } from './terms.ts'

/** An item with how likely it is to decide a statement, from 0 to 10. It is made only if it is to be sent. */
interface Candidate {
  value: number
  make: () => Item | undefined
}

/** A file up to this size is sent whole where a statement names it. */
const SMALL_FILE = { config: 2000, code: 1600 }
const MAX_DECLARATION_LINES = 14
const USUAL_VALUE = 4.5
const SMALLEST_ITEM = 60
const MAX_HITS = 3
const MAX_OCCURRENCES = 300
/** About two rare words on one line. */
const MIN_SCORE = 8
const NUMBER =
  /(?<![\w.])\d+(?![\w.])|\b(?:two|three|four|five|six|seven|eight|nine|ten)\b|[两二三四五六七八九十][个种层]/i

const isSmall = (path: string, lines: readonly string[]): boolean =>
  sum(lines, (text) => text.length) <= SMALL_FILE[isConfig(path) ? 'config' : 'code']

export const hasNumber = ({ text }: Statement): boolean => NUMBER.test(text)

/** Chooses from the repository what statements speak of. */
export class EvidenceFinder {
  readonly codebase: Codebase
  readonly index: SearchIndex
  /** The names in the statements that no code has. */
  readonly absent: ReadonlySet<string>
  readonly #statements: Map<InstructionFile, Statement[]>
  readonly #facts = new Map<string, Fact | undefined>()
  readonly #configs = new Map<string, { path: string; terms: number[] }[]>()
  readonly #declarations = new Map<string, Hit[]>()

  constructor(codebase: Codebase, files: readonly InstructionFile[]) {
    const finder = new PathFinder(codebase)
    this.codebase = codebase
    this.#statements = new Map(files.map((file) => [file, readStatements(finder, file)]))
    const all = [...this.#statements.values()].flat()
    const names = unique(all.flatMap((each) => each.names))
    const vocabulary = new Set([
      ...all.flatMap(({ query }) => [...query.keys()]),
      ...names.map((name) => exactTerm(name)),
    ])
    const named = new Set(all.flatMap(({ paths }) => paths.flatMap((path) => path.files)))
    this.index = new SearchIndex(codebase, vocabulary, named)
    this.absent = absentNames(codebase, names)
  }

  statementsIn(file: InstructionFile): readonly Statement[] {
    return this.#statements.get(file) ?? []
  }

  fact(id: string): Fact | undefined {
    return getOrInsert(this.#facts, id, () => computeFact(this.codebase, id))
  }

  /** The most telling evidence for statements that stand together, in about `budget` bytes and never over `most`. */
  select(statements: readonly Statement[], budget: number, most: number): Evidence {
    const subjects = unique(
      statements.flatMap(({ paths }) => paths.flatMap(({ files, folders }) => [...files, ...folders])),
    )
    // Sample code in which most names are unknown is an invention, and says nothing of this repository.
    const sampled = unique(statements.flatMap(({ kind, names }) => (kind === 'code' ? names : [])))
    const isInvented = sampled.length > 4 && sampled.filter((name) => this.absent.has(name)).length > sampled.length / 2
    const candidates = statements.flatMap((statement) => [
      ...statement.paths.flatMap((path) => this.#forPath(statement, path)),
      ...(isInvented && statement.kind === 'code' ? [] : statement.names).flatMap((name) =>
        this.#forName(statement, name),
      ),
      ...this.#forTools(statement),
      ...this.#bySearch(statement, subjects),
    ])
    const evidence = new Evidence(this.codebase)
    for (const { value, make } of candidates.sort((a, b) => b.value - a.value)) {
      // A dense section may overdraw for what is likely to decide, and a guess gets only what is left early.
      const limit = Math.min(most, budget * (value / USUAL_VALUE) ** 1.5)
      if (limit - evidence.bytes < SMALLEST_ITEM) break
      const item = make()
      if (item) evidence.fill([item], limit)
    }
    return evidence
  }

  #factAt(value: number, id: string): Candidate {
    return { value, make: () => this.fact(id) }
  }

  #excerpt(value: number, path: string, choose: (lines: readonly string[]) => number[]): Candidate {
    return { value, make: () => ({ path, lines: choose(this.codebase.lines(path)) }) }
  }

  #forPath(statement: Statement, { written, files, folders, isExact, line }: NamedPath): Candidate[] {
    const isEntry = statement.kind === 'entry'
    const isCounted = hasNumber(statement)
    const found = [...files, ...folders]
    if (found.length === 0 && !isExact) {
      const parent = this.codebase.paths.endingWith(folderOf(written)).slice(0, 1)
      const id = `find:${written}`
      if (this.fact(id)?.found) return [this.#factAt(isCounted ? 8 : 2, id)]
      return [this.#factAt(10, id), ...parent.map((folder) => this.#factAt(6.5, listingId(folder)))]
    }
    return [
      ...(isExact || !written.includes('/') ? [] : [this.#factAt(5, `find:${written}`)]),
      // A tree claims to show what its folders hold.
      ...(isEntry ? found.slice(0, 1).map((path) => this.#factAt(7, listingId(folderOf(path)))) : []),
      ...folders.map((folder) => this.#factAt(isCounted ? 8 : isEntry ? 2 : 4.5, listingId(folder))),
      ...files.flatMap((path) => this.#forFile(statement, path, line)),
    ]
  }

  #forFile(statement: Statement, path: string, line: number | undefined): Candidate[] {
    const hits = this.index.searchIn(path, statement.query)
    const [best] = hits
    // A document is evidence only for what a statement says of it.
    if (isProse(path) && !isConfig(path))
      return best && hasNumber(statement) ? [this.#excerpt(6, path, (lines) => around(lines, best.line, 1))] : []
    const second = hits.find((hit) => Math.abs(hit.line - (best?.line ?? 0)) > 6)
    const weight = statement.kind === 'prose' ? 1 : 0.6
    // A name beside its one file is said to be in it.
    const isOnlyFile = statement.kind !== 'code' && statement.paths.flatMap(({ files }) => files).length === 1
    const lacking = (isOnlyFile ? statement.names : [])
      .filter((name) => !this.absent.has(name))
      .map((name) => lackId(path, name))
      .filter((id) => this.fact(id))
    const lacksName = lacking.length > 0 || statement.names.some((name) => this.absent.has(name))
    return [
      ...lacking.map((id) => this.#factAt(7, id)),
      ...(line === undefined ? [] : [this.#excerpt(8, path, (lines) => around(lines, line, 3))]),
      ...[best, second].flatMap((hit, rank) =>
        hit
          ? this.#excerpt(weight * Math.min(8, 4 + hit.score / 3) - 2 * rank, path, (lines) =>
              around(lines, hit.line, 2),
            )
          : [],
      ),
      this.#excerpt(weight * (isConfig(path) ? 5.5 : 4), path, (lines) =>
        isSmall(path, lines) ? linesBetween(1, lines.length) : [],
      ),
      this.#excerpt(lacksName ? 6 : weight * 2.5, path, outline),
    ]
  }

  #forName(statement: Statement, name: string): Candidate[] {
    const isStated = statement.kind !== 'code'
    if (this.absent.has(name)) {
      const parts = new Map([...termsIn(name)].map((term) => [term, 1]))
      const similar = (): Item | undefined => {
        const [hit] = this.#rank(statement, [], this.index.search(parts, statement.file.scope.folder))
        return hit && { path: hit.file.path, lines: [hit.line] }
      }
      return [this.#factAt(isStated ? 9.5 : 6, `grep:${name}`), ...(isStated ? [{ value: 5, make: similar }] : [])]
    }
    const [hit] = this.#rank(
      statement,
      statement.paths.flatMap(({ files }) => files),
      this.declarations(name),
    )
    if (!hit) return []
    const value = (isStated ? 4.5 : 3) + (hasNumber(statement) ? 2 : 0)
    return [this.#excerpt(value, hit.file.path, (lines) => block(lines, hit.line, MAX_DECLARATION_LINES))]
  }

  /** The lines that declare the name. */
  declarations(word: string): Hit[] {
    return getOrInsert(this.#declarations, word, () =>
      this.index.occurrences(exactTerm(word), MAX_OCCURRENCES).flatMap((hit) => {
        const text = lineText(hit)
        const at = text.indexOf(word)
        return at !== -1 && declares({ word, before: text.slice(0, at), after: text.slice(at + word.length) })
          ? hit
          : []
      }),
    )
  }

  /** The best line of code and the best of configuration, for what a statement says without naming a place. */
  #bySearch(statement: Statement, subjects: readonly string[]): Candidate[] {
    if (statement.kind === 'entry' || statement.query.size < 2) return []
    const hits = this.#rank(statement, subjects, this.index.search(statement.query, statement.file.scope.folder))
    const weight = statement.kind === 'code' ? 0.7 : 1
    const bonus = hasNumber(statement) ? 1.5 : 0
    const value = ({ score }: Hit): number => weight * Math.min(6, 1.5 + score / 6) + bonus
    const best = (some: readonly Hit[]): Candidate[] =>
      some.slice(0, MAX_HITS).map((hit, rank) =>
        // The runners-up get one line each: the best match is often a use, and not the cause.
        this.#excerpt(value(hit) - rank / 2, hit.file.path, (lines) =>
          rank === 0 ? around(lines, hit.line, 2) : [hit.line],
        ),
      )
    const good = hits.filter(({ score }) => score >= MIN_SCORE)
    return [
      ...best(good.filter(({ file }) => isConfig(file.path))),
      ...best(good.filter(({ file }) => !isConfig(file.path))),
    ]
  }

  /** "Vitest with jsdom" speaks of `vitest.config.ts`, and "docker compose up" of `docker-compose.yml`. */
  #forTools(statement: Statement): Candidate[] {
    const configs = getOrInsert(this.#configs, statement.file.scope.folder, () =>
      configsFor(this.codebase, statement.file.scope.folder).map((path) => ({
        path,
        terms: [...termsIn(toolName(path))],
      })),
    )
    return configs
      .filter(({ terms }) => terms.length > 0 && terms.every((term) => statement.query.get(term) === 1))
      .map(({ path, terms }) =>
        this.#excerpt(4.4 + 0.4 * terms.length, path, (lines) =>
          isSmall(path, lines) ? linesBetween(1, lines.length) : [],
        ),
      )
  }

  /** Best first, with more weight for the statement's own folder and for the paths that its section names. */
  #rank({ file: { scope } }: Statement, subjects: readonly string[], hits: readonly Hit[]): Hit[] {
    const relevance = (path: string): number =>
      (isWithin(scope.folder, path) && (scope.pattern?.matches(path) ?? true) ? 1 : 0.6) *
      (subjects.some((subject) => subject !== '' && isWithin(subject, path)) ? 1.3 : 1) *
      (isTest(path) || isWording(path) ? 0.6 : 1) *
      (isConfig(path) && isWithin(folderOf(path), scope.folder) ? 1.4 : 1)
    return hits
      .map((hit) => ({ ...hit, score: hit.score * relevance(hit.file.path) }))
      .sort((a, b) => b.score - a.score || compareText(a.file.path, b.file.path))
  }
}
