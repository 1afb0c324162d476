import { holdsProse } from '../src/agents/prose-file.ts'
import { capsOf, MEASURES, type Cap } from '../src/repository/caps.ts'
import type { Repository } from '../src/repository/repository.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { sum, unique } from '../src/util/collections.ts'
import { count, listOf, thousands } from '../src/util/wording.ts'

/** A third of real repositories have a file somewhat over the advised lines, and no reason to cut it. */
const SLACK = 2
/** Small files that always load get one note when they are this many, and have this many lines or characters in all. */
const MANY = { files: 5, lines: 400, characters: 40_000 }
const SMALL_LINES = 200

function overCap({ source, measure, max }: Cap): Report {
  const { path } = source
  const { option, size } = MEASURES[measure]
  return {
    at: source.top,
    message: `${path} has ${count(size(source), measure)}, over its cap of ${thousands(max)}`,
    help: `shorten it, move sections to linked pages with "agentsmd-check split", or raise ${option}`,
    key: option,
    wholeFile: true,
    dependsOn: [{ path }],
    isNew(base, knownAt) {
      const before = knownAt === undefined ? undefined : base.tree.source(knownAt)
      return !before || size(source) > size(before)
    },
  }
}

/** `skip`: the paths to leave out. Each file that is reported joins them. */
function* overAdvice({ contexts, fileAt }: Repository, skip: Set<string>): Iterable<Report> {
  for (const { tool, files } of contexts) {
    const { advice } = tool
    if (!advice) continue
    for (const { source, via } of files) {
      const { path, lineCount, text } = source
      if (skip.has(path) || !fileAt(path) || !holdsProse(via, path)) continue
      const { lines, characters = Infinity } = advice
      if (text.length <= characters && lineCount <= lines * SLACK) continue
      skip.add(path)
      const [size, most] =
        text.length > characters ? [count(text.length, 'character'), characters] : [count(lineCount, 'line'), lines]
      yield {
        at: source.top,
        message: `${path} has ${size}; the advice for ${tool.name} is at most ${thousands(most)}`,
        help: 'move what only some tasks need into nested files, scoped rules or linked pages',
        tools: [tool.id],
        key: tool.id,
        wholeFile: true,
        dependsOn: [{ path }],
        group: tool.id,
        summary: size,
      }
    }
  }
}

/** One report, for the tool that starts with the most text in small files. Those in `skip` are judged already. */
function manySmallFiles({ contexts, fileAt }: Repository, skip: ReadonlySet<string>): Report[] {
  const starts = contexts.flatMap(({ tool, cwd, files }) => {
    if (cwd !== '') return []
    const always = files.filter(({ when, via, path }) => when === 'start' && fileAt(path) && holdsProse(via, path))
    const sources = unique(always.map(({ source }) => source)).sort((a, b) => b.text.length - a.text.length)
    const small = sources.filter(({ path, lineCount }) => lineCount <= SMALL_LINES && !skip.has(path))
    const [lines, characters] = [sum(small, MEASURES.line.size), sum(small, ({ text }) => text.length)]
    const isMany = small.length >= MANY.files && (lines > MANY.lines || characters > MANY.characters)
    return isMany ? [{ tool, sources, largest: small[0], characters }] : []
  })
  const [start] = starts.sort((a, b) => b.characters - a.characters)
  if (!start?.largest) return []
  const { tool, sources, largest } = start
  const lines = sum(sources, MEASURES.line.size)
  const bytes = count(sum(sources, MEASURES.byte.size), 'byte')
  const sizes = sources.map(({ path, lineCount }) => `${path} (${count(lineCount, 'line')})`)
  return [
    {
      at: largest.top,
      message: `${tool.name} always loads ${sources.length} files, with ${count(lines, 'line')} and ${bytes} in all`,
      notes: [`the largest: ${listOf(sizes.slice(0, 3))}`],
      help: 'scope the rules that only some paths need, or turn imports into links',
      tools: [tool.id],
      key: 'total',
      dependsOn: sources.map(({ path }) => ({ path })),
    },
  ]
}

export default defineRule({
  id: 'context-size',
  severity: 'note',
  summary: "A file is over its cap, or far past the size that its tool's makers advise.",
  why: `Loaded text takes up context in every request. \`maxLines\` and \`maxBytes\` [cap each file](../guides/budget.md#set-your-own-limits). Against a base, a file over its cap may shrink but not grow.

Without a cap, the rule fires at twice the advised lines (200 for Claude Code, 500 for Cursor), or at 40,000 characters. Five or more small files that always load count together. Nothing is cut at these sizes.`,
  numericOptions: {
    maxLines: 'The most lines that a file may have.',
    maxBytes: 'The most bytes that a file may have, counted as UTF-8 with LF line ends.',
  },
  examples: [
    {
      title: 'A long CLAUDE.md',
      files: { 'CLAUDE.md': { text: '', repeat: '| 10 | 450 |\n', times: 450 } },
      findings: ['CLAUDE.md:1:1 CLAUDE.md has 450 lines; the advice for Claude Code is at most 200'],
    },
    {
      title: 'A cap',
      files: {
        '.agentsmd-check.yml': 'rules:\n  context-size: { severity: error, maxLines: 100 }\n',
        'AGENTS.md': { text: '', repeat: '| 10 | 450 |\n', times: 120 },
      },
      findings: ['AGENTS.md:1:1 AGENTS.md has 120 lines, over its cap of 100'],
    },
  ],
  *check(repository) {
    const caps = capsOf(repository)
    yield* caps.filter(({ source, measure, max }) => MEASURES[measure].size(source) > max).map(overCap)
    const covered = new Set(caps.map(({ source }) => source.path))
    yield* overAdvice(repository, covered)
    yield* manySmallFiles(repository, covered)
  },
  collapse: ([first, ...others]) => ({ message: `${first.message} (and ${count(others.length, 'more long file')})` }),
})
