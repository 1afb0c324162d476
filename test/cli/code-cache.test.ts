import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { repository, temporaryFolder } from '../support/folders.ts'
import { ON_WINDOWS } from '../support/platform.ts'

function setUp() {
  const [root, base] = [repository({ 'CLAUDE.md': '@gone.md\n' }), temporaryFolder()]
  // With --staged no output is replayed, so the bundle is loaded each time.
  const run = (env = {}, ...flags) => cli(root, '--staged', ...flags, { XDG_CACHE_HOME: base, ...env })
  const folder = path.join(base, 'agentsmd-check')
  const core = () =>
    path.join(
      folder,
      fs.readdirSync(folder).find((name) => name.startsWith('core-')),
    )
  return { root, run, folder, core }
}

test('a file that is damaged is not run, and is written again', () => {
  const { run, core } = setUp()
  const first = run()
  const damaged = fs.readFileSync(core()).fill(0xff, 5000, 400_000)
  fs.writeFileSync(core(), damaged)
  expect(run()).toEqual(first)
  expect(fs.readFileSync(core()).equals(damaged)).toBe(false)
  expect(run()).toEqual(first)
})

test.skipIf(ON_WINDOWS)('a file that others could have written is replaced', () => {
  const { run, core } = setUp()
  run()
  fs.chmodSync(core(), 0o666)
  run()
  expect(fs.statSync(core()).mode & 0o777).toBe(0o600)
})

test('nothing is kept inside a repository, with --no-cache, or where Node is told not to', () => {
  const { root, run, folder } = setUp()
  const other = repository({})
  for (const each of [root, other]) run({ XDG_CACHE_HOME: path.join(each, '.cache') })
  run({}, '--no-cache')
  run({ NODE_DISABLE_COMPILE_CACHE: '1' })
  expect([path.join(root, '.cache'), path.join(other, '.cache'), folder].filter(fs.existsSync)).toEqual([])
})
