import { expect, test } from 'vitest'
import rule from '../../rules/contradiction/index.ts'
import { pair } from '../prose/pair.ts'
import { findingsOf, lintWith } from '../support/lint.ts'

const FORBIDS = 'one forbids what the other asks for'

test.for([
  ['Use yarn for all dependency management.', 'We install dependencies with npm.', 'package manager (yarn or npm)'],
  ['Always use `bun` as the package manager.', 'Run `pnpm install` to set up.', 'package manager (bun or pnpm)'],
  ['請一律使用 pnpm 安裝套件。', '套件管理工具是 npm。', 'package manager (pnpm or npm)'],
  ['用 Jest 跑单测。', 'Vitest is the test framework we rely on.', 'test runner (jest or vitest)'],
  ['Python 代码格式化以 Black 为准。', 'Format Python with `ruff format`.', 'Python formatter (black or ruff)'],
  ['Source files are tab-indented.', 'Indentation: 4 spaces, no tabs.', 'indentation (tab or space)'],
  ['縮排使用兩個空格。', '縮排一律用四個空格。', 'indent width (2 or 4)'],
  ['Strings use double quotes.', 'Quote strings with single quotes.', 'quote style (double quote or single quote)'],
  ['请用英文和我交流。', 'Respond in German.', 'reply language (english or german)'],
  ['Rebase and merge every pull request.', 'Always squash-merge PRs.', 'merge strategy (rebase or squash)'],
  ['Branch off `main` for new work.', 'Create new branches from `develop`.', 'base branch (main or develop)'],
  ['Keep lines under 80 characters.', '一行最长允许 160 字符。', 'line length (80 or 160)'],
  ['Maintain at least 80% test coverage.', 'Coverage must not drop below 95%.', 'test coverage (80 or 95)'],
  ['PHPStan runs at level 6.', 'Analyse with `composer stan` (PHPStan, level 2).', 'phpstan level (6 or 2)'],
  [
    'PRs go to `dev`, with a note on how you tested.',
    'Open each PR against `main` and link its ticket.',
    'target branch (develop or main)',
  ],
  ['Line length: 100 (Ruff)', 'Ruff has `line-length = 88`.', 'ruff line length (100 or 88)'],
  ['Target Go 1.21.', 'This project requires Go 1.23 or later.', 'golang version (1.21 or 1.23)'],
  ['The maximum line length for Python is 100.', 'Keep Python lines to 79 characters.', 'line length (100 or 79)'],
  ['Write tests with Mocha, run by `npx mocha`.', 'Write tests with Vitest.', 'test runner (mocha or vitest)'],
  [
    'Style components with CSS Modules.',
    'Always use styled-components.',
    'way of styling (css module or styled component)',
  ],
  ['Keep lines under 80 characters.', 'Lines may run to 120 characters.', 'line length (80 or 120)'],
])('reports the choice in %s | %s', async ([a, b, issue]) => {
  expect((await findingsOf(rule, pair(a, b))).map(({ label }) => label)).toEqual([`they disagree on the ${issue}`])
})

test.for([
  ['Run `cargo clean` before every build.', '`cargo clean` must never be run.'],
  ['提交前执行 `go mod vendor`。', '严禁运行 `go mod vendor`。'],
  ['Update `docs/api.md` when routes change.', 'Do not touch `docs/api.md`.'],
  ['把 `build/` 提交到仓库。', '不要把 `build/` 提交进仓库。'],
  ['Run `pnpm check` before committing.', 'Known faults:\n\n- Do not rely on `pnpm check`; run `pnpm lint`.'],
  ['Never edit `notices/*.txt` directly.', 'Edit `notices/{route}.txt` directly.'],
  ['接口类型放在 `src/shapes/`。', '禁止新增或恢复 `src/shapes` 全局目录。'],
  ['Set `SKIP_HOOKS=1` first.', 'Never set `SKIP_HOOKS`.'],
  ['Never mock the clock in smoke tests.', 'Smoke tests must mock the clock.'],
  ['Run `make db-push` to apply it.', 'Use `make db-dev`, never `make db-push`, for schema changes.'],
  ['Do not use Docker.', 'Use Docker to run the tests.'],
  ['Do not use `DATABASE_URL`; it is ignored.', 'Set `DATABASE_URL` before you run the tests.'],
  ['Do not import `ioutil`.', 'Use `ioutil`.'],
  ['Prefer fakes to mocks.', 'Prefer mocks to fakes.'],
  ['## Do not\n\n- Use `lodash`', 'Use `lodash`.'],
  ['以下操作被禁止：\n\n- 使用 `git stash`', '切换分支前使用 `git stash`。'],
  ["| Don't | Why |\n| - | - |\n| Call `eval` | Unsafe |", 'Call `eval`.'],
  ['✅ Throw exceptions from validators', '❌ Throwing exceptions from validators'],
  ['Prefer composition over inheritance.', 'Prefer inheritance to composition.'],
  ['Use `Path` rather than `File`.', 'Use `File`.'],
])('reports the orders in %s | %s', async ([a, b]) => {
  expect((await findingsOf(rule, pair(a, b))).map((finding) => finding.label)).toEqual([FORBIDS])
})

