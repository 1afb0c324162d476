import { expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { repository } from '../support/folders.ts'

test('five notes are shown, unless a flag asks for all', () => {
  const root = repository({
    'AGENTS.md': '- Ask about todo.\n'.repeat(7),
    '.agentsmd-check.yml':
      'tools: [codex]\nrules: { duplicate-rule: off }\ncustom: { todo: { forbid: todo, message: No., severity: note } }',
  })
  const shown = (...flags) => cli(root, ...flags).stdout.match(/^note\[todo\]/gm).length
  expect([[], ['--notes'], ['--rule', 'todo'], ['--fail-on', 'note']].map((flags) => shown(...flags))).toEqual([
    5, 7, 7, 7,
  ])
})
