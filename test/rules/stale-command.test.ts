import { expect, test } from 'vitest'
import rule from '../../rules/stale-command/index.ts'
import { lint } from '../../src/index.ts'
import { findingsOf, lintWith } from '../support/lint.ts'
import { reportsOf } from '../support/reports.ts'

const manifest = (name, scripts, rest = {}) =>
  JSON.stringify({ name, scripts: Object.fromEntries(scripts.map((script) => [script, 'node job.js'])), ...rest })
const PROJECT = {
  'package.json': manifest('desk', ['build', 'test:unit', 'type-check'], { devDependencies: { 'drizzle-kit': '1' } }),
  'pnpm-lock.yaml': '',
  'apps/kiosk/package.json': manifest('@desk/kiosk', ['serve']),
  'apps/till/package.json': manifest('@desk/till', ['print']),
  'apps/till/Makefile': 'flash:\n',
  Makefile: 'up:\ndown:\n',
  justfile: 'mod db\ndeploy target:\n  echo\n',
}
const messages = async (text, files = PROJECT) =>
  (await findingsOf(rule, { ...files, 'AGENTS.md': text })).map(({ message }) => message)

test.for([
  ['Run `pnpm e2e`.', '`pnpm e2e` cannot run: package.json has no "e2e" script'],
  ['Never skip `pnpm run e2e`.', '`pnpm run e2e` cannot run: package.json has no "e2e" script'],
  ['Do not push until `pnpm test` passes.', '`pnpm test` cannot run: package.json has no "test" script'],
  ['Run `pnpm serve`.', '`pnpm serve` cannot run: package.json has no "serve" script'],
  ['Run `pnpm -r e2e`.', '`pnpm -r e2e` cannot run: no package has the "e2e" script'],
  ['`cd apps/kiosk && pnpm print`', '`pnpm print` may not run: apps/kiosk/package.json has no "print" script'],
  ['`pnpm -F kiosk print`', '`pnpm -F kiosk print` may not run: apps/kiosk/package.json has no "print" script'],
  ['`pnpm --filter=shop serve`', '`pnpm --filter=shop serve` cannot run: no package is named "shop"'],
  [
    '```sh\n# Remove old data\n$ CI=1 make -j 4 up seed V=1\n```',
    '`make -j 4 up seed` cannot run: Makefile has no "seed" target',
  ],
  ['`make -C apps/till up`', '`make -C apps/till up` cannot run: apps/till/Makefile has no "up" target'],
  ['提交前运行 `just fmt`。', '`just fmt` cannot run: justfile has no "fmt" recipe'],
  ['```sh\nCI=1 \\\n  make seed\n```', '`make seed` cannot run: Makefile has no "seed" target'],
  ['```sh\nif make seed; then echo "$(date)"; fi\n```', '`make seed` cannot run: Makefile has no "seed" target'],
  ['`echo "$(make seed)"`', '`make seed` cannot run: Makefile has no "seed" target'],
  ['Run `make\u00a0seed`.', '`make seed` cannot run: Makefile has no "seed" target'],
  ['Run `just dns::up`.', '`just dns::up` cannot run: justfile has no "dns::up" recipe'],
  ['Set up with `npm ci`.', '`npm ci` uses npm, but pnpm-lock.yaml shows that the project uses pnpm'],
  ['Run `yarn build`.', '`yarn build` uses yarn, but pnpm-lock.yaml shows that the project uses pnpm'],
])('reports %s', async ([text, message]) => {
  expect(await messages(text)).toEqual([message])
})

