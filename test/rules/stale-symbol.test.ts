import { expect, test } from 'vitest'
import { findingsOf, lintWith } from '../support/lint.ts'

const PROJECT = {
  'src/deck.rs': 'pub struct Deck;\n',
  'src/fares.rs': 'pub struct FareTable;\n',
  'tests/test_cart.py': 'class TestCart(Base):\n    def test_total_with_tax(self): ...\n',
  'tests/base.py': 'class Base:\n    def test_is_empty(self): ...\n',
}
const lint = async (text) =>
  (await lintWith('stale-symbol', { ...PROJECT, 'AGENTS.md': text })).map((finding) => finding.replace(/^\S+ /, ''))

test.for([
  '| Name | File |\n| - | - |\n| `DeckPlanner` | `src/deck.rs` |',
  'Decks are laid out by `DeckPlanner` in `deck.rs`.',
  '- `DeckPlanner` (`src/deck.rs`) lays out decks.',
  '- `src/deck.rs`: `DeckPlanner`',
  '舱位由 `src/deck.rs` 中的 `DeckPlanner` 安排。',
  '```\nsrc/\n├── deck.rs   # DeckPlanner\n└── fares.rs\n```',
])('reports a name beside a file that lacks it: %s', async (text) => {
  expect(await lint(text)).toEqual(['src/deck.rs has no DeckPlanner'])
})

test.for([
  ['Run `pytest tests/test_cart.py::test_total`.', 'test_total'],
  ['```sh\npytest tests/test_cart.py::TestCart::test_discount -v\n```', 'test_discount'],
  ['Run `pytest tests/test_cart.py::test_is_empty`.', 'test_is_empty'],
])("reports a test's node id: %s", async ([text, name]) => {
  expect(await lint(text)).toEqual([`tests/test_cart.py has no ${name}`])
})

test('guesses at the test that was meant, and writes nothing', async () => {
  const files = { ...PROJECT, 'AGENTS.md': 'Run `pytest tests/test_cart.py::test_total`.' }
  expect(await findingsOf('stale-symbol', files)).toMatchObject([
    { help: 'did you mean test_total_with_tax?', fixes: [] },
  ])
})

test.for([
  'Call `loadCart()` and set `SHOP_PORT`.',
  '`FareTable` in `src/deck.rs` has only moved.',
  'Unlike `DeckPlanner`, the code of `src/deck.rs` is ours.',
  '`DeckPlanner` in `src/planner.rs` is the concern of stale-path.',
  'Run `pytest tests/test_cart.py::TestCart::test_is_empty`, which is inherited.',
  'Run `pytest tests/test_cart.py::TestClass::test_method`.',
])('accepts %s', async (text) => {
  expect(await lint(text)).toEqual([])
})

const diagram = (comment) => `\`\`\`\n└── cart.ts  # ${comment}\n\`\`\``

test.for([
  {
    comment: 'TypeScript types',
    more: { 'package.json': '{ "devDependencies": { "typescript": "5" } }' },
    severities: [],
  },
  { comment: 'PluginRegistry for plugins', more: { 'cart.ts': 'class _PluginRegistry {}\n' }, severities: [] },
  { comment: 'GraphQL resolvers', more: {}, severities: ['note'] },
])("never warns of a diagram's comment: $comment", async ({ comment, more, severities }) => {
  const files = { 'cart.ts': '', ...more, 'AGENTS.md': diagram(comment) }
  expect((await findingsOf('stale-symbol', files)).map(({ severity }) => severity)).toEqual(severities)
})
