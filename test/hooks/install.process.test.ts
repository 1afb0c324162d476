import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { HOOKED_TOOLS } from '../../src/hooks/answers.ts'
import { bundle, cli } from '../support/cli.ts'
import { cleanEnv, commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { ON_WINDOWS } from '../support/platform.ts'

const SETTINGS = '.claude/settings.json'
const FILES = {
  'AGENTS.md': '- Run `npm run test` before you commit.\n',
  'CLAUDE.md': '@AGENTS.md\n',
  'package.json': '{ "scripts": { "test": "x" } }',
  '.gitignore': 'node_modules\n',
}

/** Runs the installed command for an event, as Claude Code does. */
function fire(root, event, input = JSON.stringify({ session_id: 'one', cwd: root })) {
  const { command } = JSON.parse(read(root, SETTINGS)).hooks[event][0].hooks[0]
  const { status, stdout } = spawnSync('sh', ['-c', command], { cwd: root, env: cleanEnv, input, encoding: 'utf8' })
  return { status, answer: stdout && JSON.parse(stdout) }
}

function installed(tool = 'claude') {
  const root = repository(FILES)
  write(root, { 'node_modules/agentsmd-check/dist': { symlink: path.dirname(bundle('cli')) } })
  cli(root, 'hook', 'install', tool)
  return root
}

test('a dry run prints the patch of the real run, and a second run changes nothing', () => {
  const files = { ...FILES, [SETTINGS]: '{\n\t"model": "a"\n}\n' }
  const [dry, real] = [repository(files), repository(files)]
  const { stdout } = cli(dry, 'hook', 'install', ...HOOKED_TOOLS, '--dry-run')
  expect(git(dry, 'status', '--porcelain')).toBe('')
  git(dry, 'apply', path.join(write(temporaryFolder(), { patch: stdout }), 'patch'))
  cli(real, 'hook', 'install', ...HOOKED_TOOLS)
  const treeOf = (root) => git(root, 'rev-parse', `${commit(root)}^{tree}`)
  expect(treeOf(real)).toBe(treeOf(dry))
  expect(cli(real, 'hook', 'install', ...HOOKED_TOOLS)).toMatchObject({ status: 0, stderr: 'Already installed.\n' })
})

test.for([['claude'], ['codex'], ['claude', 'codex', 'opencode']])(
  'what it writes for %j passes our own lint',
  (tools) => {
    const root = repository(FILES)
    expect(cli(root, 'hook', 'install', ...tools).stderr).toContain('SKILL.md')
    const { findings } = JSON.parse(cli(root, '--format', 'json').stdout)
    expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([])
  },
)

test.for([
  [{ [SETTINGS]: '{ "a": }' }, `cannot change ${SETTINGS}: it is not valid JSON at line 1`],
  [{ [SETTINGS]: Buffer.from('\ufeff{}', 'utf16le') }, 'it cannot be read as UTF-8 text'],
  [{ '.cline/hooks/PostToolUse.mjs': 'mine' }, 'it is not one of ours'],
])('it writes nothing if one file stands in the way: %#', ([files, message]) => {
  const root = repository({ ...FILES, ...files })
  const { status, stderr } = cli(root, 'hook', 'install', 'codex', 'claude', 'cline')
  expect([status, stderr, git(root, 'status', '--porcelain')]).toEqual([2, expect.stringContaining(message), ''])
})

test('settings that git ignores are kept too', () => {
  const root = write(repository({ '.gitignore': '.claude\n' }), { [SETTINGS]: '{ "model": "a" }' })
  cli(root, 'hook', 'install', 'claude', '--no-skill', '--command', 'pnpm exec agentsmd-check')
  expect(JSON.parse(read(root, SETTINGS))).toMatchObject({
    model: 'a',
    hooks: { Stop: [{ hooks: [{ command: 'pnpm exec agentsmd-check hook run claude stop; exit 0' }] }] },
  })
  expect(fs.readdirSync(path.join(root, '.claude'))).toEqual(['settings.json'])
})

test.skipIf(ON_WINDOWS)('a linked skills folder gets one skill, but not outside the repository', () => {
  const root = repository({ '.agents/skills/README.md': 'a', '.claude/skills': { symlink: '../.agents/skills' } })
  expect(cli(root, 'hook', 'install', 'claude', 'codex').stderr.match(/\S+SKILL\.md/g)).toEqual([
    '.agents/skills/agentsmd-check/SKILL.md',
  ])
  const linked = repository({ '.claude': { symlink: temporaryFolder() } })
  expect(cli(linked, 'hook', 'install', 'claude').stderr).toContain('out of the repository')
})

test.skipIf(ON_WINDOWS)('the installed commands give the agent its finding', () => {
  const root = installed()
  expect(fire(root, 'UserPromptSubmit')).toEqual({ status: 0, answer: '' })
  write(root, { 'AGENTS.md': '- Run `npm run verify` before you commit.\n' })
  const finding = expect.stringMatching(/^AGENTS\.md:1: \w+\[stale-command\] .*verify/m)
  expect(fire(root, 'PostToolUse').answer).toEqual({
    hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: finding },
  })
  expect(fire(root, 'Stop').answer).toEqual({ decision: 'block', reason: finding })
})

