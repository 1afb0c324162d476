import { expect, test } from 'vitest'
import { lint as lintAll } from '../../src/index.ts'
import rule from '../../rules/stale-path/index.ts'
import { findingsOf, lintWith } from '../support/lint.ts'
import { reportsOf } from '../support/reports.ts'

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']))
const PROJECT = { ...empty('src/pricing.ts', 'docs/release.md'), 'package.json': '{"dependencies":{"chart.js":"4"}}' }
const lint = (text, files = {}) => findingsOf(rule, { ...PROJECT, ...files, 'AGENTS.md': text })
const marked = (text, { line, column, endColumn }) => text.split('\n')[line - 1].slice(column - 1, endColumn - 1)

test.for([
  ['Add new routes to `src/routes.ts`.', 'src/routes.ts'],
  ['Never edit `src/legacy/rates.ts` by hand.', 'src/legacy/rates.ts'],
  ['Do not hard-code rates; use `src/rates.ts`.', 'src/rates.ts'],
  ['Types are generated from `schema/api.yaml`.', 'schema/api.yaml'],
  ['If you change a tariff, update `docs/tariffs.md`.', 'docs/tariffs.md'],
  ['Errors extend the class in `src/errors.ts:12`.', 'src/errors.ts'],
  ['Prices are in `src/pricing.js`.', 'src/pricing.js'],
  ['Run `node ./src/pricing.js`.', './src/pricing.js'],
  ['Handlers are in `src/handlers/`.', 'src/handlers/'],
  ['Put shared helpers in `lib/helpers/`.', 'lib/helpers/'],
  ['See `CONTRIBUTING.md` for the review process.', 'CONTRIBUTING.md'],
  ['Read [`docs/guide.md`](docs/guide.md#setup) first.', 'docs/guide.md'],
  ['Read [it][guide].\n\n[guide]: ./docs/guide.md', './docs/guide.md'],
  ['| File | Purpose |\n| - | - |\n| `src/db.ts` | Queries |', 'src/db.ts'],
  ['Seed with `node scripts/seed.js --all`.', 'scripts/seed.js'],
  ['```sh\n./scripts/setup.sh\n```', './scripts/setup.sh'],
  ['Run `cd frontend && npm test`.', 'frontend'],
  ['如需修改配置，请编辑 `config/app.yml`。', 'config/app.yml'],
  ['详见 `docs/架构 说明.md`。', 'docs/架构 说明.md'],
  ['先读[指南](docs/%E6%8C%87%E5%8D%97.md)。', 'docs/%E6%8C%87%E5%8D%97.md'],
])('reports %s', async ([text, path]) => {
  expect((await lint(text)).map((finding) => marked(text, finding))).toEqual([path])
})

test.for([
  'Create `src/tracking.ts` for it. Export the client from `src/tracking.ts`.',
  'The summary is written to `audit/summary.xml`.',
  '`src/old.ts` was removed in v2.',
  'Read `docs/notes.md` if it exists.',
  'Do not add a `src/utils.ts`.',
  'Name tests like `src/cart.test.ts`.',
  'Each package has a `src/index.ts`.',
  '## Examples\n\n- `src/cart.ts`',
  'Put each carrier in `src/carriers/<name>.ts`, `src/my-carrier.ts` or `src/.../x.ts`.',
  'Keep `src/**/*.ts` small and `src/pricing` pure.',
  'Name branches `docs/fix-typo` or `users/kim/`.',
  'Use `lodash/fp`, `text/html`, `and/or`, `10.0.0.0/8`, `Asia/Tokyo`, `.ts/.tsx` and `ghcr.io/acme/app`.',
  'Specifiers end in .js, as `./pricing.js` and `../src/pricing.js` do.',
  'Its specifier is `./src/pricing.js`.',
  'See `chart.js` and `Node.js`; include `sys/types.h`.',
  'The entry is `dist/main.js`, with `/etc/app.conf`, `~/.config/a.toml` and `TEXHOME/tex/a.tex`.',
  'Personal notes go in `docs/notes.local.md`; servers are listed in `.cursor/mcp.json`.',
  'In the `acme/infra` repo, edit `envs/prod.tf`.',
  'Open `parcel-desk/src/pricing.ts`.',
  'The entry is `src/pricing.py`, `src/pricing.js` or `src/pricing.ts`.',
  'The parser lives in `System.Text.Json`.',
  'Inspect `session/trace.json` after a failure.',
  'Keep plans in `docs/plans/`.',
  'See [issues](../../issues), [top](#top), [prices](/pricing) and [the site](https://example.com/a.md).',
  '```sh\ngit clone https://example.com/desk.git\ncd desk\n```',
  '```ts\nimport a from "./src/a.ts"\n```',
  '不要创建 `src/utils.ts`。',
  '`src/old.ts` 已删除。',
  '按业务分目录，例如 `src/user/service.ts`。',
])('accepts %s', async (text) => {
  expect(await lint(text)).toEqual([])
})

