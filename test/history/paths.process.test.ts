import { expect, test } from 'vitest'
import { fix } from '../../src/index.ts'
import { commit, git, read, write } from '../support/folders.ts'
import { code, historyOf, messages, RULES, run } from './support.ts'

const SHOP = {
  'logic/cart.go': code('cart'),
  'logic/wiring.go': code('wiring'),
  'timers/tick.go': code('tick'),
}
const RENAME = { 'logic/wiring.go': null, 'logic/setup.go': code('wiring') }
const NO_TIMERS = { 'timers/tick.go': null }
const LATER = { 'README.md': 'A shop.\n' }

/** Without the empty folders that deleting files leaves behind. */
function shop(text, ...changes) {
  const root = historyOf({ ...SHOP, 'AGENTS.md': text }, ...changes)
  git(root, 'clean', '-fdq')
  return root
}

test.for([
  ['a bare name', 'Set-up is done by `wiring.go`.', 'wiring.go was renamed to setup.go'],
  ['a table', '| File | Role |\n| - | - |\n| `wiring.go` | Set-up |', 'wiring.go was renamed to setup.go'],
  ['prose', 'Start with logic/wiring.go, which is short.', 'logic/wiring.go was renamed to logic/setup.go'],
  ['Chinese prose', '初始化由logic/wiring.go完成。', 'logic/wiring.go was renamed to logic/setup.go'],
  ['bold text', '- **logic/wiring.go**: set-up', 'logic/wiring.go was renamed to logic/setup.go'],
  ['an argument', '```sh\ngofmt -w logic/wiring.go\n```', 'logic/wiring.go was renamed to logic/setup.go'],
  ['a chart', '```mermaid\nA[Set-up<br/>logic/wiring.go]\n```', 'logic/wiring.go was renamed to logic/setup.go'],
  ['an HTML link', 'See <a href="logic/wiring.go">it</a>.', 'logic/wiring.go was renamed to logic/setup.go'],
  ['a diagram', '```\nlogic/\n├── cart.go\n└── wiring.go  # set-up\n```', 'wiring.go was renamed to setup.go'],
  ['an example', 'Keep files short, like `logic/wiring.go`.', 'logic/wiring.go was renamed to logic/setup.go'],
])('follows a rename in %s', async ([, text, message]) => {
  expect(await messages(shop(text, RENAME, LATER))).toEqual([`${message} in COMMIT`])
})

test('names the commit, and the whole path of a bare name', async () => {
  const root = shop('Ticks come from `tick.go`.')
  const removal = commit(root, NO_TIMERS)
  commit(root, LATER)
  expect((await run(root)).findings).toMatchObject([
    { message: `tick.go was removed in ${removal.slice(0, 7)}`, notes: ['Its whole path was timers/tick.go.'] },
  ])
})

test.for([
  ['Edit `timers/tick.go`.', 'warning'],
  ['Name files in lower case, e.g. `timers/tick.go`.', 'note'],
  ['For example:\n\n```sh\ngo vet timers/tick.go\n```', 'warning'],
])('weighs a removed file in %s', async ([text, severity]) => {
  expect((await run(shop(text, NO_TIMERS))).findings).toMatchObject([{ severity }])
})

test('makes a note of a name that the removing change has reworded and kept', async () => {
  const root = shop('Edit `timers/tick.go`. Use tabs and UTC.')
  const after = async (text) => (await run(write(root, { ...NO_TIMERS, 'AGENTS.md': text }))).findings
  expect(await after('Edit `timers/tick.go`. Use tabs and GMT.')).toMatchObject([{ severity: 'warning' }])
  expect(await after('Cron took over from `timers/tick.go`.')).toMatchObject([{ severity: 'note' }])
  commit(root)
  expect((await run(root)).findings).toMatchObject([{ severity: 'note' }])
})

test('follows a folder, and a file through two renames', async () => {
  const again = { 'logic/setup.go': null, 'boot/setup.go': code('wiring') }
  const moved = { ...NO_TIMERS, 'clock/tick.go': code('tick') }
  expect(await messages(shop('Edit `logic/wiring.go` and `timers/`.', RENAME, again, moved))).toEqual([
    'logic/wiring.go was renamed to boot/setup.go in COMMIT',
    'timers/ was renamed to clock/ in COMMIT',
  ])
})

