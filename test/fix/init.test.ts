import { describe, expect, test } from 'vitest'
import { init, lint } from '../../src/index.ts'
import { applied, BRIDGE, initialised, RULES, utf16, WEB_RULES } from './support.ts'

const INTRO = 'This file provides guidance to Claude Code (claude.ai/code) when working with code in this repository.\n'
const SHARED = `## Commands

\`\`\`sh
# one test
make test ONLY=pricing
\`\`\`

## Conventions
Always:
${RULES}`

const tree = (line) => `\`\`\`\n├── src/\n├── test/\n├── docs/\n└── ${line}\n\`\`\`\n`

describe("init moves a tool's file", () => {
  // prettier-ignore
  test.for([
    ['whole, byte for byte', SHARED, SHARED, ''],
    ['less its introduction', `# CLAUDE.md\n\n${INTRO}\n${SHARED}`, `# AGENTS.md\n\n${SHARED}`, INTRO],
    ['although it has several top headings', `# CLAUDE.md\n\n${RULES}\n# Web\n\n${WEB_RULES}`, `# AGENTS.md\n\n${RULES}\n# Web\n\n${WEB_RULES}`, ''],
    ["keeping the project's name", `# Parcel Desk: Claude Code Guide\n\n${RULES}`, `# Parcel Desk: AGENTS.md\n\n${RULES}`, ''],
    ['less a section for the tool', `${RULES}\n## Claude Code\n\nAsk first.\n\n### Hooks\n\nLeave them on.\n\n## Web\n\n${WEB_RULES}`, `${RULES}\n## Web\n\n${WEB_RULES}`, '## Claude Code\n\nAsk first.\n\n### Hooks\n\nLeave them on.\n'],
    ['less one item, which keeps its heading and lead-in', `## Schema\n\nFor a change:\n\n- Use plan mode.\n${RULES}`, `## Schema\n\nFor a change:\n\n${RULES}`, '## Schema\n\nFor a change:\n\n- Use plan mode.\n'],
    ['less a list that is addressed to the tool', `${RULES}\nClaude must:\n- Ask first.\n`, RULES, 'Claude must:\n- Ask first.\n'],
    ['with a title that also governs what stays', '# Never\n\n- Push to main.\n- Use plan mode.\n', '# Never\n\n- Push to main.\n', '# Never\n\n- Use plan mode.\n'],
    ['less an item and the exception to it', `${RULES}- Use plan mode.\n- Skip that for typos.\n`, RULES, '- Use plan mode.\n- Skip that for typos.\n'],
    ['with an HTML element whole', '<on-release>\n\n- Sign tags.\n- Use plan mode.\n- Ask first.\n\n</on-release>\n', '<on-release>\n\n- Sign tags.\n- Use plan mode.\n- Ask first.\n\n</on-release>\n', ''],
    ['less a paragraph that refers to the one above', `Claude: ask first.\n\nBe exact. Mind the note above.\n\n## Data\n\n${RULES}`, `## Data\n\n${RULES}`, 'Claude: ask first.\n\nBe exact. Mind the note above.\n'],
    ['less a tree that points to what stays', `## Tree\n\n${tree('.claude/rules/ # see below')}\n## Data\n\n${RULES}\n## More\n\nSee .claude/rules/.\n`, `## Data\n\n${RULES}`, `## Tree\n\n${tree('.claude/rules/ # see below')}\n## More\n\nSee .claude/rules/.\n`],
    ['less a tree that calls it this file', `## Tree\n\n${tree('CLAUDE.md # This file')}\n## Data\n\n${RULES}`, `## Data\n\n${RULES}`, `## Tree\n\n${tree('CLAUDE.md # This file')}`],
    ['less a pointer to a section that stays', `## Start\n\nRead Reviews below.\n\n## Data\n\n${RULES}\n## Reviews\n\nClaude: ask first.\n`, `## Data\n\n${RULES}`, '## Start\n\nRead Reviews below.\n\n## Reviews\n\nClaude: ask first.\n'],
    ['less its imports', `${RULES}\n@docs/style.md\n`, RULES, '@docs/style.md\n'],
    ['with a heading that is itself the rule', `${RULES}\n## NEVER PUSH TO MAIN\n`, `${RULES}\n## NEVER PUSH TO MAIN\n`, ''],
    ['with what it says of a model or an API', `- Call the Claude API through the proxy.\n`, `- Call the Claude API through the proxy.\n`, ''],
    ['with a rule that names the tool only in passing', '- Sign each release. The hook is in .claude/hooks.\n', '- Sign each release. The hook is in .claude/hooks.\n', ''],
    ['with a table that names the tool once', '| Folder | Use |\n| - | - |\n| web | site |\n| .claude/ | hooks |\n| api | server |\n', '| Folder | Use |\n| - | - |\n| web | site |\n| .claude/ | hooks |\n| api | server |\n', ''],
    ['with the definitions of its links', 'Follow [the guide].\n\nClaude: ask first.\n\n[the guide]: docs/style.md\n', 'Follow [the guide].\n\n[the guide]: docs/style.md\n', 'Claude: ask first.\n'],
    ['in Chinese', '# CLAUDE.md\n\n本文件为 Claude Code 提供指导。\n\n## 规范\n\n- 金额以分存储。\n- 使用Claude时先写计划。\n- 时间一律用 UTC。\n', '# AGENTS.md\n\n## 规范\n\n- 金额以分存储。\n- 时间一律用 UTC。\n', '本文件为 Claude Code 提供指导。\n\n## 规范\n\n- 使用Claude时先写计划。\n'],
  ])('%s', async ([, text, shared, rest]) => {
    expect(await initialised({ 'CLAUDE.md': text, 'docs/style.md': WEB_RULES })).toEqual({
      'AGENTS.md': shared,
      'CLAUDE.md': rest ? `${BRIDGE}\n${rest}` : BRIDGE,
    })
  })

  test('and keeps its line ends', async () => {
    const text = RULES.replaceAll('\n', '\r\n')
    expect(await initialised({ 'CLAUDE.md': text })).toEqual({ 'AGENTS.md': text, 'CLAUDE.md': '@AGENTS.md\r\n' })
  })

  test('and keeps its links working', async () => {
    const files = {
      '.claude/CLAUDE.md': 'Follow [this](../docs/a.md#b) and [that](../gone.md).\n',
      'docs/a.md': '',
    }
    expect(await initialised(files)).toEqual({
      '.claude/CLAUDE.md': '@../AGENTS.md\n',
      'AGENTS.md': 'Follow [this](docs/a.md#b) and [that](gone.md).\n',
    })
  })

  test.for(['.github/copilot-instructions.md', '.github/instructions/all.instructions.md'])(
    'but not %s',
    async (path) => {
      const result = await init({ files: { 'CLAUDE.md': RULES, [path]: WEB_RULES }, ruleFiles: true })
      expect(Object.keys(result.files).sort()).toEqual(['AGENTS.md', 'CLAUDE.md'])
      expect(result.notices.join()).toContain(`${path} keeps its text`)
    },
  )

  test('and leaves a pointer in its own language', async () => {
    expect(await initialised({ '.cursorrules': '金额以分存储。\n' })).toMatchObject({
      '.cursorrules': '共用的说明见 [AGENTS.md](AGENTS.md)。\n',
      'AGENTS.md': '金额以分存储。\n',
    })
  })

  test('in each folder, and bridges a nested AGENTS.md', async () => {
    const files = { 'CLAUDE.md': RULES, 'web/CLAUDE.md': WEB_RULES, 'api/AGENTS.md': 'Be brief.\n' }
    expect(await initialised(files)).toEqual({
      'AGENTS.md': RULES,
      'CLAUDE.md': BRIDGE,
      'api/CLAUDE.md': BRIDGE,
      'web/AGENTS.md': WEB_RULES,
      'web/CLAUDE.md': BRIDGE,
    })
  })

  test('into a blank AGENTS.md', async () => {
    expect(await initialised({ 'AGENTS.md': '\n', 'CLAUDE.md': RULES })).toEqual({
      'AGENTS.md': RULES,
      'CLAUDE.md': BRIDGE,
    })
  })
})

