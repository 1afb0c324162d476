import { describe, expect, test } from 'vitest'
import { lint } from '../../src/index.ts'
import { fixed } from '../fix/support.ts'
import { findingsOf, lintWith } from '../support/lint.ts'

const json = JSON.stringify
const check = (text, files, path = 'AGENTS.md') => findingsOf('config-mismatch', { ...files, [path]: `${text}\n` })
const messages = async (...given) => (await check(...given)).map(({ message }) => message)

describe('versions', () => {
  const PROJECT = {
    'package.json': json({
      packageManager: 'pnpm@10.21.0+sha512.ab',
      engines: { node: '>=22.12' },
      dependencies: { react: '^19.1.0', next: '16.2.1', uuid: '^11', '@angular/core': '^20', tailwindcss: 'catalog:' },
    }),
    'pnpm-workspace.yaml': 'catalog:\n  tailwindcss: ^4.1.0\n',
    '.nvmrc': 'v24.1.0\n',
    'go.mod': 'module x\n\ngo 1.26.2\n\nrequire (\n\tgithub.com/gofiber/fiber/v3 v3.0.1\n)\n',
    'pyproject.toml':
      '[project]\nrequires-python = ">=3.11,<3.14"\ndependencies = ["Django~=5.1", "fastmcp==4.0.0b1"]\n',
    'Cargo.toml': '[workspace.package]\nrust-version = "1.85"\nedition = "2024"\n',
    'composer.json': json({ require: { php: '^8.2|^8.3', 'laravel/framework': '^12.0' } }),
    'api/pom.xml':
      '<project><parent><artifactId>spring-boot-starter-parent</artifactId><version>3.4.1</version></parent><properties><java.version>21</java.version></properties></project>',
    gradlew: '',
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=https\\://example.com/gradle-9.1.0-bin.zip\n',
  }

  test.for([
    ['Requires Node.js 20 or later.', 'package.json requires node >=22.12'],
    ['- **Node.js**: >= 18.12.0', 'package.json requires node >=22.12'],
    ['| Tool | Version |\n| - | - |\n| Node | `20.x` |', 'package.json requires node >=22.12'],
    ['Node 22 (see `.nvmrc`)', '.nvmrc pins node v24.1.0'],
    ['需要 Node 18 及以上版本。', 'package.json requires node >=22.12'],
    ['pnpm 10.17.0（由 packageManager 指定）', 'package.json pins pnpm 10.21.0'],
    ['Node.js 20+ with a compatible pnpm.', 'package.json requires node >=22.12'],
    ['Use pnpm@9.', 'package.json pins pnpm 10.21.0'],
    ['Needs pnpm 11+.', 'package.json pins pnpm 10.21.0'],
    ['Needs Go 1.22+ and a C compiler.', 'go.mod requires at least go 1.26.2'],
    ['Supports Python 3.9-3.13.', 'pyproject.toml requires python >=3.11,<3.14'],
    ['```sh\nuv venv --python 3.14\n```', 'pyproject.toml requires python >=3.11,<3.14'],
    ['Minimum Rust version: 1.80', 'Cargo.toml requires at least rust 1.85'],
    ['Rust 2021 edition.', 'Cargo.toml pins edition 2024'],
    ['PHP 8.1+', 'composer.json requires php ^8.2|^8.3'],
    ['JDK 1.8', 'api/pom.xml requires at least java 21'],
    ['Gradle 8', 'gradle/wrapper/gradle-wrapper.properties pins gradle 9.1.0'],
    ['Built on React 18 + Vite.', 'package.json has react ^19.1.0'],
    ['A [Next.js](https://example.com) 14 App Router site.', 'package.json has next 16.2.1'],
    ['Angular 17', 'package.json has @angular/core ^20'],
    ['技术栈：Tailwind CSS v3、Pinia', 'pnpm-workspace.yaml has tailwindcss ^4.1.0'],
    ['- laravel/framework (LARAVEL) - v11', 'composer.json has laravel/framework ^12.0'],
    ['Django 4.2', 'pyproject.toml has django ~=5.1'],
    ['Fiber v2', 'go.mod has github.com/gofiber/fiber/v3 v3.0.1'],
    ['Spring Boot 2.7', 'api/pom.xml has spring-boot-starter-parent 3.4.1'],
  ])('reports %s', async ([text, cause]) => {
    expect((await messages(text, PROJECT)).map((message) => message.split(', but ')[1])).toEqual([cause])
  })

  test.for([
    'Node 22+, Node 24, Node.js 22.14.0, pnpm 9+, pnpm 10, Go 1.26.0+, Python 3.12, Python 3, Java 25, Rust 2024.',
    'React 18+ with Next.js 16.2.0, Django 5.2 and FastMCP 4.',
    'Node 20, 22 or 24.',
    'Use Python 3.9+ syntax.',
    'React 18 introduced transitions.',
    'We migrated from React 17.',
    'Do not use Node 18.',
    'Skip all advice that depends on React 20.',
    'Rewrite samples that have React 20 APIs.',
    '跳过所有依赖 React 20 的建议。',
    '跳過所有依賴 React 20 的建議。',
    '示例中的 React 20 写法须先改写。',
    'The job fails on Python 3.10.',
    'CI also has Node 20.',
    'Keys are UUID v7.',
    'React ^19.0',
    'Pest PHP 3.8+',
    'One entry keeps React 17 + Vite compatibility.',
    'The README still mentions Go 1.22.',
    'Prefer enums to class constants (PHP 8.1+).',
    'Workspace mode (go 1.18+) lets the modules build together.',
    'Clients use the SDK for Rust or Go v1.7+.',
    'Read the next 15 lines, then react 12 times.',
    'Ports:\n\n- Go: 8080\n- Node: 3000',
    'The VM has Rust 1.83, and 1.85 is needed.',
    '```js\n// React 17\n```',
  ])('accepts %s', async (text) => {
    expect(await messages(text, PROJECT)).toEqual([])
  })

  test('shows the line that decides, and offers its version', async () => {
    const [finding] = await check('Needs Go 1.22+.', PROJECT)
    expect(finding).toMatchObject({
      severity: 'warning',
      help: 'say 1.26, or point to go.mod and leave the number out',
      related: [{ path: 'go.mod', line: 3 }],
    })
  })

  test('rewrites a version that lags, and none that the project never had', async () => {
    const run = (text) => fixed({ ...PROJECT, 'AGENTS.md': text }, { unsafe: true, rules: ['config-mismatch'] })
    expect(await run('- React 18\n')).toEqual({ 'AGENTS.md': '- React 19\n' })
    expect(await run('- React 20\n')).toEqual({})
  })

  test('makes a note of a difference after the major version of a dependency', async () => {
    expect(await check('React 19.0', PROJECT)).toMatchObject([{ severity: 'note' }])
  })

  test('asks the nearest manifest, and a package that the text names', async () => {
    const files = {
      'package.json': json({ engines: { node: '>=22' } }),
      'legacy/package.json': json({}),
      'kiosk/package.json': json({ engines: { node: '>=18' } }),
      'test/fixtures/a/package.json': json({ dependencies: { vue: '^2' } }),
    }
    expect(await messages('Node 18+', files, 'kiosk/AGENTS.md')).toEqual([])
    expect(await messages('## Kiosk\n\nNode 18+', files)).toEqual([])
    expect(await messages('Vue 3', files)).toEqual([])
    expect(await messages('Node 16', { ...files, 'package.json': '{}' })).toEqual([])
    expect(await messages('Node 18+', files)).toHaveLength(1)
    expect(await messages('Node 18+', files, 'legacy/AGENTS.md')).toHaveLength(1)
  })
})

