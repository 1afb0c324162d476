import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { respond } from '../../src/hooks/respond.ts'
import { commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { filler } from '../support/table.ts'

const GOOD = '- Run `npm run test` before you commit.\n- The entry point is `src/main.js`.\n'
const DEAD = '- Run `npm run verify` before you push.\n'
const FILES = {
  '.agentsmd-check.yml': 'tools: [codex]\n',
  'AGENTS.md': GOOD,
  'package.json': '{ "scripts": { "test": "x" } }',
  'src/main.js': 'main\n',
  'src/other.js': 'other\n',
}
const RENAME = { 'src/main.js': null, 'src/start.js': 'main\n' }

/** Gives the rules of the findings that the agent gets at a moment. */
const agentIn =
  (cwd, session_id = 'one') =>
  async (moment, more = {}) => {
    const answer = await respond('claude', moment, { cwd, session_id, ...more })
    const text = moment === 'stop' ? answer?.reason : answer?.hookSpecificOutput.additionalContext
    return [...(text ?? '').matchAll(/^\S+ \w+\[([\w-]+)\]/gm)].map(([, rule]) => rule)
  }

async function started(uncommitted = {}, committed = {}) {
  const root = write(repository({ ...FILES, ...committed }), uncommitted)
  const at = agentIn(root)
  await at('start')
  return { root, at }
}

test('a finding is told after its edit, not after the next, and holds back the end once', async () => {
  const { root, at } = await started()
  write(root, { 'AGENTS.md': GOOD + DEAD })
  expect(await at('edit')).toEqual(['stale-command'])
  write(root, { 'AGENTS.md': `# Notes\n\n${GOOD}${DEAD}` })
  expect([await at('edit'), await at('stop'), await at('stop')]).toEqual([[], ['stale-command'], []])
})

test('once it is mended, nothing is said', async () => {
  const { root, at } = await started()
  write(root, { 'AGENTS.md': GOOD + DEAD })
  await at('edit')
  write(root, { 'AGENTS.md': `${GOOD}- Keep the queue at 12 jobs.\n` })
  expect([await at('edit'), await at('stop')]).toEqual([[], []])
})

test('a rename waits for the end of the turn, even if it is committed', async () => {
  const { root, at } = await started()
  write(root, { ...RENAME, 'README.md': 'Text\n' })
  expect(await at('edit')).toEqual([])
  commit(root)
  expect(await at('stop')).toEqual(['stale-path'])
})

test('a tool that has no stop hears of a rename at once, and once', async () => {
  const { root, at } = await started()
  write(root, RENAME)
  expect(await at('step')).toEqual(['stale-path'])
  write(root, { 'src/other.js': 'more\n' })
  expect(await at('step')).toEqual([])
})

test.for([
  ['a committed fault', {}, { 'AGENTS.md': GOOD + DEAD }],
  ['an uncommitted edit', { 'AGENTS.md': GOOD + DEAD }],
  ['an uncommitted rename', RENAME],
  ['an untracked file', { '文档 a/AGENTS.md': DEAD }],
  ['an untracked link', { 'src/AGENTS.md': { symlink: 'gone.md' } }],
  ['a deleted folder', { 'docs/a.md': null }, { 'docs/a.md': 'a', 'AGENTS.md': 'See [the docs](docs/).\n' }],
])('%s from before the turn is not blamed on it', async ([, uncommitted, committed]) => {
  const { root, at } = await started(uncommitted, committed)
  fs.appendFileSync(path.join(root, 'AGENTS.md'), '\n```sh\nls\n')
  expect(await at('stop')).toEqual(['unclosed-fence'])
})

test('a rule that the turn switches on blames no older text', async () => {
  const { root, at } = await started()
  write(root, { '.agentsmd-check.yml': 'tools: [codex]\ncustom: { ours: { forbid: npm, message: m } }\n' })
  expect(await at('stop')).toEqual([])
})

test('an old fault that the turn makes worse is told', async () => {
  const { root, at } = await started({ 'AGENTS.md': filler(34_000) })
  write(root, { 'AGENTS.md': GOOD + filler(34_000) })
  expect(await at('edit')).toEqual(['byte-budget'])
})

test("a checkout is not the agent's work, but what follows is", async () => {
  const root = repository(FILES)
  git(root, 'switch', '--quiet', '--create', 'other')
  commit(root, { 'AGENTS.md': GOOD + DEAD })
  git(root, 'switch', '--quiet', 'main')
  const at = agentIn(root)
  await at('start')
  git(root, 'switch', '--quiet', 'other')
  commit(root, RENAME)
  expect(await at('stop')).toEqual(['stale-path'])
})

test('a new prompt forgives the last turn, but a continuation does not', async () => {
  const { root, at } = await started()
  write(root, RENAME)
  await at('start', { prompt: 'Next task.' })
  write(root, { 'AGENTS.md': GOOD + DEAD })
  await at('start', { prompt: '' })
  expect(await at('stop')).toEqual(['stale-command'])
})

test('after our feedback, even as a prompt, edits are checked but the end is not held again', async () => {
  const { root, at } = await started()
  write(root, RENAME)
  const { reason } = await respond('claude', 'stop', { cwd: root, session_id: 'one' })
  await at('start', { prompt: reason })
  write(root, { 'AGENTS.md': GOOD + DEAD })
  expect([await at('edit'), await at('stop')]).toEqual([['stale-command'], []])
})

test('sessions are kept apart, and may work in a subfolder', async () => {
  const { root, at } = await started()
  write(root, RENAME)
  const later = agentIn(path.join(root, 'src'), 'two')
  await later('start')
  write(root, { 'AGENTS.md': GOOD + DEAD })
  expect([await later('stop'), (await at('stop')).length]).toEqual([['stale-command'], 2])
})

test('a repository needs no commit', async () => {
  const root = write(temporaryFolder(), FILES)
  git(root, 'init', '--quiet')
  const at = agentIn(root)
  await at('start')
  write(root, { 'AGENTS.md': GOOD + DEAD })
  expect(await at('stop')).toEqual(['stale-command'])
})

test.for([
  ['a background command', { prompt: '<task-notification>\n<status>completed</status>' }],
  ['a subagent', { prompt: 'Look around.', agent_id: 'a1' }],
])('the prompt of %s does not end the turn', async ([, prompt]) => {
  const { root, at } = await started()
  write(root, RENAME)
  await at('start', prompt)
  expect(await at('stop')).toEqual(['stale-path'])
})

test('what background work breaks after the end is told when it reports, and only that', async () => {
  const { root, at } = await started()
  const reportsThenStops = async () => (await at('start', { prompt: '<task-notification>' }), at('stop'))
  expect(await at('stop')).toEqual([])
  write(root, RENAME)
  expect([await reportsThenStops(), await at('stop'), await reportsThenStops()]).toEqual([['stale-path'], [], []])
  write(root, { 'AGENTS.md': GOOD + DEAD })
  expect(await reportsThenStops()).toEqual(['stale-command'])
})

test.for([
  ['checkout -b feature'],
  ['switch --detach'],
  ['pull --rebase . other'],
  ['pull --no-rebase --no-edit . other'],
  ['merge --no-commit other'],
  ['rebase other'],
  ['stash', 'stash pop'],
  ['reset'],
  ['reset --soft HEAD~1'],
  ['commit --amend -m again'],
  ['switch other', 'cherry-pick main'],
  ['switch other', 'switch main'],
])("the agent's commit stays its own after git %s, and another's does not become so", async (commands) => {
  const root = repository(FILES)
  git(root, 'switch', '--quiet', '--create', 'other')
  commit(root, { 'AGENTS.md': GOOD + DEAD })
  git(root, 'switch', '--quiet', 'main')
  const at = agentIn(root)
  await at('start')
  commit(root, RENAME)
  write(root, { 'notes.txt': 'a' })
  if (commands[0] === 'stash') git(root, 'add', 'notes.txt')
  for (const command of commands) git(root, ...command.split(' '))
  expect(await at('stop')).toEqual(['stale-path'])
})

test("a pull that brings the agent's own commit back, under another's, blames only its own", async () => {
  const { root, at } = await started()
  commit(root, RENAME)
  const remote = temporaryFolder()
  git(remote, 'clone', '--quiet', root, '.')
  commit(remote, { 'AGENTS.md': GOOD + DEAD })
  git(root, 'pull', '--quiet', '--ff-only', remote, 'main')
  expect(await at('stop')).toEqual(['stale-path'])
})

test('a working tree that is added in mid-turn is checked against its first commit', async () => {
  const { root } = await started({}, { 'AGENTS.md': GOOD + DEAD })
  const linked = path.join(temporaryFolder(), 'linked')
  git(root, 'worktree', 'add', '--quiet', linked)
  commit(linked, RENAME)
  expect([await agentIn(linked, 'other')('stop'), await agentIn(linked)('stop')]).toEqual([[], ['stale-path']])
})

const TOKEN = ['ghp', 'k3Vq9Zr7Lw2xB8nT5mYc1HdF6sJp4GuE0aWo'].join('_')

test('no credential, environment file or settings file is copied under .git', async () => {
  const plain = 'hunter2-is-the-word'
  const { root, at } = await started(
    {
      '.env': `PASS=${plain}\n`,
      'config/database.yml': `pass: ${plain}\n`,
      id_ed25519: plain,
      'scratch.py': `login("${plain}")\n`,
      'src/other.js': `login("${TOKEN}")\n`,
      'AGENTS.md': `${GOOD}- Log in with ${TOKEN}.\n`,
      'src/AGENTS.md': Buffer.from(`\ufeff${TOKEN}\n`, 'utf16le'),
    },
    { '.env': 'PASS=\n', 'config/database.yml': 'pass:\n' },
  )
  fs.appendFileSync(path.join(root, 'AGENTS.md'), DEAD)
  expect(await at('edit')).toEqual(['stale-command'])
  const folder = path.join(root, '.git/agentsmd-check-turns')
  const stored = read(folder, fs.readdirSync(folder)[0])
  expect(stored).toContain('Log in with')
  for (const text of [plain, TOKEN.slice(-12), 'base64']) expect(stored).not.toContain(text)
})

test('a credential that the turn adds beside an older one is told', async () => {
  const { root, at } = await started({ 'AGENTS.md': `${GOOD}- Log in with ${TOKEN}.\n` })
  fs.appendFileSync(path.join(root, 'AGENTS.md'), `- Or with ${TOKEN.replace('k3', 'm8')}.\n`)
  expect(await at('edit')).toEqual(['secret'])
})

test("VS Code's agent finds the answers where it looks, and so does Copilot CLI", async () => {
  const root = repository(FILES)
  const ask = (tool, event, more = {}) => respond(tool, event, { cwd: root, sessionId: 'one', ...more })
  for (const tool of ['copilot', 'claude']) await ask(tool, 'start')
  write(root, { 'AGENTS.md': GOOD + DEAD })
  const additionalContext = expect.stringContaining('[stale-command]')
  expect(await ask('copilot', 'edit')).toEqual({
    additionalContext,
    hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext },
  })
  const block = { decision: 'block', reason: additionalContext }
  for (const tool of ['copilot', 'claude']) {
    expect(await ask(tool, 'stop', { timestamp: 1 })).toEqual({
      ...block,
      hookSpecificOutput: { hookEventName: 'Stop', ...block },
    })
  }
})
