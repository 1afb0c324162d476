import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { cli, found } from '../support/cli.ts'
import { commit, git, repository, write } from '../support/folders.ts'
import { agentsWith, BROKEN_IMPORT, CLEAN, manifest, table } from '../support/samples.ts'

const hiddenIn = (folder) => ({ [`${folder}/AGENTS.md`]: `- The ${folder} service listens on port 80.\n` })
const newAfter = (before, change) => found(write(repository({ ...CLEAN, ...before }), change), '--base', 'main')

describe('--base reports what a change causes elsewhere', () => {
  test('a deleted script', () => {
    expect(newAfter(BROKEN_IMPORT, { 'package.json': manifest('start') })).toEqual(['stale-command AGENTS.md:3'])
  })

  test('a renamed path', () => {
    const change = { 'src/prices.ts': null, 'src/rates.ts': '' }
    expect(newAfter(BROKEN_IMPORT, change)).toEqual(['stale-path AGENTS.md:4'])
  })

  test('a root file that pushes a nested one over the budget', () => {
    const root = repository({ ...CLEAN, 'billing/AGENTS.md': table(30_000) })
    write(root, agentsWith('', table(5000)))
    expect(found(root, '--base', 'main', '--rule', 'byte-budget')).toEqual([
      expect.stringMatching(/^byte-budget billing\/AGENTS\.md:\d{4}$/),
    ])
  })

  test('a hidden file that is added while another is deleted', () => {
    const before = { ...CLEAN, 'a/AGENTS.md': '- Store money as integer cents.\n' }
    const change = { 'a/AGENTS.md': null, 'b/AGENTS.md': '- Sign each tag.\n' }
    expect(newAfter(before, change)).toContain('missing-bridge b/AGENTS.md:1')
  })

  test('one more file that an old CLAUDE.md hides', () => {
    const root = write(repository({ ...CLEAN, ...hiddenIn('a') }), hiddenIn('b'))
    expect(found(root, '--base', 'main', '--rule', 'missing-bridge')).toEqual(['missing-bridge b/AGENTS.md:1'])
  })
})

describe('a finding stays old', () => {
  const STALE = '- Run `npm run gone` next.'
  const fingerprints = (root) =>
    JSON.parse(cli(root, '--format', 'json').stdout).findings.map(({ fingerprint }) => fingerprint)

  test('when its line moves', () => {
    const root = repository({ ...CLEAN, ...agentsWith(STALE), ...BROKEN_IMPORT })
    const before = fingerprints(root)
    write(root, { ...agentsWith('', '## Next', '', STALE), 'CLAUDE.md': `\n\n${BROKEN_IMPORT['CLAUDE.md']}` })
    expect(before).toHaveLength(2)
    expect(fingerprints(root)).toEqual(before)
    expect(cli(root, '--base', 'main')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 older findings'),
    })
  })

  test('when its file is renamed', () => {
    const root = repository({ ...CLEAN, 'a/AGENTS.md': `${STALE}\n\n${table(34_000)}` })
    const before = fingerprints(root)
    git(root, 'mv', 'a', 'b')
    expect(found(root).join()).toMatch(/stale-command b\/.*byte-budget b\//)
    expect(fingerprints(root)).toEqual(before)
    expect(found(root, '--base', 'main')).toEqual([])
  })

  test('when its file is renamed and edited', () => {
    const text = '- Store money as integer cents.\n- Write timestamps in UTC.\n'
    const change = { 'a/AGENTS.md': null, 'b/AGENTS.md': `${text}- Sign each tag.\n` }
    expect(newAfter({ ...CLEAN, 'a/AGENTS.md': text }, change)).toEqual([])
  })

  test('when the change turns its rule on', () => {
    const off = { '.agentsmd-check.yml': 'rules: { broken-import: off }\n' }
    expect(newAfter({ ...BROKEN_IMPORT, ...off }, { '.agentsmd-check.yml': null })).toEqual([])
  })

  test('and its twin on a new line above is the new one', () => {
    expect(newAfter(agentsWith(STALE), agentsWith('- On a release, use `npm run gone`.', STALE))).toEqual([
      'stale-command AGENTS.md:5',
    ])
  })
})

test("a deleted file's fault does not excuse the same in a file that was there before", () => {
  const root = repository({ ...CLEAN, 'a/AGENTS.md': table(34_000), 'b/AGENTS.md': table(100) })
  write(root, { 'a/AGENTS.md': null, 'b/AGENTS.md': table(35_000) })
  expect(found(root, '--base', 'main', '--rule', 'byte-budget').join()).toMatch(/^byte-budget b\/AGENTS\.md:\d+$/)
})

function diverged() {
  const root = repository({ ...CLEAN, ...BROKEN_IMPORT })
  git(root, 'branch', 'topic')
  commit(root, { 'CLAUDE.md': CLEAN['CLAUDE.md'], 'src/prices.ts': null })
  git(root, 'checkout', '--quiet', 'topic')
  commit(root, { 'package.json': manifest('start') })
  return root
}

test('the merge base is compared, so what main has mended since is not new', () => {
  expect(found(diverged(), '--base', 'main')).toEqual(['stale-command AGENTS.md:3'])
})

test('during a merge, what comes from the base is not new', () => {
  const root = diverged()
  git(root, 'merge', '--quiet', '--no-commit', 'main')
  expect(found(root, '--base', 'main')).toEqual(['stale-command AGENTS.md:3'])
})

test.for(['--output=written', '-h', '--all', '^HEAD', 'HEAD..main', 'HEAD:AGENTS.md', 'nowhere', ''])(
  'the ref "%s" is no commit, and no option of git',
  (ref) => {
    const root = repository(CLEAN)
    const refusal = { status: 2, stdout: '', stderr: `agentsmd-check: "${ref}" is not a commit in this repository\n` }
    expect(cli(root, `--base=${ref}`)).toEqual(refusal)
    expect(cli(root, 'diff', '--', ref)).toEqual(refusal)
    expect(fs.existsSync(path.join(root, 'written'))).toBe(false)
  },
)

test('an annotated tag that shares its name with a file is a ref', () => {
  const root = repository({ ...CLEAN, ...BROKEN_IMPORT })
  git(root, 'tag', '-m', 'release', 'package.json')
  expect(cli(root, '--base', 'package.json').status).toBe(0)
})

test('--base refuses --home, which no revision holds', () => {
  const root = repository(CLEAN)
  expect(cli(root, '--base', 'main', '--home', { HOME: root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot go with --home'),
  })
})
