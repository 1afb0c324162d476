import { expect, test } from 'vitest'
import { lint } from '../../src/index.ts'

const RULE = '- Round half up.\n'
const PAGES = { 'ai/rules/a.md': RULE, 'ai/rules/deep/b.mdc': RULE, 'ai/rules/CHANGELOG.md': RULE }
const run = (guide, files = PAGES) => lint({ files: { 'AGENTS.md': `${guide}\n`, ...files } })

test.for([
  'Before you write code, read the rules in `ai/rules/`.',
  'Read every file in ai/rules/.',
  'You must follow `ai/rules/*.md`.',
  'Always consult `ai/rules` first.',
  'Read [the rules](./ai/rules/).',
  'Read these first:\n\n- `ai/rules/`',
  '写代码前请先阅读ai/rules/目录下的规则。',
  '必须遵循 `ai/rules/` 中的规范。',
])('the pages of a folder are read after %j', async (guide) => {
  expect((await run(guide)).summary.pages).toBe(2)
})

test.for([
  'See `ai/rules/` for more.',
  'The rules live in `ai/rules/`.',
  'Do not open, read or edit `ai/rules/`.',
  'The server will read `ai/rules/` at the start.',
  'Read-only: `ai/rules/`',
  '不要阅读 `ai/rules/`。',
  '遵循分层原则，把规则放在 `ai/rules/` 下。',
])('and not after %j', async (guide) => {
  expect((await run(guide)).summary.pages).toBe(0)
})

test('a folder of code is not read for its README', async () => {
  const files = { 'src/a.ts': '', 'src/b.ts': '', 'src/README.md': RULE }
  expect((await run('Read `src/` first.', files)).summary.pages).toBe(0)
})

test('a folder past the bound is left out, with a notice', async () => {
  const files = Object.fromEntries(Array.from({ length: 31 }, (_, index) => [`docs/${index}.md`, RULE]))
  const { summary, notices } = await run('Read `docs/` first.', files)
  expect(summary.pages).toBe(0)
  expect(notices).toEqual(['A folder of over 30 pages is not read (docs); list it under "include" to have it checked.'])
})
