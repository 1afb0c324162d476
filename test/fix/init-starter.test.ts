import { expect, test } from 'vitest'
import { init, lint } from '../../src/index.ts'
import { applied, textsOf } from './support.ts'

const workflow = (commands) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`,
})
const scripts = (table) => JSON.stringify({ scripts: table })
const GO = { 'go.mod': 'module x\n\ngo 1.24\n', 'a_test.go': 'package x\n' }
const CARGO = { 'Cargo.toml': '[package]\nname = "x"\n' }
const PYTHON = { 'pyproject.toml': '[project]\nname = "x"\n', 'tests/a/test_a.py': '', 'tests/b/test_b.py': '' }

async function written(files) {
  const result = await init({ files })
  expect((await lint({ files: applied(files, result) })).findings).toEqual([])
  return textsOf(result)['AGENTS.md']
}

test("a first AGENTS.md has the set-up, CI's checks by folder, and what only a manifest defines", async () => {
  const files = {
    'server/go.mod': GO['go.mod'],
    'server/a_test.go': GO['a_test.go'],
    'web/package.json': scripts({ lint: 'eslint .', test: 'vitest run', dev: 'vite' }),
    ...workflow(['cd server && go vet ./... && go test -race ./...', 'cd web && npm ci && npm run lint']),
  }
  expect(await written(files)).toBe(`# AGENTS.md

Each command starts at the repository root.

## Set-up

- Install: \`cd web && npm ci\`

## Checks that CI runs on a pull request

### \`server/\`

- Lint: \`cd server && go vet ./...\`
- Test: \`cd server && go test -race ./...\`

### \`web/\`

- Lint: \`cd web && npm run lint\`

## Commands from the manifests

### \`server/\`

- Format: \`cd server && go fmt ./...\`

### \`web/\`

- Test: \`cd web && npm test\`
`)
})

// prettier-ignore
test.for([
  ['the whole suite, not a part', GO, ['go test -run TestA ./...', 'go test -race ./...'], ['Test: `go test -race ./...`']],
  ['the strictest form', { 'Cargo.toml': '[package]\nname = "x"\n' }, ['cargo clippy', 'cargo clippy -- -D warnings'], ['Lint: `cargo clippy -- -D warnings`']],
  ['each suite once, without shards', { 'package.json': scripts({ 'test:a': 'vitest a', 'test:b': 'vitest b' }) }, ['npm run test:a -- --shard=1/2', 'npm run test:a -- --shard=2/2', 'npm run test:b'], ['Test: `npm run test:a`', 'Test: `npm run test:b`']],
  ['a script by its name, not by what it runs first', { 'package.json': scripts({ test: 'tsc && vitest' }) }, ['npm test'], ['Test: `npm test`']],
  ["the project's own checks", { 'package.json': scripts({ 'schema:check': 'node schema.js', deploy: 'node up.js' }), 'schema.js': '' }, ['npm run schema:check', 'npm run deploy'], ['Check: `npm run schema:check`']],
  ['a tool by its task, not by its dependency group', { 'pyproject.toml': '[dependency-groups]\ncheck = ["ruff"]\n' }, ['uv run --group check ruff check .'], ['Lint: `uv run --group check ruff check .`']],
  ['every feature, where one job has that', CARGO, ['cargo clippy -- -D warnings', 'cargo clippy --all-features -- -D warnings'], ['Lint: `cargo clippy --all-features -- -D warnings`']],
  ['the main suite, however long its command', PYTHON, ['pytest tests/a', 'pytest tests/ --strict-markers --tb=short'], ['Test: `pytest tests/ --strict-markers --tb=short`']],
  ['a part that the main suite may leave out', PYTHON, ['pytest tests/a', 'pytest -k "not a"'], ['Test: `pytest -k "not a"`', 'Test: `pytest tests/a`']],
  ['none whose option lacks its value', CARGO, ['cargo test --features  -j 2', 'cargo test --features a'], ['Test: `cargo test --features a`']],
  ['each suite of its own folder', PYTHON, ['pytest tests/a', 'pytest tests/b'], ['Test: `pytest tests/a`', 'Test: `pytest tests/b`']],
  ['a run with other build tags', GO, ['go test ./...', 'go test -tags e2e ./...'], ['Test: `go test ./...`', 'Test: `go test -tags e2e ./...`']],
  ['no report on an earlier run', PYTHON, ['coverage run -m pytest', 'coverage html'], ['Test: `coverage run -m pytest`']],
  ['nothing that needs a filled cache', CARGO, ['cargo fetch', 'cargo test --offline'], ['Test: `cargo test`']],
  ['a build of the docs', CARGO, ['cargo doc --no-deps'], ['Build: `cargo doc --no-deps`']],
  ['a script that builds and then tries the result as a check', { ...CARGO, 'same.sh': 'cargo build\n./target/debug/x\n' }, ['bash same.sh'], ['Check: `bash same.sh`']],
  ['a build ahead of the checks that follow it', { 'package.json': scripts({ build: 'vite build', lint: 'eslint .' }) }, ['npm run build', 'npm run lint'], ['Build: `npm run build`', 'Lint: `npm run lint`']],
  ['no program that the job builds', GO, ['./bin/tool test', 'go vet ./...'], ['Lint: `go vet ./...`']],
  ['nothing of an example', { ...GO, 'examples/a/go.mod': GO['go.mod'] }, ['go vet ./...', 'cd examples/a && go test ./...'], ['Lint: `go vet ./...`']],
  ['none whose input comes from a pipe', GO, ['git ls-files | xargs shellcheck', 'git ls-files | LC_ALL=C xargs shellcheck', 'git ls-files | parallel shellcheck', 'cat a.sh | shellcheck -', 'cat a.js | eslint --stdin', 'go vet ./...'], ['Lint: `go vet ./...`']],
  ['a linter with its files', { 'a.sh': '' }, ['shellcheck a.sh'], ['Lint: `shellcheck a.sh`']],
  ['none with a credential', GO, [`TOKEN=ghp_${'aB3dE6gH9jK2'.repeat(3)} go test ./...`, 'go vet ./...'], ['Lint: `go vet ./...`']],
])("of CI's commands it lists %s", async ([, files, commands, listed]) => {
  const text = await written(Object.assign(workflow(commands), files))
  const section = text.split('\n## ').find((each) => each.startsWith('Checks that CI runs'))
  expect(section.match(/(?<=^- ).*/gm)).toEqual(listed)
})