test('keeps the evidence when the text moves to another file', async () => {
  const text = 'Set-up is done by `wiring.go`.\n'
  const root = historyOf({ ...SHOP, 'CLAUDE.md': text }, RENAME, { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': text })
  expect(await messages(root)).toEqual(['wiring.go was renamed to setup.go in COMMIT'])
})

test('reports an entry of a diagram that was drawn after the folder went', async () => {
  const diagram = '```\n├── logic/\n├── README.md\n└── timers/\n```\n'
  expect(await messages(shop('', NO_TIMERS, { ...LATER, 'AGENTS.md': diagram }))).toEqual([
    'timers/ was removed in COMMIT',
  ])
})

test.for([
  ['the text was written afterwards', '', [RENAME, { 'AGENTS.md': 'Some call it `wiring.go`.' }]],
  ['the text now says so', 'Edit `wiring.go`.', [RENAME, { 'AGENTS.md': '`wiring.go` was removed.' }]],
  ['the file is back', 'Edit `wiring.go`.', [RENAME, SHOP]],
  ['a bare name only moved', 'Edit `tick.go`.', [{ ...NO_TIMERS, 'clock/tick.go': code('tick') }]],
  [
    'the text enters its new folder',
    'Run `cd api && go vet timers/tick.go`.',
    [{ ...NO_TIMERS, 'api/timers/tick.go': code('tick') }],
  ],
  ['each person makes their own', 'Edit `logic/.env`.', [{ 'logic/.env': 'A=1' }, { 'logic/.env': null }]],
  ['files are yet to come', 'Timers go to `timers/<name>.go`.', [NO_TIMERS]],
  ['git ignores it now', 'Edit `timers/tick.go`.', [{ ...NO_TIMERS, '.gitignore': 'timers\n' }]],
  ['it only shows how to name files', 'Use short names such as `wiring.go`.', [RENAME]],
  ['a scratch directory is empty', 'Work from `specs/`.', [{ 'specs/a.md': 'a' }, { 'specs/a.md': null }]],
  ['a plain name was there by chance', 'Each job has plan.md.', [{ 'a/plan.md': 'a' }, { 'a/plan.md': null }]],
])('is quiet where %s', async ([, text, changes]) => {
  expect(await messages(shop(text, changes[0], changes[1] ?? LATER))).toEqual([])
})

test('tells the change that renames a file, and no later one', async () => {
  const root = write(shop('Set-up is done by `wiring.go`.'), RENAME)
  git(root, 'add', '-A')
  expect(await messages(root, { preCommit: true })).toEqual(['wiring.go was renamed to setup.go in this change'])
  commit(root)
  expect(await messages(root, { base: 'HEAD~1' })).toEqual(['wiring.go was renamed to setup.go in COMMIT'])
  commit(root, LATER)
  expect(await messages(root, { base: 'HEAD~1' })).toEqual([])
})

test('accepts an ignored folder whose namesake was removed', async () => {
  const root = historyOf(
    { 'AGENTS.md': 'Never edit `ui/site/`.', '.gitignore': '/ui/site\n', 'fork/ui/site/app.js': code('app') },
    { 'fork/ui/site/app.js': null },
  )
  git(root, 'clean', '-fdq')
  expect(await messages(root)).toEqual([])
})

test.for(['- Files: `snake_case.go` (`cart.go`, `wiring.go`)', '- 文件：kebab-case → `wiring.go`'])(
  'accepts a sample of a naming style: %s',
  async (text) => {
    expect(await messages(shop(text, { 'logic/wiring.go': null }))).toEqual([])
  },
)

test('writes the new name only with --unsafe', async () => {
  const root = shop('Edit `wiring.go`; see [it](logic/wiring.go#L3).\n', RENAME)
  await fix({ cwd: root, rules: RULES })
  expect(git(root, 'status', '--short')).toBe('')
  await fix({ cwd: root, rules: RULES, unsafe: true })
  expect(read(root, 'AGENTS.md')).toBe('Edit `setup.go`; see [it](logic/setup.go#L3).\n')
})

test('blames the last rename of a file whose folder had moved before', async () => {
  const root = historyOf(
    { 'AGENTS.md': 'Edit `logic/wiring.go`.', 'old/logic/wiring.go': code('wiring') },
    { 'old/logic/wiring.go': null, 'shop/logic/wiring.go': code('wiring') },
  )
  const last = commit(root, { 'shop/logic/wiring.go': null, 'shop/logic/setup.go': code('wiring') })
  expect((await run(root)).findings).toMatchObject([
    { message: `logic/wiring.go was renamed to logic/setup.go in ${last.slice(0, 7)}` },
  ])
})

test('follows the file in which the reader is to look for something', async () => {
  expect(await messages(shop('For each flag, check if it exists in `logic/wiring.go`.', RENAME, LATER))).toEqual([
    'logic/wiring.go was renamed to logic/setup.go in COMMIT',
  ])
})

test('counts one file once, however it is written', async () => {
  expect(await messages(shop('Edit `logic/wiring.go`.\n\nKeep `wiring.go` short.', RENAME, LATER))).toEqual([
    'logic/wiring.go was renamed to logic/setup.go in COMMIT (2 places)',
  ])
})

test("does not name a pull request's test merge", async () => {
  const root = shop('Edit `logic/wiring.go`.')
  git(root, 'switch', '--quiet', '--create', 'topic')
  commit(root, RENAME)
  git(root, 'switch', '--quiet', '--detach', 'HEAD~1')
  git(root, 'merge', '--quiet', '--no-ff', '--no-edit', 'topic')
  expect(await messages(root, { base: 'HEAD~1' })).toEqual([
    'logic/wiring.go was renamed to logic/setup.go in this change',
  ])
})

test('warns of a folder in a diagram only if it once existed', async () => {
  const root = shop('', NO_TIMERS, {
    'AGENTS.md':
      '```\n.\n├── logic/\n│   ├── cart.go\n│   ├── wiring.go\n│   └── widgets/\n├── AGENTS.md\n└── timers/\n```\n',
  })
  expect((await run(root)).findings.map(({ severity, line }) => `${severity} ${line}`).sort()).toEqual([
    'note 6',
    'warning 8',
  ])
})

test("does not take a clone's folder for a removed one of its name", async () => {
  const after = (name) => shop(`\`\`\`sh\ngit clone https://example.com/${name}.git\ncd timers\n\`\`\`\n`, NO_TIMERS)
  expect(await messages(after('timers'))).toEqual([])
  expect(await messages(after('shop'))).toEqual(['timers/ was removed in COMMIT'])
})