test.for([
  ['by its end', '`hooks/cart.ts`', empty('web/src/hooks/cart.ts')],
  ['in another normal form', '`docs/café.md` and [a](docs/caf%C3%A9.md)', empty('docs/cafe\u0301.md')],
  ['with a space', '[a](docs/a%20b.md) and [b](<docs/a b.md>)', empty('docs/a b.md')],
  ['with backslashes', '`src\\pricing.ts`', {}],
  ['through a link', '`lib/pricing.ts`', { lib: { symlink: 'src' } }],
  ['ignored', '`src/keys.ts` and `src/cache/`', { 'src/.gitignore': 'keys.ts\ncache/*\n' }],
  ['copied from a template', '`config/app.yml`', empty('config/app.example.yml')],
  ['in a submodule', '`lib/core/a.c`', { '.gitmodules': '[submodule "core"]\n\tpath = lib/core\n' }],
])('finds a path %s', async ([, text, files]) => {
  expect(await lint(`Look at ${text}.`, files)).toEqual([])
})

test('resolves from a nested file and from the folders above it', async () => {
  const text = 'Use [a](app/a.ts), [b](../docs/release.md), [c](docs/release.md) and `app/b.ts`.'
  expect(await lintWith(rule, { ...PROJECT, 'web/app/a.ts': '', 'web/AGENTS.md': text })).toEqual([
    'web/AGENTS.md:1:71 app/b.ts does not exist',
  ])
})

async function advice(text, files) {
  const reports = await reportsOf(rule, { ...PROJECT, ...files, 'AGENTS.md': text })
  return reports.map(({ help, fix }) => [help, fix?.changes[0].text, fix?.safe])
}

test.for([
  ['`src/pricing.js`', {}, 'src/pricing.ts'],
  ['`src/pricnig.ts`', {}, 'src/pricing.ts'],
  ['`./lib/pricing.ts`', {}, './src/pricing.ts'],
  ['`doc/release.md`', {}, 'docs/release.md'],
  ['`src/carriers.ts`', empty('src/carriers/index.ts'), 'src/carriers/'],
  ['[it](release.md)', {}, 'docs/release.md'],
])('only guesses for %s', async ([text, files, path]) => {
  expect(await advice(`Look at ${text}.`, files)).toEqual([[`did you mean ${path}?`, undefined, undefined]])
})

test('corrects case', async () => {
  expect(await advice('Look at `src/Pricing.ts`.')).toEqual([['did you mean src/pricing.ts?', 'src/pricing.ts', false]])
})

test('escapes the replacement in a link', async () => {
  expect(await advice('[a](docs/on-call.md)', empty('docs/on call.md'))).toEqual([
    ['did you mean docs/on call.md?', 'docs/on%20call.md', false],
  ])
})

test.for([
  [
    'two namesakes',
    '`src/tax.ts`',
    empty('src/a/tax.ts', 'src/b/tax.ts'),
    'did you mean src/a/tax.ts or src/b/tax.ts?',
  ],
  [
    'a name that every folder has',
    '`src/api/index.ts`',
    empty('web/index.ts'),
    'correct the path, or delete the mention',
  ],
  ['the next number', '`docs/step-1.md`', empty('docs/step-2.md'), 'correct the path, or delete the mention'],
])('offers no fix for %s', async ([, text, files, help]) => {
  expect(await advice(`Look at ${text}.`, files)).toEqual([[help, undefined, undefined]])
})

test('takes no API name for a file', async () => {
  expect(await lint('Uploads go through the native `storage.fs` API.', empty('storage.py'))).toEqual([])
})

