import { expect, test } from 'vitest'
import { Session } from '../../src/agents/session.ts'
import { codex } from '../../src/agents/tools/codex/index.ts'
import { Tree } from '../../src/tree/tree.ts'
import { findingsOf } from '../support/lint.ts'
import { RULE } from '../support/table.ts'

test.for([
  ['C:/Users/u/app', 'C:\\Users\\u\\app\\alt', 'alt/AGENTS.md'],
  ['/home/u/app', 'a\\b', 'a\\b/AGENTS.md'],
])('under %s, a variable that holds %s leads to %s', ([root, CODEX_HOME, path]) => {
  const environment = { tree: Tree.inMemory({ [path]: RULE }, root), home: '', env: { CODEX_HOME }, budgets: {} }
  expect(Session.run(codex, environment, '').files.map((file) => file.path)).toEqual([path])
})

test.for(['.kimi-code', '.factory', '.qoder', '.kilo', '.codebuddy', '.amp'])(
  '%s is no nested package',
  async (folder) => {
    const files = {
      'AGENTS.md': RULE,
      'CLAUDE.md': '@AGENTS.md\n',
      [`${folder}/AGENTS.md`]: '- Write timestamps in UTC.\n',
    }
    expect(await findingsOf(undefined, files)).toEqual([])
  },
)
