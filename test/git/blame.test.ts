import { expect, test } from 'vitest'
import { defineRule, lint } from '../../src/index.ts'
import { formatGithub } from '../../src/report/github.ts'
import { formatJson } from '../../src/report/json.ts'
import { commandsIn } from '../support/action.ts'
import { repository, write } from '../support/folders.ts'
import { table } from '../support/samples.ts'

const changed = (before, change, options = {}) =>
  lint({ cwd: write(repository(before), change), base: 'HEAD', cache: false, ...options })

/** Each as `rule place <- cause`. */
const blame = async (...args) =>
  (await changed(...args)).findings.map(
    ({ rule, path, line, cause }) =>
      `${rule} ${path}:${line}${cause ? ` <- ${cause.path}:${cause.line}-${cause.endLine} ${cause.label}` : ''}`,
  )

/** Fires on line 3 of AGENTS.md once the file "broken" exists. */
function probe(report) {
  const rule = defineRule({
    id: 'probe',
    severity: 'error',
    summary: 'A probe.',
    why: '',
    check: ({ tree }) => {
      const source = tree.source('AGENTS.md')
      const at = source.place(source.lineRange(3))
      return tree.has('broken') ? [{ at, message: 'Broken', help: 'mend it', ...report(tree) }] : []
    },
  })
  return { customRules: [rule], rules: ['probe'] }
}

const GUIDE = { 'AGENTS.md': 'one\ntwo\nthree\n' }
const NAMED = probe(() => ({ dependsOn: [{ path: 'a.txt', name: 'test' }] }))
const GROWN = probe(() => ({ dependsOn: [{ path: 'a.txt' }, { path: 'b.txt' }] }))
const RELATED = probe((tree) => ({ related: [{ at: tree.topOf('a.txt'), label: 'the other' }] }))

test.for([
  ['a renamed name', NAMED, 'x\ntest: 1\ny\n', { 'a.txt': 'x\nnew\ncheck: 1\ny\n' }, 'a.txt:3-3 removes test here'],
  ['a deleted line', NAMED, 'x\ntest\ny\n', { 'a.txt': 'x\ny\n' }, 'a.txt:2-2 removes test here'],
  ['a deleted last line', NAMED, 'x\ntest\n', { 'a.txt': 'x\n' }, 'a.txt:1-1 removes test here'],
  ['the declaration', NAMED, ' test()\nx\ntest\n', { 'a.txt': ' b()\nx\nb\n' }, 'a.txt:3-3 removes test here'],
  ['not a longer name', NAMED, 'test:unit\nx\ntest\n', { 'a.txt': 'a\nx\nb\n' }, 'a.txt:3-3 removes test here'],
  ['CRLF', NAMED, 'x\ntest\ny\n', { 'a.txt': 'x\r\ncheck\r\ny\r\n' }, 'a.txt:2-2 removes test here'],
  ['a deleted file', NAMED, 'test\n', { 'a.txt': null }, undefined],
  ['a new mention', NAMED, 'test\n', { 'a.txt': 'x\n', 'AGENTS.md': 'one\ntwo\ntest\n' }, undefined],
  [
    'the largest addition',
    GROWN,
    'x\ny\n',
    { 'a.txt': 'a\nx\n\nlong\nlonger\n\ny\n', 'b.txt': 'b\n' },
    'a.txt:4-5 adds 14 bytes here, and 16 bytes to the file in all',
  ],
  ['not moved text', GROWN, 'long\nx\ny\n', { 'a.txt': 'x\ny\nlong\n', 'b.txt': 'b\n' }, 'b.txt:1-1 adds 2 bytes here'],
  [
    'not text below the place',
    GROWN,
    'x\n',
    { 'a.txt': 'x\ny\n', 'AGENTS.md': 'one\ntwo\nthree\nfour\n' },
    'a.txt:2-2 adds 2 bytes here',
  ],
  ['its own lines', GROWN, 'x\n', { 'a.txt': 'x\ny\n', 'AGENTS.md': 'one\ntwo\nlonger\nthree\n' }, undefined],
  ['an edited related place', RELATED, 'x\n', { 'a.txt': 'y\n' }, 'a.txt:1-1 edits the text here'],
  ['an unedited related place', RELATED, 'x\n', { 'a.txt': 'x\ny\n' }, undefined],
])('%s', async ([, options, text, change, cause]) => {
  expect(await blame({ ...GUIDE, 'a.txt': text }, { broken: '', ...change }, options)).toEqual([
    typeof cause === 'string' ? `probe AGENTS.md:3 <- ${cause}` : 'probe AGENTS.md:3',
  ])
})

