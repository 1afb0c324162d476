// Near each exemption, what stays a warning and what does not.
import { expect, test } from 'vitest'
import { lint } from '../../src/index.ts'
import { historyOf } from '../history/support.ts'

async function severities(rule, ...commits) {
  const where = commits.length > 1 ? { cwd: historyOf(...commits) } : { files: commits[0] }
  return (await lint({ ...where, rules: [rule], cache: false })).findings.map(({ severity }) => severity)
}

test.for([
  ['useForm<CartRow>()', 'cart.ts', 'note'],
  ["import {\n  CartRow,\n} from './cart'", 'cart.ts', 'warning'],
  ['render(CartRow)', 'cart-row.ts', 'warning'],
])('a removed name in the sample %j, from %s, is a %s', async ([code, path, severity]) => {
  const first = { 'AGENTS.md': `\`\`\`ts\n${code}\n\`\`\``, [path]: 'export class CartRow {}\n' }
  expect(await severities('stale-symbol', first, { [path]: '' })).toEqual([severity])
})

test('warns of a script run by the manager that the project has left', async () => {
  const first = {
    'AGENTS.md': 'Run `npm run seed`.',
    'package.json': '{ "scripts": { "seed": "node seed.js" } }',
    'package-lock.json': '{}',
  }
  const second = { 'package-lock.json': null, 'pnpm-lock.yaml': '' }
  expect(await severities('stale-command', first, second)).toEqual(['warning'])
})

test.for([
  ['- pnpm 10.17.0', ['note']],
  ['- pnpm 9.15.0', ['warning']],
  ['- Python 3.11', ['warning']],
  ['Corepack (bundled with Node 16+) reads the manifest.', []],
  ['- The server is in `api/` (Node 20).', ['warning']],
])('weighs the version in %s', async ([text, expected]) => {
  const files = {
    'AGENTS.md': text,
    'package.json': '{ "packageManager": "pnpm@10.21.0", "engines": { "node": ">=22" } }',
    'pyproject.toml': '[project]\nname = "till"\n',
    '.python-version': '3.13\n',
  }
  expect(await severities('config-mismatch', files)).toEqual(expected)
})

test.for([
  ['## Layout\n\n```\nsrc/\n├── cart.ts\n├── tax.ts\n└── stock.ts\n```', ['warning']],
  ['## Recommended layout\n\n```\nsrc/\n├── cart.ts\n├── tax.ts\n└── stock.ts\n```', []],
  ['Besides `AGENTS.md`, the runtime scans for `Agents.md`.', []],
])('weighs the missing path in %j', async ([text, expected]) => {
  expect(await severities('stale-path', { 'AGENTS.md': text, 'src/cart.ts': '', 'src/tax.ts': '' })).toEqual(expected)
})