test.for([
  ['Always run from the root.', 'Never import the root.'],
  ['Add the method to `client.py`.', 'They must never be added to `client.py`.'],
  ['Run `uv run pytest`, as the suite uses pytest.', '不要直接调用 `pytest`、`ruff`。'],
  ['Install with pnpm.', 'Violations:\n\n- Not using pnpm to install.'],
  ['Never edit the files under `vendor/` by hand.', 'Never edit the files under `generated/` by hand.'],
  ['do not use console.log. use logger.ts instead', 'Use `logger.ts`.'],
  ['Last updated on 2025-03-01 by the team.', 'Last updated on 2025-04-01 by the team.'],
  ['Set `SKIP_HOOKS=1`.', 'Skip with `SKIP_HOOKS=1`.'],
  ['Use Jest for the server.', 'Use Vitest for the web app.'],
  ['Always use constructor injection.', 'No fields besides constructor-injected dependencies.'],
  ['Indent: 4 spaces; line limit 100', 'Indent: 4 spaces; line limit: 100'],
  ['Lint everything.', 'Silence the warning, not the lint.'],
  ['❌ **Wrong**: Merge first, then squash commits', 'Never squash commits.'],
  ['## Billing\n\n- Write tests with Jest.', '## Search\n\n- Write tests with Vitest.'],
  ['For Python:\n\n- Indent with 4 spaces.', 'For YAML:\n\n- Indent with 2 spaces.'],
  ['Use tabs in Makefiles.', 'Indent with two spaces.'],
  ['Use pnpm by default.', 'Install with yarn.'],
  ['Use pnpm.', 'Install the CLI globally with `npm install -g acme`.'],
  ['Use pnpm.', 'Do not run `pnpm add` against the root.'],
  ['Write tests with Vitest.', 'A few old suites still use Jest.'],
  ['Table names are snake_case.', 'Model classes are PascalCase.'],
  ['Aim for 90% coverage.', 'Coverage must be at least 80%.'],
  ['Node 18 or newer is required.', 'Use Node 22.'],
  ['Connect timeout is 5 seconds.', 'Read timeout is 30 seconds.'],
  ['Never push unless asked.', 'Push with `--force-with-lease`.'],
  ['Never commit unless asked.', 'Always commit the lock file.'],
  ['Never push unless asked.', 'Push the tag when the release is done.'],
  ['Never commit unless asked.', 'Always commit to a branch.'],
  ['Do not open a PR unless asked.', 'Always open PRs as drafts.'],
  ['Ask before installing dependencies.', 'Always install dependencies with pnpm.'],
  ['Never run the build unless asked.', 'Always run the build from the root.'],
  ['Never delete files without asking.', 'Always delete temporary files.'],
  ['不要主动添加注释。', '注释一律使用中文。'],
  ['Use Vitest.', 'Never run `vitest -u`.'],
  ['Never inline `style` props.', 'Remove inline `style` props.'],
  ['Deploy the app with Helm.', 'Deploy the app with caution.'],
  ['Never use `any` anywhere.', 'Replace `any` with `unknown`.'],
  ['一律不得使用 `var`。', '旧代码中的 `var` 可以保留。'],
  ['Use `Map`, not objects, for lookups.', 'Use plain objects for JSON payloads and config.'],
  ['Use `interface`, not `type`, for objects.', 'Use `type`, not `interface`, for unions.'],
  ['Database migrations need approval.', 'Always write database migrations in SQL.'],
  ['Do not run e2e tests locally.', 'Run e2e tests in CI.'],
  ['The default page size is 25.', 'The maximum page size is 200.'],
  ['Coverage must be at least 80%.', 'Coverage is about 91% today.'],
  ['Write new screens in SwiftUI.', 'The existing screens are UIKit.'],
  ['对外接口使用 REST。', '内部服务使用 gRPC，不要用 REST。'],
  ['In async code use `aiofiles`, and do not use `open`.', 'Scripts must use `open`.'],
  ['公共组件不得依赖业务模块。', '业务模块可以依赖公共组件。'],
  ['Views should deal with layout, not business logic.', 'Models should deal with business logic, not layout.'],
  ['每张图片都必须提供 `alt` 替代文字。', '图片要加上 `alt` 文字。'],
  ['Do not add comments.', 'Comment sparingly.'],
  ['不要添加注释。', '注释一律使用英文。'],
  ['Give detailed replies.', 'Never give verbose replies to simple questions.'],
  ['Use `assert` in tests.', 'Never use `assert` outside tests.'],
  ['Never run `make deploy`.', 'CI runs `make deploy`.'],
  ['Do not edit `CHANGELOG.md`.', 'Read `CHANGELOG.md` to learn what changed.'],
  ['Cache GET responses.', 'Never cache authenticated GET responses.'],
  ['Prefer `Map` over objects for lookups.', 'Prefer objects over `Map` for JSON payloads.'],
  ['Never use `console.log`.', 'Remove `console.log` before committing.'],
  ['Never open a PR from `main`.', 'Open PRs against `main`.'],
  ['Translate the docs into Chinese.', 'Write docs in English.'],
  ['Use Jest matchers.', 'Run tests with Vitest.'],
  ['Amend a commit if it is not merged.', 'Never amend a commit once it is merged.'],
  ['Put hooks in `src/hooks/`.', 'Put pages in `src/pages/`.'],
  ['无用代码要删掉。', '删除不再使用的代码。'],
  ['Avoid comments.', 'Use the `Comment` model for replies.'],
  ["## Don't\n\n- Always sign commits", 'Sign commits.'],
  ['Never use `var`.', 'Example:\n\n- Use `var` here'],
  ['不同模块使用不同的别名。', '每个模块使用别名。'],
  ['特别要使用缓存。', '使用缓存。'],
  ['禁止在生产环境开启调试。', '在开发环境开启调试。'],
  ['启用严格模式。', '不要禁用严格模式。'],
  ['No logic in views.', 'Write tests for logic.'],
  ['Do not edit generated files.', 'Edit one file at a time.'],
  ['Use a cookie, not query strings.', '| Input | Where |\n| - | - |\n| Text | Upload forms, query strings, headers |'],
  ['Ruby files use 2 spaces and single quotes.', 'Python files use 4 spaces and double quotes.'],
  ['Wait 2 seconds.', 'Wait 10 seconds.'],
  ['Never create a PR.', 'Include screenshots in the PR.'],
  ['No SQL here.', 'Use SQL for reports.'],
  ['Keep the cache warm; do not rebuild.', 'Rebuild the image after a change.'],
  ["Don't just restart the worker.", 'Restart the worker.'],
  ['Never create a new queue.', 'Use the shared queue.'],
  ['Avoid singletons.', 'Keep singletons in the container.'],
  ['Never run `jest` directly.', 'Write tests with Jest.'],
  ['Never use `--force`.', 'Run `git push --force-with-lease`.'],
  ['Views may call models.', 'Models must not call views.'],
  ['## If the build is red\n\n- Do not open a PR', 'Open a PR.'],
  ['## Hotfix\n\n- Push the tag', 'Never push the tag.'],
  ['Jobs time out after 120 seconds.', 'The job timeout is 2 minutes.'],
  ['The Edge runtime is Node 18.', 'Use Node 22.'],
  ['Fix conflicts in the merge commit.', 'Squash pull requests.'],
  ['No semicolons, single quotes', 'Use single quotes.'],
  ['Use kebab-case for page and hook files.', 'Pages are PascalCase.'],
  ['Never use npm.', 'In `tools/old/`, run `npm test`.'],
  ['Ask before you edit the schema.', 'Do not wait for approval to run tests.'],
  ['不要使用过时的接口。', '使用已有的接口。'],
])('accepts %s | %s', async ([a, b]) => {
  expect(await lintWith(rule, pair(a, b))).toEqual([])
})

