// The rules that a config declares under `custom`.
import type { InstructionFile } from '../repository/repository.ts'
import type { Report, Rule } from '../rule/rule.ts'
import type { Range } from '../text/position.ts'
import { folderOf, isOutside } from '../tree/paths.ts'
import { listOf, quote, thousands } from '../util/wording.ts'
import { compilePattern, type Pattern } from './config-pattern.ts'
import { listMatcher, type CustomRuleConfig } from './config.ts'

/** For one rule in one file. */
const MAX_MATCHES = 1000

interface Search {
  id: string
  pattern: Pattern
  notices: Set<string>
}

type Fault = Pick<Report, 'at' | 'key' | 'wholeFile'>

/** The rule, or why its pattern is none. `origin` is the file that declares it. */
export function declaredRule(id: string, declaration: CustomRuleConfig, origin: string): Rule | string {
  const { forbid, files: globs, severity = 'warning' } = declaration
  const written = forbid ?? declaration.require ?? ''
  const pattern = compilePattern(written)
  if (typeof pattern === 'string') return pattern
  const isNamed = listMatcher(globs ?? [])
  const message = oneLine(declaration.message).replace(/[.。]$/, '')
  const usual = forbid === undefined ? `add text that matches ${quote(written)}` : 'remove or reword this text'
  const words = { message, help: oneLine(declaration.help ?? usual) }
  const where = globs ? `each of ${listOf(globs)}` : 'the instructions'
  return {
    id,
    severity,
    summary: `${message}.`,
    why: [
      `${origin} ${forbid === undefined ? 'requires' : 'forbids'} this pattern in ${where}:`,
      written.replace(/^/gm, '    '),
    ].join('\n\n'),
    check({ files: loaded, onDemandFiles, tree }) {
      // A team cannot reword a skill from elsewhere, and text in a page does not meet a demand on what is loaded.
      const others = onDemandFiles.filter(
        ({ installed }) => globs !== undefined || (forbid !== undefined && !installed),
      )
      const files = [...loaded, ...others].filter(({ path }) => !isOutside(path) && (!globs || isNamed(path)))
      const search = { id, pattern, notices: tree.notices }
      const faults =
        forbid === undefined
          ? missingMatches(search, files, globs ? 'each' : 'any')
          : files.flatMap((file) => forbiddenMatches(search, file))
      return faults.map((fault) => ({ ...fault, ...words, certain: true }))
    },
  }
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** A suppression comment names the rule and may quote the text, so it is no match. */
function* matchesIn({ source, document }: InstructionFile, pattern: Pattern): Generator<Range> {
  const directives = document.comments.filter(({ text }) => text.trimStart().startsWith('agentsmd-check-'))
  for (const match of pattern.matchesIn(source.text)) {
    if (!directives.some(({ start, end }) => start <= match.start && match.start < end)) yield match
  }
}

function forbiddenMatches({ id, pattern, notices }: Search, file: InstructionFile): Fault[] {
  const faults: Fault[] = []
  for (const match of matchesIn(file, pattern)) {
    if (faults.length === MAX_MATCHES) {
      notices.add(`Only the first ${thousands(MAX_MATCHES)} matches of ${id} in ${file.path} are reported.`)
      break
    }
    faults.push({ at: file.source.place(match) })
  }
  return faults
}

function missingMatches(
  { id, pattern, notices }: Search,
  files: readonly InstructionFile[],
  need: 'each' | 'any',
): Fault[] {
  if (files.length === 0) notices.add(`${id} was not checked: it has no file to look in.`)
  const without = files.filter((file) => matchesIn(file, pattern).next().done)
  if (need === 'any' && without.length < files.length) return []
  const blamed = need === 'each' ? without : without.sort(mainFirst).slice(0, 1)
  return blamed.map(({ source }) => ({ at: source.top, key: '', wholeFile: true }))
}

/** Text for the whole repository belongs in the longest file that tools load at the root; the others are mostly bridges. */
function mainFirst(a: InstructionFile, b: InstructionFile): number {
  const isMain = ({ path, via }: InstructionFile): number => Number(via === 'name' && folderOf(path) === '')
  return isMain(b) - isMain(a) || b.source.textBytes - a.source.textBytes
}
