import { expect, test } from 'vitest'
import { init, lint } from '../../src/index.ts'
import { applied, textsOf } from './support.ts'

const workflow = (commands) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`,
})
const scripts = (table) => JSON.stringify({ scripts: table })
const GO = { 'go.mod': 'module x\n\ngo 1.24\n', 'a_test.go': 'package x\n' }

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
  ['no program that the job builds', GO, ['./bin/tool test', 'go vet ./...'], ['Lint: `go vet ./...`']],
  ['nothing of an example', { ...GO, 'examples/a/go.mod': GO['go.mod'] }, ['go vet ./...', 'cd examples/a && go test ./...'], ['Lint: `go vet ./...`']],
  ['none with a credential', GO, [`TOKEN=ghp_${'aB3dE6gH9jK2'.repeat(3)} go test ./...`, 'go vet ./...'], ['Lint: `go vet ./...`']],
])("of CI's commands it lists %s", async ([, files, commands, listed]) => {
  const text = await written(Object.assign(workflow(commands), files))
  const section = text.split('\n## ').find((each) => each.startsWith('Checks that CI runs'))
  expect(section.match(/(?<=^- ).*/gm)).toEqual(listed)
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
