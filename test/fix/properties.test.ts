import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fix, init } from '../../src/index.ts'
import { runsOf } from '../support/runs.ts'
import { addedErrors, emptiedHeadings, lostContexts, lostLines, unexplained, view } from './oracle.ts'
import { applied, RULES, utf16 } from './support.ts'

const STEPS = ['Write timestamps in UTC.', 'Run the full test suite.', 'Rebase onto main.', 'Push the branch.']

/** Bulleted steps in any order, some of them repeated. */
const procedure = fc
  .tuple(
    fc.constantFrom(['\nDo these in order:\n\n', '- '], ['\n## 发布步骤\n\n', '* '], ['\n---\n\n', '- [ ] ']),
    fc.array(fc.constantFrom(...STEPS), { minLength: 2, maxLength: 5 }),
  )
  .map(([[lead, mark], steps]) => `${lead}${steps.map((step) => `${mark}${step}\n`).join('')}\n---\n`)

const PIECES = [
  ...RULES.trimEnd().split('\n'),
  RULES,
  RULES,
  '- 金额以分存储。',
  '- Use plan mode for migrations.',
  '# Parcel Desk',
  '# Never do any of these',
  '## Always',
  '## Never',
  '### In CI',
  '\n**On Fridays**\n',
  '- Only in CI may you skip that step.',
  '- 否则先询问。',
  `\n<on-release>\n\n${RULES}\n</on-release>\n`,
  '\n<details>\n<summary>Legacy</summary>\n\n- Write timestamps in UTC.\n- Use plan mode for migrations.\n\n</details>\n',
  '- For the old API:\n  - Store money as integer cents.\n  - Ask first.',
  '1. Write timestamps in UTC.\n2. Upload the archive.',
  '## Testing',
  '## Claude notes',
  '\nBefore a release:\n',
  '1. Tag the commit.\n2. Upload the archive.',
  '\n```sh\nship --now\n```\n',
  '\n| Area | Owner |\n| --- | --- |\n| Tariffs | billing |\n',
  '\n> Ask before you delete data.\n',
  '\n<important>Never push to main</important>\n',
  '\n@AGENTS.md\n',
  '\n@docs/style.md\n',
  '\nRead [the rules](AGENTS.md) first.\n',
  '\nDo not import AGENTS.md here.\n',
  '',
]

const SAVED = [
  (text) => text,
  (text) => text,
  (text) => text.trimEnd(),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\ufeff${text}`,
  utf16,
]

const content = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(
        fc.array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, procedure), { maxLength: 9 }),
        fc.constantFrom(...SAVED),
      )
      .map(([pieces, save]) => save(`${pieces.join('\n')}\n`)),
  },
  { weight: 2, arbitrary: fc.constant(RULES) },
  { weight: 1, arbitrary: fc.constantFrom({ symlink: 'AGENTS.md' }, 'AGENTS.md', '') },
)

const OWN = ['CLAUDE.md', '.claude/CLAUDE.md', 'GEMINI.md', '.cursorrules', '.github/copilot-instructions.md']
const NESTED = ['web/AGENTS.md', 'web/CLAUDE.md', 'web/ui/AGENTS.md', 'api/AGENTS.md', 'api/GEMINI.md']
const ODD = ['AGENTS.override.md', 'web/AGENTS.override.md', 'api/AGENT.md', 'web/claude.md']

const repositories = (names, always = {}) =>
  fc
    .tuple(fc.record(always), fc.dictionary(fc.constantFrom(...names), content, { minKeys: 1, maxKeys: 6 }))
    .map(([first, rest]) => ({ 'docs/style.md': '- Wrap lines at 80 columns.\n', ...first, ...rest }))

const SETTINGS = { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? runsOf(60)) }

async function expectNoHarm(files, result) {
  const before = await view({ files })
  const after = await view({ files: applied(files, result) }, before)
  expect(lostLines(before, after)).toEqual([])
  expect(lostContexts(before, after)).toEqual([])
  expect(emptiedHeadings(before, after)).toEqual([])
  expect(addedErrors(before, after)).toEqual([])
  return after
}

test.for([false, true])('a fix loses nothing, adds no error and is final (unsafe: %s)', async (unsafe) => {
  let changed = 0
  const property = async (files) => {
    const result = await fix({ files, unsafe })
    await expectNoHarm(files, result)
    expect(unexplained(result.remaining.findings)).toEqual([])
    expect((await fix({ files: applied(files, result), unsafe })).applied).toEqual([])
    changed += Number(result.patch !== '')
  }
  const all = repositories([...OWN, ...NESTED, ...ODD], { 'AGENTS.md': content })
  await fc.assert(fc.asyncProperty(all, property), SETTINGS)
  expect(changed).toBeGreaterThan(SETTINGS.numRuns / 2)
})

test('init loses nothing, adds no error and is final, or refuses', async () => {
  let changed = 0
  const property = async (files) => {
    const result = await init({ files }).catch((error) => {
      if (!error.message.startsWith('nothing was changed: ')) throw error
    })
    if (!result) return
    await expectNoHarm(files, result)
    expect((await init({ files: applied(files, result) })).applied).toEqual([])
    changed += Number(result.patch !== '')
  }
  await fc.assert(fc.asyncProperty(repositories([...OWN, ...NESTED]), property), SETTINGS)
  expect(changed).toBeGreaterThan(SETTINGS.numRuns / 2)
})

test('the oracle sees a lost line and a new error', async () => {
  const before = await view({ files: { 'AGENTS.md': '- Be brief.\n' } })
  const after = await view({ files: { 'AGENTS.md': '- Be brief.\n', 'CLAUDE.md': '- Be exact.\n' } }, before)
  expect(lostLines(before, after)).toEqual(['claude: - Be brief.'])
  expect(addedErrors(before, after)).toEqual(['Claude Code never loads AGENTS.md: it reads CLAUDE.md instead'])
})

test.for([
  ['a heading', '# Never\n\n- Push.\n', '# Always\n\n- Push.\n'],
  ['a lead-in', 'Never:\n\n- Push.\n', '- Push.\n\nNever:\n'],
  ['an element', '<ci>\n\n- Push.\n\n</ci>\n', '<ci>\n</ci>\n\n- Push.\n'],
  ['an earlier step', '1. Tag.\n2. Push.\n', '1. Push.\n2. Tag.\n'],
  ['an earlier bullet', 'In order:\n\n- Tag.\n- Push.\n', 'In order:\n\n- Push.\n- Tag.\n'],
  ['an exception', '- Push.\n- Skip that step in CI.\n- Tag.\n', '- Push.\n- Tag.\n- Skip that step in CI.\n'],
])('the oracle sees a rule parted from %s', async ([, old, changed]) => {
  const before = await view({ files: { 'AGENTS.md': old } })
  const after = await view({ files: { 'AGENTS.md': changed } }, before)
  expect(lostLines(before, after)).toEqual([])
  expect(lostContexts(before, after).join()).toContain('Push')
})
