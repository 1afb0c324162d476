import { expect, test } from 'vitest'
import { findingsOf } from '../support/lint.ts'

const PROJECT = {
  ...Object.fromEntries(
    ['src/cart.ts', 'src/tax.ts', 'src/ui/button.ts', 'gradle/libs.toml', 'gradlew', 'docs/adr/0013-queues.md'].map(
      (path) => [path, ''],
    ),
  ),
  'docs/release.md': '# Release\n\n## Cut a tag\n\n## 发布流程\n\n<a id="steps"></a>\n',
}
const messages = async (text) =>
  (await findingsOf('stale-path', { ...PROJECT, 'AGENTS.md': text })).map(({ message }) => message)
const fenced = (...lines) => ['```', ...lines, '```'].join('\n')

test.for([
  ['a drawn diagram', fenced('src/', '├── cart.ts # carts', '├── tax.ts', '└── stock.ts'), 'stock.ts does not exist'],
  ['an indented diagram', fenced('src/', '  cart.ts', '  tax.ts', '  stock.ts  Counts'), 'stock.ts does not exist'],
  [
    'a diagram under a title',
    fenced('shop/', '|-- docs/', '|-- src/', '|   |-- cart.ts', '|   `-- jobs/'),
    'jobs/ does not exist',
  ],
  [
    'a name with spaces',
    fenced('src/', '├── cart.ts', '├── tax.ts', '└── Old Views/  # UI'),
    'Old Views/ does not exist',
  ],
  ['a nested list', '- `src/`\n  - `cart.ts`\n  - `tax.ts`\n  - `stock.ts`', 'stock.ts does not exist'],
  ['a table', '| File |\n| - |\n| `cart.ts` |\n| `tax.ts` |\n| `stock.ts` |', 'stock.ts does not exist'],
  ['prose', 'Stock is counted by src/stock.ts.', 'src/stock.ts does not exist'],
  ['an option', 'Run `docker compose -f docs/compose.yml up`.', 'docs/compose.yml does not exist'],
  ['an HTML link', 'See <a href="docs/guide.md">it</a>.', 'The link to docs/guide.md is broken'],
  ['a fragment', '[a](docs/release.md#tagging)', 'The link to #tagging matches no heading in docs/release.md'],
  ["a link from the project's site", '[a](/release)', 'The link to /release works only on the published site'],
])('reads %s', async ([, text, message]) => {
  expect(await messages(text)).toEqual([message])
  expect(await messages(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual([message])
})

test.for([
  ['a pattern', fenced('feature/', '├── api/', '├── model.ts', '└── view.ts')],
  ['a diagram of calls', fenced('checkout()', '├── price()', '└── pay()')],
  ['placeholders', fenced('src/', '├── cart.ts', '├── tax.ts', '├── <name>.ts', '└── ...')],
  ['an entry that is made later', fenced('src/', '├── cart.ts', '├── tax.ts', '└── api.ts # generated')],
  ["a program's own files", '<!-- mapper:start -->\n\nRun `node .mapper/run.js`.\n\n<!-- mapper:end -->'],
  ['a short branch', fenced('src/', '├── ui/', '├ tax.ts', '├ ui/', '└── cart.ts')],
  ['a condition', 'When `docs/map.md` exists, start there.'],
  ['the number of a record', 'See `docs/adr/0013`.'],
  ['words with slashes', 'Use TCP/IP and/or Node.js for input/output.'],
  ['headings', '[a](docs/release.md#cut-a-tag) [b](docs/release.md#发布流程) [c](docs/release.md#steps)'],
  ['line numbers', '[a](docs/release.md#L3) [b](src/cart.ts#total)'],
])('accepts %s', async ([, text]) => {
  expect(await messages(text)).toEqual([])
})

test.for([
  ['See `src/stock.ts`.', 'warning'],
  ['Taxes: `lib/tax.ts`.', 'warning'],
  ['Run `node src/seed.js`.', 'warning'],
  ['[a](docs/release.md#tagging)', 'warning'],
  ['Run `cd projects/hello && npm test`.', 'note'],
  ['The same is done by `codex/src/hooks.rs`.', 'note'],
])('weighs %s', async ([text, severity]) => {
  expect(await findingsOf('stale-path', { ...PROJECT, 'AGENTS.md': text })).toMatchObject([{ severity }])
})
