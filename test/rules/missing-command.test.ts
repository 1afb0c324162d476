import { expect, test } from 'vitest'
import rule from '../../rules/missing-command/index.ts'
import { findingsOf, lintWith } from '../support/lint.ts'
import { reportsOf } from '../support/reports.ts'

const PROJECT = { 'package.json': '{"scripts":{"test":"vitest","lint":"eslint .","build":"tsc"}}' }
const helps = async (text) =>
  (await findingsOf(rule, { ...PROJECT, 'AGENTS.md': `Set up with \`npm ci\`.\n\n${text}` })).map(({ help }) => help)

test.for([
  ['Before opening a pull request, run the full test suite.', 'npm test'],
  ['Make sure all tests pass.', 'npm test'],
  ['Never commit without running the tests.', 'npm test'],
  ['Test your changes before committing.', 'npm test'],
  ['Always run the linter.', 'npm run lint'],
  ['Make sure the project builds.', 'npm run build'],
  ['改完代码必须跑测试。', 'npm test'],
  ['請在提交前執行測試。', 'npm test'],
  ['确保构建成功。', 'npm run build'],
])('reports %s', async ([text, command]) => {
  expect(await helps(text)).toEqual([`name it: \`${command}\`, from package.json`])
})

test.for([
  'Write tests for new code.',
  'CI runs the tests on each push.',
  'Do not run the tests.',
  '- ❌ Run the tests twice.',
  'You can edit the docs without running the tests.',
  '不要运行测试。',
  '必须通过依赖注入构建对象。',
  'Run the tests with vitest.',
  'Run the tests.\n\nTests: `npm test`',
  'Run the tests and the linter.\n\nChecks: `make ci`',
  'Run the tests:\n\n```sh\n./prove\n```',
  'Always run the formatter.',
])('accepts %s', async (text) => {
  expect(await helps(text)).toEqual([])
})

test('takes a command from above or below, but not from a sibling', async () => {
  const [demand, command] = ['Run the tests first.', 'Use `npm test`.']
  expect(await lintWith(rule, { ...PROJECT, 'AGENTS.md': command, 'a/AGENTS.md': demand })).toEqual([])
  expect(await lintWith(rule, { ...PROJECT, 'AGENTS.md': demand, 'a/AGENTS.md': command })).toEqual([])
  expect(await findingsOf(rule, { ...PROJECT, 'a/AGENTS.md': demand, 'b/AGENTS.md': command })).toMatchObject([
    { path: 'a/AGENTS.md', help: 'name it: `npm test` at the repository root, from package.json' },
  ])
})

test('reports once that no file gives any command', async () => {
  const files = { 'AGENTS.md': 'Store cents.', 'CLAUDE.md': '@AGENTS.md\n', 'a/AGENTS.md': 'Use UTC.' }
  expect(await findingsOf(rule, { ...files, 'Cargo.toml': '' })).toMatchObject([
    {
      path: 'AGENTS.md',
      severity: 'note',
      message: 'The instructions give no command for building, testing or linting',
      help: 'add `cargo test`, `cargo clippy` and `cargo build`, from Cargo.toml',
    },
  ])
  expect(await findingsOf(rule, files)).toEqual([])
  expect(await findingsOf(rule, { 'AGENTS.md': 'Start at docs/dev.md.', 'Cargo.toml': '' })).toEqual([])
  const misplaced = { '.codex/docs/AGENTS.md': 'Run `cargo test`.' }
  expect(await findingsOf(rule, { ...files, ...misplaced, 'Cargo.toml': '' })).toEqual([])
})

test.for(['\n', '\r\n'])('blames the file with the most text, with %j line ends', async (end) => {
  const files = { 'AGENTS.md': `- Store money as cents.${end}`, 'CLAUDE.md': `- Sign tags.${end.repeat(5)}- Go.${end}` }
  expect((await findingsOf(rule, { ...PROJECT, ...files })).map(({ path }) => path)).toEqual(['AGENTS.md'])
})

