import { expect, test } from 'vitest'
import { mayDefine } from '../../src/project/ecosystem.ts'
import { ecosystemOf } from '../../src/project/ecosystems/index.ts'
import { projectOf } from '../../src/project/project.ts'
import { Tree } from '../../src/tree/tree.ts'

const scripts = (entries, rest = {}) => JSON.stringify({ scripts: entries, ...rest })
const mayRun = (runner, kind, files) =>
  mayDefine(projectOf(Tree.inMemory(files)).manifestsIn(ecosystemOf(runner), '')[0], kind, 'seed')
const vitest = scripts({ test: 'vitest' })

test.for([
  ['npm by default', { 'package.json': vitest }, 'test', 'npm test'],
  ['the lock file', { 'package.json': scripts({ lint: 'eslint' }), 'yarn.lock': '' }, 'lint', 'yarn run lint'],
  ['the script, not the runner built into Bun', { 'package.json': vitest, 'bun.lock': '' }, 'test', 'bun run test'],
  [
    'the declared manager over a stray lock file',
    { 'package.json': scripts({ test: 'vitest' }, { packageManager: 'pnpm@10.0.0' }), 'package-lock.json': '' },
    'test',
    'pnpm test',
  ],
  ['another usual name', { 'package.json': scripts({ 'type-check': 'tsc' }) }, 'typecheck', 'npm run type-check'],
  ['no placeholder script', { 'package.json': scripts({ test: 'echo "Error: none" && exit 1' }) }, 'test', undefined],
  ['no broken manifest', { 'package.json': '{' }, 'test', undefined],
  ['a make target over the toolchain', { Makefile: 'test:\n\tgo test', 'go.mod': '' }, 'test', 'make test'],
  ['a recipe', { justfile: 'fmt *args:\n  cargo fmt' }, 'format', 'just fmt'],
  ['Cargo', { 'Cargo.toml': '' }, 'lint', 'cargo clippy'],
  ['a configured Go linter', { 'go.mod': '', '.golangci.yml': '' }, 'lint', 'golangci-lint run'],
  ['pytest under uv', { 'pyproject.toml': '[tool.pytest.ini_options]', 'uv.lock': '' }, 'test', 'uv run pytest'],
  ['no Python tool that is not named', { 'pyproject.toml': '[project]' }, 'test', undefined],
  ['the Gradle wrapper', { 'build.gradle.kts': '', gradlew: '' }, 'build', './gradlew build'],
  ['Maven', { 'pom.xml': '' }, 'test', 'mvn test'],
  ['a Deno task', { 'deno.json': '{"tasks":{"build":"x"}}' }, 'build', 'deno task build'],
])('finds %s', ([, files, task, command]) => {
  expect(projectOf(Tree.inMemory(files)).commandFor(task, '')?.command).toBe(command)
})

test('takes the nearest manifest that has the task, and the manager of the workspace', () => {
  const project = projectOf(
    Tree.inMemory({ 'package.json': scripts({ lint: 'eslint' }), 'pnpm-lock.yaml': '', 'web/package.json': vitest }),
  )
  expect(project.commandFor('test', 'web/src')).toEqual({
    command: 'pnpm test',
    folder: 'web',
    source: 'web/package.json',
  })
  expect(project.commandFor('lint', 'web')).toEqual({ command: 'pnpm run lint', folder: '', source: 'package.json' })
  expect(project.commandFor('test', '')).toBeUndefined()
})

test.for([
  ['several targets on a line', { Makefile: 'a seed: c\n\tx' }, true],
  ['a target in a variable', { Makefile: 'JOBS := seed \\\n drop\n$(JOBS):\n\tx' }, true],
  ['a pattern rule', { Makefile: 'up:\nse%:\n\tx' }, true],
  ['an included target', { Makefile: 'include db.mk\nup:', 'db.mk': 'seed:' }, true],
  ['an include that is missing', { Makefile: 'include tools/db.mk\nup:' }, true],
  ['generated rules', { Makefile: 'up:\n$(foreach j,$(JOBS),$(eval $(call rule,$(j))))' }, true],
  ['variables that double', { Makefile: `A := x\n${'A += $(A) $(A)\n'.repeat(200)}up:\n$(A):` }, true],
  ['an empty file', { Makefile: '' }, true],
  ['an include without it', { Makefile: '-include .env\ninclude db.mk\nup:', 'db.mk': 'drop:' }, false],
  ['a variable, a comment or a recipe line', { Makefile: 'seed := 1\n# seed:\nup:\n\tseed: x' }, false],
  ['only a .PHONY entry', { Makefile: '.PHONY: up seed\nup:' }, false],
  ['a pattern that does not fit', { Makefile: 'up:\n$(OUT)/%.o: %.c' }, false],
])('make with %s', ([, files, expected]) => {
  expect(mayRun('make', 'target', files)).toBe(expected)
})

test.for([
  ['parameters', { justfile: "@seed url='http://x' *rest: up\n  x" }, true],
  ['an alias', { Justfile: 'alias seed := load\nload:' }, true],
  ['a module', { '.justfile': 'mod seed\nup:' }, true],
  ['an import', { justfile: "import 'db.just'\nup:", 'db.just': 'seed:' }, true],
  ['a fallback', { justfile: 'set fallback\nup:' }, true],
  ['a variable', { justfile: 'seed := "a:b"\nup:\n  seed: x' }, false],
])('just with %s', ([, files, expected]) => {
  expect(mayRun('just', 'recipe', files)).toBe(expected)
})

test.for(['\tpath = libs/zip', '    path = libs/zip', 'path=libs/zip ', '\tpath = "libs/zip"'])(
  'reads the submodule in %j',
  (line) => {
    const tree = Tree.inMemory({ '.gitmodules': `[submodule "zip"]\n${line}\n` })
    expect(projectOf(tree).submodules).toEqual(['libs/zip'])
  },
)
