import { expect, test } from 'vitest'
import rule from '../../rules/ci-mismatch/index.ts'
import { lint } from '../../src/index.ts'
import { findingsOf } from '../support/lint.ts'

const CI = '.github/workflows/ci.yml'
const workflow = (...commands) => ({
  [CI]: `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`,
})
const scripts = (entries, rest = {}) => JSON.stringify({ scripts: entries, ...rest })
const NODE = {
  'package.json': scripts({ lint: 'eslint .', test: 'vitest run', fmt: 'prettier -c .', e2e: 'playwright test' }),
  ...workflow('npm run lint', 'npm run fmt', 'npm test', 'npm run e2e'),
}
const RUST = workflow('cargo fmt --all -- --check', 'cargo clippy --locked -- -D warnings', 'cargo test --no-fail-fast')
const found = async (text, files) =>
  (await findingsOf(rule, { ...files, 'AGENTS.md': text })).map(({ severity, message }) => `${severity}: ${message}`)
const NO_FORMAT = ['warning: These checks omit the format check, which CI runs']

test.for([
  '## Before you push\n\n```sh\nnpm run lint\nnpm test\n```',
  'Before opening a PR:\n\n1. `npm run lint`\n2. `npm test`',
  '- `npm run lint` and `npm test` must pass.',
  '```sh\nnpm run fmt\n\n# Run before committing\nnpm run lint\nnpm test\n```',
  '- Before committing, run `npm test`.\n- Before pushing, run `npm run lint`.',
  '提交前必须通过 `npm run lint` 和 `npm test`。',
  'Before you push, run `npm\u00a0run\u00a0lint` and `npm test`.',
])('finds the list in %j', async (text) => {
  expect(await found(text, NODE)).toEqual(NO_FORMAT)
})

test("names CI's command and its line", async () => {
  const files = { ...NODE, 'AGENTS.md': 'Before you push, run `npm run lint` and `npm test`.' }
  expect(await findingsOf(rule, files)).toMatchObject([{ help: 'add `npm run fmt`', related: [{ path: CI, line: 6 }] }])
})

test.for([
  'Before you push, run `npm run lint`, `npx prettier --write .` and `npm test`.',
  'Before you push, run `npm run lint` and `npm test`, and the formatter.',
  'Before you push, run `npm run lint` and `npm test`.\n\nLeave formatting to CI.',
  'Before you push, run `npm run lint` and `npm test`.\n\nNever run `npm run fmt`.',
  'Before you push, run `npm run lint`, `npm test` and `node scripts/verify.js`.',
  'Before you push, run `npm run lint`, `npm test` and `/check`.',
  'If you touch the parser, run `npm run lint` and `npm test` before you push.',
  'Run `npm test` before you push.\n\nAlso here: `npm run lint` and `npm run fmt`.',
  'Commands: `npm run lint` and `npm test`.',
])('accepts %j', async (text) => {
  expect(await found(text, NODE)).toEqual([])
})

test.for<[string, object]>([
  ['another language', workflow('npm run lint', 'ruff format --check .')],
  ['another package', { ...workflow('cd docs && prettier -c .'), 'docs/a.md': '' }],
  ['the compilation of one script', workflow('tsc scripts/check-links.ts')],
  ['a formatter that only rewrites', workflow('prettier --write .')],
  [
    'a formatter that the linter runs',
    {
      'package.json': scripts(
        { lint: 'eslint', test: 'jest', fmt: 'prettier -c .' },
        { devDependencies: { 'eslint-plugin-prettier': '5' } },
      ),
    },
  ],
])('does not ask for %s', async ([, files]) => {
  expect(await found('Before you push, run `npm run lint` and `npm test`.', { ...NODE, ...files })).toEqual([])
})

test('a check that a hook runs is a note', async () => {
  const [text, hook] = ['Before you push, run `npm run lint` and `npm test`.', { '.husky/pre-commit': 'npm run fmt' }]
  expect(await found(text, { ...NODE, ...hook })).toEqual(['note: These checks omit the format check, which CI runs'])
  expect(await found(text, { ...NODE, ...hook, ...workflow('npm test') })).toEqual([
    'note: These checks omit the format check, which a git hook runs',
  ])
})

test('one sentence about one check is a note', async () => {
  expect(await found('Run `npm test` before you push.', NODE)).toEqual([
    'note: These checks omit the linter and the format check, which CI runs',
  ])
})

