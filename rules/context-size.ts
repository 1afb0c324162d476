import { holdsProse } from '../src/agents/prose-file.ts'
import { defineRule } from '../src/rule/rule.ts'
import { count, thousands } from '../src/util/wording.ts'

/** A third of real repositories have a file somewhat over the advised lines, and no reason to cut it. */
const SLACK = 2

export default defineRule({
  id: 'context-size',
  severity: 'note',
  summary: "A file is far past the size that its tool's makers advise.",
  why: "Claude Code's documentation advises under 200 lines a file, and users report a start-up warning at 40,000 characters. Cursor's advises under 500 lines a rule. Nothing is cut at these sizes, and we have no evidence that shorter files are obeyed better; the text does take up context in every request, so the rule fires at twice the advised lines, or at the warning's size.",
  examples: [
    {
      title: 'A long CLAUDE.md',
      files: { 'CLAUDE.md': { text: '', repeat: '| 10 | 450 |\n', times: 450 } },
      findings: ['CLAUDE.md:1:1 CLAUDE.md has 450 lines; the advice for Claude Code is at most 200'],
    },
  ],
  *check({ contexts, fileAt }) {
    const seen = new Set<string>()
    for (const { tool, files } of contexts) {
      const { advice } = tool
      if (!advice) continue
      for (const { source, via } of files) {
        const { path, lineCount, text } = source
        if (seen.has(path) || !fileAt(path) || !holdsProse(via, path)) continue
        const { lines, characters = Infinity } = advice
        if (text.length <= characters && lineCount <= lines * SLACK) continue
        seen.add(path)
        const [size, most] =
          text.length > characters ? [count(text.length, 'character'), characters] : [count(lineCount, 'line'), lines]
        yield {
          at: source.top,
          message: `${path} has ${size}; the advice for ${tool.name} is at most ${thousands(most)}`,
          help: 'move what only some tasks need into nested files, scoped rules or linked pages',
          tools: [tool.id],
          key: tool.id,
          wholeFile: true,
          group: tool.id,
          summary: size,
        }
      }
    }
  },
  collapse: ([first, ...others]) => ({ message: `${first.message} (and ${count(others.length, 'more long file')})` }),
})