describe("init merges several tools' files", () => {
  // prettier-ignore
  test.for([
    ['once where they agree', RULES, RULES, RULES],
    ['by section', '# Desk\n\n## Web\n\n- A.\n\n## API\n\n- B.\n', '# Desk Rules\n\n## Web\n\n- A.\n- C.\n\n## Data\n\n- D.\n', '# Desk\n\n## Web\n\n- A.\n- C.\n\n## API\n\n- B.\n\n## Data\n\n- D.\n'],
    ['under one title that names the file', '# CLAUDE.md\n\n## Web\n\n- A.\n', '# Cursor Rules\n\n## Web\n\n- B.\n', '# AGENTS.md\n\n## Web\n\n- A.\n\n- B.\n'],
    ['keeping a title that says something', '# Shop\n\n- Sign tags.\n', '# Never do any of these\n\n- Push to main.\n', '# Shop\n\n- Sign tags.\n\n# Never do any of these\n\n- Push to main.\n'],
    ["putting nothing under another's title", '# Never\n\n- Push to main.\n', '- Sign tags.\n', '- Sign tags.\n\n# Never\n\n- Push to main.\n'],
    ['keeping two procedures apart', '1. Build.\n2. Ship.\n', '1. Test.\n2. Ship.\n', '1. Build.\n2. Ship.\n\n---\n\n1. Test.\n2. Ship.\n'],
    ['keeping a rule with its exception', '- Migrate.\n- Build.\n', '- Migrate.\n- Skip that in CI.\n', '- Migrate.\n- Build.\n- Migrate.\n- Skip that in CI.\n'],
    ['ending a bold label before the added text', '**Never**\n\nPush to main.\n', 'Sign tags.\n', '**Never**\n\nPush to main.\n\n---\n\nSign tags.\n'],
    ['telling sections of one name apart', '## Web\n\n### Tests\n\nA.\n\n## API\n\n### Tests\n\nB.\n', '## Web\n\n### Tests\n\nC.\n', '## Web\n\n### Tests\n\nA.\n\nC.\n\n## API\n\n### Tests\n\nB.\n'],
    ['keeping an item that stands under another lead-in', 'Always:\n\n- Rebase.\n', 'Never:\n\n- Rebase.\n', 'Always:\n\n- Rebase.\n\nNever:\n\n- Rebase.\n'],
    ["putting no item under another's lead-in", 'Never:\n\n- Rebase.\n', '- Sign commits.\n', '- Sign commits.\n\nNever:\n\n- Rebase.\n'],
  ])('%s', async ([, claude, cursor, merged]) => {
    expect(await initialised({ 'CLAUDE.md': claude, '.cursorrules': cursor })).toEqual({
      '.cursorrules': 'The shared instructions are in [AGENTS.md](AGENTS.md).\n',
      'AGENTS.md': merged,
      'CLAUDE.md': BRIDGE,
    })
  })
})