test('says where it stops', async () => {
  const text = Array.from({ length: 1001 }, (_, index) => `- Edit \`src/part-${index}.ts\`.`).join('\n')
  const { notices } = await lintAll({ files: { ...PROJECT, 'AGENTS.md': text }, rules: [rule.id] })
  expect(notices).toEqual(['AGENTS.md has over 1,000 links, paths or commands, and the later ones are not checked.'])
})

test('makes one finding of one path, of one folder, and of a file with many', async () => {
  const messages = async (text) => (await lint(text)).map(({ message }) => message)
  expect(await messages('Edit `src/tax/a.ts` and `src/tax/b.ts`.')).toEqual([
    'The instructions name 2 paths that the repository does not have: src/tax/a.ts and src/tax/b.ts',
  ])
  expect(await messages('- Edit `src/a.ts`.\n- Check `src/a.ts`.')).toEqual(['src/a.ts does not exist (2 places)'])
  expect(await messages('Edit `src/a.ts`, `src/b.ts`, `src/c.ts` and `src/d.ts`.')).toEqual([
    'AGENTS.md names 4 paths that the repository does not have: src/a.ts, src/b.ts, src/c.ts and 1 more',
  ])
})

test('makes one finding of a folder of rules that were written for another layout', async () => {
  const rules = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((name) => [`.clinerules/${name}.md`, `Edit \`src/${name}.ts\`.`]),
  )
  expect(await lintWith(rule, { ...PROJECT, ...rules })).toEqual([
    '.clinerules/a.md:1:7 The instructions name 4 paths that the repository does not have: src/a.ts, src/b.ts, src/c.ts and 1 more',
  ])
})

test('tells a PHP namespace from a Windows path', async () => {
  const files = empty('src/Parser/Nodes/Leaf.php')
  expect(await lint('Nodes live in `Shop\\Parser\\Nodes\\`.', files)).toEqual([])
  expect(await lint('Nodes live in `lib\\Parser\\Nodes\\`.', files)).toHaveLength(1)
})

test('makes a note of a path that may start in a submodule', async () => {
  const [text, files] = ['Services go in `backend/service/core/`.', empty('host/service/core/a.go')]
  expect(await lint(text, files)).toMatchObject([{ severity: 'warning' }])
  expect(await lint(text, { ...files, '.gitmodules': 'path = plugins\n' })).toMatchObject([{ severity: 'note' }])
})

test("gives the whole path of a diagram's entry", async () => {
  expect(await lint('```\nsrc/\n├── pricing.ts\n├── tax.ts\n└── timers/\n```', empty('src/tax.ts'))).toMatchObject([
    { notes: ['Its whole path would be src/timers.'] },
  ])
})

test('does not read a roadmap, in Chinese either', async () => {
  const page = 'See [it](gone.md).'
  expect(await lint('见[文档](docs/手册.md)。', { 'docs/手册.md': page })).toHaveLength(1)
  expect(await lint('见[文档](docs/路线图.md)。', { 'docs/路线图.md': page })).toEqual([])
})

test.for([
  ['# Porting to iOS', 1],
  ['# The iOS port plan', 0],
  ['# 升级方案', 0],
  ['---\nstatus: draft\n---\n# iOS', 0],
  ['# iOS\n\n> **Status**: Planning', 0],
  ['# iOS\n\n> **Status**: Active', 1],
])('reads a page unless it calls itself a plan: %j', async ([opening, findings]) => {
  expect(await lint('See [it](docs/ios.md).', { 'docs/ios.md': `${opening}\n\nSee [it](gone.md).` })).toHaveLength(
    findings,
  )
})

test.for([
  ['## Changes\n\n- 2026-07-05: moved rates to `src/rates.ts`\n  - See `src/tax.ts`.', 0],
  ['## 2026年7月5日 重构\n\n详见 `src/rates.ts`。\n\n## Layout\n\nSee `src/tax.ts`.', 1],
  ['- **2026-07-05** Split the tariffs.\n- See `src/rates.ts`.', 1],
])('leaves the entries of a log alone: %j', async ([text, findings]) => {
  expect(await lint(text)).toHaveLength(findings)
})

test('knows that what is to be created or updated may be missing', async () => {
  expect(await lint('Create/update `src/rates.ts`.')).toEqual([])
  expect(await lint('Update `src/rates.ts`.')).toHaveLength(1)
})