// prettier-ignore
test.for([
  ['an install that CI may retry', { 'web/package.json': scripts({ test: 'vitest' }) }, ['cd web && (npm ci || npm install)', 'cd web && npm test'], [expect.stringMatching(/^cd web && npm (ci|install)$/)]],
  ["each of the job's pip installs", PYTHON, ['pip install -U pip', 'pip install -e .', 'pip install pytest', 'pytest'], ['pip install -e .', 'pip install pytest']],
  ['generated code', { 'package.json': scripts({ test: 'vitest', codegen: 'orval' }) }, ['npm ci', 'npm run codegen', 'npm test'], ['npm ci', 'npm run codegen']],
])('the set-up has %s', async ([, files, commands, listed]) => {
  const text = await written(Object.assign(workflow(commands), files))
  expect(text.match(/(?<=^- Install: `).*(?=`)/gm)).toEqual(listed)
})

test('it prefers the job for Linux, and marks other systems and secrets', async () => {
  const text = await written({
    'package.json': scripts({ build: 'vite build', 'test:mac': 'vitest mac', 'test:live': 'vitest live' }),
    '.github/workflows/ci.yml': `on: pull_request
jobs:
  windows:
    runs-on: windows-latest
    steps:
      - run: npm run build -- msi
  linux:
    runs-on: ubuntu-latest
    steps:
      - run: npm run build -- appimage
      - run: npm run test:live
        env:
          API_KEY: \${{ secrets.API_KEY }}
      - run: npm run test:mac
        if: runner.os == 'macOS'
`,
  })
  expect(text.match(/(?<=^- )(?!Install).*/gm)).toEqual([
    'Build: `npm run build -- appimage`',
    'Test: `npm run test:live` (CI sets `API_KEY`)',
    'Test: `npm run test:mac` (macOS)',
  ])
})

test("a Python tool that an action brings runs through the project's uv", async () => {
  const ci = 'on: pull_request\njobs:\n  lint:\n    steps:\n      - uses: astral-sh/ruff-action@v3\n'
  expect(await written({ ...PYTHON, 'uv.lock': '', '.github/workflows/ci.yml': ci })).toContain('`uvx ruff check`')
})

test.for([
  'uses: ludeeus/action-shellcheck@2.0.0',
  'uses: DavidAnson/markdownlint-cli2-action@v20',
  'uses: addnab/docker-run-action@v3\n        with:\n          run: cmake --build build',
])('of a step that it cannot read, it says only that (%s)', async (step) => {
  const ci = `on: pull_request\njobs:\n  check:\n    steps:\n      - ${step}\n`
  expect(await written({ '.github/workflows/ci.yml': ci })).toBe(
    '# AGENTS.md\n\n<!-- agentsmd-check could read no command from CI or a manifest. List here how to build and test. -->\n',
  )
})

test('without CI it takes the highest manifests, however deep', async () => {
  const manifest = scripts({ test: 'vitest' })
  const text = await written({ 'apps/my web/package.json': manifest, 'apps/my web/inner/package.json': manifest })
  expect(text.match(/(?<=^- ).*/gm)).toEqual(["Test: `cd 'apps/my web' && npm test`"])
})

test('it is in Chinese where the README is', async () => {
  const files = { ...GO, 'README.md': '# 包裹台\n\n这是一个管理包裹的服务。\n', ...workflow(['go test ./...']) }
  expect(await written(files)).toContain('- 测试：`go test ./...`')
})
