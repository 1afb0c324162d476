import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { expectSoon, folderAt, startEditor } from './editor.ts'
import { commit, git, repository, temporaryFolder, write } from '../support/folders.ts'
import { manifest } from '../support/samples.ts'
import { RULE } from '../support/table.ts'

const RUNS_LINT = '# Checks\n\n- Run `npm run lint` before you commit.\n'
const UNCLOSED = '```sh\nls\n'
const CONFIG = '.agentsmd-check.yml'

test('unsaved text is linted until its document is closed', async () => {
  const editor = await startEditor(repository({ 'AGENTS.md': '- Run `npm test`.\n', 'package.json': manifest('test') }))
  await editor.open('AGENTS.md')
  expect(editor.found()).toEqual([])
  await editor.type('AGENTS.md', '- 😀 提交前运行 `npm run lint`。\r\n')
  expect(editor.diagnosticsOf('AGENTS.md', 'stale-command')).toMatchObject([
    {
      code: 'stale-command',
      source: 'agentsmd-check',
      message: expect.stringMatching(/lint[^]*\nhelp: /),
      range: { start: { line: 0 }, end: { line: 0, character: 24 } },
    },
  ])
  await editor.close('AGENTS.md')
  await expectSoon(editor, [])
})

test('an edit shows in the other file that it affects, and each place points to its own twin', async () => {
  const [first, second] = [
    '- Store money as integer cents in every table.\n',
    '- Keep feature flags in the settings service.\n',
  ]
  const editor = await startEditor(repository({ 'AGENTS.md': '# Shop\n', 'web/AGENTS.md': first + second }))
  await editor.open('AGENTS.md', `# Shop\n\n${second}${first}`)
  expect(editor.found()).toEqual(['duplicate-rule web/AGENTS.md:1', 'duplicate-rule web/AGENTS.md:2'])
  const twins = (name) =>
    editor.diagnosticsOf(name, 'duplicate-rule').map(({ severity, range, relatedInformation: [{ location }] }) => ({
      severity,
      lines: [range.start.line + 1, location.range.start.line + 1],
      uri: location.uri,
    }))
  expect(twins('web/AGENTS.md')).toMatchObject([
    { lines: [1, 4], uri: editor.uriOf('AGENTS.md') },
    { lines: [2, 3], uri: editor.uriOf('AGENTS.md') },
  ])
  expect(twins('AGENTS.md')).toEqual([
    { severity: 4, lines: [4, 1], uri: editor.uriOf('web/AGENTS.md') },
    { severity: 4, lines: [3, 2], uri: editor.uriOf('web/AGENTS.md') },
  ])
  await editor.type('AGENTS.md', '# Shop\n')
  await expectSoon(editor, [])
})

test('a manifest, the config and the list of files are read again when they change', async () => {
  const root = repository({ 'AGENTS.md': RUNS_LINT, 'package.json': manifest('lint') })
  const editor = await startEditor(root)
  await editor.open('AGENTS.md')
  expect(editor.registrations.map(({ method }) => method)).toContain('workspace/didChangeWatchedFiles')
  const change = (files) => write(root, files) && editor.changedOnDisk(...Object.keys(files))
  await change({ 'package.json': manifest('test') })
  await expectSoon(editor, ['stale-command AGENTS.md:3'])
  await change({ [CONFIG]: 'rules: { stale-command: off }\n' })
  await expectSoon(editor, [])
  await change({ 'web/AGENTS.md': UNCLOSED })
  await expectSoon(editor, ['unclosed-fence web/AGENTS.md:1'])
  await change({ 'web/AGENTS.md': null })
  await expectSoon(editor, [])
})

test('the history is read again after a commit', async () => {
  const root = repository({
    'AGENTS.md': '- Round totals with `roundCents`.\n',
    'src/money.ts': 'export function roundCents() {}\n',
  })
  const editor = await startEditor(root)
  await editor.open('AGENTS.md')
  const message = () => editor.diagnosticsOf('AGENTS.md', 'stale-symbol')[0]?.message
  write(root, { 'src/money.ts': '' })
  await editor.changedOnDisk('src/money.ts')
  await expect.poll(message, { timeout: 60_000 }).toContain('in this change')
  const id = commit(root)
  await editor.changedOnDisk('.git/logs/HEAD')
  await expect.poll(message, { timeout: 60_000 }).toContain(`in ${id.slice(0, 7)}`)
})

test('in an editor that watches nothing, a save reads the disk again', async () => {
  const root = repository({ 'AGENTS.md': RUNS_LINT, 'package.json': manifest('lint') })
  const editor = await startEditor(root, { capabilities: {} })
  await editor.open('AGENTS.md')
  write(root, { 'package.json': manifest('test') })
  await editor.connection.sendNotification('textDocument/didSave', editor.about('AGENTS.md'))
  await expectSoon(editor, ['stale-command AGENTS.md:3'])
  expect(editor.registrations).toEqual([])
})

test('a broken config is a diagnostic at its line, and mending it needs no save', async () => {
  const editor = await startEditor(repository({ 'AGENTS.md': UNCLOSED, [CONFIG]: 'rules:\n  stale-pth: off\n' }))
  await editor.open(CONFIG)
  expect(editor.found()).toEqual([`fault ${CONFIG}:2`])
  expect(editor.diagnosticsOf(CONFIG)[0].message).toMatch(/^unknown rule "stale-pth"; did you mean "stale-path"/)
  await editor.open('AGENTS.md')
  expect([await editor.hover('AGENTS.md', 1), await editor.actions('AGENTS.md', 1)]).toEqual([undefined, []])
  await editor.type(CONFIG, 'rules:\n  stale-path: off\n')
  await expectSoon(editor, ['unclosed-fence AGENTS.md:1'])
})

