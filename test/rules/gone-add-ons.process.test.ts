import { expect, test } from 'vitest'
import { code, historyOf, messages, run } from '../history/support.ts'

const SKILL = '.claude/skills/cut-release/SKILL.md'
const text = `---\nname: cut-release\ndescription: Use for a release.\n---\n${code('release')}`

const after = (line, change, path = SKILL) =>
  historyOf({ 'CLAUDE.md': `${line}\n`, [path]: text }, { [path]: null, ...change })

test.for([
  'Run `/cut-release` first.',
  'Use the `cut-release` skill.',
  'Follow the cut-release skill.',
  'Invoke `$cut-release`.',
  '发布前使用 `cut-release` 技能。',
])('a removed skill is stale in: %s', async (line) => {
  expect(await messages(after(line))).toEqual([`The skill cut-release was removed in COMMIT`])
})

test.for([
  ['Ask the `checker` subagent.', '.claude/agents/checker.md', 'subagent checker'],
  ['Run `/git:ship`.', '.claude/commands/git/ship.md', 'command git:ship'],
])('so is what "%s" names', async ([line, path, name]) => {
  expect(await messages(after(line, {}, path))).toEqual([`The ${name} was removed in COMMIT`])
})

test('a rename gives the new name', async () => {
  const renamed = { '.claude/skills/publish/SKILL.md': text.replace('cut-release', 'publish') }
  expect((await run(after('Run `/cut-release`.', renamed))).findings).toMatchObject([{ help: 'write publish' }])
})

test.for([
  ['it moved to another tool', 'Run `/cut-release`.', { '.agents/skills/cut-release/SKILL.md': text }],
  ['it moved into a plugin', 'Run `/cut-release`.', { 'plugins/ops/skills/cut-release/SKILL.md': text }],
  ['git now ignores it', 'Run `/cut-release`.', { '.gitignore': '.claude/skills\n' }],
  ['the name never was in the repository', 'Run `/security-review`.', {}],
  ['the sentence allows for its absence', 'If a command is available (such as `/cut-release`), prefer it.', {}],
  ['the sentence tells of the past', 'The old `cut-release` skill is gone.', {}],
])('nothing is stale where %s', async ([, line, change]) => {
  expect(await messages(after(line, change))).toEqual([])
})
