import { expect, test } from 'vitest'
import { projectOf } from '../../src/project/project.ts'
import { Tree } from '../../src/tree/tree.ts'

const project = (files) => projectOf(Tree.inMemory(files))
const scripts = (entries, rest = {}) => JSON.stringify({ scripts: entries, ...rest })
const CI = '.github/workflows/ci.yml'
const workflow = (steps, { on = 'pull_request', job = '' } = {}) =>
  `on: ${on}\njobs:\n  check:\n    ${job}\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`
const gates = (files) =>
  project({ 'web/a.js': '', ...files }).gates.map(({ at, folder, command }) => `${at.line} ${folder}> ${command}`)

test.for<[string, object, string[]]>([
  [
    'each line of a step',
    { [CI]: workflow(['run: |\n          npm ci\n          cd web\n          eslint \\\n            .']) },
    ['9 web> eslint .'],
  ],
  ['a working directory', { [CI]: workflow(['{ run: jest, working-directory: ./web }']) }, ['6 web> jest']],
  [
    "a job's default folder",
    { [CI]: workflow(['run: jest'], { job: 'defaults: { run: { working-directory: web } }' }) },
    ['6 web> jest'],
  ],
  [
    'a matrix',
    { [CI]: workflow(['run: cargo ${{ matrix.verb }}'], { job: 'strategy: { matrix: { verb: [test, clippy] } }' }) },
    ['6 > cargo test', '6 > cargo clippy'],
  ],
  [
    'an action that is a check',
    { [CI]: workflow(['uses: golangci/golangci-lint-action@v8']) },
    ['6 > golangci-lint run'],
  ],
  ['a push to any branch', { [CI]: workflow(['run: jest'], { on: 'push' }) }, ['6 > jest']],
  [
    'a job for pull requests among others',
    {
      [CI]: workflow(['run: jest'], { job: "if: github.event_name == 'push' || github.event_name == 'pull_request'" }),
    },
    ['6 > jest'],
  ],
  ['a large workflow', { [CI]: workflow(['run: jest', ...Array(2000).fill('run: echo a long line')]) }, ['6 > jest']],
  [
    'a composite action',
    {
      [CI]: workflow(['{ uses: ./.github/check, with: { in: web } }']),
      '.github/check/action.yml':
        'inputs: { in: {} }\nruns:\n  steps:\n    - run: jest\n      working-directory: ${{ inputs.in }}\n',
    },
    ['4 web> jest'],
  ],
  [
    'a reusable workflow',
    {
      [CI]: 'on: [pull_request]\njobs:\n  a: { uses: ./.github/workflows/b.yml }\n',
      '.github/workflows/b.yml': workflow(['run: jest', '{ run: tsc, if: inputs.types }'], {
        on: '{ workflow_call: { inputs: { types: { default: false } } } }',
      }),
    },
    ['6 > jest'],
  ],
  [
    'GitLab, with includes, templates and references',
    {
      '.gitlab-ci.yml':
        'include: [{ local: /ci/base.yml }]\nvariables: { DIR: web }\nlint:\n  extends: .web\n  script:\n    - !reference [.more, script]\n    - eslint .\n',
      'ci/base.yml': '.web:\n  before_script: [cd $DIR]\n.more:\n  script: [tsc]\n',
    },
    ['3 web> tsc', '7 web> eslint .'],
  ],
  [
    'pre-commit',
    { '.pre-commit-config.yaml': 'repos:\n  - hooks:\n      - id: ruff\n      - { id: mypy, stages: [manual] }\n' },
    ['3 > ruff check'],
  ],
  [
    'lefthook',
    { 'lefthook.yml': 'pre-push:\n  jobs:\n    - run: eslint {push_files}\n      root: web/\n' },
    ['3 web> eslint'],
  ],
  [
    'husky',
    { '.husky/pre-commit': '#!/bin/sh\nnpx lint-staged\n', '.lintstagedrc': '{"*":"prettier -w"}' },
    ['2 > npx lint-staged'],
  ],
])('reads %s', ([, files, expected]) => {
  expect(gates(files)).toEqual(expected)
})

test.for<[string, object]>([
  ['a schedule', { [CI]: workflow(['run: jest && git push'], { on: '{ schedule: [] }' }) }],
  ['a release', { [CI]: workflow(['run: jest'], { on: '{ push: { tags: [v*] } }' }) }],
  ['a push to the main branch', { [CI]: workflow(['run: jest'], { on: '{ push: { branches: [main] } }' }) }],
  ['a closed pull request', { [CI]: workflow(['run: jest'], { on: '{ pull_request: { types: [closed] } }' }) }],
  ['an edit of the workflow', { [CI]: workflow(['run: jest'], { on: `{ push: { paths: [${CI}] } }` }) }],
  ['a question to a tool', { [CI]: workflow(['run: cargo clippy --version', 'run: pytest --collect-only']) }],
  ['a job for tags', { [CI]: workflow(['run: jest'], { job: "if: startsWith(github.ref, 'refs/tags/')" }) }],
  [
    'steps that may fail',
    { [CI]: workflow(['{ run: jest, continue-on-error: true }', 'run: tsc || true', 'run: set +e; mocha']) },
  ],
  ['an unknown expression', { [CI]: workflow(['run: jest ${{ steps.a.outputs.b }}', 'run: cd $DIR && jest']) }],
  ['an action that uses itself', { [CI]: workflow(['uses: ./a']), 'a/action.yml': 'runs: { steps: [{ uses: ./a }] }' }],
  [
    "GitLab's optional jobs",
    {
      '.gitlab-ci.yml':
        'a: { script: jest, allow_failure: true }\nb: { script: jest, when: manual }\nc: { script: jest, only: [tags] }\nd: { script: jest, rules: [{ if: $CI_COMMIT_TAG }] }\n',
    },
  ],
])('%s gates nothing', ([, files]) => {
  expect(gates(files)).toEqual([])
})

