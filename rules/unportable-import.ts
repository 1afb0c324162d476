import { isOverride } from '../src/agents/all-tools.ts'
import { standsAlone } from '../src/agents/imports/attempt.ts'
import { markdownImports } from '../src/agents/imports/markdown-imports.ts'
import { isProse } from '../src/agents/prose-file.ts'
import type { Repository } from '../src/repository/repository.ts'
import { namesOf } from '../src/agents/tool.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { problemReports } from './shared/problem-reports.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { groupBy, unique } from '../src/util/collections.ts'
import { folderOf } from '../src/tree/paths.ts'

/** A sentence that tells the agent to open the file works in every tool. */
const TELLS_TO_OPEN = /\b(?:read|open|load|consult)\b|阅读|閱讀|读取|讀取|加载|加載|打开|打開/i

function* unexpanded({ tree, environment, inventory, contexts, fileAt }: Repository): Iterable<Report> {
  const literal = contexts
    .filter(({ tool }) => !tool.imports)
    .flatMap(({ tool, files }) => files.map(({ source }) => ({ tool, source })))
  const receivers = groupBy(literal, ({ source }) => source.path)
  const toolsWith = (path: string) => unique(receivers.get(path)?.map(({ tool }) => tool) ?? [])
  // Files for two other tools, and none for these, show which tools the team works with.
  const hasOtherTools = inventory.tools.length - inventory.assumed.length > 1
  const shared = [...inventory.agentsFiles, ...inventory.candidates.filter(isOverride)]
  for (const file of unique(shared.flatMap((path) => fileAt(path) ?? []))) {
    const { source } = file
    for (const attempt of markdownImports(environment, source)) {
      if (attempt.written === undefined || attempt.leaked) continue
      const target = tree.source(tree.resolve(folderOf(source.path), attempt.written))
      if (!target || target === source) continue
      const lineStart = source.lineRange(source.lineOf(attempt.start)).start
      const sentence = source.text.slice(Math.max(lineStart, attempt.start - 200), attempt.start)
      if (!standsAlone(source, attempt) && (!isProse(target.path) || TELLS_TO_OPEN.test(sentence))) continue
      const tools = toolsWith(source.path).filter((tool) => !toolsWith(target.path).includes(tool))
      if (tools.length === 0) continue
      yield {
        at: source.place(attempt),
        severity: hasOtherTools && tools.every((tool) => inventory.assumed.includes(tool)) ? 'note' : undefined,
        message: `${source.path} relies on @${attempt.written}, which is only text to ${namesOf(tools)}`,
        help: `move the text here, or write "Read ${attempt.written} before …" so that every agent opens it`,
        tools: tools.map(({ id }) => id),
        group: `literal ${source.path}`,
        summary: `@${attempt.written}`,
        causes: [`no rule:${source.path}`],
      }
    }
  }
}

export default defineRule({
  id: 'unportable-import',
  severity: 'warning',
  summary: 'An AGENTS.md relies on an @file that some tool leaves as text, or Gemini CLI would mangle an @word.',
  why: `Codex, OpenCode and most other tools do not expand \`@path\`, so the rules behind it reach only some agents. Gemini CLI takes every \`@word\` outside backticks for an import, and replaces one that fails with an error comment.`,
  limits: ['An order to read the file passes, although the agent may not obey it.'],
  yieldsTo: ['shadowed-file'],
  examples: [
    {
      title: 'Rules behind an import',
      files: { 'AGENTS.md': '@docs/privacy.md\n', 'docs/privacy.md': '- Mask phone numbers in logs.\n' },
      findings: ['AGENTS.md:1:1 AGENTS.md relies on @docs/privacy.md, which is only text to Codex and OpenCode'],
    },
    {
      title: 'A package name in a file for Gemini CLI',
      files: { 'GEMINI.md': 'Install @types/node first.\n' },
      findings: ['GEMINI.md:1:9 @types/node is taken for an import by Gemini CLI and replaced by an error comment'],
    },
    { title: 'The same name in backticks', files: { 'GEMINI.md': 'Install `@types/node` first.\n' }, findings: [] },
  ],
  *check(repository) {
    yield* unexpanded(repository)
    for (const report of problemReports(repository, 'mangled-word'))
      yield { ...report, group: `mangled ${report.at.path}`, summary: 'also replaced' }
  },
  collapse: andMoreLikeIt,
})
