import fs from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { checkCommit } from '../../src/api/recorded-lint.ts'
import { recordStagedRun, stagedVerdict } from '../../src/last-run/staged.ts'
import { formatCleanCommit } from '../../src/report/text.ts'
import { edit, manifest, START } from '../support/changing-repository.ts'
import { cli } from '../support/cli.ts'
import { commit, git, repository, write } from '../support/folders.ts'

vi.mock('../../src/util/version.ts', () => ({ VERSION: '0.0.0', BUILD: 'test' }))

const KEY = 'hook'
const ARGS = ['--pre-commit']

const stage = (root, files) => git(write(root, files), 'add', '--all', '--force')

/** What the CLI does after a full run. */
async function fullRun(root) {
  const { tree, isClean, notices } = await checkCommit({ cwd: root, preCommit: true, cache: false })
  return {
    verdict: isClean ? formatCleanCommit(notices) : 'findings',
    remember: () => recordStagedRun(tree, KEY, formatCleanCommit(notices)),
  }
}

const step = fc.record({
  edits: fc.array(edit, { minLength: 1, maxLength: 2 }),
  outcome: fc.constantFrom('commit', 'commit', 'commit', 'commit unchecked', 'abandon'),
})

test('a verdict that stands is the one that a full run gives', async () => {
  let answered = 0
  const hook = async (root) => {
    const standing = stagedVerdict(root, KEY)
    const { verdict, remember } = await fullRun(root)
    expect([undefined, verdict]).toContain(standing)
    if (standing === undefined) remember()
    else answered++
  }
  const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), async (steps) => {
    const root = repository(START)
    ;(await fullRun(root)).remember()
    for (const { edits, outcome } of steps) {
      stage(root, Object.fromEntries(edits))
      if (outcome !== 'commit unchecked') await hook(root)
      if (outcome === 'abandon') git(root, 'reset', '--quiet', '--hard')
      else git(root, 'commit', '--quiet', '--allow-empty', '-m', 'change')
    }
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true })
  expect(answered).toBeGreaterThan(0)
})

test.for([
  ['an edit of a file that is only named', { 'src/labels/draw.ts': 'export const b = 2\n' }, true],
  ['a new source file', { 'lib/b.ts': 'export {}\n' }, true],
  ['a deleted source file', { 'lib/a.ts': null }, true],
  ['a further use of a named function', { 'src/other.ts': 'openLedger()\n' }, true],
  ['an edit of a file whose path has a named word', { 'lib/ParcelScale.ts': 'export class ParcelScale {}\n\n' }, true],
  ['the deletion of that file', { 'lib/ParcelScale.ts': null }, false],
  ['a renamed function', { 'src/ledger.ts': 'export function startLedger() {}\n' }, false],
  ['a deleted file that a bare name means', { 'src/rates.ts': null }, false],
  ['the last file that a glob matches', { 'db/schema.sql': null }, false],
  ['a new folder', { 'web/page.ts': 'export {}\n' }, false],
  ['a new instruction file', { 'src/AGENTS.md': '- Be brief.\n' }, false],
  ['a manifest', { 'package.json': manifest('verify') }, false],
  ['nothing', {}, false],
])('with %s staged, it stands: %s', async ([, files, stands]) => {
  const root = repository(START)
  ;(await fullRun(root)).remember()
  stage(root, files)
  expect(stagedVerdict(root, KEY)).toBe(stands ? 'No new findings.' : undefined)
})

test('it does not stand where a config comes from an installed package', async () => {
  const root = repository({
    ...START,
    '.gitignore': 'node_modules\n',
    '.agentsmd-check.yml': 'extends: [policy/a.yml]\n',
  })
  write(root, { 'node_modules/policy/a.yml': 'tools: [claude]\n' })
  ;(await fullRun(root)).remember()
  git(write(root, { 'lib/c.ts': '\n' }), 'add', 'lib')
  expect(stagedVerdict(root, KEY)).toBeUndefined()
})

test('the CLI prints the same without a run, and runs again for other arguments or a torn record', () => {
  const root = repository({ ...START, 'package.json': '{' })
  cli(root, ...ARGS)
  const folder = path.join(root, '.git/agentsmd-check/staged-runs')
  const record = path.join(folder, fs.readdirSync(folder)[0])
  commit(root, { 'lib/c.ts': '// one\n' })
  stage(root, { 'lib/c.ts': '// two\n' })
  const full = cli(root, ...ARGS, '--no-cache')
  expect(full.stdout).toMatch(/^package\.json cannot be read.*\nNo new findings\.\n$/)

  const runsInFull = (...args) => {
    fs.utimesSync(record, 0, 0)
    expect(cli(root, ...args)).toEqual(full)
    return fs.readdirSync(folder).some((name) => fs.statSync(path.join(folder, name)).mtimeMs > 0)
  }
  expect(runsInFull(...ARGS)).toBe(false)
  fs.truncateSync(record, 100)
  expect(runsInFull(...ARGS)).toBe(true)
  expect(runsInFull(...ARGS, '--fail-on', 'warning')).toBe(true)
})