test.for([
  'Run `pnpm build`, `pnpm test:unit -- --watch`, `make up down` and `just deploy staging`.',
  'Run `pnpm install`, `pnpm dlx knip`, `pnpm why zod`, `bun test` and `npm install -g pnpm`.',
  'Run `pnpm drizzle-kit push` and `pnpm tsc`.',
  'Run `pnpm <script>`, `pnpm run test:*`, `make TARGET` and `pnpm --filter <name> serve`.',
  'Run `pnpm --filter "./apps/*" print`, `pnpm --filter @desk/kiosk... serve` and `pnpm -C apps/till print`.',
  'Run `pnpm run --if-present e2e`, `make -f other.mk seed` and `just --list`.',
  "```sh\ncat <<'END_NOTE'\nmake seed\nEND_NOTE\n```",
  'Run `just db::up` or `just db up`.',
  'In the kiosk, run `pnpm serve`.',
  '```sh\ncd apps/kiosk\npnpm serve\ncd ../till\nmake flash\npnpm build\n```',
  '```sh\ncd /srv/other && make seed\ncat <<EOF\nmake seed\nEOF\n```',
  '```\nmake sure it works\njust keep going as before\n```',
  'Use pnpm, not `npm install` or `yarn install`.',
  '`npm install` corrupts the lock file.',
  'Run `pnpm install` or `npm install`.',
  'The helper is fetched on first start via `npm install`.',
  'Users run `npm install desk`.',
  '```sh\n# Example commands for such a check\npnpm run manual:links\n```',
  'Try a preview with `npm i https://example.com/desk.tgz`.',
  '`pnpm e2e` was removed.',
  'Use a checker such as `pnpm lint`.',
  '禁止使用 `npm install`。',
])('accepts %s', async (text) => {
  expect(await messages(text)).toEqual([])
})

test.for([
  ['an empty manifest', { 'package.json': '' }],
  ['a manifest that does not parse', { 'package.json': '{"scripts":' }],
  ['a project in another language', { 'go.mod': '' }],
])('knows nothing from %s', async ([, files]) => {
  expect(await messages('Run `npm run e2e`.', files)).toEqual([])
})

test('accepts the package manager of a folder that the file speaks of', async () => {
  const files = { ...PROJECT, 'apps/till/package-lock.json': '' }
  expect(await messages('In the till, run `npm ci`.', files)).toEqual([])
  expect(await messages('Run `npm ci`.', files)).toHaveLength(1)
})

test('reads a nested file against its own package and those above', async () => {
  const files = { ...PROJECT, 'apps/kiosk/AGENTS.md': 'Run `pnpm serve`, `pnpm build` and `pnpm e2e`.' }
  expect(await lintWith(rule, files)).toEqual([
    'apps/kiosk/AGENTS.md:1:37 `pnpm e2e` cannot run: apps/kiosk/package.json has no "e2e" script',
  ])
})

test.for([
  ['pnpm run typecheck', 'did you mean `pnpm run type-check`?', 'pnpm run type-check'],
  ['npm run serve -w @desk/kisok', 'did you mean `npm run serve -w @desk/kiosk`?', undefined],
  ['make donw up', 'did you mean `make down up`?', undefined],
  ['pnpm -F @desk/kisok serve', 'did you mean `pnpm -F @desk/kiosk serve`?', undefined],
  ['npm run build', 'did you mean `pnpm run build`?', undefined],
  ['npm install zod', 'did you mean `pnpm add`?', undefined],
  ['npm install --legacy-peer-deps', 'did you mean `pnpm install`?', undefined],
  ['pnpm test', 'did you mean `pnpm test:unit`?', undefined],
  ['pnpm print', 'say that it runs in apps/till/', undefined],
])('advises on %s', async ([command, help, replacement]) => {
  const reports = await reportsOf(rule, { ...PROJECT, 'AGENTS.md': `Run \`${command}\`.` })
  expect(reports.map((report) => [report.help, report.fix?.changes[0].text])).toEqual([[help, replacement]])
})

