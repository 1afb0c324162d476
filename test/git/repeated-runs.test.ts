import fs from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { judge } from '../../src/api/filter-results.ts'
import { lint } from '../../src/api/lint.ts'
import { checkScan } from '../../src/api/recorded-lint.ts'
import { respond } from '../../src/hooks/respond.ts'
import { isUpToDate, workingTreeRuns } from '../../src/last-run/working-tree.ts'
import { formatJson } from '../../src/report/json.ts'
import { scanCheckout } from '../../src/tree/scan.ts'
import { edit, manifest, START } from '../support/changing-repository.ts'
import { cli } from '../support/cli.ts'
import { commit, git, repository, temporaryFolder, write } from '../support/folders.ts'

vi.mock('../../src/util/version.ts', () => ({ VERSION: '0.0.0', BUILD: 'test' }))

const RUNS = { numRuns: Number(process.env.RUNS ?? 5), endOnFailure: true }

/** As the CLI runs. */
async function cachedLint(root) {
  const scan = await scanCheckout(root)
  const last = workingTreeRuns(root).read('json')
  if (last && isUpToDate(last, scan)) return { stdout: last.output.stdout, replayed: true }
  const { workspace, outcome, record } = await checkScan(scan, { cwd: root })
  const stdout = formatJson(judge(workspace, outcome, []))
  workspace.close()
  record('json', { stdout, exitCode: 0 })
  return { stdout, replayed: false }
}

const steps = fc.array(
  fc.record({
    edits: fc.array(edit, { minLength: 1, maxLength: 2 }),
    next: fc.constantFrom('keep', 'keep', 'keep', 'keep', 'keep', 'stage', 'commit'),
  }),
  { minLength: 12, maxLength: 12 },
)

function change(root, { edits, next }) {
  write(root, Object.fromEntries(edits))
  if (next === 'stage') git(root, 'add', '--all')
  if (next === 'commit') commit(root)
}

test('after any changes, a cached run prints what an uncached one does', async () => {
  const property = fc.asyncProperty(steps, async (all) => {
    const root = repository(START)
    for (const step of all) {
      change(root, step)
      expect((await cachedLint(root)).stdout).toBe(formatJson(await lint({ cwd: root, cache: false })))
    }
  })
  await fc.assert(property, RUNS)
})

test('after any changes, the agent hook says what it would with nothing stored', async () => {
  const property = fc.asyncProperty(steps, async (all) => {
    const root = repository(START)
    const ask = (session_id, event) => respond('opencode', event, { cwd: root, session_id })
    const [cache, aside] = [path.join(root, '.git/agentsmd-check'), path.join(root, '.git/aside')]
    for (const [index, step] of all.entries()) {
      if (index % 2 === 0) await cachedLint(root)
      await ask('cached', 'start')
      fs.renameSync(cache, aside)
      await ask('plain', 'start')
      change(root, step)
      const plain = await ask('plain', 'stop')
      fs.rmSync(cache, { recursive: true, force: true })
      fs.renameSync(aside, cache)
      expect(await ask('cached', 'stop')).toEqual(plain)
    }
  })
  await fc.assert(property, RUNS)
})

test.for([
  ['nothing', {}, true],
  ['an edit of other code', { 'lib/c.ts': 'export const d = 1\n' }, true],
  ['a new source file', { 'lib/b.ts': 'export {}\n' }, true],
  ['a deleted source file', { 'lib/a.ts': null }, true],
  ['a function that was missing', { 'lib/c.ts': 'export function closeLedger() {}\n' }, false],
  ['a renamed function', { 'src/ledger.ts': 'export function startLedger() {}\n' }, false],
  ['an edit that keeps the size', { 'package.json': manifest('chuck') }, false],
  ['a link in place of a file', { 'lib/d.ts': { symlink: 'e.ts' } }, false],
  ['a new config', { '.agentsmd-check.yml': 'tools: [codex]\n' }, false],
  ["git's own ignore list", { '.git/info/exclude': 'AGENTS.md\n' }, false],
])('after %s, the last output is printed again: %s', async ([, files, replayed]) => {
  const root = write(repository(START), { 'db/AGENTS.md': '- Name every index.\n' })
  await cachedLint(root)
  expect(await cachedLint(write(root, files))).toMatchObject({ replayed })
})

test('an edit that git was told to overlook, or that keeps the time, is seen', async () => {
  const root = repository(START)
  const file = path.join(root, 'package.json')
  git(root, 'update-index', '--assume-unchanged', 'package.json')
  fs.utimesSync(file, 1000, 1000)
  await cachedLint(root)
  fs.writeFileSync(file, manifest('chuck'))
  fs.utimesSync(file, 1000, 1000)
  expect((await cachedLint(root)).stdout).toContain('stale-command')
})

test('a clone that gets more history is linted again', async () => {
  const origin = repository(START)
  commit(origin, { 'src/ledger.ts': null })
  const root = temporaryFolder()
  git(root, 'clone', '--quiet', '--depth=1', `file://${origin}`, '.')
  expect((await cachedLint(root)).stdout).toContain('shallow')
  git(root, 'fetch', '--quiet', '--unshallow')
  expect((await cachedLint(root)).stdout).toBe(formatJson(await lint({ cwd: root, cache: false })))
})

test('the CLI prints and exits the same without a run, and runs again for other flags or colours', () => {
  const root = repository({ ...START, 'CLAUDE.md': '@gone.md\n' })
  const folder = path.join(root, '.git/agentsmd-check/runs')
  const records = () => fs.readdirSync(folder).map((name) => fs.statSync(path.join(folder, name)).ino)
  const runsInFull = (...args) => {
    const before = records()
    expect(cli(root, ...args)).toEqual(cli(root, '--no-cache', ...args))
    return records().join() !== before.join()
  }
  expect(cli(root).status).toBe(1)
  const ways = [[], ['--fail-on', 'never'], [{ FORCE_COLOR: '1' }], ['--fail-on', 'never'], []]
  expect(ways.map((args) => runsInFull(...args))).toEqual([false, true, true, false, false])
  for (const file of ['a.json', 'a.json']) {
    write(root, { [file]: null })
    cli(root, '--sarif', file)
    expect(fs.existsSync(path.join(root, file))).toBe(true)
  }
})
