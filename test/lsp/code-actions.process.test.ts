import { expect, test } from 'vitest'
import { startEditor } from './editor.ts'
import { repository } from '../support/folders.ts'
import { manifest } from '../support/samples.ts'
import { RULE } from '../support/table.ts'

const comment = (words) => `<!-- agentsmd-check-${words} -->`

async function opened(files, name = Object.keys(files)[0]) {
  const editor = await startEditor(repository(files))
  await editor.open(name)
  return editor
}

test.each([
  ['LF', '', 'Answer in French.\n', '@AGENTS.md\n\nAnswer in French.\n'],
  // An import right after the mark would not be seen.
  ['a byte order mark and CRLF', '\ufeff', 'Answer in French.\r\n', '\r\n@AGENTS.md\r\n\r\nAnswer in French.\r\n'],
])('a quick fix mends unsaved text in a file with %s', async (_, mark, typed, mended) => {
  const editor = await opened({ 'CLAUDE.md': `${mark}# Claude\n`, 'AGENTS.md': RULE })
  await editor.type('CLAUDE.md', typed)
  const [fix] = await editor.actions('CLAUDE.md', 1)
  expect(fix).toMatchObject({ kind: 'quickfix', isPreferred: true, diagnostics: [{ code: 'missing-bridge' }] })
  expect(await editor.apply('CLAUDE.md', fix)).toBe(mended)
  expect(editor.found()).toEqual([])
})

test('a quick fix changes its own place, and leaves the others of its kind', async () => {
  const line = (script) => `- Run \`npm run ${script}\`.\n`
  const editor = await opened({
    'CLAUDE.md': line('type-check') + line('lint-all'),
    'package.json': '{"scripts":{"typecheck":"tsc","lint:all":"oxlint"}}',
  })
  expect(editor.found()).toEqual(['stale-command CLAUDE.md:1', 'stale-command CLAUDE.md:2'])
  const [fix] = await editor.actions('CLAUDE.md', 2)
  expect(await editor.apply('CLAUDE.md', fix)).toBe(line('type-check') + line('lint:all'))
})

test('a quick fix creates a file, or renames one', async () => {
  const editor = await opened({
    'web/AGENTS.md': RULE,
    'AGENTS.md': '# Shop\n',
    'CLAUDE.md': '@AGENTS.md\n',
    'api/.codex/AGENTS.md': '- Version every route.\n',
  })
  const [bridge] = await editor.actions('web/AGENTS.md', 1)
  expect(bridge.edit.documentChanges).toMatchObject([
    { kind: 'create', uri: editor.uriOf('web/CLAUDE.md') },
    { textDocument: { uri: editor.uriOf('web/CLAUDE.md'), version: null }, edits: [{ newText: '@AGENTS.md\n' }] },
  ])
  await editor.open('api/.codex/AGENTS.md')
  const [move] = await editor.actions('api/.codex/AGENTS.md', 1)
  expect(move.edit.documentChanges).toContainEqual({
    kind: 'rename',
    oldUri: editor.uriOf('api/.codex/AGENTS.md'),
    newUri: editor.uriOf('api/AGENTS.md'),
  })
})

test('a fix that --fix would refuse is not offered', async () => {
  const editor = await opened({ 'CLAUDE.md': 'Answer in French.\n', 'AGENTS.md': RULE })
  const titles = async () => (await editor.actions('CLAUDE.md', 1)).map(({ title }) => title)
  expect(await titles()).toEqual(['Import AGENTS.md in CLAUDE.md', 'Suppress missing-bridge in this file'])
  await editor.type('CLAUDE.md', `Answer in French.\n\nPush with ghp_${'Zx9Qm2Lp7Vt4Rk8Wn3Yb6Hs1Jd5Fg0Ca9Ue2'}.\n`)
  expect(await titles()).toEqual(['Suppress missing-bridge in this file'])
})

const [next, off, on] = ['disable-next-line', 'disable', 'enable'].map((verb) => comment(`${verb} stale-command`))
const RUN = 'Run `npm run lint` first.'

test.each([
  ['a nested item', `- Checks\n  - ${RUN}\n`, 2, `- Checks\n  ${next}\n  - ${RUN}\n`],
  ['a quote', `> ${RUN}\n`, 1, `> ${next}\n> ${RUN}\n`],
  ['a wrapped paragraph', `Be quick.\n${RUN}`, 2, `${off}\nBe quick.\n${RUN}\n${on}`],
  [
    'a code block',
    '```sh\nnpm run lint\n```\n\nDone.\n',
    2,
    `${off}\n\`\`\`sh\nnpm run lint\n\`\`\`\n${on}\n\nDone.\n`,
  ],
  [
    'a table',
    '| Job | Command |\n|---|---|\n| Test | `npm test` |\n| Lint | `npm run lint` |\n',
    4,
    `${off}\n| Job | Command |\n|---|---|\n| Test | \`npm test\` |\n| Lint | \`npm run lint\` |\n${on}\n`,
  ],
])('suppressing a finding in %s silences it and parts nothing', async (_, text, line, wanted) => {
  const editor = await opened({ 'AGENTS.md': text, 'package.json': manifest('test') })
  expect(editor.found()).toEqual([`stale-command AGENTS.md:${line}`])
  expect(await editor.apply('AGENTS.md', (await editor.actions('AGENTS.md', line)).at(-1))).toBe(wanted)
  expect(editor.found()).toEqual([])
})

test('a finding in front matter is suppressed below it, and one in JSON not at all', async () => {
  const [name, head] = ['.claude/rules/api.md', '---\npaths: ["gone/**"]\n---\n']
  const editor = await opened({ [name]: head + RULE, 'opencode.json': '{ "instructions": ["gone.md"] }\n' })
  const text = await editor.apply(name, (await editor.actions(name, 2)).at(-1))
  expect(text).toBe(`${head}${comment('disable-file dead-glob')}\n${RULE}`)
  await editor.open('opencode.json')
  expect(editor.found()).toEqual(['dead-entry opencode.json:1'])
  expect(await editor.actions('opencode.json', 1)).toEqual([])
})

test('a quick fix below a lone CR edits its own line', async () => {
  const text = '- Use Go.\r- Never push to main.\n- Run `npm run type-check`.\r- Be brief.\n'
  const editor = await opened({ 'AGENTS.md': text, 'package.json': '{"scripts":{"typecheck":"tsc"}}' })
  const fix = (await editor.actions('AGENTS.md', 3)).find(({ title }) => title.startsWith('Replace'))
  expect(await editor.apply('AGENTS.md', fix)).toBe(text.replace('type-check', 'typecheck'))
})
