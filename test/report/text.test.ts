import { expect, test } from 'vitest'
import { explain, lint } from '../../src/index.ts'
import { formatExplainText } from '../../src/report/explain-text.ts'
import { widthOf } from '../../src/report/style.ts'
import { formatText } from '../../src/report/text.ts'
import { filler, RULE } from '../support/table.ts'

const textOf = async (files, rules) => formatText(await lint({ files, rules }), false)

test('marks stand under the right Chinese characters', async () => {
  expect(await textOf({ 'CLAUDE.md': '发布流程：参见@docs/a.md\n', 'docs/a.md': RULE })).toBe(
    `error[broken-import]: @docs/a.md in CLAUDE.md is not imported by Claude Code: "见" touches the @
  ┌─ CLAUDE.md:1:8
  │ 发布流程：参见@docs/a.md
  │               ^^^^^^^^^^
  = help: put a space before the @

1 error in 1 instruction file and 1 page for Claude Code.
1 fixable with --fix --unsafe.
`,
  )
})

test('a long line is shown around the place', async () => {
  const lines = (
    await textOf({ 'CLAUDE.md': `${'word '.repeat(99)}\t@gone.md ${'word '.repeat(99)}\n` }, ['broken-import'])
  ).split('\n')
  expect(lines[2].length).toBeLessThan(160)
  expect(lines[3].indexOf('^')).toBe(lines[2].indexOf('@'))
})

test.for([
  ['abc', 3],
  ['规则，', 6],
  ['e\u0301', 1],
  ['👩‍🔧✅⚠️', 6],
])('%s fills %i columns', ([text, width]) => {
  expect(widthOf(text)).toBe(width)
})

test('explain draws a bar for each tool and says why', async () => {
  const files = { 'AGENTS.md': filler(12_404), 'CLAUDE.md': '@AGENTS.md\n', 'billing/AGENTS.md': filler(24_219) }
  expect(formatExplainText(await explain({ files, folder: 'billing', tools: ['codex', 'claude', 'cursor'] }), false))
    .toMatchInlineSnapshot(`
      "Codex 0.177      ████████████████████▓▓▓  36,623 of 32,768 bytes
        1  AGENTS.md          12,404  between the root and the start folder
        2  billing/AGENTS.md  24,219  cut at line 1567; in the start folder
        about 12,604 tokens at the start (an estimate)
      Claude Code 2.1  ▏                     11 bytes
        1  CLAUDE.md          11  above the start folder
        ✗  AGENTS.md              imported from outside the start folder: needs approval, dropped when headless
        ✗  billing/AGENTS.md      hidden by CLAUDE.md; add billing/CLAUDE.md with @AGENTS.md
        about 5 tokens at the start (an estimate)
      Cursor           ████████████████████  36,634 bytes  documented, not recorded
        1  AGENTS.md          12,404  above the start folder
        2  CLAUDE.md              11  above the start folder
        3  billing/AGENTS.md  24,219  in the start folder
        about 14,091 tokens at the start (an estimate)
      "
    `)
})