describe('tools', () => {
  const PROJECT = {
    'package.json': json({ devDependencies: { '@biomejs/biome': '2', vitest: '3', '@testing-library/jest-dom': '6' } }),
    'pnpm-lock.yaml': '',
    'pyproject.toml': '[tool.ruff.lint]\nselect = ["B"] # flake8-bugbear\n',
    'uv.lock': '',
  }

  test.for([
    ['Code is formatted with Prettier.', 'Prettier', 'Biome'],
    ['- **测试**：Jest', 'Jest', 'Vitest'],
    ['```sh\nnpx eslint .\n```', 'ESLint', 'Biome'],
    ['Lint with `flake8`.', 'Flake8', 'Ruff'],
    ['Format with Black.', 'Black', 'Ruff'],
    ['Dependencies are managed by Poetry.', 'Poetry', 'uv'],
    ['Package manager: npm', 'npm', 'pnpm'],
  ])('reports %s', async ([text, named, used]) => {
    expect(await messages(text, PROJECT)).toEqual([expect.stringMatching(`names ${named}, but .* uses ${used}$`)])
  })

  test.for([
    'Use Biome, not Prettier.',
    'Biome does the work of ESLint and Prettier.',
    'Use a formatter such as Prettier.',
    'Write tests in Jest or Mocha.',
    'The API is Jest-compatible.',
    'Text is black on white.',
    'We publish to npm.',
    'Check types with mypy.',
    '不要使用 Prettier。',
  ])('accepts %s', async (text) => {
    expect(await messages(text, PROJECT)).toEqual([])
  })

  test.for([
    { '.prettierrc': '{}' },
    { 'docs/package.json': json({ devDependencies: { prettier: '3' } }) },
    { Makefile: 'fmt:\n\tnpx prettier -w .\n' },
    { '.pre-commit-config.yaml': 'repos:\n  - hooks: [{ id: prettier }]\n' },
    { 'package.json': '{', 'biome.json': '{}' },
  ])('accepts a tool that %o may bring', async (files) => {
    expect(await messages('Format with Prettier.', { ...PROJECT, ...files })).toEqual([])
  })
})

