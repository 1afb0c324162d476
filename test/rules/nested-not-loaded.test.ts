import { RULE, table } from '../support/table.ts'

const nested = (root) => ({
  'AGENTS.md': root,
  'a/AGENTS.md': '- Render at 300 dpi.\n',
  'b/AGENTS.md': '- Keep queues durable.\n',
})

table('nested-not-loaded', [
  ['is one note', nested(RULE), ['note a/AGENTS.md:1 2 nested AGENTS.md files']],
  [
    'leaves out a file that is named',
    nested('See [a](./a/AGENTS.md).\n'),
    ['note b/AGENTS.md:1 never loads b/AGENTS.md'],
  ],
  ['accepts a general line in Chinese', nested('修改子目录前先阅读该目录的 AGENTS.md。\n'), []],
  ['is quiet without Codex', { ...nested(RULE), '.agentsmd-check.yml': 'tools: [claude]' }, []],
])
