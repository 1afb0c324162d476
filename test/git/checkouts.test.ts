import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { action } from '../support/action.ts'
import { bundle, cli, found } from '../support/cli.ts'
import { cleanEnv, commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { ON_WINDOWS, withoutPrograms } from '../support/platform.ts'
import { BROKEN_IMPORT, CLEAN, manifest, table } from '../support/samples.ts'

const FAULTY = { ...CLEAN, ...BROKEN_IMPORT }
const BROKEN = ['broken-import CLAUDE.md:2']
const refusal = (words) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(`^agentsmd-check: .*${words}.*\n$`),
})

function clone(origin, ...flags) {
  const root = temporaryFolder()
  git(root, 'clone', '--quiet', ...flags, pathToFileURL(origin).href, '.')
  return root
}

test('a linked worktree has its own files, index and HEAD', () => {
  const root = repository(FAULTY)
  const linked = path.join(temporaryFolder(), 'linked')
  git(root, 'worktree', 'add', '--quiet', linked)
  git(write(linked, { 'package.json': manifest('start') }), 'add', '-A')
  for (const flags of [['--base', 'main'], ['--pre-commit']])
    expect(found(linked, ...flags)).toEqual(['stale-command AGENTS.md:3'])
  expect(found(root)).toEqual(BROKEN)
})

describe('a submodule', () => {
  function withSubmodule(files = {}, folder = 'lib') {
    const root = repository({ ...CLEAN, ...files })
    const url = pathToFileURL(repository(FAULTY)).href
    git(root, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', url, folder)
    commit(root)
    return root
  }

  test('is skipped and counted, and a path into it is not stale', () => {
    const root = withSubmodule({ 'CLAUDE.md': '@AGENTS.md\n\n- The cart is in `lib/src/cart.ts`.\n' })
    const skipped = { findings: [], summary: { skipped: 1 } }
    for (const flags of [[], ['--staged']])
      expect(JSON.parse(cli(root, '--format', 'json', ...flags).stdout)).toMatchObject(skipped)
    expect(found(clone(root))).toEqual([])
    fs.rmSync(path.join(root, 'lib'), { recursive: true })
    expect(JSON.parse(cli(root, '--format', 'json').stdout)).toMatchObject(skipped)
  })

  test('may hold what a glob above it matches', () => {
    const rule = (glob) => ({ '.claude/rules/deps.md': `---\npaths: "${glob}"\n---\n\n- Never edit these.\n` })
    expect(found(clone(withSubmodule(rule('deps/**'), 'deps/lib')))).toEqual([])
    expect(found(clone(withSubmodule(rule('other/**'), 'deps/lib')))).toEqual(['dead-glob .claude/rules/deps.md:2'])
  })

  test('is a repository of its own from inside', () => {
    const inner = path.join(withSubmodule(), 'lib')
    expect(found(inner, '--staged')).toEqual(BROKEN)
    expect(found(inner, '--base', 'HEAD')).toEqual([])
  })

  test('that the config brings back is linted, but is not new on every change', () => {
    const root = withSubmodule({ '.agentsmd-check.yml': 'ignore: ["!lib"]\n' })
    expect(found(root)).toContain('duplicate-rule lib/AGENTS.md:3')
    expect(found(root, '--base', 'HEAD')).toEqual([])
    expect(cli(root, 'diff', 'HEAD').stdout).toMatch(/^No tool gains or loses anything/)
  })
})

test('a shallow clone is linted, and says what a base needs', () => {
  const origin = repository(CLEAN)
  commit(origin, BROKEN_IMPORT)
  const root = clone(origin, '--depth=1')
  expect(found(root)).toEqual(BROKEN)
  expect(cli(root, '--base', 'HEAD~1')).toEqual(refusal('the clone is shallow, so fetch more history'))
  expect(found(clone(origin, '--depth=2'), '--base', 'HEAD~1')).toEqual(BROKEN)
})

test.for(['--no-sparse-index', '--sparse-index'])('a sparse clone (%s) gives the findings of a full one', (flag) => {
  const origin = repository({ ...CLEAN, 'web/CLAUDE.md': '@docs/gone.md\n' })
  const root = clone(origin)
  git(root, 'sparse-checkout', 'set', '--cone', flag, 'nothing')
  expect(fs.existsSync(path.join(root, 'web'))).toBe(false)
  for (const flags of [[], ['--staged']]) expect(found(root, ...flags)).toEqual(['broken-import web/CLAUDE.md:1'])
})

test('a partial clone does not fetch its base, and says what it lacks', () => {
  const origin = repository(FAULTY)
  const before = git(origin, 'rev-parse', 'HEAD')
  commit(origin, { 'CLAUDE.md': `${FAULTY['CLAUDE.md']}\nPorts start at 8000.\n` })
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  const root = clone(origin, '--filter=blob:none')
  for (const command of ['--base', 'diff']) expect(cli(root, command, before)).toEqual(refusal('git lacks CLAUDE.md'))
  expect(action(root, { event: 'push', payload: { before }, inputs: { 'only-new': 'true' } })).toMatchObject({
    status: 1,
    remarks: [expect.stringContaining('not only new ones: git lacks CLAUDE.md')],
  })
})

test('a file that a sparse clone lacks gets a notice, and no finding', () => {
  const origin = repository({ ...CLEAN, 'web/AGENTS.md': 'Use tabs.\n', 'web/CLAUDE.md': '@./AGENTS.md\n' })
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  const root = clone(origin, '--filter=blob:none', '--sparse')
  for (const flags of [[], ['--staged'], ['--base', 'HEAD']]) {
    expect(JSON.parse(cli(root, '--format', 'json', ...flags).stdout)).toMatchObject({
      findings: [],
      notices: expect.arrayContaining([expect.stringMatching(/web\/AGENTS\.md.*blob:none/)]),
    })
  }
})

test('a checkout of another owner is walked, and every format says why', () => {
  const root = repository(FAULTY)
  const stranger = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }
  for (const format of ['text', 'json', 'sarif', 'github', 'markdown'])
    expect(cli(root, '--format', format, stranger).stdout).toMatch(
      /without its index.*dubious ownership.*safe\.directory/,
    )
  expect(cli(root, '--staged', stranger)).toEqual(refusal('dubious ownership'))
})

