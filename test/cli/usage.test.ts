import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { RULES } from '../../rules/index.ts'
import { cli, found } from '../support/cli.ts'
import { git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { filler, RULE } from '../support/table.ts'

const HEALTHY = { 'AGENTS.md': RULE, 'CLAUDE.md': '@AGENTS.md\n' }
const OPEN = '```sh\nmake\n'

test.for([
  ['gone', 'gone does not exist'],
  ['AGENTS.md gone', 'gone does not exist'],
  ['--formt json', "unknown option '--formt' (Did you mean --format?)"],
  ['--format xml', "argument 'xml' is invalid"],
  ['--fail-on', 'argument missing'],
  ['--tool claud', 'unknown tool "claud"; did you mean "claude"?'],
  ['--rule vague', 'unknown rule "vague"; did you mean "vague-advice"?'],
  ['--config gone.yml', 'the config gone.yml does not exist'],
  ['--config AGENTS.md', 'AGENTS.md:1: the config must be a mapping'],
  ['--output AGENTS.md/out.txt', 'cannot write AGENTS.md/out.txt'],
  ['--dry-run', '--dry-run needs --fix'],
  ['--fix --staged', 'cannot be used with'],
  ['--staged --home', 'cannot go with --home'],
  ['--dry-run init', 'put --dry-run after "init"'],
  ['--no-cache explain', 'put --no-cache after "explain"'],
  ['--fix rules', '"rules" does not take --fix'],
  ['explain gone', 'gone does not exist'],
  ['explain AGENTS.md', 'AGENTS.md is a file'],
  ['explain --read gone.ts', 'gone.ts does not exist'],
  ['rules secrets', 'did you mean "secret"?'],
  ['diff', "missing required argument 'ref'"],
])('"%s" gives one line and exit 2', ([command, message]) => {
  const { status, stdout, stderr } = cli(repository(HEALTHY), ...command.split(' '))
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr).toMatch(/^agentsmd-check: .+\n$/)
  expect(stderr).toContain(message)
})

test('the exit code follows --fail-on', () => {
  const root = repository({ ...HEALTHY, 'AGENTS.md': OPEN })
  const statuses = ['error', 'warning', 'note', 'never'].map((level) => cli(root, '--fail-on', level).status)
  expect(statuses).toEqual([0, 1, 1, 0])
  expect(cli(write(root, { 'CLAUDE.md': RULE })).status).toBe(1)
})

test('a folder without instructions says so', () => {
  expect(cli(temporaryFolder())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No instruction files found'),
    stderr: '',
  })
})

test('a PATH shows what touches it, relative or absolute, and flags do not swallow it', () => {
  const root = repository({
    'AGENTS.md': OPEN,
    'a/AGENTS.md': OPEN,
    'b/AGENTS.md': OPEN,
    'c/CLAUDE.md': { symlink: '../b/AGENTS.md' },
  })
  const only = ['--rule', 'unclosed-fence']
  expect(found(root, '--tool', 'codex', ...only, 'a')).toEqual(['unclosed-fence a/AGENTS.md:1'])
  expect(found(temporaryFolder(), ...only, path.join(root, 'b', 'AGENTS.md'))).toEqual(['unclosed-fence b/AGENTS.md:1'])
  expect(found(root, ...only, 'c/CLAUDE.md')).toEqual(['unclosed-fence b/AGENTS.md:1'])
  expect(found(path.join(root, 'a'), ...only, '.')).toEqual(['unclosed-fence a/AGENTS.md:1'])
  expect(found(path.join(root, 'a'), ...only)).toHaveLength(3)
})

test('--output and --sarif write files, and --quiet keeps what fails', () => {
  const root = repository({ 'AGENTS.md': OPEN, 'CLAUDE.md': RULE })
  expect(cli(root, '--quiet', '--format', 'json', '--output', 'out/a.json', '--sarif', 'out/a.sarif')).toEqual({
    status: 1,
    stdout: '',
    stderr: '',
  })
  expect(JSON.parse(read(root, 'out/a.json')).findings.map(({ rule }) => rule)).toEqual(['missing-bridge'])
  expect(JSON.parse(read(root, 'out/a.sarif')).runs[0].results).toHaveLength(2)
})

test('JSON keeps its contract', () => {
  const { version, findings } = JSON.parse(
    cli(repository({ 'AGENTS.md': RULE, 'CLAUDE.md': 'See AGENTS.md.\n' }), '--format', 'json').stdout,
  )
  const place = (file, endColumn) => ({ path: file, line: 1, column: 1, endLine: 1, endColumn })
  const text = expect.stringMatching(/\w/)
  expect(version).toBe(1)
  expect(findings).toMatchObject([
    {
      ...place('CLAUDE.md', 15),
      rule: 'missing-bridge',
      severity: 'error',
      message: text,
      help: text,
      tools: ['claude'],
      fingerprint: text,
      related: [{ label: text, ...place('AGENTS.md', 32) }],
    },
  ])
})

test('colour is for terminals, and NO_COLOR wins', () => {
  const root = repository({ 'AGENTS.md': OPEN })
  const coloured = (env) => cli(root, env).stdout.includes('\u001b[')
  expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(coloured)).toEqual([false, true, false])
})

test('rules lists every rule and explains one', () => {
  expect(cli('.', 'rules').stdout.trimEnd().split('\n')).toHaveLength(RULES.length)
  expect(cli('.', 'rules', 'byte-budget').stdout).toMatch(/^# byte-budget\n[^]*32,768/)
})

test('the bundle runs with no node_modules near it', () => {
  const root = write(temporaryFolder(), {
    'package.json': '{"type":"module"}',
    '.agentsmd-check.yml': 'tools: [codex]',
    '.codex/config.toml': 'a = 1',
  })
  fs.cpSync(new URL('../../dist', import.meta.url), path.join(root, 'dist'), { recursive: true })
  write(root, { 'AGENTS.md': `<div>\n\n[a]: b\n${filler(40_000)}` })
  const { status, stdout } = spawnSync(process.execPath, ['dist/cli.js'], { cwd: root, encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining('error[byte-budget]') })
})

test('under --base, the --sarif file keeps the older findings', () => {
  const root = write(repository({ ...HEALTHY, 'AGENTS.md': OPEN }), { 'CLAUDE.md': '@AGENTS.md\n@gone.md\n' })
  expect(found(root, '--base', 'HEAD', '--sarif', 'a.sarif')).toEqual(['broken-import CLAUDE.md:2'])
  expect(JSON.parse(read(root, 'a.sarif')).runs[0].results).toHaveLength(2)
})

test('a nested repository that the config brings back is checked like the rest', () => {
  const root = write(repository(HEALTHY), { 'lib/CLAUDE.md': '@gone.md\n' })
  git(path.join(root, 'lib'), 'init', '--quiet')
  expect(found(root)).toEqual([])
  expect(found(write(root, { '.agentsmd-check.yml': 'ignore: ["!lib"]' }))).toEqual(['broken-import lib/CLAUDE.md:1'])
})
