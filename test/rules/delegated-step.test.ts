import { expect, test } from 'vitest'
import rule from '../../rules/delegated-step.ts'
import { findingsOf } from '../support/lint.ts'

const PROJECT = {
  'docs/release.md': 'Sign the tag.',
  '.agents/skills/ship-it/SKILL.md': '---\nname: ship-it\ndescription: Cut a release.\n---\n',
}
const PAGE = 'A mandatory step is left to docs/release.md, which is not loaded'
const SKILL = 'A mandatory step is left to the ship-it skill, which is loaded only on demand'
const messages = async (text, files = {}) =>
  (await findingsOf(rule, { ...PROJECT, ...files, 'AGENTS.md': text })).map(({ message }) => message)

test.for([
  ['Always follow [the guide](docs/release.md).', PAGE],
  ['Releases must follow the standard process. See docs/release.md.', PAGE],
  ['Never release without following `docs/release.md`.', PAGE],
  ['发布前必须按照 `docs/release.md` 执行。', PAGE],
  ['Always use the ship-it skill.', SKILL],
  ['Run `/ship-it` before merging.', SKILL],
  ['A review is mandatory; see the `ship-it` skill.', SKILL],
  ['发布时必须遵循发布流程，详见 `ship-it` 技能。', SKILL],
])('reports %s', async ([text, message]) => {
  expect(await messages(text)).toEqual([message])
})

test.for([
  'See `docs/release.md` for details.',
  'Times must be in UTC. See `docs/release.md` for why.',
  'You must update `docs/release.md`.',
  'You must not use the `ship-it` skill.',
  'Always use [uv](https://example.com/uv) and `/api`.',
  'Always follow `docs/release.md`:\n\n1. Sign the tag.',
  'Always follow `docs/release.md` and run `make release`.',
  'Always follow `docs/missing.md`.',
])('accepts %s', async (text) => {
  expect(await messages(text)).toEqual([])
})

test('accepts a page that is imported', async () => {
  const files = { 'CLAUDE.md': '@AGENTS.md\n@docs/release.md\n' }
  expect(await messages('Always follow `docs/release.md`.', files)).toEqual([])
})

test('makes one finding of the steps in a file', async () => {
  expect(await messages('- Always follow `docs/release.md`.\n- Always use the `ship-it` skill.')).toEqual([
    '2 mandatory steps are left to text that the agent may never open: docs/release.md and the ship-it skill',
  ])
})