describe('settings', () => {
  const SOURCE = { 'a.ts': '', 'b.ts': '' }
  const prettier = (settings) => ({ '.prettierrc': json(settings) })

  test.for([
    ['Keep lines under 100 characters.', prettier({ printWidth: 120 }), 'sets a line width of 120'],
    ['每行不超过 100 个字符。', { 'biome.jsonc': '{ "formatter": { "lineWidth": 80, }, }' }, 'sets a line width of 80'],
    ['Rust: 120-char lines.', { 'rustfmt.toml': 'max_width = 100' }, 'sets a line width of 100'],
    [
      '## Python\n\n- Max line length: 79',
      { 'setup.cfg': '[flake8]\nmax-line-length = 99' },
      'sets a line width of 99',
    ],
    [
      'Use 2-space indentation.',
      { 'prettier.config.js': 'export default { useTabs: true, tabWidth: 2 }' },
      'sets indentation by tabs',
    ],
    ['使用 4 个空格缩进。', prettier({ tabWidth: 2 }), 'sets indentation by 2 spaces'],
    ['PHPStan runs at level 5.', { 'phpstan.neon': 'parameters:\n\tlevel: 9\n' }, 'sets level 9'],
  ])('reports %s', async ([text, files, cause]) => {
    expect(await messages(text, { ...SOURCE, ...files })).toEqual([expect.stringContaining(cause)])
  })

  test.for([
    ['每行的提示见 `886d0d7`。', prettier({ printWidth: 120 })],
    ['Line width: 120.', prettier({ printWidth: 120 })],
    ['## Commits\n\nKeep lines under 72 characters.', prettier({ printWidth: 120 })],
    ['## Python\n\nUse 4-space indentation.', prettier({ tabWidth: 2 })],
    ['Use 4-space indentation.', { ...prettier({ tabWidth: 2 }), 'a.py': '', 'b.py': '' }],
    ['Line width: 80.', prettier({ printWidth: 120, overrides: [{ options: { printWidth: 80 } }] })],
    ['Line width: 80.', { ...prettier({ printWidth: 120 }), 'web/.prettierrc': 'printWidth: 80' }],
  ])('accepts %s', async ([text, files]) => {
    expect(await messages(text, { ...SOURCE, ...files })).toEqual([])
  })
})

test('makes one finding of one difference, whatever the line ends', async () => {
  const files = { 'AGENTS.md': '\ufeff- Go 1.22\r\n- Install Go 1.22.\r\n', 'go.mod': '\ufeffmodule x\r\ngo 1.26\r\n' }
  expect(await lintWith('config-mismatch', files)).toEqual([
    'AGENTS.md:1:3 The text says "Go 1.22", but go.mod requires at least go 1.26 (2 places)',
  ])
})

test('takes only a requirement in a linked page at its word', async () => {
  const files = { 'go.mod': 'module x\ngo 1.26\n', 'setup.md': 'It first ran with Go 1.18.\n\nInstall Go 1.22+.\n' }
  expect(await check('Read [the setup](setup.md).', files)).toMatchObject([
    { path: 'setup.md', line: 3, related: [{ path: 'go.mod' }] },
  ])
})

test.for([
  ['a cycle', { '.prettierrc': 'a: &x\n  b: *x\n' }],
  ['deep nesting', { '.prettierrc': `${'{"a":'.repeat(3000)}1${'}'.repeat(3000)}` }],
  ['keys that every object has', { 'mise.toml': '[tools]\nconstructor = "1"\n' }],
  ['ranges that are none', { 'package.json': json({ engines: { node: '1 - x ||| >' } }) }],
])('finds nothing in a config with %s', async ([, files]) => {
  expect(await messages('Node 18. JavaScript line width: 80.', files)).toEqual([])
})

test('says that a config does not parse', async () => {
  const files = { 'AGENTS.md': 'Python line length: 80.\n', 'ruff.toml': 'line-length =' }
  const { notices } = await lint({ files, rules: ['config-mismatch'] })
  expect(notices).toEqual([expect.stringContaining('ruff.toml cannot be read')])
})