test('makes one finding of one list', async () => {
  expect(
    await findingsOf(rule, { ...RUST, 'AGENTS.md': 'Before you push, run `cargo clippy` and `cargo test`.' }),
  ).toMatchObject([
    {
      message: '`cargo clippy` is weaker than the command of CI, which fails on warnings',
      notes: ['These checks omit the format check, which CI runs.'],
      related: [{ line: 6 }, { line: 5 }],
    },
  ])
})

test.for<[string, object, string | undefined]>([
  ['npm run lint', { ...NODE, ...workflow('npm run lint -- --max-warnings=0') }, 'fails on warnings'],
  ['cargo clippy', workflow('RUSTFLAGS=-Dwarnings cargo clippy'), 'fails on warnings'],
  ['cargo clippy', workflow('cargo clippy --all-targets'), 'also lints the tests'],
  ['mypy src', { ...workflow('mypy src tests'), 'src/a.py': '', 'tests/a.py': '' }, 'also checks tests/'],
  ['mypy .', { ...workflow('mypy src tests'), 'src/a.py': '', 'tests/a.py': '' }, undefined],
  [
    'cargo clippy',
    { ...workflow('cargo clippy -- -D warnings'), 'Cargo.toml': '[lints.rust]\nwarnings = "deny"' },
    undefined,
  ],
  ['pytest', workflow('pytest --junitxml=a.xml --cov -n auto --splits 4'), undefined],
])('holds %s to the options of CI', async ([command, files, effect]) => {
  expect(await found(`Before you push, run \`${command}\`.`, files)).toEqual(
    effect ? [`warning: \`${command}\` is weaker than the command of CI, which ${effect}`] : [],
  )
})

test('a command without backticks is not held to options', async () => {
  expect(await found('Before you push, run cargo fmt, cargo test and cargo clippy -- -D warnings.', RUST)).toEqual([])
})

test('a quick form may stand beside the strict one', async () => {
  expect(
    await found('While you work, use `cargo clippy`. At the end, use `cargo clippy -- -D warnings`.', RUST),
  ).toEqual([])
})

test.for([
  'Format the code with `npm run lint`.',
  '- `npm run lint` - lint and format',
  '| Job | Command |\n| - | - |\n| Formatting | `npm run lint` |',
  '```sh\nnpm run lint  # Lint + format\n```',
  '- 格式化：`npm run lint`',
])('finds the wrong label in %j', async (text) => {
  expect(await found(text, NODE)).toEqual([
    'warning: `npm run lint` runs no formatter, though the text says that it does',
  ])
})

test('does not read CI for a text without checks', async () => {
  const files = { [CI]: 'on: [pull_request', 'AGENTS.md': 'Start it with `npm run dev`.' }
  expect(await lint({ files, rules: [rule.id] })).toMatchObject({ findings: [], notices: [] })
})

test.for([
  ['- Format: `black .`', 'ruff format --check .', ['warning: `black .` runs black, but CI checks with ruff format']],
  ['- Format: `black .`', 'ruff format --check . && black --check docs', []],
  ['- Format: `black .` or `ruff format .`', 'ruff format --check .', []],
  ['- Lint: `biome check .`', 'biome ci .', []],
])('holds %j to the tools of %j', async ([text, commands, expected]) => {
  expect(await found(text, workflow(commands))).toEqual(expected)
})

test('leaves a shortcut for one package alone', async () => {
  expect(await found('- Lint: `cargo clippy -p api`', RUST)).toEqual([])
})

test('makes one finding of a weak command in several guides', async () => {
  const text = '- Lint: `cargo clippy`\n'
  const findings = await findingsOf(rule, { ...RUST, 'api/AGENTS.md': text, 'db/AGENTS.md': text })
  expect(findings.map(({ message }) => message)).toEqual([
    '`cargo clippy` is weaker than the command of CI, which fails on warnings (2 places)',
  ])
})

test('does not take a list of focused checks for a whole one', async () => {
  expect(await found('Run focused checks before committing: `npm run lint` and `npm test`.', NODE)).toEqual([])
})

test.for([
  ['gofmt -l .', 1],
  ["git ls-files ':!cli' | xargs gofmt -l", 0],
  ['go vet ./...', 0],
])('knows whether %j reaches a nested Go module', async ([command, count]) => {
  const files = {
    ...workflow(command),
    'go.mod': 'module a\n',
    'cli/go.mod': 'module b\n',
    'cli/AGENTS.md': '## Before you push\n\n- `go build ./...`\n- `go test ./...`\n',
  }
  expect(await findingsOf(rule, files)).toHaveLength(count)
})