test('shows both statements, and what each tool does', async () => {
  const files = { 'AGENTS.md': '- Always squash commits.\n', 'web/AGENTS.md': '- Never squash commits.\n' }
  const [finding, ...others] = await findingsOf(rule, files)
  expect(others).toEqual([])
  expect(finding).toMatchObject({
    path: 'web/AGENTS.md',
    message: '"Never squash commits." contradicts "Always squash commits." in AGENTS.md',
    related: [{ path: 'AGENTS.md', line: 1, column: 3, endColumn: 25 }],
    fixable: null,
  })
  expect(finding.notes.join('\n')).toMatch(/^Codex /m)
})

test.for([
  ['siblings', { 'a/AGENTS.md': '- Indent with tabs.\n', 'b/AGENTS.md': '- Indent with spaces.\n' }],
  ['an override', { 'AGENTS.md': '- Indent with tabs.\n', 'AGENTS.override.md': '- Indent with spaces.\n' }],
  ['a local rule', { 'AGENTS.md': '- 使用 pnpm。\n', 'old/AGENTS.md': '- 本目錄使用 yarn。\n' }],
  [
    'a section that overrides',
    { 'AGENTS.md': '- Indent with spaces.\n', 'go/AGENTS.md': 'These override the root.\n\n- Indent with tabs.\n' },
  ],
  [
    'captions with brackets',
    { 'AGENTS.md': '- Billing (new code): 38% coverage\n- Search (new code): 73% coverage\n' },
  ],
  [
    'a list of like lines',
    pair('The dev server port is 3000.', '- The dev server port is 4000.\n- The dev server port is 5000.'),
  ],
  ['a list of alternatives', { 'AGENTS.md': '- npm: `npm install`\n- Yarn: `yarn install`\n' }],
  [
    'a stricter limit in a package',
    { 'AGENTS.md': '- Keep files under 500 lines.\n', 'a/AGENTS.md': '- Keep files under 200 lines.\n' },
  ],
  ['a rule for here', { 'AGENTS.md': '- Use pnpm.\n', 'a/AGENTS.md': '- Use yarn here.\n' }],
  [
    'a root that gives way',
    { 'AGENTS.md': 'Nested files take precedence.\n\n- Use pnpm.\n', 'a/AGENTS.md': '- Use yarn.\n' },
  ],
  [
    'globs of another language',
    {
      'AGENTS.md': 'A TypeScript app.\n\n- Indent with tabs.\n',
      '.claude/rules/a.md': '---\npaths: "**/*.py"\n---\n- Indent with spaces.\n',
    },
  ],
  [
    'a list of exceptions',
    { 'AGENTS.md': '- Never amend commits.\n\n## Exceptions\n\n- Amend commits after a review.\n' },
  ],
  ['options', { 'AGENTS.md': '## Option A\n\n- Use npm.\n\n## Option B\n\n- Use yarn.\n' }],
  [
    'a limit for another kind of text',
    { 'AGENTS.md': '- Line length: 100\n\n## Comments\n\n- Wrap at 72 characters.\n' },
  ],
  ['an exception beside its ban', { 'AGENTS.md': '- Never use `any`.\n- Use `any` for type shims.\n' }],
])('accepts %s', async ([, files]) => {
  expect(await lintWith(rule, files)).toEqual([])
})

