import { expect, test } from 'vitest'
import { init } from '../../src/index.ts'
import { RULES, textsOf } from './support.ts'

const GO = { 'go.mod': 'module x\n\ngo 1.24\n', 'a_test.go': 'package x\n' }
const TRAE = { ...GO, '.trae/rules/project_rules.md': RULES }

test('a first AGENTS.md comes with a notice that it may miss checks', async () => {
  expect((await init({ files: GO })).notices).toContainEqual(
    expect.stringContaining('actions or shell logic are missed'),
  )
})

test('moved text needs no such notice', async () => {
  expect((await init({ files: { ...GO, 'CLAUDE.md': RULES } })).notices.join()).not.toContain('are missed')
})

test.for([false, true])('Trae keeps its rules, and init names its setting (ruleFiles: %s)', async (ruleFiles) => {
  const result = await init({ files: TRAE, ruleFiles })
  expect(Object.keys(textsOf(result))).toEqual(['AGENTS.md', 'CLAUDE.md'])
  expect(result.notices).toContain(
    'Trae loads AGENTS.md only for users who turn that on; add a rule in .trae/rules that tells the agent to read AGENTS.md.',
  )
})

test("--rule-files says why Trae's rule stays", async () => {
  const result = await init({ files: { ...TRAE, 'AGENTS.md': '- Sign tags.\n' }, ruleFiles: true })
  expect(result.files).not.toHaveProperty(['.trae/rules/project_rules.md'])
  expect(result.notices).toContain(
    'Skipped: Trae would get the text of .trae/rules/project_rules.md only for users who turn that on.',
  )
})