test('a repository with no commit', () => {
  const root = write(temporaryFolder(), FAULTY)
  git(root, 'init', '--quiet')
  expect(found(root)).toEqual(BROKEN)
  expect(found(root, '--staged')).toEqual([])
  git(root, 'add', '-A')
  expect(found(root, '--pre-commit')).toEqual(BROKEN)
  expect(cli(root, '--base', 'main')).toEqual(refusal('the branch has no commit yet'))
})

test('a repository with SHA-256 ids', () => {
  const root = temporaryFolder()
  git(root, 'init', '--quiet', '--object-format=sha256')
  commit(root, CLEAN)
  expect(found(write(root, BROKEN_IMPORT), '--base', 'HEAD')).toEqual(BROKEN)
})

test('a folder that is no repository', () => {
  const root = write(temporaryFolder(), FAULTY)
  expect(found(root)).toEqual(BROKEN)
  for (const flags of [['--staged'], ['--pre-commit'], ['--base', 'main'], ['diff', 'main']])
    expect(cli(root, ...flags)).toEqual(refusal('needs git'))
})

test('a broken .git is not mistaken for the repository around it', () => {
  const inner = write(path.join(repository(CLEAN), 'copy'), { ...FAULTY, '.git/description': '' })
  expect(found(inner)).toEqual(BROKEN)
  expect(cli(inner, '--base', 'main')).toEqual(refusal('not a git repository'))
})

test('without the git program, the disk is walked and .gitignore still holds', () => {
  const root = repository({ ...FAULTY, '.gitignore': 'out/\n', 'out/CLAUDE.md': '@docs/gone.md\n' })
  expect(found(root, withoutPrograms())).toEqual(BROKEN)
  expect(cli(root, '--staged', withoutPrograms())).toEqual(refusal('git could not be started'))
})

test.skipIf(ON_WINDOWS)('a program named git in the repository is never run', () => {
  const root = repository({ ...FAULTY, git: '#!/bin/sh\n: > ran\n' })
  fs.chmodSync(path.join(root, 'git'), 0o755)
  // Windows searches the working folder unasked.
  expect(found(root, { PATH: `.:${cleanEnv.PATH}` })).toEqual(BROKEN)
  expect(fs.existsSync(path.join(root, 'ran'))).toBe(false)
})

test('a link that the checkout holds as text is blamed on the checkout, not on the commit', () => {
  const origin = repository({ ...CLEAN, 'CLAUDE.md': 'AGENTS.md' })
  const asCommitted = JSON.parse(cli(origin, '--format', 'json').stdout).findings
  const blob = git(origin, 'rev-parse', 'HEAD:CLAUDE.md')
  git(origin, 'update-index', '--cacheinfo', `120000,${blob},CLAUDE.md`)
  git(origin, 'commit', '--quiet', '-m', 'link')
  const root = clone(origin, '--config', 'core.symlinks=false')
  expect(read(root, 'CLAUDE.md')).toBe('AGENTS.md')
  expect(asCommitted).toMatchObject([{ rule: 'missing-bridge', severity: 'error' }])
  expect(cli(root)).toMatchObject({ status: 0, stdout: expect.stringContaining('core.symlinks') })
  expect(found(root, '--staged')).toEqual([])
})

test.for([
  [[], 1],
  [['--format', 'sarif'], 1],
  [['explain', '--print'], 0],
])('a closed pipe ends %j quietly, with its exit status', async ([args, status]) => {
  const cwd = repository({ ...FAULTY, 'AGENTS.md': table(200_000) })
  const child = spawn(process.execPath, [bundle('cli'), ...args], { cwd, env: cleanEnv })
  child.stdout.destroy()
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [status, null]])
})
