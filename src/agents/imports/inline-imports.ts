import { getOrInsert } from '../../util/collections.ts'
import type { Range } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import { folderOf } from '../../tree/paths.ts'
import type { LoadedFile, Problem } from '../context.ts'
import { isProse } from '../prose-file.ts'
import type { Details, Session } from '../session.ts'
import type { LoaderEnvironment } from '../tool.ts'
import type { Attempt } from './attempt.ts'
import { diagnoseImport } from './diagnosis.ts'
import { MAX_IMPORTS, tooManyImports, withinLimit } from './limits.ts'
import { importCycle, refusedImport, tooDeep } from './refusals.ts'

const MAX_HOPS = 5

/** What sets apart the tools that replace each `@word` with its file. */
export interface InlineDialect {
  /** Where an `@word` is left alone, in order. */
  codeIn(environment: LoaderEnvironment, source: Source): readonly Range[]
  /** It leaves an `@word` without a file as it is, and never inlines the top file again. */
  tolerant: boolean
}

const scanned = new WeakMap<Source, Map<InlineDialect, Attempt[]>>()

function attemptsIn(environment: LoaderEnvironment, source: Source, dialect: InlineDialect): Attempt[] {
  const { text } = source
  if (!text.includes('@') || source.isUtf16) return []
  const regions = dialect.codeIn(environment, source)
  let next = 0
  return [...text.matchAll(/@([^ \t\n]+)/g)].flatMap(({ 0: whole, 1: word = '', index: start }) => {
    while ((regions[next]?.end ?? Infinity) <= start) next++
    if ((regions[next]?.start ?? Infinity) <= start) return []
    const free = start === 0 ? !source.bom : /[ \t\n]/.test(text[start - 1] ?? '')
    return [
      { start, end: start + whole.length, word, free, written: free && /^[A-Za-z./]/.test(word) ? word : undefined },
    ]
  })
}

const mangled = (source: Source, attempt: Attempt): Problem => ({
  kind: 'mangled-word',
  at: source.place(attempt),
  fault: 'mangled',
  describe: (tools) =>
    `@${attempt.word.slice(0, 60)} is taken for an import by ${tools} and replaced by an error comment`,
  help: 'put it in backticks',
})

function cachedAttempts(session: Session, source: Source, dialect: InlineDialect): readonly Attempt[] {
  const byDialect = getOrInsert(scanned, source, () => new Map<InlineDialect, Attempt[]>())
  const all = getOrInsert(byDialect, dialect, () => attemptsIn(session.environment, source, dialect))
  return withinLimit(session, source, all)
}

/** Where an attempt leads, and the file that is there. */
function resolve({ tree }: Session, file: LoadedFile, { written }: Attempt): { path?: string; target?: Source } {
  if (written === undefined) return {}
  const path = tree.resolve(folderOf(file.path), written)
  return { path, target: tree.source(path) }
}

const diagnose = (session: Session, file: LoadedFile, attempt: Attempt): Problem | undefined =>
  diagnoseImport(session, file.source, folderOf(file.path), attempt)

const importedBy = ({ path, source, scope, personal }: LoadedFile, attempt: Attempt): Details => ({
  reason: `imported by ${path}`,
  scope,
  personal,
  via: 'import',
  broughtBy: source.place(attempt),
})

/** The `flat` format: each file that `top` leads to is sent once, at any depth. Nothing outside `boundary` is. */
export function listImports(session: Session, top: LoadedFile, boundary: string, dialect: InlineDialect): void {
  const listed = new Set([top.path])
  let imports = 0
  const list = (file: LoadedFile): void => {
    for (const attempt of cachedAttempts(session, file.source, dialect).toReversed()) {
      const { path, target } = resolve(session, file, attempt)
      if (path === undefined || !target) {
        const problem = diagnose(session, file, attempt)
        if (problem) session.report(problem)
      } else if (session.tree.contains(boundary, target.path) && !listed.has(path) && ++imports <= MAX_IMPORTS) {
        listed.add(path)
        list(session.send(path, target, importedBy(file, attempt)))
      }
    }
  }
  list(top)
  if (imports > MAX_IMPORTS) session.report(tooManyImports(top.source))
}

/** The usual format: each `@word` is replaced by its file within `boundary`, however often, or by an error comment. */
export function inlineImports(session: Session, top: LoadedFile, boundary: string, dialect: InlineDialect): void {
  const { tree } = session
  const examined = new Set<string>()
  let imports = 0
  const inline = (file: LoadedFile, chain: readonly string[]): void => {
    const { source } = file
    const repeated = examined.has(file.path)
    examined.add(file.path)
    const report = (problem: Problem | undefined): void => {
      if (problem && !repeated && isProse(source.path)) session.report(problem)
    }
    const failed: Attempt[] = []
    file.rewrites = () => failed.map((word) => ({ ...word, text: `<!-- Import failed: ${word.word} -->` }))
    const fail = (attempt: Attempt, path: string | undefined, target: Source | undefined): Problem | undefined => {
      const problem = target || repeated ? undefined : diagnose(session, file, attempt)
      if (path === undefined || chain.length >= MAX_HOPS || (dialect.tolerant && tree.contains(boundary, path)))
        return problem
      failed.push(attempt)
      return problem ?? (tree.isBeyondSight(path) ? undefined : mangled(source, attempt))
    }
    for (const attempt of cachedAttempts(session, source, dialect)) {
      if (repeated && ++imports > MAX_IMPORTS) return
      const { path, target } = resolve(session, file, attempt)
      if (path === undefined || !target || !tree.contains(boundary, target.path)) {
        report(fail(attempt, path, target))
      } else if (chain.includes(path) || (dialect.tolerant && path === top.path))
        report(importCycle(source, attempt, target.path))
      else if (chain.length >= MAX_HOPS) report(refusedImport(source, attempt, path, tooDeep(MAX_HOPS)))
      else if (++imports <= MAX_IMPORTS) {
        // The chain starts below the top file, which is therefore inlined once more.
        if (path === top.path) report(importCycle(source, attempt, target.path))
        const details = { ...importedBy(file, attempt), imported: { by: file, range: attempt } }
        inline(session.send(path, target, details), [...chain, path])
      }
    }
  }
  inline(top, [])
  if (imports > MAX_IMPORTS) session.report(tooManyImports(top.source))
}
