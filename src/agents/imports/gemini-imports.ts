import { remember } from '../../text/collections.ts'
import type { Range } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import { folderOf } from '../../tree/paths.ts'
import type { Delivery, Problem } from '../context.ts'
import { isProse } from '../prose-file.ts'
import type { Session } from '../session.ts'
import type { Attempt } from './attempt.ts'
import { diagnoseImport } from './diagnosis.ts'
import { MOST_IMPORTS, tooManyImports, withinLimit } from './limits.ts'
import { importCycle, refusedImport, tooDeep } from './refusals.ts'

const MOST_HOPS = 5
const LONGEST_RUN = 16

/** Gemini CLI does not parse Markdown: only text between equal runs of backticks is safe. */
function backtickRegions(text: string): Range[] {
  const regions: Range[] = []
  let longest = LONGEST_RUN
  for (let start = text.indexOf('`'); start !== -1 && longest > 0;) {
    let length = 1
    while (length < longest && text[start + length] === '`') length++
    const close = text.indexOf('`'.repeat(length), start + length)
    if (close === -1) longest = length - 1
    else {
      regions.push({ start, end: close + length })
      start = text.indexOf('`', close + length)
    }
  }
  return regions
}

const scanned = new WeakMap<Source, Attempt[]>()

function attemptsIn(source: Source): Attempt[] {
  const { text } = source
  if (!text.includes('@') || source.isUtf16) return []
  const regions = backtickRegions(text)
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

/**
 * Sends all that `top` imports. Nothing outside `boundary` may be imported. In the `flat` format each file is sent once,
 * after its importer and at any depth; otherwise it replaces its `@word` each time, and so does an error comment.
 */
export function expandGeminiImports(session: Session, top: Delivery, boundary: string, flat: boolean): void {
  const { tree } = session
  const listed = new Set([top.path])
  const examined = new Set<string>()
  let imports = 0
  const expand = (file: Delivery, chain: readonly string[]): void => {
    const { source } = file
    const base = folderOf(file.path)
    const found = remember(scanned, source, () => attemptsIn(source))
    const attempts = withinLimit(session, source, found)
    const failed: Attempt[] = []
    const repeated = examined.has(file.path)
    examined.add(file.path)
    const report = (problem: Problem | undefined): void => {
      if (problem && !repeated && isProse(source.path)) session.report(problem)
    }
    if (!flat) file.rewrites = () => failed.map((word) => ({ ...word, text: `<!-- Import failed: ${word.word} -->` }))
    for (const attempt of flat ? attempts.toReversed() : attempts) {
      if (repeated && ++imports > MOST_IMPORTS) return
      const path = attempt.written === undefined ? undefined : tree.resolve(base, attempt.written)
      const target = path === undefined ? undefined : tree.source(path)
      if (path === undefined || !target || !tree.contains(boundary, target.path)) {
        const rewritten = path !== undefined && !flat && chain.length < MOST_HOPS
        const problem = target || repeated ? undefined : diagnoseImport(tree, source, base, attempt)
        if (rewritten) failed.push(attempt)
        report(problem ?? (rewritten && !tree.isBeyondSight(path) ? mangled(source, attempt) : undefined))
      } else if (flat ? listed.has(path) : chain.includes(path)) {
        if (!flat) report(importCycle(source, attempt, target.path))
      } else if (!flat && chain.length >= MOST_HOPS) {
        report(refusedImport(source, attempt, path, tooDeep(MOST_HOPS)))
      } else if (++imports <= MOST_IMPORTS) {
        if (path === top.path) report(importCycle(source, attempt, target.path))
        listed.add(path)
        const sent = session.send(path, target, {
          reason: `imported by ${file.path}`,
          scope: top.scope,
          personal: top.personal,
          via: 'import',
          broughtBy: source.place(attempt),
          imported: flat ? undefined : { by: file, range: attempt },
        })
        expand(sent, [...chain, path])
      }
    }
  }
  expand(top, [])
  if (imports > MOST_IMPORTS) session.report(tooManyImports(top.source))
}