test.for([
  [
    'a looser limit in a package',
    { 'AGENTS.md': '- Keep files under 200 lines.\n', 'a/AGENTS.md': '- Keep files under 500 lines.\n' },
  ],
  [
    'headings that name no part',
    { 'AGENTS.md': '## Prerequisites\n\n- Use Node 20.\n\n## Reminders\n\n- Use Node 22.\n' },
  ],
])('reports %s', async ([, files]) => {
  expect(await lintWith(rule, files)).toHaveLength(1)
})

test('compares the files of different tools, and gives one finding for one question', async () => {
  const files = {
    'CLAUDE.md': '- Use pnpm.\n',
    '.cursorrules': '- Use npm to install packages.\n\n## Setup\n\n- Run `npm ci`.\n',
  }
  expect(await lintWith(rule, files)).toEqual([
    '.cursorrules:1:3 "Use npm to install packages." contradicts "Use pnpm." in CLAUDE.md, with 1 more conflict like it',
  ])
})

test('takes the target of a merge for its subject', async () => {
  const found = (target) =>
    findingsOf('contradiction', {
      'AGENTS.md': `- Squash merge only into \`develop\`.\n- Use a merge commit into \`${target}\`.\n`,
    })
  expect(await found('main')).toEqual([])
  expect(await found('develop')).toHaveLength(1)
})

