import type { Task } from './tasks.ts'

/** A program, or one of its subcommands, that tests, lints, formats, checks types or builds. */
export interface Checker {
  /** Its own task first, then those that it does on the way. */
  tasks: readonly [Task, ...Task[]]
  /** Missing where it serves any language. */
  language?: string
}

/** For each language, the tasks and the tools that do them. */
const TABLE: Record<string, readonly (readonly [Checker['tasks'], string])[]> = {
  JavaScript: [
    [['test'], 'jest, vitest, mocha, ava, tap, karma, jasmine, playwright test, cypress run, bun test, deno test'],
    [['test'], 'node --test, tsx --test, ng test, react-scripts test, vp test, rstest'],
    [['lint'], 'eslint, oxlint, tslint, biome lint, next lint, ng lint, expo lint, deno lint, vp lint'],
    [['lint', 'format'], 'biome check, biome ci, ultracite, xo, standard'],
    [['lint', 'format', 'typecheck'], 'vp check'],
    [['format'], 'prettier, oxfmt, biome format, deno fmt, vp fmt'],
    [['typecheck', 'build'], 'tsc, tsgo, vue-tsc'],
    [['typecheck'], 'svelte-check, astro check, nuxi typecheck, nuxt typecheck, deno check'],
    [['build', 'typecheck'], 'next build, ng build, nest build, react-scripts build'],
    [['build'], 'vite build, astro build, nuxt build, bun build, tsup, tsdown, webpack, rollup, esbuild, unbuild'],
  ],
  Python: [
    [['test'], 'pytest, unittest, manage.py test, hatch test'],
    [['lint'], 'ruff check, flake8, pylint'],
    [['format'], 'ruff format, black, isort, yapf'],
    [['typecheck'], 'mypy, pyright, basedpyright, ty check, pyrefly check'],
    [['build'], 'uv build, poetry build, hatch build, rye build'],
  ],
  Rust: [
    [['test', 'typecheck', 'build'], 'cargo test, cargo nextest, cargo llvm-cov, cargo tarpaulin'],
    [['lint', 'typecheck', 'build'], 'cargo clippy'],
    [['format'], 'cargo fmt, rustfmt'],
    [['typecheck', 'build'], 'cargo check'],
    [['build', 'typecheck'], 'cargo build'],
  ],
  Go: [
    [['test', 'typecheck', 'build'], 'go test, gotestsum, ginkgo'],
    [['lint', 'typecheck', 'build'], 'golangci-lint run, staticcheck, go vet'],
    [['format'], 'gofmt, go fmt, gofumpt, goimports, golangci-lint fmt'],
    [['build', 'typecheck'], 'go build'],
  ],
  PHP: [
    [['test'], 'phpunit, pest, paratest, artisan test'],
    [['typecheck', 'lint'], 'phpstan, psalm'],
    [['format', 'lint'], 'pint, php-cs-fixer, phpcs, phpcbf, ecs'],
  ],
  Ruby: [
    [['test'], 'rspec, rails test, rake test, rake spec'],
    [['lint', 'format'], 'rubocop, standardrb'],
  ],
  '.NET': [
    [['test', 'build', 'typecheck'], 'dotnet test'],
    [['format', 'lint'], 'dotnet format, dotnet csharpier, csharpier'],
    [['build', 'typecheck'], 'dotnet build, msbuild'],
  ],
  Elixir: [
    [['test', 'build'], 'mix test, mix coveralls'],
    [['lint'], 'mix credo'],
    [['format'], 'mix format'],
    [['typecheck'], 'mix dialyzer'],
    [['build'], 'mix compile'],
  ],
  Swift: [
    [['test', 'build', 'typecheck'], 'swift test'],
    [['lint'], 'swiftlint'],
    [['format'], 'swiftformat, swift-format, swift format'],
    [['build', 'typecheck'], 'swift build'],
  ],
  Dart: [
    [['test'], 'dart test, flutter test'],
    [['lint', 'typecheck'], 'dart analyze, flutter analyze'],
    [['format'], 'dart format'],
    [['build'], 'flutter build'],
  ],
  'C and C++': [
    [['test'], 'ctest'],
    [['lint'], 'clang-tidy'],
    [['format'], 'clang-format'],
    [['build', 'typecheck'], 'cmake --build'],
  ],
  Zig: [[['format'], 'zig fmt']],
  shell: [
    [['test'], 'bats'],
    [['lint'], 'shellcheck'],
    [['format'], 'shfmt'],
  ],
  CSS: [[['lint'], 'stylelint']],
  Markdown: [[['lint'], 'markdownlint, markdownlint-cli2']],
  YAML: [[['lint'], 'yamllint, actionlint']],
  '': [
    [['test', 'build', 'typecheck'], 'bazel test'],
    [['format'], 'dprint, treefmt'],
    [['build', 'typecheck'], 'bazel build'],
  ],
}

/** Its checks are rarely what a project means by its tests or its linter. */
export const isAncillary = (language: string | undefined): boolean =>
  /^(?:shell|CSS|Markdown|YAML)$/.test(language ?? '')

const CHECKERS = new Map<string, Checker>(
  Object.entries(TABLE).flatMap(([language, rows]) =>
    rows.flatMap(([tasks, tools]) =>
      tools.split(', ').map((tool): [string, Checker] => [tool, { tasks, ...(language && { language }) }]),
    ),
  ),
)

/** With one of these the tool checks nothing. */
const CHECKS_NOTHING = /^(?:-version|--install-types|--no-run|install|init|clean|report)$/

/** The checker that a command calls, with the arguments after its name. */
export function findChecker([path = '', ...rest]: readonly string[]):
  (Checker & { tool: string; args: string[] }) | undefined {
  const program = path.replace(/(?<=.)@[^/]*$/, '').replace(/.*\//, '')
  // A subcommand may follow options, or the name of a toolchain.
  const subcommand = rest.find((word) => CHECKERS.has(`${program} ${word}`))
  const isFirst = rest.slice(0, rest.indexOf(subcommand ?? '')).every((word) => /^[+-]/.test(word))
  const tool = subcommand !== undefined && isFirst ? `${program} ${subcommand}` : program
  const checker = CHECKERS.get(tool)
  if (!checker || rest.some((word) => CHECKS_NOTHING.test(word))) return undefined
  return { ...checker, tool, args: tool === program ? rest : rest.filter((word) => word !== subcommand) }
}