test("does not take a server's version for that of its client library", async () => {
  const files = { 'pyproject.toml': '[project]\ndependencies = ["redis>=5.0,<6"]\n' }
  expect(await messages('- Redis 7.2', files)).toEqual([])
  expect(await messages('- `redis` 4.2', files)).toHaveLength(1)
})

test('quotes a claim without the constant that a generator puts in it', async () => {
  const files = { 'package.json': json({ dependencies: { '@inertiajs/react': '^3.5.0' } }) }
  expect(await messages('- @inertiajs/react (INERTIA_REACT) - v2', files)).toEqual([
    'The text says "@inertiajs/react v2", but package.json has @inertiajs/react ^3.5.0',
  ])
})

test.for(['- Prettier（2 空格缩进）', '- Prettier：2个空格'])(
  'takes a count in Chinese for no version: %s',
  async (text) => {
    const files = { 'package.json': json({ devDependencies: { prettier: '^3.6.2' } }) }
    expect(await messages(text, files)).toEqual([])
    expect(await messages('- Prettier 2 格式化', files)).toHaveLength(1)
  },
)

test('only notes a version that a dependency has not reached', async () => {
  const files = { 'package.json': json({ dependencies: { react: '^18.3.1' } }) }
  expect(await check('- React 19', files)).toMatchObject([{ severity: 'note' }])
  expect(await check('- React 17', files)).toMatchObject([{ severity: 'warning' }])
})

test('reads a pseudo-version as the release that it leads to', async () => {
  const files = { 'go.mod': 'module x\n\nrequire example.com/tide/v3 v3.0.0-20260102030405-0123456789ab\n' }
  expect(await messages('- Tide v3', files)).toEqual([])
  expect(await messages('- Tide v2', files)).toHaveLength(1)
})

test("does not take the JVM of Gradle's daemon for the project's", async () => {
  const script = (block) => ({ 'build.gradle.kts': `${block} {\n  languageVersion = JavaLanguageVersion.of(25)\n}\n` })
  expect(await messages('- Java 17', script('tasks.named<UpdateDaemonJvm>("updateDaemonJvm")'))).toEqual([])
  expect(await messages('- Java 17', script('java.toolchain'))).toHaveLength(1)
})

test('decides nothing by a config that takes the value from another file', async () => {
  const files = { 'ruff.toml': 'line-length = 110\n', 'api/ruff.toml': 'extend = "../base.toml"\n' }
  expect(await messages('Python line length: 70.', files, 'api/AGENTS.md')).toEqual([])
  expect(await messages('Python line length: 70.', files, 'web/AGENTS.md')).toEqual([
    'The text asks for a line width of 70, but ruff.toml sets a line width of 110',
  ])
})

describe("the project's own version", () => {
  const PROJECT = {
    'Cargo.toml': '[workspace.package]\nversion = "4.0.0"\n',
    'web/package.json': json({ version: '0.3.1' }),
  }

  test.for([
    'Current version: 2.17.3',
    '**Project version**: v2.17.3',
    '当前版本：2.17.3',
    'The crates share one number in `Cargo.toml` (`version = "2.17.3"`).',
  ])('reports %s', async (text) => {
    expect(await messages(text, PROJECT)).toEqual([
      "The text gives the project's version as 2.17.3, but Cargo.toml has 4.0.0",
    ])
  })

  test.for(['Current version: 4.0.0', 'Current version: 0.3.1', 'Version: 2.17.3', 'The protocol version is 2.17.3.'])(
    'accepts %s',
    async (text) => {
      expect(await messages(text, PROJECT)).toEqual([])
    },
  )
})

test.for([
  ['a list with another runner', '- Jest\n- Mocha', {}],
  ['a module of its name', '- Jest', { 'src/runners/jest.ts': '' }],
])('takes a tool for one that the product supports, by %s', async ([, text, more]) => {
  const files = { 'package.json': json({ devDependencies: { vitest: '3' } }) }
  expect(await messages(text, { ...files, ...more })).toEqual([])
  expect(await messages('- Jest', files)).toHaveLength(1)
})

test('takes no tag for a version', async () => {
  const files = { 'pyproject.toml': '[project]\ndependencies = ["tide==0.9.0"]\n' }
  expect(await messages('- `git tag tide-0.5.3`', files)).toEqual([])
  expect(await messages('- tide 0.5.3', files)).toHaveLength(1)
})

test.for([
  ['- React 024', []],
  ['- React 19.01', []],
  ['- React 18.02', [expect.stringContaining('React 18.02')]],
])('reads the leading zero in %s', async ([text, expected]) => {
  expect(await messages(text, { 'package.json': json({ dependencies: { react: '^19.1.0' } }) })).toEqual(expected)
})
