import { expect, test } from 'vitest'
import { lint } from '../../src/index.ts'
import { commit, repository } from '../support/folders.ts'

const scripts = (entries) => ({ 'package.json': JSON.stringify({ scripts: entries }) })
const findings = async (cwd) => (await lint({ cwd, rules: ['stale-command'], cache: false })).findings

test('a script is followed through every rename', async () => {
  const root = repository({ 'AGENTS.md': 'Run `npm run check`.\n', ...scripts({ check: 'tsc' }) })
  const id = commit(root, scripts({ verify: 'tsc' })).slice(0, 7)
  commit(root, scripts({ types: 'tsc', checks: 'eslint' }))
  expect(await findings(root)).toMatchObject([
    { message: `\`npm run check\` cannot run: package.json has no "check" script (renamed to "types" in ${id})` },
  ])
  commit(root, scripts({ checks: 'eslint' }))
  expect(await findings(root)).toMatchObject([
    { message: expect.stringContaining(`(removed in ${id})`), help: 'did you mean `npm run checks`?' },
  ])
})

test('history makes a warning of a crate that has gone', async () => {
  const crate = (name) => ({ [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n` })
  const files = { 'AGENTS.md': 'Run `cargo test -p fares`.\n', ...crate('desk'), ...crate('till') }
  expect(await findings(repository(files))).toMatchObject([{ severity: 'note' }])
  const root = repository({ ...files, ...crate('fares') })
  const id = commit(root, { 'fares/Cargo.toml': null }).slice(0, 7)
  expect(await findings(root)).toMatchObject([
    {
      severity: 'warning',
      message: `\`cargo test -p fares\` cannot run: no package is named "fares" (removed in ${id})`,
    },
  ])
})