test('the baseline applies, and a broken one is a diagnostic', async () => {
  const root = repository({ 'AGENTS.md': UNCLOSED })
  cli(root, '--write-baseline')
  const editor = await startEditor(root)
  await editor.open('AGENTS.md')
  expect(editor.found()).toEqual([])
  await editor.open('.agentsmd-check-baseline.json', '{')
  await expectSoon(editor, ['fault .agentsmd-check-baseline.json:1'])
})

test('each workspace folder has its own config, and folders come and go', async () => {
  const top = temporaryFolder()
  write(top, { 'a/AGENTS.md': UNCLOSED, 'b/AGENTS.md': UNCLOSED, 'c/AGENTS.md': UNCLOSED })
  write(top, { [`b/${CONFIG}`]: 'rules: { unclosed-fence: error }\n' })
  const [a, b, c] = ['a', 'b', 'c'].map((name) => path.join(top, name))
  const editor = await startEditor(top, { folders: [a, b] })
  await expectSoon(editor, ['unclosed-fence a/AGENTS.md:1', 'unclosed-fence b/AGENTS.md:1'])
  const severities = ['a', 'b'].map((name) => editor.diagnosticsOf(`${name}/AGENTS.md`, 'unclosed-fence')[0].severity)
  expect(severities).toEqual([2, 1])
  const event = { added: [folderAt(c)], removed: [folderAt(a)] }
  await editor.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event })
  await expectSoon(editor, ['unclosed-fence b/AGENTS.md:1', 'unclosed-fence c/AGENTS.md:1'])
})

test('two folders of one repository report once, and a repository inside it is linted while it is open', async () => {
  const root = repository({ 'a/AGENTS.md': UNCLOSED, 'b/AGENTS.md': RULE })
  write(root, { 'a/inner/AGENTS.md': UNCLOSED })
  git(path.join(root, 'a/inner'), 'init', '--quiet')
  const editor = await startEditor(root, { folders: ['a', 'b'].map((name) => path.join(root, name)) })
  await editor.open('a/inner/AGENTS.md')
  await expectSoon(editor, ['unclosed-fence a/AGENTS.md:1', 'unclosed-fence a/inner/AGENTS.md:1'])
  await editor.close('a/inner/AGENTS.md')
  await expectSoon(editor, ['unclosed-fence a/AGENTS.md:1'])
})

test('findings come under the names that the editor uses, through links too', async () => {
  const real = repository({ 'AGENTS.md': RULE, 'CLAUDE.md': { symlink: 'AGENTS.md' }, '文档 #1/CLAUDE.md': UNCLOSED })
  const root = path.join(temporaryFolder(), 'link')
  fs.symlinkSync(real, root)
  const editor = await startEditor(root)
  await editor.open('CLAUDE.md', `${RULE}\n${UNCLOSED}`)
  await expectSoon(editor, ['unclosed-fence CLAUDE.md:3', 'unclosed-fence 文档 #1/CLAUDE.md:1'])
})

test('opening a file does not hide how it is saved, nor add one that git ignores', async () => {
  const root = repository({ 'AGENTS.md': Buffer.from(`\ufeff${RULE}`, 'utf16le'), '.gitignore': 'out/\n' })
  write(root, { 'out/AGENTS.md': RULE })
  const editor = await startEditor(root)
  await editor.open('AGENTS.md', RULE)
  await editor.open('out/AGENTS.md', UNCLOSED)
  expect(editor.found()).toEqual(['unreadable-file AGENTS.md:1'])
})

test('a document that is no file is left alone, and the server ends when it is told to', async () => {
  const editor = await startEditor(repository({ 'AGENTS.md': RULE }))
  const textDocument = { uri: 'untitled:Untitled-1', languageId: 'markdown', version: 1, text: UNCLOSED }
  await editor.connection.sendNotification('textDocument/didOpen', { textDocument })
  await editor.open('AGENTS.md')
  expect([editor.found(), editor.messages]).toEqual([[], []])
  await editor.connection.sendRequest('shutdown')
  const exit = once(editor.server, 'exit')
  await editor.connection.sendNotification('exit')
  expect(await exit).toEqual([0, null])
})

test('each staged rename is followed, not only the first', async () => {
  const root = repository({
    'AGENTS.md': '- Edit `src/alpha.ts`.\n- Edit `src/beta.ts`.\n',
    'src/alpha.ts': 'export const a = 1\n',
    'src/beta.ts': 'export const b = 2\n',
  })
  git(root, 'mv', 'src/alpha.ts', 'src/first.ts')
  const editor = await startEditor(root)
  await editor.open('AGENTS.md')
  git(root, 'mv', 'src/beta.ts', 'src/second.ts')
  await editor.changedOnDisk('.git/index')
  expect((await editor.actions('AGENTS.md', 2))[0].title).toContain('src/second.ts')
})

test("it starts on the Node of a desktop editor, which is Electron's", async () => {
  const preload = path.join(write(temporaryFolder(), { 'e.cjs': 'process.versions.electron = "37.0.0"' }), 'e.cjs')
  const editor = await startEditor(repository({ 'CLAUDE.md': '@gone.md\n' }), { nodeFlags: ['--require', preload] })
  await editor.open('CLAUDE.md')
  expect(editor.found()).toEqual(['broken-import CLAUDE.md:1'])
})
