import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { action } from '../support/action.ts'
import { read, repository, temporaryFolder, write } from '../support/folders.ts'
import { ON_WINDOWS } from '../support/platform.ts'
import { agentsWith, BROKEN_IMPORT, CLEAN } from '../support/samples.ts'
import { resultsIn } from '../support/sarif.ts'

const WARNING = agentsWith('- Run `npm run gone` next.')
const metadata = parse(fs.readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'))

test('with the defaults of action.yml a clean repository passes, and every declared output is set', () => {
  const inputs = Object.fromEntries(Object.entries(metadata.inputs).map(([name, input]) => [name, input.default ?? '']))
  const root = repository(CLEAN)
  const run = action(root, { inputs })
  expect(run).toMatchObject({ status: 0, stderr: '', commands: [] })
  expect(Object.keys(run.outputs)).toEqual(Object.keys(metadata.outputs))
  expect(run.outputs['sarif-file']).not.toContain(root)
  expect(run.summary).toContain('No findings in 2 instruction files')
  expect(resultsIn(run.sarif)).toEqual([])
})

test('annotations come worst first, with their columns and help', () => {
  const { commands } = action(repository({ ...CLEAN, ...WARNING, ...BROKEN_IMPORT }))
  expect(commands).toMatchObject([
    { name: 'error', title: 'agentsmd-check: broken-import', file: 'CLAUDE.md', line: '2', col: '1', endColumn: '14' },
    { name: 'warning', file: 'AGENTS.md', line: '5', message: expect.stringMatching(/gone.*\nhelp: /s) },
  ])
})

test.for([
  ['error', WARNING, 0],
  ['warning', WARNING, 1],
  ['never', BROKEN_IMPORT, 0],
])('fail-on: %s', ([level, files, status]) => {
  const run = action(repository({ ...CLEAN, ...files }), { inputs: { 'fail-on': level } })
  expect(run).toMatchObject({ status, outputs: { findings: '1' } })
})

test('path narrows the findings, which keep their paths from the root', () => {
  const nested = (folder) => ({ [`${folder}/CLAUDE.md`]: '@docs/gone.md\n' })
  const root = repository({ ...CLEAN, ...nested('a'), ...nested('b c'), ...nested('d') })
  expect(action(root, { inputs: { path: 'a\nb c' } }).annotations).toEqual([
    'error broken-import a/CLAUDE.md:1',
    'error broken-import b c/CLAUDE.md:1',
  ])
})

test('path may name a repository that is checked out below the workspace', () => {
  const workspace = temporaryFolder()
  fs.cpSync(repository({ ...CLEAN, ...BROKEN_IMPORT }), path.join(workspace, 'shop'), { recursive: true })
  expect(action(workspace, { inputs: { path: 'shop' } }).annotations).toEqual(['error broken-import CLAUDE.md:2'])
})

test('tools and config', () => {
  const root = repository({ ...CLEAN, ...BROKEN_IMPORT, 'ci/lint.yml': 'rules: { broken-import: note }\n' })
  expect(action(root, { inputs: { tools: 'codex, opencode' } }).annotations).toEqual([])
  expect(action(root, { inputs: { config: 'ci/lint.yml' } }).annotations).toEqual(['notice broken-import CLAUDE.md:2'])
})

test('sarif-file starts at the workspace, and its folder is made', () => {
  const root = repository(CLEAN)
  const { outputs } = action(root, { inputs: { 'sarif-file': 'out/agents.sarif' } })
  expect(outputs['sarif-file']).toBe(path.join(root, 'out', 'agents.sarif'))
})

test.skipIf(ON_WINDOWS)('a link in the place of the SARIF file is not written through', () => {
  const root = write(repository(CLEAN), { 'agents.sarif': { symlink: 'package.json' } })
  expect(action(root, { inputs: { 'sarif-file': 'agents.sarif' } }).sarif.version).toBe('2.1.0')
  expect(read(root, 'package.json')).toBe(CLEAN['package.json'])
})

test.for([
  [{ 'fail-on': 'fatal' }, 'the input fail-on must be one of error, warning, note, never, not "fatal"'],
  [{ 'only-new': 'yes' }, 'the input only-new must be one of auto, true, false, not "yes"'],
  [{ tools: 'claud' }, 'unknown tool "claud"; did you mean "claude"?'],
  [{ path: 'nowhere' }, 'nowhere does not exist'],
  [{ config: 'none.yml' }, 'the config none.yml does not exist'],
  [{ 'sarif-file': 'src' }, 'cannot write'],
])('%j gives one error and exit 2', ([inputs, message]) => {
  const run = action(repository(CLEAN), { inputs })
  expect(run).toMatchObject({
    status: 2,
    stderr: '',
    commands: [{ name: 'error', message: expect.stringContaining(message) }],
  })
})