test('makes one finding of one cause, and one of a file with many', async () => {
  expect(await messages('- `npm ci`\n- `npm run build`')).toEqual([
    '`npm ci` uses npm, but pnpm-lock.yaml shows that the project uses pnpm (2 places)',
  ])
  expect(await messages('Run `make a1`, `make a2`, `make a3` and `make a4`.')).toEqual([
    'AGENTS.md gives 4 commands that do not fit the repository: `make a1`, `make a2`, `make a3` and 1 more',
  ])
})

test.for<[string, string[]]>([
  ['bun list', ['lint']],
  ['pnpm change', ['changes']],
  ['pnpm pack-app', ['pack:app']],
  ['npm run list', ['lint']],
])('does not rewrite %s beside %s', async ([command, scripts]) => {
  const reports = await reportsOf(rule, {
    'package.json': manifest('desk', scripts),
    'AGENTS.md': `Run \`${command}\`.`,
  })
  expect(reports.filter(({ fix }) => fix)).toEqual([])
})

test('never suggests a subcommand of the runner for a script', async () => {
  const files = { 'package.json': manifest('desk', ['test']), 'AGENTS.md': 'Run `bun test:unit`.' }
  expect(await findingsOf(rule, files)).toMatchObject([{ help: 'did you mean `bun run test`?' }])
})

test.for<[string, object]>([
  ['composer check-platform-reqs', { 'composer.json': '{}' }],
  ['yarn test-storybook', { 'package.json': '{}', 'yarn.lock': '' }],
  ['yarn run depcruise', { 'package.json': '{}', 'yarn.lock': '' }],
  ['bun run server', { 'package.json': '{}', 'server/index.ts': '' }],
  [
    'cd api && uv sync --group lint',
    { 'pyproject.toml': '[dependency-groups]\nlint = []', 'api/pyproject.toml': '[project]' },
  ],
  ['cargo check -p memchr', { 'Cargo.toml': '[package]\nname = "a"', 'b/Cargo.toml': '[package]\nname = "b"' }],
  [
    'mvn verify -pl :core_2.13',
    Object.fromEntries(
      ['pom.xml', 'core/pom.xml'].map((path) => [path, '<project><artifactId>core_${scala}</artifactId></project>']),
    ),
  ],
  ['cd web && mise run dev', { 'mise.toml': '[tasks]\nup = "x"', 'web/mise-tasks/dev': '' }],
  ['tox -e unittests', { 'tox.ini': '[tox]\nenv_list = {unit,integration}tests' }],
  ['gradle :webapp:help', { 'settings.gradle': "include 'webApp'" }],
])('does not warn of %s, since the runner takes names that we cannot list', async ([command, files]) => {
  const findings = await findingsOf(rule, { ...files, 'AGENTS.md': `Run \`${command}\`.` })
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([])
})

test('suggests no command that the text forbids, and does not rewrite a sentence about the old name', async () => {
  const report = async (text) => (await reportsOf(rule, { ...PROJECT, 'AGENTS.md': text }))[0]
  expect((await report('Run `pnpm test`.\n\nNever run `pnpm run test:unit`.')).help).toBe(
    'add the script, or correct the command',
  )
  expect(await report('Run `pnpm run typecheck`, or else `pnpm run type-check`.')).not.toHaveProperty('fix')
})

const chain = Object.fromEntries(Array.from({ length: 70 }, (_, index) => [`${index}.mk`, `include ${index + 1}.mk`]))

test.for<[string, object, string]>([
  [
    'npm run e2e',
    { 'package.json': '{\n"a": 1\n"b": 2}' },
    'package.json cannot be read (invalid JSON, comma expected on line 3)',
  ],
  ['npm run e2e', { 'package.json': '[]' }, 'package.json cannot be read (it holds no object)'],
  ['pnpm -r e2e', { 'package.json': '{}', 'a/package.json': '' }, 'a/package.json cannot be read (it is empty)'],
  ['make e2e', { Makefile: 'include 0.mk', ...chain }, 'Makefile cannot be read (it includes more than 64 files)'],
])('says why %s is not checked', async ([command, files, cause]) => {
  const result = await lint({ files: { ...files, 'AGENTS.md': `Run \`${command}\`.` }, rules: [rule.id] })
  expect(result).toMatchObject({ findings: [], notices: [`${cause}, so nothing is checked against it.`] })
})

