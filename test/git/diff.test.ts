import { expect, test } from 'vitest'
import { diff } from '../../src/api/diff.ts'
import { cli } from '../support/cli.ts'
import { git, repository, write } from '../support/folders.ts'
import { table } from '../support/samples.ts'

const changed = (before, after) => write(repository(before), after)

/** The changes for one tool, each as `folder: kind path#section`. */
async function changes(tool, before, after, options = {}) {
  const { contexts } = await diff({ cwd: changed(before, after), base: 'main', tools: [tool], ...options })
  return contexts.flatMap(({ cwd, changes }) =>
    changes.map(
      ({ kind, path, section, onDemand }) =>
        `${cwd}: ${kind} ${path}${section ? `#${section}` : ''}${onDemand ? ' on demand' : ''}`,
    ),
  )
}

const BILLING = `# Rates\n\n${table(20_000)}\n# Refunds\n\n${table(5000)}\n# Release\n\nTag it.\n`
const GROWN_ROOT = [
  { 'AGENTS.md': '# Shop\n', 'billing/AGENTS.md': BILLING },
  { 'AGENTS.md': `# Shop\n\n# Zones\n\n${table(10_000)}` },
]

test('text shows the bytes, and the gravest changes first', () => {
  expect(cli(changed(...GROWN_ROOT), 'diff', 'main', '--tool', 'codex')).toEqual({
    status: 0,
    stderr: '',
    stdout: `Codex in .: 7 → 10,027 of 32,768 bytes (+10,020)
  + "Zones" in AGENTS.md newly loads
Codex in billing: 25,060 → 35,080 of 32,768 bytes (+10,020)
  ! billing/AGENTS.md is now cut
  ! "Refunds" in billing/AGENTS.md is now cut
  ! "Release" in billing/AGENTS.md is now cut
  + "Zones" in AGENTS.md newly loads
`,
  })
})

test('Markdown and JSON hold the same', () => {
  const root = changed(...GROWN_ROOT)
  const as = (format) => cli(root, 'diff', 'main', '--tool', 'codex', '--format', format).stdout
  expect(as('markdown')).toContain('| Codex | . | 7 | 10,027 of 32,768 (+10,020) | "Zones" in AGENTS.md newly loads |')
  expect(JSON.parse(as('json'))).toMatchObject({
    version: 1,
    base: git(root, 'rev-parse', 'main'),
    contexts: [{ cwd: '.' }, { tool: 'codex', cwd: 'billing', before: 25_060, after: 35_080, budget: 32_768 }],
  })
})

test('--staged leaves out what is not staged', () => {
  expect(cli(changed(...GROWN_ROOT), 'diff', 'main', '--staged').stdout).toMatch(/^No tool gains or loses anything/)
})

test('a change at the root is not repeated for every folder', () => {
  const nested = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}/AGENTS.md`, `Port ${name}.\n`]))
  const root = changed({ 'AGENTS.md': '# A\n', ...nested }, { 'AGENTS.md': '# B\n' })
  expect(cli(root, 'diff', 'main', '--tool', 'codex').stdout).toMatch(
    /^Codex in \. \(and 5 more folders alike\)(.*\n){3}$/,
  )
})

test('the table names a change once, though each folder has changes of its own', () => {
  const nested = (text) =>
    Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}/AGENTS.md`, `# ${text} ${name}\n`]))
  const root = changed({ 'AGENTS.md': '# Shop\n', ...nested('Old') }, { 'AGENTS.md': '# Zones\n', ...nested('New') })
  const { stdout } = cli(root, 'diff', 'main', '--format', 'markdown')
  for (const heading of ['"Zones"', '"Shop"', '"New e"']) expect(stdout.split(heading)).toHaveLength(2)
  expect(stdout).toContain('2 changes named above')
})

test('a new CLAUDE.md hides AGENTS.md', async () => {
  expect(await changes('claude', { 'AGENTS.md': '# Shop\n' }, { 'CLAUDE.md': '# Notes\n' })).toEqual([
    '.: added CLAUDE.md',
    '.: removed AGENTS.md',
  ])
})

test('sections come back when the root shrinks', async () => {
  expect(await changes('codex', { ...GROWN_ROOT[0], ...GROWN_ROOT[1] }, GROWN_ROOT[0], { paths: ['billing'] })).toEqual(
    [
      '.: removed AGENTS.md#Zones',
      'billing: removed AGENTS.md#Zones',
      'billing: added billing/AGENTS.md#Refunds',
      'billing: added billing/AGENTS.md#Release',
    ],
  )
})

test('a new file is named with the sections that it loses, or as one that gets no room', async () => {
  const added = { 'a/AGENTS.md': BILLING, 'a/b/AGENTS.md': '# B\n' }
  expect((await changes('codex', GROWN_ROOT[1], added)).filter((line) => line.startsWith('a/b:'))).toEqual([
    'a/b: added a/AGENTS.md',
    'a/b: cut a/AGENTS.md',
    'a/b: cut a/AGENTS.md#Refunds',
    'a/b: cut a/AGENTS.md#Release',
    'a/b: dropped a/b/AGENTS.md',
  ])
})

test('a rule that gains paths goes from always to on demand', async () => {
  const [rule, text] = ['.claude/rules/web.md', 'Use tabs.\n']
  expect(await changes('claude', { [rule]: text }, { [rule]: `---\npaths: ["web/**"]\n---\n${text}` })).toEqual([
    `.: added ${rule} on demand`,
    `.: removed ${rule}`,
  ])
})

test('one of two sections with the same heading is missed when it goes', async () => {
  const once = '# Web\n\n## Tests\n\n# Api\n'
  expect(await changes('codex', { 'AGENTS.md': `${once}\n## Tests\n` }, { 'AGENTS.md': once })).toEqual([
    '.: removed AGENTS.md#Tests',
  ])
})

test('a comment in an imported script is no section', async () => {
  const before = { 'CLAUDE.md': '@run.sh\n', 'run.sh': 'make\n' }
  expect(await changes('claude', before, { 'run.sh': '# Builds\nmake\n' })).toEqual([])
})

test('paths leave out the start folders beside them', async () => {
  const after = { 'a/AGENTS.md': '# A\n', 'b/AGENTS.md': '# B\n' }
  expect(await changes('codex', { 'AGENTS.md': '# Shop\n' }, after, { paths: ['a'] })).toEqual(['a: added a/AGENTS.md'])
})

test('a copy that becomes a bridge loses no section', async () => {
  const text = '# Rates\n\nRound up.\n\n# Release\n\nTag it.\n'
  const cwd = changed(
    { 'AGENTS.md': text, 'CLAUDE.md': `${text}\n# Plans\n\nPlan first.\n` },
    { 'CLAUDE.md': '@AGENTS.md\n' },
  )
  const { contexts } = await diff({ cwd, base: 'HEAD', tools: ['claude'] })
  expect(contexts[0].changes.map(({ kind, path, section }) => [kind, path, section])).toEqual([
    ['removed', 'CLAUDE.md', 'Plans'],
    ['added', 'AGENTS.md', null],
  ])
})

test('folders that lose alike share a row, though each loses its own sections', () => {
  const [before, change] = GROWN_ROOT
  const others = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/AGENTS.md`, before['billing/AGENTS.md']]))
  const { stdout } = cli(
    changed({ ...before, ...others }, change),
    'diff',
    'main',
    '--tool',
    'codex',
    '--format',
    'markdown',
  )
  expect(stdout.match(/^\| Codex \| [^|]+/gm)).toEqual(['| Codex | . ', '| Codex | a (and 3 more folders) '])
})