const workflow = (...commands) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`,
})
const GATED = { ...PROJECT, ...workflow('npm run lint', 'npm test -- --run', 'npx prettier -c .') }

/** AGENTS.md after the first fix, which must leave nothing to report. */
async function fixed(text, files) {
  const [{ fix }] = await reportsOf(rule, { ...files, 'AGENTS.md': text })
  const [{ at, text: added }] = fix.changes
  const lines = text.split('\n')
  lines[at.line - 1] = lines[at.line - 1].slice(0, at.column - 1) + added + lines[at.line - 1].slice(at.column - 1)
  expect([fix.safe, await lintWith(rule, { ...files, 'AGENTS.md': lines.join('\n') })]).toEqual([false, []])
  return lines.join('\n')
}

test.for<[string, object, string]>([
  [
    'Run the tests and the linter before you commit.',
    PROJECT,
    'Run the tests and the linter before you commit (`npm test`, `npm run lint`).',
  ],
  ['- Run the tests', GATED, '- Run the tests: `npm test -- --run`'],
  ['- **Run the tests first!**', PROJECT, '- **Run the tests first (`npm test`)!**'],
  ['改完代码必须跑测试。', PROJECT, '改完代码必须跑测试（`npm test`）。'],
  [
    'Run the tests.',
    { 'api/go.mod': '', 'web/package.json': PROJECT['package.json'] },
    'Run the tests (`cd api && go test ./...`, `cd web && npm test`).',
  ],
  ['```sh\nnpm test\nnpm run lint\n```', GATED, '```sh\nnpm test\nnpx prettier -c .\nnpm run lint\n```'],
  [
    '* Test: `npm test`\n* Lint: `npm run lint`',
    GATED,
    '* Test: `npm test`\n* Format: `npx prettier -c .`\n* Lint: `npm run lint`',
  ],
  [
    '* Store cents.\n',
    { 'Cargo.toml': '' },
    '* Store cents.\n\n## Commands\n\n* Test: `cargo test`\n* Lint: `cargo clippy`\n* Build: `cargo build`\n',
  ],
])('writes the command into %j', async ([text, files, expected]) => {
  expect(await fixed(text, files)).toBe(expected)
})

test('gives no command that the text forbids', async () => {
  expect(await lintWith(rule, { ...PROJECT, 'AGENTS.md': 'Run the tests.\n\nNever use `npm`.' })).toEqual([])
})

test("a tool's name is a note where the script adds to it", async () => {
  const files = { 'package.json': '{"scripts":{"test":"TZ=UTC jest"}}', 'AGENTS.md': 'Always run jest.' }
  expect(await findingsOf(rule, files)).toMatchObject([
    { severity: 'note', help: 'name it: `npm test`, from package.json' },
  ])
})

test('a check of CI that a list of commands lacks is told once', async () => {
  const rules = async (text) =>
    (await findingsOf(undefined, { ...GATED, 'AGENTS.md': text }, { rules: ['missing-command', 'ci-mismatch'] })).map(
      ({ rule: id, message }) => `${id}: ${message}`,
    )
  expect(await rules('Use `npm test` and `npm run lint`.')).toEqual([
    'missing-command: The instructions give no command for the format check, which CI runs',
  ])
  expect(await rules('Before you push, run `npm test` and `npm run lint`.')).toEqual([
    'ci-mismatch: These checks omit the format check, which CI runs',
  ])
})

test('a whole guide without commands is a warning where CI has checks', async () => {
  const text = Array.from({ length: 10 }, (_, index) => `- Deck ${index} is closed.\n`).join('')
  expect(await findingsOf(rule, { ...GATED, 'AGENTS.md': text })).toMatchObject([{ severity: 'warning' }])
  expect(await findingsOf(rule, { ...PROJECT, 'AGENTS.md': text })).toMatchObject([{ severity: 'note' }])
})

test("a command of CI's that holds a credential is not offered, since only its mask is known", async () => {
  const step = `npx eslint . --token ghp_${'k3Vq9Zr7Lw2xB8nT5m'.repeat(2)}`
  const files = {
    ...PROJECT,
    '.github/workflows/ci.yml': `on: pull_request\njobs:\n  a:\n    steps:\n      - run: ${step}\n`,
    'AGENTS.md': 'Set up with `npm ci`.\n\nAlways run the linter.\n',
  }
  expect(await findingsOf(rule, files)).toMatchObject([{ help: 'name it: `npm run lint`, from package.json' }])
})

test.for([
  {
    text: 'The API is in Python.',
    expected: ['The instructions give no command for the linter or the tests of the Python code, which CI runs'],
  },
  { text: 'The site is static.', expected: [] },
])('asks for the checks of another language after $text', async ({ text, expected }) => {
  const findings = await findingsOf('missing-command', {
    'AGENTS.md': `${text}\n\n- \`npm run lint\`\n- \`npm test\`\n`,
    'package.json': '{ "scripts": { "lint": "eslint .", "test": "vitest run" } }',
    '.github/workflows/ci.yml':
      'on: pull_request\njobs:\n  api:\n    steps:\n      - run: ruff check .\n      - run: pytest\n',
  })
  expect(findings.map(({ message }) => message)).toEqual(expected)
})
