import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { cli, found } from '../support/cli.ts'
import { commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { ON_WINDOWS } from '../support/platform.ts'
import { agentsWith, BROKEN_IMPORT, CLEAN } from '../support/samples.ts'

const FILE = '.agentsmd-check-baseline.json'
const STALE = '- Run `npm run gone` next.'
const FAULTY = { ...CLEAN, ...BROKEN_IMPORT, ...agentsWith(STALE), 'web/CLAUDE.md': '@docs/lost.md\n' }
const entries = (root) => JSON.parse(read(root, FILE)).findings.map(({ rule, path }) => `${rule} ${path}`)

function accepted() {
  const root = repository(FAULTY)
  cli(root, '--write-baseline')
  commit(root)
  return root
}

test('it is written at the root, sorted, one entry a line, and the same each time', () => {
  const root = repository(FAULTY)
  expect(cli(path.join(root, 'src'), '--write-baseline')).toEqual({
    status: 0,
    stdout: '',
    stderr: `${FILE} now has 3 entries, one for each place. Commit it.\n`,
  })
  const text = read(root, FILE)
  expect(entries(root)).toEqual(['stale-command AGENTS.md', 'broken-import CLAUDE.md', 'broken-import web/CLAUDE.md'])
  expect(text.match(/^ {4}\{"path":.*"message":.*"fingerprint":"\w{16}"\},?$/gm)).toHaveLength(3)
  cli(root, '--write-baseline')
  expect(read(root, FILE)).toBe(text)
})

test('with nothing to accept, it says so', () => {
  const root = repository(CLEAN)
  expect(cli(root, '--write-baseline').stderr).toBe(`There is nothing to accept, so ${FILE} has no entries.\n`)
  expect(entries(root)).toEqual([])
})

test('it is picked up, also from the index and without git', () => {
  const root = accepted()
  const copy = write(temporaryFolder(), { ...FAULTY, [FILE]: read(root, FILE) })
  for (const run of [cli(root), cli(root, '--staged'), cli(copy)])
    expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^No new findings.*3 in the baseline/s) })
})

test('it holds when lines move and files are renamed', () => {
  const root = write(accepted(), agentsWith('', '## Next', '', STALE))
  git(root, 'mv', 'web', 'app')
  expect(found(root)).toEqual([])
})

test('an entry excuses one finding, with or without --base', () => {
  const root = write(accepted(), agentsWith(STALE, '- On a release, use `npm run gone`.'))
  expect(found(root)).toEqual(['stale-command AGENTS.md:6'])
  expect(found(root, '--base', 'main')).toEqual(['stale-command AGENTS.md:6'])
})

test('an entry that matches nothing is a note on its line, until it is dropped', () => {
  const root = write(accepted(), { 'CLAUDE.md': CLEAN['CLAUDE.md'] })
  expect(found(root)).toEqual([`unused-suppression ${FILE}:5`])
  expect(found(root, '--base', 'main')).toEqual([`unused-suppression ${FILE}:5`])
  expect(cli(root).status).toBe(0)
  cli(root, '--write-baseline')
  expect(entries(root)).toHaveLength(2)
  expect(found(root)).toEqual([])
})

test.for([[['--rule', 'stale-command']], [['--tool', 'codex']], [['web']]])(
  'a run narrowed by %j neither reports nor drops the other entries',
  ([flags]) => {
    const root = accepted()
    const text = read(root, FILE)
    expect(found(root, ...flags)).toEqual([])
    cli(root, '--write-baseline', ...flags)
    expect(read(root, FILE)).toBe(text)
  },
)

test('CRLF, a byte order mark and another layout change nothing', () => {
  const root = accepted()
  const files = { ...FAULTY, [FILE]: `\ufeff${JSON.stringify(JSON.parse(read(root, FILE)), undefined, 2)}` }
  for (const [name, text] of Object.entries(files)) write(root, { [name]: text.replaceAll('\n', '\r\n') })
  expect(found(root)).toEqual([])
})

test('it holds no credential', () => {
  const token = `ghp_${'aB3dE6gH9jK2mN5pQ8'.repeat(2)}`
  const root = repository({ ...CLEAN, ...agentsWith(`- The token is ${token}.`) })
  cli(root, '--write-baseline')
  expect(entries(root)).toEqual(['secret AGENTS.md'])
  expect(read(root, FILE)).not.toContain(token.slice(8))
})

test.for([
  ['{"version": 1, "findings": [', 'not valid JSON'],
  ['<<<<<<< HEAD\n{}\n=======\n', 'holds a merge conflict'],
  ['null', 'no "version"'],
  ['{"version": 2}', 'format 2 comes from a newer release'],
  ['{"version": 1, "findings": {}}', 'no "findings" list'],
  ['{"version": 1, "findings": [{"path": 1}]}', 'entry 1 needs a path, a rule and a fingerprint'],
])('%j gives one line and exit 2, and can be written anew', ([text, why]) => {
  const root = repository({ ...FAULTY, [FILE]: text })
  expect(cli(root)).toMatchObject({ status: 2, stderr: expect.stringMatching(`^agentsmd-check: ${FILE}: ${why}.*\n$`) })
  cli(root, '--write-baseline')
  expect(entries(root)).toHaveLength(3)
})

test('it is not written where git would ignore it', () => {
  const run = cli(repository({ ...FAULTY, '.gitignore': '.agentsmd-*\n' }), '--write-baseline')
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('git would ignore') })
})

test.skipIf(ON_WINDOWS)('it is not written through a link', () => {
  const root = repository({ ...FAULTY, [FILE]: { symlink: 'src/cart.ts' } })
  expect(cli(root, '--write-baseline').status).toBe(2)
  expect(read(root, 'src/cart.ts')).toBe('')
})

function cloneOf(origin, ...flags) {
  const root = temporaryFolder()
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  git(root, 'clone', '--quiet', ...flags, pathToFileURL(origin).href, '.')
  return root
}

test('a shallow clone keeps the entries that need history, and drops the others that are gone', () => {
  const origin = repository({
    ...CLEAN,
    ...BROKEN_IMPORT,
    ...agentsWith('- Call `openScratchDb()`.'),
    'db.ts': 'export function openScratchDb() {\n}\n',
  })
  commit(origin, { 'db.ts': '\n' })
  cli(origin, '--write-baseline')
  commit(origin, { 'CLAUDE.md': CLEAN['CLAUDE.md'] })
  expect(entries(origin)).toEqual(['stale-symbol AGENTS.md', 'broken-import CLAUDE.md'])
  const root = cloneOf(origin, '--depth=1')
  expect(cli(root, '--write-baseline').stderr).toContain('Kept 1 entry that a shallow or partial clone cannot judge.')
  expect(entries(root)).toEqual(['stale-symbol AGENTS.md'])
})

test('an accepted credential makes a partial clone fetch nothing, and a notice says what is unknown', () => {
  const origin = repository({ ...CLEAN, ...agentsWith(`- The token is ghp_${'aB3dE6gH9jK2mN5pQ8'.repeat(2)}.`) })
  cli(origin, '--write-baseline')
  for (const text of ['1', '2', '3']) commit(origin, { 'n.txt': text })
  const root = cloneOf(origin, '--filter=tree:0')
  const objects = git(root, 'count-objects', '-v')
  expect(cli(root)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('replaced an accepted one may be missed'),
  })
  cli(root, '--write-baseline')
  expect(git(root, 'count-objects', '-v')).toBe(objects)
})