test('a renamed file is compared with its old text', async () => {
  const options = probe(() => ({ dependsOn: [{ path: 'b/AGENTS.md' }] }))
  const change = { broken: '', 'a/AGENTS.md': null, 'b/AGENTS.md': 'x\ny\nz\n' }
  expect(await blame({ ...GUIDE, 'a/AGENTS.md': 'x\ny\n' }, change, options)).toEqual([
    'probe AGENTS.md:3 <- b/AGENTS.md:3-3 adds 2 bytes here',
  ])
})

test('the annotation moves to the cause, and JSON keeps its place and fingerprint', async () => {
  const [before, change] = [
    { ...GUIDE, 'a.txt': 'x\ntest\n' },
    { broken: '', 'a.txt': 'x\ncheck\n' },
  ]
  const result = await changed(before, change, NAMED)
  expect(commandsIn(formatGithub(result))).toMatchObject([
    { file: 'a.txt', line: '2', message: 'Broken\nthis change removes test here\naffects AGENTS.md:3\nhelp: mend it' },
  ])
  const [{ cause, ...rest }] = JSON.parse(formatJson(result)).findings
  expect(cause).toEqual({ label: 'removes test here', path: 'a.txt', line: 2, column: 1, endLine: 2, endColumn: 6 })
  expect([rest]).toEqual(JSON.parse(formatJson(await changed(before, change, { ...NAMED, base: undefined }))).findings)
})

test("a deleted script's line", async () => {
  const manifest = (...names) =>
    JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, 'x'])) }, null, 2)
  const before = { 'AGENTS.md': '- Run `npm run lint` next.\n', 'package.json': manifest('build', 'lint', 'test') }
  expect(await blame(before, { 'package.json': manifest('build', 'test') }, { rules: ['stale-command'] })).toEqual([
    'stale-command AGENTS.md:1 <- package.json:4-4 removes lint here',
  ])
})

test('the line that renames a symbol', async () => {
  const source = (name) => `// Stores.\nexport function ${name}() {\n}\n`
  const before = { 'AGENTS.md': '- Call `openScratchDb()`.\n', 'db.ts': source('openScratchDb') }
  expect(await blame(before, { 'db.ts': source('openTempDb') }, { rules: ['stale-symbol'] })).toEqual([
    'stale-symbol AGENTS.md:1 <- db.ts:2-2 removes openScratchDb here',
  ])
})

test('text added to the root pushes a nested guide over', async () => {
  const root = '# Guide\n\n- Use Go.\n'
  const before = { 'AGENTS.md': root, 'api/AGENTS.md': table(30_000) }
  const change = { 'AGENTS.md': root + '| 10 | 450 |\n'.repeat(400) }
  expect(await blame(before, change, { rules: ['byte-budget'] })).toEqual([
    expect.stringMatching(/^byte-budget api\/AGENTS\.md:\d+ <- AGENTS\.md:4-403 adds 5,200 bytes here$/),
  ])
})

test('a new CLAUDE.md that hides a nested guide', async () => {
  const before = { 'api/AGENTS.md': '- Store money as integer cents.\n' }
  const result = await changed(before, { 'CLAUDE.md': '- Use Go.\n' }, { rules: ['missing-bridge'], tools: ['claude'] })
  expect(commandsIn(formatGithub(result))).toMatchObject([{ name: 'error', file: 'CLAUDE.md', line: '1' }])
})

test('a deleted import that hides the guide', async () => {
  const text = (line) => `# Notes\n\n- Use Go.\n${line}- Sign tags.\n`
  const before = { 'AGENTS.md': '- Store money as integer cents.\n', 'CLAUDE.md': text('\n@AGENTS.md\n\n') }
  expect(await blame(before, { 'CLAUDE.md': text('') }, { rules: ['missing-bridge'], tools: ['claude'] })).toEqual([
    'missing-bridge CLAUDE.md:1 <- CLAUDE.md:4-4 removes AGENTS.md here',
  ])
})

test('the line that renames a linked heading', async () => {
  const page = (heading) => `# Page\n\n## ${heading}\n\nText.\n`
  const before = { 'AGENTS.md': 'See [this](docs/a.md#local-setup).\n', 'docs/a.md': page('Local setup') }
  expect(await blame(before, { 'docs/a.md': page('Install') }, { rules: ['stale-path'] })).toEqual([
    'stale-path AGENTS.md:1 <- docs/a.md:3-3 removes local-setup here',
  ])
})