describe('init without instructions', () => {
  // prettier-ignore
  test.for([
    [{ 'package.json': '{"scripts":{"build":"tsc","test":"vitest"}}', 'pnpm-lock.yaml': '' }, ['Install: `pnpm install`', 'Build: `pnpm run build`', 'Test: `pnpm test`']],
    [{ Makefile: 'lint:\n\truff check\n' }, ['Lint: `make lint`']],
    [{ 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' }, []],
    [{ 'README.md': 'Hello.\n' }, []],
  ])('lists only the commands that %j defines', async ([files, commands]) => {
    const result = await init({ files })
    expect(Buffer.from(result.files['AGENTS.md']).toString().match(/(?<=^- ).*/gm) ?? []).toEqual(commands)
    expect((await lint({ files: applied(files, result) })).findings).toEqual([])
  })
})

describe('init changes nothing', () => {
  test.for([
    [{ 'AGENTS.md': RULES, 'CLAUDE.md': BRIDGE }, 'AGENTS.md exists already'],
    [{ 'agents.md': RULES }, '"agentsmd-check --fix --unsafe" renames it'],
    [{ 'CLAUDE.md': `<!-- Generated by scripts/sync. -->\n${RULES}` }, 'CLAUDE.md is generated'],
    [{ 'CLAUDE.md': { symlink: 'docs/rules.md' }, 'docs/rules.md': RULES }, 'CLAUDE.md is a link to docs/rules.md'],
  ])('and says why (%#)', async ([files, why]) => {
    expect(await init({ files })).toMatchObject({ patch: '', notices: [expect.stringContaining(why)] })
  })

  test.for([
    [{ 'CLAUDE.md': RULES, '.gitignore': 'AGENTS.md\n' }, 'git would ignore AGENTS.md'],
    [{ 'CLAUDE.md': utf16(RULES) }, 'CLAUDE.md is not UTF-8'],
    [{ 'CLAUDE.md': `${RULES}- Never import AGENTS.md.\n` }, 'CLAUDE.md:6 forbids importing AGENTS.md'],
    [{ 'CLAUDE.md': RULES.repeat(200) }, 'the change would cause an error: Codex'],
  ])('and fails (%#)', async ([files, why]) => {
    await expect(init({ files })).rejects.toThrow(why)
  })
})

describe('init keeps', () => {
  const DOCS = { 'docs/api.md': '', 'docs/ui.md': '' }
  const API = '- Read the [API guide][1].\n\n[1]: docs/api.md\n'
  const merged = async (claude, cursor) =>
    (await initialised({ ...DOCS, 'CLAUDE.md': claude, '.cursorrules': cursor }))['AGENTS.md']

  test.for([
    ['[UI guide][1]', '[UI guide][1-2]'],
    ['[1]', '[1][1-2]'],
    ['[1][]', '[1][1-2]'],
  ])("each file's own label in %s", async ([link, renamed]) => {
    const text = await merged(API, `- Open ${link} for screens.\n\n[1]: docs/ui.md\n`)
    expect(text).toBe(
      `- Read the [API guide][1].\n\n- Open ${renamed} for screens.\n\n[1]: docs/api.md\n\n[1-2]: docs/ui.md\n`,
    )
  })

  test("each file's own footnote, even on the same sentence", async () => {
    const text = await merged(
      '- Sign tags.[^a]\n\n[^a]: With the team key.\n',
      '- Sign tags.[^a]\n\n[^a]: With your key.\n',
    )
    expect(text).toBe('- Sign tags.[^a]\n\n- Sign tags.[^a-2]\n\n[^a]: With the team key.\n\n[^a-2]: With your key.\n')
  })

  test('one definition where both mean the same', async () => {
    expect((await merged(API, '- Cite [it][1].\n\n[1]: docs/api.md\n')).match(/^\[1.*/gm)).toEqual(['[1]: docs/api.md'])
  })

  test("brackets that are no link apart from the other file's label", async () => {
    expect(await merged(API, '- Cite sources as [1].\n')).toContain('[API guide][1-2].\n\n- Cite sources as [1].')
  })

  test('a definition with the text that stays behind', async () => {
    const files = await initialised({
      ...DOCS,
      'CLAUDE.md': `- Sign tags.\n- Claude must read [the UI guide][1].\n\n[1]: docs/ui.md\n`,
    })
    expect(files).toEqual({
      'AGENTS.md': '- Sign tags.\n',
      'CLAUDE.md': '@AGENTS.md\n\n- Claude must read [the UI guide][1].\n\n[1]: docs/ui.md\n',
    })
  })

  test('the order of both lists', async () => {
    expect(await merged('- Test.\n- Push.\n', '- Test.\n- Rebase.\n- Push.\n')).toBe('- Test.\n- Rebase.\n- Push.\n')
  })

  test('a step that one file repeats', async () => {
    const steps = '- Test.\n- Rebase.\n- Test.\n- Push.\n'
    expect(await merged('- Test.\n- Push.\n', steps)).toContain(steps)
  })
})