test.skipIf(ON_WINDOWS)('no fault of ours blocks the agent', () => {
  const root = installed()
  const message = (text) => ({ status: 0, answer: { systemMessage: expect.stringContaining(text) } })
  fire(root, 'UserPromptSubmit')
  write(root, { '.agentsmd-check.yml': 'tool: [codex]' })
  expect(fire(root, 'Stop')).toEqual(message('.agentsmd-check.yml:1: unknown key'))
  expect(fire(root, 'Stop', 'no JSON')).toEqual(message('JSON'))
  write(root, {
    'node_modules/agentsmd-check/dist': null,
    'node_modules/agentsmd-check/dist/cli.js': 'process.exit(2)',
  })
  expect(fire(root, 'UserPromptSubmit')).toEqual({ status: 0, answer: '' })
})

test.skipIf(ON_WINDOWS)("Cline's scripts give the finding with the step that caused it", () => {
  const root = installed('cline')
  const run = (name, event) => {
    const input = JSON.stringify({ taskId: 'one', workspaceRoots: [root], ...event })
    return JSON.parse(
      spawnSync(process.execPath, [`.cline/hooks/${name}.mjs`], { cwd: root, env: cleanEnv, input }).stdout,
    )
  }
  expect(run('PreToolUse', { preToolUse: { toolName: 'run_commands' } })).toEqual({})
  write(root, { 'package.json': '{ "scripts": { "check": "x" } }' })
  expect(run('PostToolUse', { postToolUse: { toolName: 'read_files' } })).toEqual({})
  expect(run('PostToolUse', { postToolUse: { toolName: 'run_commands' } }).contextModification).toContain(
    '[stale-command]',
  )
})

test.skipIf(ON_WINDOWS)("in a linked working tree the command finds the main checkout's copy", () => {
  const root = installed()
  commit(root)
  const linked = path.join(temporaryFolder(), 'linked')
  git(root, 'worktree', 'add', '--quiet', linked)
  fire(linked, 'UserPromptSubmit')
  write(linked, { 'AGENTS.md': '- Run `npm run verify` before you commit.\n' })
  expect(fire(linked, 'Stop').answer.reason).toContain('[stale-command]')
})

test.skipIf(ON_WINDOWS)('without the program the command prints nothing', () => {
  const root = installed()
  fs.rmSync(path.join(root, 'node_modules'), { recursive: true })
  const { command } = JSON.parse(read(root, SETTINGS)).hooks.Stop[0].hooks[0]
  const run = spawnSync('sh', ['-c', command], { cwd: root, env: cleanEnv, input: '{}', encoding: 'utf8' })
  expect(run).toMatchObject({ status: 0, stdout: '', stderr: '' })
})

test('it names the files that git ignores, by any of its lists', () => {
  const root = write(repository(FILES), { '.git/info/exclude': '.codex/\n' })
  const notice = 'Git ignores .codex/hooks.json, so only this checkout gets the hook'
  for (const flags of [['--dry-run'], [], []])
    expect(cli(root, 'hook', 'install', 'claude', 'codex', ...flags).stderr).toContain(notice)
  git(root, 'add', '--force', '.codex')
  expect(cli(root, 'hook', 'install', 'claude', 'codex').stderr).toBe('Already installed.\n')
})

test('a dry run masks a token in the settings, and the real run keeps it', () => {
  const token = ['ghp', 'k3Vq9Zr7Lw2xB8nT5mYc1HdF6sJp4GuE0aWo'].join('_')
  const root = write(repository(FILES), { [SETTINGS]: `{\n  "env": { "GITHUB_TOKEN": "${token}" }\n}\n` })
  const { stdout, stderr } = cli(root, 'hook', 'install', 'claude', '--dry-run')
  expect(stdout).toContain(`"GITHUB_TOKEN": "${'•'.repeat(token.length)}"`)
  expect(stdout).not.toContain(token.slice(-10))
  expect(stderr).toContain('git cannot apply it')
  cli(root, 'hook', 'install', 'claude')
  expect(read(root, SETTINGS)).toContain(token)
})

test('a dry run also masks a setting that may be a credential', () => {
  const env = { DB_PASS: 'hunter2', OPENAI_KEY: 'k3Vq9Zr7Lw2xB8nT5mYc1HdF6s' }
  const root = write(repository(FILES), { [SETTINGS]: JSON.stringify({ env }) })
  expect(cli(root, 'hook', 'install', 'claude', '--dry-run').stdout).toContain(
    `+{"env":{"DB_PASS":"${'•'.repeat(7)}","OPENAI_KEY":"${'•'.repeat(26)}"},`,
  )
})
