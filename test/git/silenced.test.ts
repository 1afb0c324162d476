import { describe, expect, test } from 'vitest'
import { lint } from '../../src/index.ts'
import { allNotices } from '../../src/report/silenced.ts'
import { action } from '../support/action.ts'
import { cli } from '../support/cli.ts'
import { commit, git, repository, write } from '../support/folders.ts'

const CONFIG = '.agentsmd-check.yml'
const token = (seed) => `ghp_${`${seed}B3dE6gH9jK2mN5pQ8`.repeat(2)}`
const GUIDE = { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': '- Use Go.\n' }
const LEAK = { 'AGENTS.md': `- Use Go.\n- Log in with ${token('a')}\n` }
const WIKI = 'custom: { no-wiki: { forbid: wiki.corp, message: No wiki., severity: error } }\n'
const LINK = { 'AGENTS.md': '- Use Go.\n- See wiki.corp/x.\n' }
const OFF = '<!-- agentsmd-check-disable secret -->\n'

const noticesIn = async (cwd, options) => allNotices(await lint({ cwd, base: 'HEAD', cache: false, ...options }))
const said = (before, change, options) => noticesIn(write(repository({ ...GUIDE, ...before }), change), options)
const byConfig = (what) => [`By editing the config, this change silences or lowers ${what}.`]

describe('the config', () => {
  test.for([
    'rules: { secret: off }',
    'rules: { secret: note }',
    'ignore: [AGENTS.md]',
    'overrides: [{ files: [AGENTS.md], rules: { secret: off } }]',
  ])('%s', async (text) => {
    expect(await said({}, { ...LEAK, [CONFIG]: text })).toEqual(
      byConfig('1 new finding (error[secret] at AGENTS.md:2)'),
    )
  })

  test.for([
    ['is deleted', { [CONFIG]: WIKI }, { [CONFIG]: null }],
    ['gets another pattern', { [CONFIG]: WIKI }, { [CONFIG]: WIKI.replace('wiki.corp', 'other') }],
    ['extends a file that is emptied', { [CONFIG]: 'extends: [team.yml]', 'team.yml': WIKI }, { 'team.yml': '{}' }],
    ['is named by a flag', { 'ci.yml': WIKI }, { 'ci.yml': '{}' }, { config: 'ci.yml' }],
  ])('%s', async ([, before, change, options]) => {
    expect(await said(before, { ...LINK, ...change }, options)).toEqual(
      byConfig('1 new finding (error[no-wiki] at AGENTS.md:2)'),
    )
  })

  test('drops a tool, which hides an older finding', async () => {
    expect(await said({ 'CLAUDE.md': '@AGENTS.md\n@gone.md\n' }, { [CONFIG]: 'tools: [codex]' })).toEqual(
      byConfig('1 older finding (error[broken-import] at CLAUDE.md:2)'),
    )
  })

  test('an edit that silences nothing, and a rule that was off before, are not mentioned', async () => {
    expect(await said(LEAK, { [CONFIG]: WIKI })).toEqual([])
    expect(await said({ [CONFIG]: 'rules: { secret: off }' }, LEAK)).toEqual([])
  })

  test('a broken one at the base is said', async () => {
    expect(await said({ [CONFIG]: 'rules: [' }, { [CONFIG]: '{}' })).toEqual([
      expect.stringContaining("the base's config cannot be used"),
    ])
  })

  test('a second one stops the run', async () => {
    await expect(said({ '.agentsmd-check.yaml': WIKI }, { [CONFIG]: '{}' })).rejects.toThrow(
      'there are two configs, .agentsmd-check.yml and .agentsmd-check.yaml; keep one',
    )
  })

  test('a file that shadows an extended package stops the run', async () => {
    const before = {
      '.gitignore': 'node_modules\n',
      'node_modules/@acme/policy/a.yml': WIKI,
      [CONFIG]: "extends: ['@acme/policy/a.yml']",
    }
    await expect(said(before, { '@acme/policy/a.yml': '{}' })).rejects.toThrow(
      "@acme/policy/a.yml shadows the package's node_modules/@acme/policy/a.yml",
    )
  })
})

describe('comments', () => {
  const byComments = (what) => [`By editing suppression comments, this change silences ${what}.`]

  test('a new one', async () => {
    const change = { 'AGENTS.md': OFF + LEAK['AGENTS.md'] }
    expect(await said({}, change)).toEqual(byComments('1 new finding (error[secret] at AGENTS.md:3)'))
    expect(await said(LEAK, change)).toEqual(byComments('1 older finding (error[secret] at AGENTS.md:3)'))
  })

  test('one whose end is deleted', async () => {
    const before = { 'AGENTS.md': `${OFF}<!-- agentsmd-check-enable -->\n- Use Go.\n` }
    expect(await said(before, { 'AGENTS.md': OFF + LEAK['AGENTS.md'] })).toEqual(
      byComments('1 new finding (error[secret] at AGENTS.md:3)'),
    )
  })

  test('not one that was there, or that only gains a reason', async () => {
    const text = OFF + LEAK['AGENTS.md']
    expect(await said({ 'AGENTS.md': `${OFF}- Use Go.\n` }, { 'AGENTS.md': text })).toEqual([])
    expect(await said({ 'AGENTS.md': text }, { 'AGENTS.md': text.replace(' -->', ' -- revoked -->') })).toEqual([])
  })

  test('one that hides behind an edit of the config', async () => {
    const change = { 'AGENTS.md': OFF + LEAK['AGENTS.md'], [CONFIG]: 'rules: { secret: off }' }
    expect(await said({}, change)).toEqual(byComments('1 new finding (error[secret] at AGENTS.md:3)'))
  })
})

test('the baseline: new and older entries, and later a replaced credential', async () => {
  const root = write(repository({ ...GUIDE, 'CLAUDE.md': '@AGENTS.md\n@gone.md\n' }), LEAK)
  const secret = 'By editing the baseline, this change silences 1 new finding (error[secret] at AGENTS.md:2)'
  cli(root, '--write-baseline')
  expect(await noticesIn(root)).toEqual([`${secret} and 1 older finding (error[broken-import] at CLAUDE.md:2).`])
  commit(root)
  expect(await noticesIn(root)).toEqual([])
  cli(write(root, { 'AGENTS.md': LEAK['AGENTS.md'].replace(token('a'), token('z')) }), '--write-baseline')
  expect(await noticesIn(root)).toEqual([`${secret}.`])
})

test("it is in the Action's log, summary and SARIF, and fails nothing", () => {
  const root = repository(GUIDE)
  const before = git(root, 'rev-parse', 'HEAD')
  commit(root, { ...LEAK, [CONFIG]: 'rules: { secret: off }' })
  const run = action(root, { event: 'push', payload: { before }, inputs: { 'only-new': 'true' } })
  expect(run).toMatchObject({ status: 0, remarks: [expect.stringMatching(/^warning By editing the config.*secret/)] })
  expect(run.summary).toContain('By editing the config')
  expect(JSON.stringify(run.sarif.runs[0].invocations)).toContain('By editing the config')
})

test('the hook says it for that commit alone', () => {
  const root = write(repository(GUIDE), { ...LEAK, [CONFIG]: 'rules: { secret: off }' })
  git(root, 'add', '-A')
  expect(cli(root, '--pre-commit').stdout).toContain('By editing the config')
  commit(root)
  git(write(root, { 'notes.txt': 'x' }), 'add', '-A')
  expect(cli(root, '--pre-commit').stdout).toBe('No new findings.\n')
})