test('says why a workflow is not read', () => {
  const { gates: found, tree } = project({ [CI]: 'on: [pull_request\n' })
  expect([found, [...tree.notices]]).toEqual([[], [expect.stringContaining(`${CI} cannot be read (`)]])
})

const WORKSPACE = { 'web/package.json': scripts({ lint: 'eslint .' }, { name: 'web' }) }

test.for<[string, object, string[]]>([
  ['npm test -- --ci', { 'package.json': scripts({ pretest: 'tsc', test: 'jest' }) }, ['tsc', 'jest --ci']],
  [
    'npm run all',
    { 'package.json': scripts({ all: 'run-s c:*', 'c:a': 'tsc', 'c:b': 'npm run all && oxlint' }) },
    ['tsc', 'oxlint'],
  ],
  ['pnpm --filter web lint', WORKSPACE, ['web: eslint .']],
  ['pnpm turbo run lint', WORKSPACE, ['web: eslint .']],
  [
    'make verify',
    { Makefile: 'RUN := uv run\nverify: style\n\t@$(RUN) pytest\n\t$(MAKE) -C a\nstyle: ; ruff check .\n' },
    ['ruff check .', 'pytest', '? make -C a'],
  ],
  [
    'just ci',
    { justfile: 'ci: fmt\n  @cargo +nightly test\nfmt:\n  cargo fmt\n' },
    ['cargo fmt', 'cargo test +nightly'],
  ],
  [
    'task ci',
    { 'Taskfile.yml': 'tasks:\n  ci: { deps: [vet], cmds: [go test] }\n  vet: go vet\n' },
    ['go vet', 'go test'],
  ],
  [
    'mise run ci',
    { 'mise.toml': '[tasks]\na = "go vet"\nci = { depends = ["a"], run = "go test" }\n' },
    ['go vet', 'go test'],
  ],
  [
    'uv run poe ci',
    { 'pyproject.toml': '[tool.poe.tasks]\na = "mypy"\nci = ["a", { cmd = "pytest" }]\n' },
    ['mypy', 'pytest'],
  ],
  ['tox -e types', { 'tox.ini': '[testenv:types]\ncommands =\n  mypy {posargs:src}\n' }, ['mypy src']],
  [
    'composer run ci',
    { 'composer.json': scripts({ ci: ['@a', '@php artisan test'], a: 'vendor/bin/pint' }) },
    ['pint', 'artisan test'],
  ],
  ['cargo lint', { '.cargo/config.toml': '[alias]\nlint = "clippy --all-targets"\n' }, ['cargo clippy --all-targets']],
  ['./ci.sh', { 'ci.sh': 'set -e\npython -m mypy .\n' }, ['mypy .']],
  ['./ci.sh', { 'ci.sh': 'prepare\nbanner\npytest\n' }, ['pytest', '? ./ci.sh']],
  ['pnpm test', { 'package.json': '{}' }, ['? pnpm test']],
  ['docker compose exec web pytest', {}, ['pytest']],
])('follows %s', ([command, files, expected]) => {
  const runs = project(files).follow(command, '')
  expect(
    runs.map(({ opaque, folder, tool, args }) =>
      opaque ? `? ${tool}` : `${folder && `${folder}: `}${[tool, ...args].join(' ')}`,
    ),
  ).toEqual(expected)
})

test("a folder's commands come from CI first, then from manifests, also one folder down", () => {
  const found = project({
    [CI]: workflow([
      'run: cd api && uv sync --frozen',
      'run: cd api && pytest -m slow',
      'run: cd api && uv run pytest --junitxml=a.xml',
    ]),
    'api/pyproject.toml': '[tool.pytest]',
    'web/package.json': scripts({ lint: 'eslint .' }),
    'web/yarn.lock': '',
  })
  const spell = (commands) => commands.map(({ folder, command, source }) => `${folder}> ${command} (${source})`)
  expect(spell(found.checksFor('test', ''))).toEqual([`api> uv run pytest (${CI})`])
  expect(spell(found.checksFor('lint', ''))).toEqual(['web> yarn run lint (web/package.json)'])
  expect(spell(found.setUpFor('api'))).toEqual([`api> uv sync --frozen (${CI})`])
  expect(spell(found.setUpFor('web'))).toEqual(['web> yarn install (web/yarn.lock)'])
})
