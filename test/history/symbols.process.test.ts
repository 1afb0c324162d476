import { expect, test } from 'vitest'
import { fix } from '../../src/index.ts'
import { commit, git, read, write } from '../support/folders.ts'
import { historyOf, messages, RULES, run } from './support.ts'

const kit = (name) => ({ 'kit/kit.go': `package kit\n\nfunc ${name}() {}\n` })
const ADVICE = { 'AGENTS.md': '- Set up databases with `OpenScratchDB()`.\n' }
const LATER = { 'README.md': 'A shop.\n' }

const afterEmptying = (text, path, content) =>
  historyOf({ 'AGENTS.md': text, [path]: content }, { [path]: path.endsWith('.json') ? '{}' : '' }, LATER)

test.for([
  ['loadCart', 'Call `loadCart()` first.', 'a.ts', 'export function loadCart() {}\n'],
  ['load_cart', '先调用`shop.load_cart`。', 'a.py', 'def load_cart():\r\n  pass\r\n'],
  ['CartStore', 'State lives in the CartStore.', 'a.rs', 'pub struct CartStore;\n'],
  ['findCart', '```java\nshop.findCart(1);\n```', 'A.java', '  public Cart findCart(int id) {\n'],
  ['SHOP_PORT', 'Set `SHOP_PORT=80`.', 'a.js', 'listen(process.env.SHOP_PORT)\n'],
  ['SHOP_KEY', 'Set `SHOP_KEY`.', '.env.example', 'SHOP_KEY=\n'],
  ['zustand', 'Keep state in `zustand`.', 'package.json', '{ "dependencies": { "zustand": "5" } }'],
  ['@shop/ui', 'Buttons are in `@shop/ui`.', 'ui/package.json', '{ "name": "@shop/ui" }'],
])('reports %s', async ([word, text, path, content]) => {
  expect(await messages(afterEmptying(text, path, content))).toEqual([`${word} was removed from ${path} in COMMIT`])
})

test.for([
  ["someone else's function", 'Prefer `structuredClone`.', 'a.ts', 'const copy = structuredClone(cart)\n'],
  ['a node of a chart', '```mermaid\nrun_step[Run] --> B\n```', 'a.py', 'def run_step():\n'],
  ['an entry of a log', '- 2026-07-05: fixed `loadCart`.', 'a.ts', 'export function loadCart() {}\n'],
  ['a vendored class', 'Guard it with `IsStaff`.', '.venv/lib/site-packages/rest/a.py', 'class IsStaff:\n'],
  ["another program's variable", 'Debug with `RUST_LOG=debug`.', 'a.sh', 'export RUST_LOG=info\n'],
  [
    'a package in a sample message',
    'Write `chore: bump zustand`.',
    'package.json',
    '{ "dependencies": { "zustand": "5" } }',
  ],
  ['a script', 'Use `typecheck`.', 'package.json', '{ "scripts": { "typecheck": "tsc" } }'],
  ['a name that a sample makes up', '```py\ndef get_data(): ...\nget_data()\n```', 'a.py', 'def get_data():\n'],
  ['a name that only a comment had', 'Call `loadCart`.', 'a.ts', '// function loadCart() {}\n'],
])('is quiet about %s', async ([, text, path, content]) => {
  expect(await messages(afterEmptying(text, path, content))).toEqual([])
})

test.for([
  ['it moved', { 'kit/db.go': 'func OpenScratchDB() {}\n' }],
  ['the text says that it is gone', { 'AGENTS.md': '- `OpenScratchDB()` was removed.\n' }],
  ['its file is generated now', { 'kit/kit.go': null, '.gitignore': 'kit.go\n' }],
  ['its file is too large to search', { 'kit/kit.go': `func OpenScratchDB() {}\n${'\n'.repeat(2 ** 20)}` }],
])('is quiet where %s', async ([, change]) => {
  expect(await messages(historyOf({ ...kit('OpenScratchDB'), ...ADVICE }, { ...kit('Other'), ...change }))).toEqual([])
})

test('makes a note of an example', async () => {
  const root = afterEmptying('Use camel case, e.g. `loadCart`.', 'a.ts', 'function loadCart() {}\n')
  expect((await run(root)).findings).toMatchObject([{ severity: 'note' }])
})

test("is quiet about a neighbouring package's dependency", async () => {
  const start = { 'web/AGENTS.md': 'Use `zustand`.', 'app/package.json': '{ "dependencies": { "zustand": "5" } }' }
  expect(await messages(historyOf(start, { 'app/package.json': '{}' }))).toEqual([])
})

test('is not misled by a changelog or a comment, and names the last file that had it', async () => {
  const moved = { 'kit/kit.go': 'package kit\n', 'kit/db.go': 'func OpenScratchDB() {}\n' }
  const removed = { 'kit/db.go': '// OpenScratchDB was here.\n', 'CHANGELOG.md': 'Drop OpenScratchDB.\n' }
  expect(await messages(historyOf({ ...kit('OpenScratchDB'), ...ADVICE }, moved, removed, LATER, {}))).toEqual([
    'OpenScratchDB was removed from kit/db.go in COMMIT',
  ])
})

test('tells the change that renames a function, and no later one', async () => {
  const renamed = 'OpenScratchDB was renamed to NewTestStore in'
  const root = write(historyOf({ ...kit('OpenScratchDB'), ...ADVICE }), kit('NewTestStore'))
  expect(await messages(root)).toEqual([`${renamed} this change`])
  expect(await messages(root, { staged: true })).toEqual([])
  git(root, 'add', '-A')
  expect(await messages(root, { preCommit: true })).toEqual([`${renamed} this change`])
  commit(root)
  expect(await messages(root, { base: 'HEAD~1' })).toEqual([`${renamed} COMMIT`])
  commit(root, LATER)
  expect(await messages(root)).toEqual([`${renamed} COMMIT`])
  expect(await messages(root, { base: 'HEAD~1' })).toEqual([])
})

test('writes the new name with --unsafe', async () => {
  const root = historyOf({ ...kit('OpenScratchDB'), ...ADVICE }, kit('NewTestStore'))
  await fix({ cwd: root, rules: RULES, unsafe: true })
  expect(read(root, 'AGENTS.md')).toBe('- Set up databases with `NewTestStore()`.\n')
})

test('makes a note of a name that shows how to name things', async () => {
  const text = 'Name the component after its file (`CartCard`).'
  expect((await run(afterEmptying(text, 'a.ts', 'export function CartCard() {}\n'))).findings).toMatchObject([
    { severity: 'note' },
  ])
})