const SKILL = '.claude/skills/ship/SKILL.md'
const skill = (text, keys = '') => ({
  [SKILL]: `---\nname: ship\ndescription: Use when shipping.\n${keys}---\n${text}\n`,
})
const inAddOns = (files) =>
  lintWith(rule, {
    'package.json': manifest('desk', ['seed', 'build']),
    'pnpm-lock.yaml': '',
    'CLAUDE.md': 'Read [the release rules](docs/release.md).\n',
    ...files,
  })

test.for([
  ['a command', { '.claude/commands/ship.md': 'Run `pnpm run seed` and `pnpm run ship-it`.\n' }],
  ['a linked page', { 'docs/release.md': 'Run `pnpm run lint`.\n' }],
  ['a common name, in a skill that knows the project', skill('Run `pnpm run seed` and `pnpm run lint`.')],
  ["another manager for the project's own script", skill('Run `npm run seed`.')],
])('reports %s', async ([, files]) => {
  expect(await inAddOns(files)).toEqual([expect.stringContaining(`${Object.keys(files)[0]}:`)])
})

test.for([
  ['an installed skill', skill('Run `pnpm run ship-it`.', 'license: MIT\n')],
  [
    'commands that any project may have',
    skill('Run `npm install`, `npm run build`, `npm run lint` and `make deploy`.'),
  ],
  [
    'the page of a package',
    { 'docs/release.md': 'Run `pnpm run serve`.\n', 'docs/package.json': manifest('docs', ['serve']) },
  ],
  ["another project's commands", skill('Run `pnpm run ship-it`, then `pnpm run tell-all`.')],
])('accepts %s', async ([, files]) => {
  expect(await inAddOns(files)).toEqual([])
})

test('makes one finding of one skill', async () => {
  expect(await inAddOns(skill('Run `pnpm run ship-it`, then `pnpm run announce` and `pnpm run seed`.'))).toEqual([
    `${SKILL}:5:6 The skill ship gives 2 commands that do not fit the repository: \`pnpm run ship-it\` and \`pnpm run announce\``,
  ])
})

test("a package outside the workspace is not held to the workspace's package manager", async () => {
  const files = { ...PROJECT, 'pnpm-workspace.yaml': 'packages: [./apps/*/]\n', 'demo/package.json': '{}' }
  expect(await messages('Run `cd demo && npm install`.', files)).toEqual([])
  expect(await messages('Run `cd apps/till && npm install`.', files)).toHaveLength(1)
})

test('without history, a fault in a skill is a note', async () => {
  const files = { ...PROJECT, 'CLAUDE.md': '- Store money as cents.\n', ...skill('Run `make up` and `make ship-it`.') }
  expect(await findingsOf(rule, files)).toMatchObject([{ path: SKILL, severity: 'note' }])
})

test('knows the package manager that a named package enforces without a lock file', async () => {
  const files = (scripts) => ({
    'package.json': '{}',
    'package-lock.json': '',
    'mini/package.json': JSON.stringify({ scripts }),
  })
  const text = 'The app is in `mini/`. Set it up with `pnpm install`.'
  expect(await messages(text, files({ preinstall: 'npx only-allow pnpm' }))).toEqual([])
  expect(await messages(text, files({}))).toHaveLength(1)
})

test('makes a note of a script that a linked page gives and that never existed', async () => {
  const files = { ...PROJECT, 'AGENTS.md': 'Read [the guide](docs/ios.md).', 'docs/ios.md': 'Run `pnpm run ios`.' }
  expect(await findingsOf(rule, files)).toMatchObject([{ path: 'docs/ios.md', severity: 'note' }])
})
