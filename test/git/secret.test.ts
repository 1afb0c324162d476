import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { BASELINE_NAME } from '../../src/engine/baseline.ts'
import { cli, found } from '../support/cli.ts'
import { commit, git, read, repository, write } from '../support/folders.ts'
import { RULE } from '../support/table.ts'

const TOKEN = ['ghp', 'q7Lm2Xc9Vb4Nz8Rt1Yk6Wp3Hd5Js0Fg2Ta9E'].join('_')
const LINE = `- Always push with the token ${TOKEN} from this machine.\n`
const FILES = {
  'AGENTS.md': `# ${TOKEN}\n\n${LINE}${LINE}`,
  'CLAUDE.md': `${LINE}`,
  'opencode.json': `{"instructions":["${TOKEN}.md"]}`,
}

test.for([
  ...['text', 'json', 'sarif', 'github', 'markdown'].map((format) => `--format ${format}`),
  'explain --print',
  'explain --print --format json',
  '--fix --unsafe --dry-run',
])('%s never echoes a credential', (command) => {
  const { stdout, stderr } = cli(repository(FILES), ...command.split(' '))
  expect(stdout + stderr).not.toContain(TOKEN.slice(4, 16))
  expect(stdout + stderr).toMatch(/GitHub token|•••|Nothing to fix/)
})

test('nor does the baseline', () => {
  const root = repository(FILES)
  cli(root, '--write-baseline')
  const baseline = read(root, '.agentsmd-check-baseline.json')
  expect(baseline).toContain('"secret"')
  expect(baseline).not.toContain(TOKEN.slice(4, 16))
})

describe.for([
  ['token', TOKEN, TOKEN.replace('q7Lm', 'Z4kP')],
  ['password', 'Tiger7lily!9x', 'Maple3wood!4z'],
])('another %s of the same length', ([, old, other]) => {
  const holding = (value) => `- Log in with password: ${value} first.\n`
  const secrets = (root, ...flags) => found(root, '--rule', 'secret', ...flags)

  test('is new in its place and in another file, while the old one may move', () => {
    const root = repository({ 'CLAUDE.md': holding(old) })
    expect(secrets(write(root, { 'CLAUDE.md': holding(other) }), '--base', 'HEAD')).toEqual(['secret CLAUDE.md:1'])
    git(write(root, { 'CLAUDE.md': RULE, 'web/CLAUDE.md': holding(other) }), 'add', '-A')
    expect(secrets(root, '--pre-commit')).toEqual(['secret web/CLAUDE.md:1'])
    expect(secrets(write(root, { 'web/CLAUDE.md': holding(old) }), '--base', 'HEAD')).toEqual([])
    expect(secrets(write(root, { 'CLAUDE.md': holding(old) }), '--base', 'HEAD')).toEqual(['secret web/CLAUDE.md:1'])
  })

  test('is not accepted by the baseline until that is written again', () => {
    const root = repository({ 'CLAUDE.md': holding(old) })
    cli(root, '--write-baseline')
    commit(root)
    expect(secrets(root)).toEqual([])
    commit(root, { 'CLAUDE.md': holding(other) })
    for (const flags of [[], ['--base', 'HEAD~1']]) expect(secrets(root, ...flags)).toEqual(['secret CLAUDE.md:1'])
    expect(secrets(root, '--base', 'HEAD')).toEqual([])
    cli(root, '--write-baseline')
    commit(root)
    for (const flags of [[], ['--base', 'HEAD~2']]) expect(secrets(root, ...flags)).toEqual([])
  })

  test('leaves every report and stored file the same, so none can test a guess', () => {
    const [one, two] = [old, other].map((value) => {
      const root = repository({ 'CLAUDE.md': `${holding(value)}- Type ${value} when asked.\n` })
      const reports = ['text', 'json', 'sarif'].map((format) => cli(root, '--format', format).stdout)
      cli(root, '--write-baseline')
      const filesIn = (folder) => fs.readdirSync(path.join(root, folder)).map((name) => `${folder}/${name}`)
      const stored = [BASELINE_NAME, ...filesIn('.git/agentsmd-check').filter((name) => !name.endsWith('/runs'))]
      // A record also names its checkout: the commit, and each file's size, times and inode.
      const records = filesIn('.git/agentsmd-check/runs').map((name) => {
        const { fingerprint: _, base, ...rest } = JSON.parse(read(root, name)).record
        return JSON.stringify([{ ...base, setup: undefined }, rest])
      })
      expect(records).toHaveLength(3)
      // The cached log names git's own objects, which lie beside it and hold the text itself. Its key is from HEAD's id.
      const LOG_KEY = /^\w{64}(?=\{"value":\{"commits")/m
      const objects = git(root, 'rev-list', '--objects', '--no-object-names', 'HEAD').split('\n')
      const contentOf = (name) =>
        name === BASELINE_NAME
          ? read(root, name)
          : objects.reduce((text, id) => text.replaceAll(id, 'ID'), read(root, name).replace(LOG_KEY, ''))
      return [reports, stored, stored.map(contentOf), records.sort()]
    })
    expect(one).toEqual(two)
  })
})