test.for([
  ['Preview the parts in the gallery (`/parts`).', 'Preview the parts in the gallery (`/kit`).', '`/kit`', '`/parts`'],
  ['`tone-dark` instead of `grey-9`', '`tone-deep` instead of `grey-9`', '`tone-deep`', '`tone-dark`'],
  ['上传的图片不超过 5 MB。', '上传的图片不超过 8 MB。', '8', '5'],
])('reports the drifted copies %s | %s', async ([a, b, later, earlier]) => {
  expect(await lintWith(rule, pair(a, b))).toEqual([
    `CLAUDE.md:3:3 This line says ${later}, but its copy in AGENTS.md says ${earlier}`,
  ])
})

test('reports a banned tool that another section orders', async () => {
  const files = pair(
    'Always use Minitest + fixtures (never RSpec).',
    '## API docs\n\n- Write the request specs in RSpec.',
  )
  expect((await findingsOf(rule, files)).map(({ label }) => label)).toEqual(['they disagree on whether to use rspec'])
})

test.for([
  [
    { 'pnpm-lock.yaml': '' },
    'pnpm-lock.yaml shows that the project uses pnpm, so correct or delete line 3 of CLAUDE.md',
  ],
  [{ 'yarn.lock': '' }, 'yarn.lock shows that the project uses Yarn, so correct or delete line 1 of AGENTS.md'],
  [
    { 'yarn.lock': '', 'package.json': '{"packageManager":"pnpm@10.1.0"}' },
    'package.json shows that the project uses pnpm, so correct or delete line 3 of CLAUDE.md',
  ],
  [{ 'yarn.lock': '', 'pnpm-lock.yaml': '' }, 'delete the one that is out of date, or say when each applies'],
])('says which side is true beside %o', async ([files, help]) => {
  const found = await findingsOf(rule, { ...pair('Install with pnpm.', 'Install with yarn.'), ...files })
  expect(found.map((finding) => finding.help)).toEqual([help])
})

test('says which of two paths exists', async () => {
  const files = {
    ...pair('All flags are parsed by the module `cli/args.rs`.', 'All flags are parsed by the module `cli/flags.rs`.'),
    'cli/args.rs': '',
  }
  expect((await findingsOf(rule, files)).map(({ help }) => help)).toEqual([
    'only cli/args.rs exists, so correct or delete line 3 of CLAUDE.md',
  ])
})

test('makes one finding of the lines in which mirrored files have drifted', async () => {
  const facts = (port, folder) =>
    `- The dev server port is ${port}.\n- The tide tables of the harbour live in \`${folder}\`.\n`
  const findings = await findingsOf(rule, {
    'AGENTS.md': facts(3000, 'data/tides'),
    'CLAUDE.md': facts(4000, 'var/water'),
    '.cursorrules': facts(4000, 'var/water'),
  })
  expect(findings.map(({ message }) => message)).toEqual([expect.stringMatching(/, with 1 more conflict like it$/)])
})

test("takes a tool's style for no choice of the tool", async () => {
  const text = "- Format Python with `ruff format`.\n\n## Style\n\n- Follow Black's formatting conventions.\n"
  expect(await lintWith(rule, { 'AGENTS.md': text })).toEqual([])
})

test.for([
  ['Start the local API server on port 8080.', 'Always run the API server locally on port 5001.', 1],
  ['Keep at least 2 warm harbour workers.', 'Keep at most 8 warm harbour workers.', 0],
  ['Start the local API server on port 8080.', 'Start the local docs server on port 5001.', 0],
  ['Use named exports.', 'Give every module a default export.', 1],
  ['Docstrings follow the Google style.', 'Write NumPy-style docstrings.', 1],
  ['Build with Gradle.', 'Build the project with Maven.', 1],
])('compares %j with %j', async ([a, b, count]) => {
  expect(await findingsOf(rule, pair(a, b))).toHaveLength(count)
})
