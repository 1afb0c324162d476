import { expect, test } from 'vitest'
import { cli, found } from '../support/cli.ts'
import { commit, git, read, repository, write } from '../support/folders.ts'

const facts = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `- ${name} number ${at} ships from dock ${at * 7} within the day.\n`).join(
    '',
  )
const nested = (name) =>
  `# ${name}\n\n## Parcels\n\n${facts(name, 300)}\n## Rules\n\n- Never drop a table of ${name}.\n`
const FILES = {
  'AGENTS.md': `# Guide\n\n## Commands\n\n- You MUST run \`echo gate\` before every commit.\n\n## Docks\n\nSee [the ports](docs/ports.md).\n\n${facts('Crate', 400)}`,
  'docs/ports.md': '# Ports\n',
  ...Object.fromEntries(['api', 'api/billing', 'web'].map((name) => [`${name}/AGENTS.md`, nested(name)])),
}
const status = (root) => git(root, 'status', '--porcelain')

test('one split fits every chain, and a dry run prints the same as a patch', () => {
  const [root, patched] = [repository(FILES), repository(FILES)]
  const dry = cli(patched, 'split', '--dry-run')
  expect(status(patched)).toBe('')
  git(write(patched, { '.git/patch': dry.stdout }), 'apply', '.git/patch')
  const real = cli(root, 'split')
  expect([dry.status, real.status]).toEqual([0, 0])
  expect(real.stderr).toMatch(/^ {2}Codex in api\/billing\/ +5\d,\d{3} -> +2?\d+,\d{3} of 32,768 bytes$/m)
  expect(real.stderr).toContain('project_doc_max_bytes')
  expect(git(patched, 'rev-parse', `${commit(patched)}^{tree}`)).toBe(git(root, 'rev-parse', `${commit(root)}^{tree}`))
  expect(found(root, '--rule', 'byte-budget', '--rule', 'stale-path')).toEqual([])
  expect(read(root, 'AGENTS.md')).toContain('MUST run')
  expect(read(root, 'api/billing/AGENTS.md')).toContain('Never drop')
  expect(cli(root, 'split').stderr).toContain('nothing to move')
  expect(status(root)).toBe('')
})

test('writes no page that git ignores, and exits 1', () => {
  const root = write(repository(FILES), { '.git/info/exclude': 'agent-docs/\n' })
  const { status: code, stderr } = cli(root, 'split')
  expect(stderr).toContain('git would ignore')
  expect([code, status(root)]).toEqual([1, ''])
  expect(cli(root, 'split', '--folder', 'docs').status).toBe(0)
})

test('a run that was killed after it wrote the pages is finished by the next', () => {
  const root = repository(FILES)
  cli(root, 'split')
  const pages = git(root, 'ls-files', '--others')
  git(root, 'checkout', '--', '.')
  cli(root, 'split')
  expect(git(root, 'ls-files', '--others')).toBe(pages)
  expect(found(root, '--rule', 'byte-budget')).toEqual([])
})

test('moved text keeps its history and its baseline entries, before the commit and after', () => {
  const text = `# Guide\n\n## Docks\n\nThe databases come from \`kit.OpenScratchDB()\`, and the rates from \`kit/rates.go\`.\n\n${facts('Crate', 40)}`
  const root = repository({
    '.agentsmd-check.yml': 'budgets: { codex: 500 }\n',
    'AGENTS.md': text,
    'kit/kit.go': 'package kit\n\nfunc OpenScratchDB() {}\n',
    'kit/rates.go': 'package kit\n',
  })
  commit(root, { 'kit/kit.go': 'package kit\n\nfunc NewTestStore() {}\n', 'kit/rates.go': null })
  for (const name of ['a.txt', 'b.txt']) commit(root, { [name]: '' })
  const RULES = ['--rule', 'stale-symbol', '--rule', 'stale-path']
  const stale = () =>
    JSON.parse(cli(root, '--format', 'json', ...RULES).stdout).findings.map(
      ({ severity, message }) => `${severity} ${message}`,
    )
  const before = stale()
  expect(before).toHaveLength(2)
  cli(root, '--write-baseline')
  const baseline = read(root, '.agentsmd-check-baseline.json')
  write(root, { '.agentsmd-check-baseline.json': null })
  cli(root, 'split')
  expect(read(root, 'AGENTS.md')).not.toContain('OpenScratchDB')
  expect(stale()).toEqual(before)
  expect(found(root, '--base', 'HEAD', ...RULES)).toEqual([])
  commit(root)
  expect(stale()).toEqual(before)
  write(root, { '.agentsmd-check-baseline.json': baseline })
  expect(stale()).toEqual([])
})
