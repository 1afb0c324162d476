import { isOwned } from '../src/agents/all-tools.ts'
import { NONE } from '../src/markdown/document.ts'
import { isNegator } from '../src/prose/parse/negation.ts'
import { tokenize } from '../src/prose/tokenize/tokens.ts'
import type { Place } from '../src/text/position.ts'
import type { Repository } from '../src/repository/repository.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { problemReports } from './shared/problem-reports.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { groupBy } from '../src/util/collections.ts'
import { folderOf, isOutside } from '../src/tree/paths.ts'

function* brokenLinks({ tree, inventory }: Repository): Iterable<Report> {
  const agentsFiles = new Set(inventory.agentsFiles)
  const ownersOf = (path: string) =>
    inventory.tools.filter((tool) => tool.owns?.test(path) || (tool.assumed && agentsFiles.has(path)))
  const instructions = inventory.candidates.filter(
    (path) => (agentsFiles.has(path) || isOwned(path)) && tree.has(path) && ownersOf(path).length > 0,
  )
  const about = (path: string): Pick<Report, 'at' | 'tools' | 'key' | 'wholeFile'> => ({
    at: tree.topOf(path),
    tools: ownersOf(path).map(({ id }) => id),
    key: `link ${tree.linkTarget(path)}`,
    wholeFile: true,
  })
  const isAbsolute = (path: string): boolean => isOutside(tree.linkTarget(path)?.replace(':\\', ':/') ?? '')
  for (const path of instructions.filter((each) => isAbsolute(each) && !tree.isIgnored(each))) {
    yield {
      ...about(path),
      severity: 'warning',
      message: `The link ${path} is broken in other clones: its target is an absolute path`,
      help: 'make the target relative, or have git ignore the link',
      group: 'absolute',
    }
  }
  const dangling = instructions.filter((path) => !isAbsolute(path) && tree.realPath(path) === undefined)
  for (const [end, paths] of groupBy(dangling, (path) => tree.endOfLinks(path))) {
    if (tree.isBeyondSight(end) || tree.isIgnored(end, true)) continue
    const why = tree.has(end) ? 'it leads in a circle' : `${end} does not exist`
    for (const path of paths) {
      yield {
        ...about(path),
        message: `The link ${path} is broken: ${why}`,
        help: 'point it at the file that holds the text, or delete it',
        group: tree.has(end) ? `circle ${folderOf(end)}` : `link ${end}`,
      }
    }
  }
}

/** Withdraws the repair of an import that named a file since deleted, or whose sentence may say not to follow it. */
function unprovenRepair({ tree, history, environment }: Repository, at: Place): Partial<Report> | undefined {
  const source = tree.source(at.path)
  if (!source) return undefined
  const written = tree.resolve(folderOf(at.path), source.textAt(at).slice(1))
  if (!tree.has(written) && history.removalOf(tree, written))
    return { fix: undefined, help: `${written} was removed; correct the path, or remove the import` }
  const offset = source.lineRange(at.line).start + at.column - 1
  const { statements, passages } = environment.documentOf(source)
  const statement = statements.find(({ start, end }) => start <= offset && offset < end)
  const leadIn = passages[passages[statement?.passage ?? NONE]?.leadIn ?? NONE]
  const words = tokenize(`${leadIn?.text ?? ''} ${statement?.text ?? ''}`.replace(/@[\w./-]+/g, ''))
  return words.some(isNegator) ? { fix: undefined, manual: 'its sentence may say not to follow the file' } : undefined
}

const RELEASE = '- Sign each tag.\n'

export default defineRule({
  id: 'broken-import',
  severity: 'error',
  summary: 'An import that was plainly meant fails.',
  why: `Each tool expands \`@path\` by its own grammar, and goes on in silence when that fails. The rule reports a missing or unloadable target, punctuation or Chinese text that touches the import, a chain that is too deep, and a dangling symlink. A cycle and an absolute symlink are warnings.`,
  fixes:
    'Repairs the import in a bridge. With `--unsafe`, also the spacing, slashes or missing `.md` of other imports.',
  limits: ['A target that is ignored, in a submodule or outside the repository is not judged.'],
  yieldsTo: ['missing-bridge'],
  examples: [
    {
      title: 'A bracket touches the import',
      files: { 'CLAUDE.md': 'Tag first (@docs/release.md).\n', 'docs/release.md': RELEASE },
      findings: ['CLAUDE.md:1:12 @docs/release.md in CLAUDE.md is not imported by Claude Code: "(" touches the @'],
    },
    {
      title: 'An import and a package name',
      files: { 'CLAUDE.md': '@docs/release.md\n\nInstall @types/node first.\n', 'docs/release.md': RELEASE },
      findings: [],
    },
  ],
  *check(repository) {
    for (const report of problemReports(repository, 'import')) {
      const checked = { ...report, ...(report.fix && unprovenRepair(repository, report.at)) }
      yield { ...checked, group: `${report.fault} ${report.at.path}`, summary: checked.help }
    }
    yield* brokenLinks(repository)
  },
  collapse: andMoreLikeIt,
})
