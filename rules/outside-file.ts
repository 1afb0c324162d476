import { namesOf } from '../src/agents/tool.ts'
import { defineRule } from '../src/rule/rule.ts'
import { groupBy, unique } from '../src/util/collections.ts'
import { isOutside } from '../src/tree/paths.ts'

const RULES_TEXT = '- Store money as integer cents.\n'

export default defineRule({
  id: 'outside-file',
  severity: 'warning',
  summary: 'With --home: a file in a folder above the repository leaks into it.',
  why: `Claude Code looks in every folder up to the root of the disk, and OpenCode up to the home folder. A forgotten file there joins each project beneath it. A tool's own global file passes.`,
  examples: [
    {
      title: 'A file in the home folder',
      home: { 'AGENTS.md': '- Use yarn.\n' },
      files: { 'AGENTS.md': RULES_TEXT },
      findings: [
        '/home/user/AGENTS.md:1:1 /home/user/AGENTS.md lies above the repository, yet it is loaded by Claude Code and OpenCode',
      ],
    },
    {
      title: "A user's own file",
      home: { '.codex/AGENTS.md': '- Reply briefly.\n' },
      files: { 'AGENTS.md': RULES_TEXT },
      findings: [],
    },
  ],
  *check({ contexts }) {
    const leaks = contexts.flatMap(({ tool, files }) =>
      files.flatMap(({ path, source, personal, via }) =>
        isOutside(path) && !personal && via === 'name' ? [{ tool, source }] : [],
      ),
    )
    for (const [source, group] of groupBy(leaks, (leak) => leak.source)) {
      const tools = unique(group.map(({ tool }) => tool))
      yield {
        at: source.top,
        message: `${source.path} lies above the repository, yet it is loaded by ${namesOf(tools)}`,
        help: "move it into the project that it is for, or into the tool's own settings folder",
        tools: tools.map(({ id }) => id),
        key: 'leak',
        wholeFile: true,
      }
    }
  },
})
