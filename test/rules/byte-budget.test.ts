import { expect, test } from 'vitest'
import { split } from '../../src/index.ts'
import { findingsOf } from '../support/lint.ts'
import { filler, RULE, table, withFrontMatter } from '../support/table.ts'

const config = (text) => ({ '.agentsmd-check.yml': text })

table('byte-budget', [
  ['is quiet below 90%', { 'AGENTS.md': filler(29_491) }, []],
  ['notes 90%', { 'AGENTS.md': filler(29_492) }, ['note AGENTS.md:1 has used 90%']],
  ['notes a budget that is exactly full', { 'AGENTS.md': filler(32_768) }, ['note AGENTS.md:1 has used 100%']],
  ['reports one byte too many', { 'AGENTS.md': filler(32_769) }, ['error AGENTS.md:2521 loses the last 1 byte of']],
  [
    'does not mind losing only blank lines',
    { 'AGENTS.md': filler(32_760) + '\n'.repeat(99) },
    ['note AGENTS.md:1 100%'],
  ],
  ['counts Chinese in bytes', { 'AGENTS.md': '规则\n'.repeat(5000) }, ['error AGENTS.md:4682 last 2,232 bytes']],
  ['counts CRLF as saved', { 'AGENTS.md': 'abc\r\n'.repeat(7000) }, ['error AGENTS.md:6554 last 2,232 bytes']],
  [
    'blames the root once for all that it crowds out',
    { 'AGENTS.md': filler(40_000), 'a/AGENTS.md': RULE, 'Z/AGENTS.md': RULE, '0/AGENTS.md': RULE },
    ['error AGENTS.md:2521 and 3 more files further down get no room'],
  ],
  [
    'blames the root once for all that it cuts',
    { 'AGENTS.md': filler(30_000), 'a/AGENTS.md': filler(3000), 'b/AGENTS.md': filler(4000) },
    ['error a/AGENTS.md:213 and 1 more file loses text too'],
  ],
  [
    'keeps apart files that are too large themselves',
    { 'AGENTS.md': filler(3000), 'a/AGENTS.md': filler(30_000), 'b/AGENTS.md': filler(30_000) },
    ['error a/AGENTS.md:2290 of a/AGENTS.md;', 'error b/AGENTS.md:2290 of b/AGENTS.md;'],
  ],
  [
    'reports a file after a full budget',
    { 'AGENTS.md': filler(32_768), 'a/AGENTS.md': RULE },
    ['error a/AGENTS.md:1 loses all of'],
  ],
  [
    'adds no note beside the error that it causes',
    { 'AGENTS.md': filler(32_000), 'a/AGENTS.md': filler(2000) },
    ['error a/AGENTS.md:60 Codex started in a/'],
  ],
  [
    'follows the project config',
    { 'AGENTS.md': filler(40_000), '.codex/config.toml': 'project_doc_max_bytes = 65_536\n' },
    [],
  ],
  [
    'reports a budget of 0 once',
    { 'AGENTS.md': RULE, 'a/AGENTS.md': RULE, '.codex/config.toml': 'project_doc_max_bytes = 0\n' },
    ['error AGENTS.md:1 gets no room; raise project_doc_max_bytes'],
  ],
  [
    'starts in folders that have only a fallback name',
    {
      'AGENTS.md': filler(20_000),
      'a/TEAM.md': filler(20_000),
      '.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md"]\n',
    },
    ['error a/TEAM.md:983 Codex started in a/'],
  ],
  [
    'takes our budget for the limit of Codex',
    { 'AGENTS.md': filler(40_000), ...config('budgets: { codex: 65536 }') },
    [],
  ],
  [
    'holds any tool to our budget, imports included',
    { 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': filler(1300), ...config('budgets: { claude: 1000 }') },
    ['error docs/a.md:77 loads 1,311 bytes, over the budget of 1,000'],
  ],
  [
    "knows Windsurf's limit in characters",
    {
      '.windsurf/rules/a.md': withFrontMatter('trigger: manual') + '规则\n'.repeat(4000),
      '.windsurf/rules/b.md': '规则\n'.repeat(4000),
    },
    ['warning .windsurf/rules/a.md:3987 Windsurf loses'],
  ],
  [
    "knows Claude Code's limit on a read",
    { 'CLAUDE.md': RULE, 'a/CLAUDE.md': filler(160_000) },
    ['error a/CLAUDE.md:11539 Claude Code loses'],
  ],
  [
    'knows that Claude Code skips a file over 4 MiB',
    { 'CLAUDE.md': filler(4_194_305) },
    ['error CLAUDE.md:1 larger than 4 MiB'],
  ],
  ['leaves fixtures alone', { 'AGENTS.md': RULE, 'test/fixtures/AGENTS.md': filler(40_000) }, []],
])

test('names the sections that are lost, and one to move', async () => {
  const [finding] = await findingsOf('byte-budget', {
    'AGENTS.md': `# Shop\n\n## Style\n\n${RULE}\n## API reference\n\n${filler(26_000)}`,
    'billing/AGENTS.md': `## Rates\n\n${filler(13_000)}\n## Refunds\n\n${RULE}\n## Release\n\n${RULE}`,
  })
  expect(finding).toMatchObject({
    label: 'cut here; "Refunds" and "Release" are lost',
    help: 'move "Rates" (billing/AGENTS.md:1, 13,001 bytes) to a linked page with "agentsmd-check split", or raise project_doc_max_bytes in .codex/config.toml to 39,169',
    tools: ['codex'],
    related: [{ path: 'AGENTS.md' }],
  })
  expect(finding.notes[0]).toBe('AGENTS.md 26,069 + billing/AGENTS.md 13,100 = 39,169 of 32,768 bytes')
})

test('gives the excess of the worst start folder, and the moves that split makes for it', async () => {
  const sections = (...names) => names.map((name) => `## ${name}\n\n${filler(13_000)}\n`).join('')
  const files = { 'AGENTS.md': sections('Zones', 'Docks', 'Cranes'), 'a/AGENTS.md': sections('Rates', 'Taxes') }
  const [{ message, help }] = await findingsOf('byte-budget', files)
  expect(message).toContain('loses the last 6,266 bytes of AGENTS.md (32,288 bytes over when started in a/)')
  const { moves } = await split({ files })
  expect([...help.matchAll(/"(\w+)" \(/g)].map(([, name]) => name).sort()).toEqual(
    moves.map(({ heading }) => heading).sort(),
  )
})

test('the help spares mandatory commands, though they are the least to move', async () => {
  const commands = '- You MUST run `echo gate` before every commit.\n'.repeat(100)
  const text = `# Guide\n\n## Commands\n\n${commands}\n## Docks\n\n${filler(28_500)}`
  expect((await findingsOf('byte-budget', { 'AGENTS.md': text }))[0].help).toMatch(/^move "Docks" \([^)]+\) to /)
})

test('the help counts the bytes where split may not move them', async () => {
  const [finding] = await findingsOf('byte-budget', { 'AGENTS.md': filler(33_000, '<!-- Generated by sync. -->\n') })
  expect(finding.help).toMatch(/^move at least 232 bytes .*AGENTS\.md is generated/)
})

test('makes one finding of the files that a tool cuts one by one, at the greatest loss', async () => {
  const long = (bytes) => withFrontMatter('trigger: manual') + filler(bytes)
  const findings = await findingsOf('byte-budget', {
    '.windsurf/rules/a.md': long(12_100),
    '.windsurf/rules/b.md': long(20_000),
    '.windsurf/rules/c.md': long(13_000),
  })
  expect(findings.map(({ message }) => message.replace(/[\d,]+ bytes/, 'bytes'))).toEqual([
    'Windsurf loses the last bytes of .windsurf/rules/b.md, and 2 more files lose text too',
  ])
})
