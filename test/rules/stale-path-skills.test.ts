import { expect, test } from 'vitest'
import { findingsOf, lintWith } from '../support/lint.ts'

const SKILL = '.claude/skills/ship'
const PROJECT = {
  'CLAUDE.md': 'Read [the guide](docs/guide.md).\n',
  'docs/guide.md': '# Guide\n',
  'src/shop/cart/total.ts': '',
  [`${SKILL}/scripts/tag.sh`]: '',
}
const skill = (text, more = '') => `---\nname: ship\ndescription: Ships a release.\n${more}---\n${text}\n`
const messages = async (files) =>
  (await lintWith('stale-path', { ...PROJECT, ...files })).map((finding) => finding.replace(/^\S+ /, ''))
const inSkill = (text, more) => messages({ [`${SKILL}/SKILL.md`]: skill(text, more) })
const INSTALLED = 'license: MIT\n'

test.for([
  ['Run `bash scripts/bump.sh`.', 'scripts/bump.sh does not exist'],
  ['Read `references/steps.md` first.', 'references/steps.md does not exist'],
  ['Follow [the steps](steps.md).', 'The link to steps.md is broken'],
])("reports a skill's own file, even if it was installed: %s", async ([text, message]) => {
  expect(await inSkill(text)).toEqual([message])
  expect(await inSkill(text, INSTALLED)).toEqual([message])
})

test.for([
  ['Edit `src/shop/cart/tax.ts`.', 'src/shop/cart/tax.ts does not exist'],
  ['See [it](../../../docs/faq.md).', 'The link to ../../../docs/faq.md is broken'],
])('reports what lies outside a skill, unless it was installed: %s', async ([text, message]) => {
  expect(await inSkill(text)).toEqual([message])
  expect(await inSkill(text, INSTALLED)).toEqual([])
})

test('accepts what resolves, and what any repository might have', async () => {
  expect(await inSkill('Run `scripts/tag.sh`. Edit `src/app.ts`, and see `Cargo.toml`.')).toEqual([])
})

test('makes one finding of a skill, its pages and its copies', async () => {
  const files = (folder) => ({
    [`${folder}/SKILL.md`]: skill('See [a](a.md) and [b](b.md).'),
    [`${folder}/b.md`]: 'See [c](c.md).\n',
  })
  expect(await messages({ ...files(SKILL), ...files('.agents/skills/ship') })).toEqual([
    'The skill ship names 2 paths that the repository does not have: a.md and c.md',
  ])
})

test('reads a linked page, whose site may have further addresses', async () => {
  const page = 'See [a](faq.md), [b](./api/intro), [c](cart.html) and [d](/docs/logo.png). Create `src/main.ts`.\n'
  expect(await messages({ 'docs/guide.md': page })).toEqual(['The link to faq.md is broken'])
})

test.for([
  [`${SKILL}/SKILL.md`, skill('Follow [the steps](steps.md).'), 'warning'],
  [`${SKILL}/SKILL.md`, skill('Follow [the steps](steps.md).', INSTALLED), 'note'],
  [`${SKILL}/SKILL.md`, skill('Follow [the steps](src/shop/steps.md).'), 'note'],
  ['docs/guide.md', 'See [the questions](faq.md).', 'note'],
])('weighs what never existed in %s: %s', async ([path, text, severity]) => {
  expect(await findingsOf('stale-path', { ...PROJECT, [path]: text })).toMatchObject([{ severity }])
})

test("only notes a subagent's link that never led anywhere, as it may be a template's", async () => {
  const agent = '---\nname: writer\ndescription: Writes.\n---\nSee [the API](./docs/api.md).\n'
  expect(await findingsOf('stale-path', { ...PROJECT, '.claude/agents/writer.md': agent })).toMatchObject([
    { severity: 'note' },
  ])
})

test.for(['docs/tickets/cart.md', 'docs/ISSUE_8_TYPES.md', 'docs/future/cart.md', 'BUG-LEDGER.md', 'docs/踩坑记录.md'])(
  'leaves a record such as %s alone',
  async (path) => {
    expect(await messages({ 'CLAUDE.md': `Read [it](${path}).\n`, [path]: 'See [more](more.md).\n' })).toEqual([])
  },
)

test('accepts a folder whose files git ignores', async () => {
  const files = { 'CLAUDE.md': 'See `src/shop/state/`.\n' }
  expect(await messages(files)).toHaveLength(1)
  expect(await messages({ ...files, 'src/.gitignore': '/shop/state/*.json\r\n' })).toEqual([])
})

test('judges a skill that the project ships to others on its own files alone', async () => {
  const text = skill('Edit `src/shop/cart/tax.ts`.')
  expect(await messages({ [`web/${SKILL}/SKILL.md`]: text })).toHaveLength(1)
  expect(await messages({ [`defaults/${SKILL}/SKILL.md`]: text })).toEqual([])
})

test("does not hold a kit's stock instructions to paths that never existed", async () => {
  const text = 'Read `docs/project.md` first.\n'
  expect(await messages({ 'web/AGENTS.md': text })).toHaveLength(1)
  expect(await messages({ 'openspec/AGENTS.md': text })).toEqual([])
})
