import { expect, test } from 'vitest'
import { split } from '../../src/index.ts'

test('split moves a level 1 section of a guide whose title names the file', async () => {
  const table = `| Dock | Hours |\n| --- | --- |\n${'| 10 | 450 |\n'.repeat(150)}`
  const text = `# AGENTS.md\n\n- Never drop the orders table.\n\n# Docks\n\n${table}`
  const files = { 'AGENTS.md': text, '.agentsmd-check.yml': 'budgets: { codex: 600 }' }
  expect(await split({ files })).toMatchObject({ fits: true, moves: [{ heading: 'Docks' }] })
})
