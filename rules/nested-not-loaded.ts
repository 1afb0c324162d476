import { TOOLS } from '../src/agents/all-tools.ts'
import { namesOf } from '../src/agents/tool.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { nestedMentions } from './shared/nested-mentions.ts'

const [ROOT, NESTED] = ['- Store money as integer cents.\n', '- Render labels at 300 dpi.\n']

export default defineRule({
  id: 'nested-not-loaded',
  severity: 'note',
  summary: 'Codex never loads nested files from the root, and the root file does not mention them.',
  why: `Codex loads only the files between the root and its start folder, even when it edits deeper ones. A line in the root file tells it that there is more to read.`,
  examples: [
    {
      title: 'Nothing leads to the nested file',
      files: { 'AGENTS.md': ROOT, 'web/AGENTS.md': NESTED },
      findings: ['web/AGENTS.md:1:1 Codex started at the root never loads web/AGENTS.md'],
    },
    {
      title: 'The root file points the way',
      files: {
        'AGENTS.md': `${ROOT}- Read the nearest AGENTS.md before you edit a folder.\n`,
        'web/AGENTS.md': NESTED,
      },
      findings: [],
    },
  ],
  *check({ tree, inventory, contexts, fileAt }): Iterable<Report> {
    for (const { tool, cwd, files } of contexts) {
      if (!tool.agentsFilesOnly || cwd !== '') continue
      const atRoot = files.flatMap(({ path }) => fileAt(path) ?? [])
      const nested = nestedMentions(tree, atRoot)
      for (const path of inventory.agentsFiles) {
        const file = path.includes('/') ? fileAt(path) : undefined
        if (!file || atRoot.includes(file) || nested.mentions(path)) continue
        yield {
          at: file.source.top,
          message: `${tool.name} started at the root never loads ${path}`,
          help: 'add to the root AGENTS.md: "Before you edit a folder, read the nearest AGENTS.md."',
          tools: [tool.id],
          key: tool.id,
          wholeFile: true,
          group: tool.id,
          summary: 'not loaded from the root',
        }
      }
    }
  },
  collapse(reports) {
    const names = namesOf(TOOLS.filter(({ id }) => reports[0].tools?.includes(id)))
    return { message: `${names} started at the root never loads ${reports.length} nested AGENTS.md files` }
  },
})
