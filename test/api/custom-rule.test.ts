import { expect, test } from 'vitest'
import { defineRule, lint } from '../../src/index.ts'

const todo = defineRule({
  id: 'todo',
  severity: 'warning',
  summary: 'A statement is still to be written.',
  why: 'Agents take it for a task.',
  *check({ files }) {
    for (const { source, document } of files) {
      for (const statement of document.statements) {
        if (statement.text.includes('TODO'))
          yield { at: source.place(statement), message: 'Unfinished', help: 'finish it' }
      }
    }
  },
})

test('a custom rule is configured and suppressed like any other', async () => {
  const files = {
    'CLAUDE.md': '- TODO one\n<!-- agentsmd-check-disable-next-line todo -->\n- TODO two\n',
    '.agentsmd-check.yml': 'rules: { todo: error }',
  }
  const { findings } = await lint({ files, customRules: [todo] })
  expect(findings).toMatchObject([{ rule: 'todo', severity: 'error', line: 1, column: 3, tools: ['claude'] }])
})

test('it cannot take the id of a built-in rule', async () => {
  await expect(lint({ files: {}, customRules: [{ ...todo, id: 'secret' }] })).rejects.toThrow(
    'two rules have the id "secret"',
  )
})
