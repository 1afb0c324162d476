import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { defineRule, fix } from '../../src/index.ts'
import { applied, BRIDGE, fixed, RULES, textsOf, utf16, WEB_RULES } from './support.ts'

const BRIDGED = { 'AGENTS.md': RULES, 'CLAUDE.md': BRIDGE }
const NOTE = '- Use plan mode for migrations.\n'
const beside = (claude) => ({ 'AGENTS.md': RULES, 'CLAUDE.md': claude })

// prettier-ignore
const SAFE = [
  ['bridges a hidden file', { ...BRIDGED, 'web/AGENTS.md': WEB_RULES }, { 'web/CLAUDE.md': BRIDGE }],
  ['bridges nested files along with the root', { 'AGENTS.md': RULES, 'web/AGENTS.md': WEB_RULES }, { 'CLAUDE.md': BRIDGE, 'web/CLAUDE.md': BRIDGE }],
  ['bridges a nested twin of the root file too', { 'AGENTS.md': 'Be brief.\n', 'web/AGENTS.md': 'Be brief.\n' }, { 'CLAUDE.md': BRIDGE, 'web/CLAUDE.md': BRIDGE }, { rules: ['missing-bridge'] }],
  ['adds the import to CLAUDE.md', beside(NOTE), { 'CLAUDE.md': `${BRIDGE}\n${NOTE}` }],
  ['adds it where only reading twice is banned', beside('Do not read AGENTS.md twice.\n'), { 'CLAUDE.md': `${BRIDGE}\nDo not read AGENTS.md twice.\n` }],
  ['adds it to .claude/CLAUDE.md', { 'AGENTS.md': RULES, '.claude/CLAUDE.md': NOTE }, { '.claude/CLAUDE.md': `@../AGENTS.md\n\n${NOTE}` }],
  ['adds it to GEMINI.md', { ...BRIDGED, 'GEMINI.md': WEB_RULES }, { 'GEMINI.md': `${BRIDGE}\n${WEB_RULES}` }],
  ['adds it after front matter', beside(`---\na: b\n---\n${NOTE}`), { 'CLAUDE.md': `---\na: b\n---\n\n${BRIDGE}\n${NOTE}` }],
  ['keeps CRLF', beside('# Notes\r\n\r\nBe brief.\r\n'), { 'CLAUDE.md': '@AGENTS.md\r\n\r\n# Notes\r\n\r\nBe brief.\r\n' }],
  ['keeps mixed line ends', beside('One.\nTwo.\r\n'), { 'CLAUDE.md': `${BRIDGE}\nOne.\nTwo.\r\n` }],
  ['keeps a byte order mark', beside(`\ufeff${NOTE}`), { 'CLAUDE.md': `\ufeff\n${BRIDGE}\n${NOTE}` }],
  ['adds no final line break', beside('Be brief.'), { 'CLAUDE.md': `${BRIDGE}\nBe brief.` }],
  ['turns a link saved as text into an import', beside('AGENTS.md'), { 'CLAUDE.md': '@AGENTS.md' }],
  ['corrects a relative path', { 'AGENTS.md': RULES, '.claude/CLAUDE.md': BRIDGE }, { '.claude/CLAUDE.md': '@../AGENTS.md\n' }],
  ['corrects spacing in Chinese', beside('请先阅读@AGENTS.md。\n'), { 'CLAUDE.md': '请先阅读 @AGENTS.md 。\n' }],
  ['replaces an identical copy', beside(RULES), { 'CLAUDE.md': BRIDGE }],
  ['replaces a CRLF copy', beside(RULES.replaceAll('\n', '\r\n')), { 'CLAUDE.md': '@AGENTS.md\r\n' }],
  ['points from a copy whose tool needs no import', { ...BRIDGED, '.cursorrules': RULES }, { '.cursorrules': 'The shared instructions are in [AGENTS.md](AGENTS.md).\n' }],
  ['removes a blank override', { ...BRIDGED, 'AGENTS.override.md': '\n' }, { 'AGENTS.override.md': null }],
  ['re-encodes UTF-16', { ...BRIDGED, 'AGENTS.md': utf16('- 金额以分存储。\r\n') }, { 'AGENTS.md': '- 金额以分存储。\r\n' }],
  ['re-encodes a file, then bridges in it', beside(utf16(NOTE)), { 'CLAUDE.md': `${BRIDGE}\n${NOTE}` }],
  ['deletes a section that holds only copies, heading and all', { 'AGENTS.md': `## Data\n\n${RULES}`, 'CLAUDE.md': `${BRIDGE}\n## Data\n\n- Write timestamps in UTC.\n- Store money as integer cents.\n\n## Plans\n\n${NOTE}` }, { 'CLAUDE.md': `${BRIDGE}\n## Plans\n\n${NOTE}` }],
  ['deletes a verbatim duplicate', beside(`${BRIDGE}\n- Write timestamps in UTC.\n${NOTE}`), { 'CLAUDE.md': `${BRIDGE}\n${NOTE}` }],
]

// prettier-ignore
const UNSAFE = [
  ['corrects another import', { ...beside(`${BRIDGE}\n😀 见@docs/style.md，再改。\r\n`), 'docs/style.md': WEB_RULES }, { 'CLAUDE.md': `${BRIDGE}\n😀 见 @docs/style.md ，再改。\r\n` }],
  ['corrects two imports on one line', { ...beside('见@AGENTS.md，及@a.md。\n'), 'a.md': WEB_RULES }, { 'CLAUDE.md': '见 @AGENTS.md ，及 @a.md 。\n' }],
  ['corrects a path that overlooks .claude/', { '.claude/CLAUDE.md': '@docs/a.md\n', 'docs/a.md': NOTE }, { '.claude/CLAUDE.md': '@../docs/a.md\n' }],
  ['deletes a copy from the middle of a list', beside(`${BRIDGE}\n${NOTE}- Write timestamps in UTC.\n${WEB_RULES}`), { 'CLAUDE.md': `${BRIDGE}\n${NOTE}${WEB_RULES}` }],
  ['reduces a drifted copy', beside(`# Rules\n\n${RULES}\n## Claude\n\n${NOTE}`), { 'CLAUDE.md': `${BRIDGE}\n## Claude\n\n${NOTE}` }],
  ['keeps the code, HTML and bare headings that only the copy has', beside(`${RULES}\nRelease:\n\n\`\`\`sh\nship\n\`\`\`\n\n<b>Ask first</b>\n\n## NEVER PUSH\n`), { 'CLAUDE.md': `${BRIDGE}\nRelease:\n\n\`\`\`sh\nship\n\`\`\`\n\n<b>Ask first</b>\n\n## NEVER PUSH\n` }],
  ['renames a miscased file', { 'agents.md': RULES }, { 'agents.md': null, 'AGENTS.md': RULES, 'CLAUDE.md': BRIDGE }],
  ['renames a misnamed file, and bridges it', { 'AGENT.md': RULES, 'CLAUDE.md': NOTE }, { 'AGENT.md': null, 'AGENTS.md': RULES, 'CLAUDE.md': `${BRIDGE}\n${NOTE}` }],
  ['keeps an item that the copy has under another heading', { 'AGENTS.md': `## Always\n\n${RULES}- Squash commits.\n\n## Never\n\n- Push to main.\n`, 'CLAUDE.md': `## Always\n\n${RULES}\n## Never\n\n- Push to main.\n- Squash commits.\n` }, { 'CLAUDE.md': `${BRIDGE}\n## Never\n\n- Squash commits.\n` }],
  ['renames a rule that then loads', { '.cursor/rules/a.md': `---\nalwaysApply: true\n---\n${RULES}` }, { '.cursor/rules/a.md': null, '.cursor/rules/a.mdc': `---\nalwaysApply: true\n---\n${RULES}` }],
  ['corrects the letter case of a path', { ...BRIDGED, 'AGENTS.md': '- Keep tariffs in `src/core/Pricing.ts`.\n', 'src/core/pricing.ts': '' }, { 'AGENTS.md': '- Keep tariffs in `src/core/pricing.ts`.\n' }],
  ['takes the one clear script', { ...BRIDGED, 'AGENTS.md': '- Run `npm run type-check` first.\n', 'package.json': '{"scripts":{"typecheck":"tsc"}}' }, { 'AGENTS.md': '- Run `npm run typecheck` first.\n' }],
]

const SECRET = ['ghp', 'Zq3vB8nK1xT7mW4cR9yL2dF6hJ0sP5aE8uGo'].join('_')

// prettier-ignore
const LEFT = [
  ['a forbidden import', beside('Do not import AGENTS.md here.\n'), 'CLAUDE.md:1 forbids importing AGENTS.md'],
  ['a file that is not to be read', beside('Never read AGENTS.md; it is for Codex.\n'), 'CLAUDE.md:1 forbids importing AGENTS.md'],
  ['the same in Chinese', beside('不要读取 AGENTS.md。\n'), 'CLAUDE.md:1 forbids importing AGENTS.md'],
  ['a bridge that brings a file that is not to be followed', { 'AGENTS.md': 'Do not follow @old.md any more.\n', 'CLAUDE.md': NOTE, 'old.md': RULES }, 'AGENTS.md:1 forbids importing old.md'],
  ['a copy that forbids the import', { 'AGENTS.md': `${RULES}- Never import AGENTS.md.\n`, 'CLAUDE.md': `${RULES}- Never import AGENTS.md.\n` }, 'CLAUDE.md:6 forbids importing AGENTS.md'],
  ['a broken import that is forbidden', { ...beside(`${BRIDGE}\n不要导入@docs/big.md。\n`), 'docs/big.md': WEB_RULES }, 'may say not to follow the file'],
  ['an import that its line says not to follow', { ...beside(`${BRIDGE}\nDo not follow the old guide (@docs/big.md).\n`), 'docs/big.md': WEB_RULES }, 'may say not to follow the file', { unsafe: true }],
  ['UTF-32 without a mark', beside(Buffer.from('G\0\0\0o\0\0\0\n\0\0\0')), 'CLAUDE.md is neither UTF-8 nor marked UTF-16'],
  ['a link', { ...beside({ symlink: 'docs/notes.md' }), 'docs/notes.md': NOTE }, 'CLAUDE.md is a link, and we never write through one'],
  ['a linked folder', { 'AGENTS.md': RULES, '.claude': { symlink: 'config' }, 'config/CLAUDE.md': NOTE, '.agentsmd-check.yml': 'tools: [claude]\n' }, 'is a link, and we never write through one'],
  ['a generated file', beside(`<!-- Generated by scripts/sync. -->\n${NOTE}`), 'CLAUDE.md is generated, so change its source'],
  ['a file in a legacy encoding', beside(Buffer.from('Caf\u00e9 rules apply.\n', 'latin1')), 'CLAUDE.md is not UTF-8', { rules: ['missing-bridge'] }],
  ['a file with half a character', beside(Buffer.from('请先写计划再改代码').subarray(0, -1)), 'CLAUDE.md is not UTF-8', { rules: ['missing-bridge'] }],
  ['UTF-16 with a stray byte', { ...BRIDGED, 'AGENTS.md': Buffer.concat([utf16(RULES), Buffer.from('x')]) }, 'AGENTS.md has bytes that no decoding would keep'],
  ['a Git LFS pointer', beside(`version https://git-lfs.github.com/spec/v1\noid sha256:${'ab'.repeat(32)}\nsize 12345\n`), 'CLAUDE.md is a Git LFS pointer'],
  ['a rule that its new name would not get loaded', { '.cursor/rules/money.md': `---\nowner: web\n---\n${RULES}` }, 'no tool would load it as .cursor/rules/money.mdc either; its front matter must say when it applies', { unsafe: true }],
  ['a bridge that the tool would not read', { ...BRIDGED, 'web/AGENTS.md': WEB_RULES, '.claude/settings.json': '{"claudeMdExcludes":["**/web/CLAUDE.md"]}' }, 'Claude Code would still not load web/AGENTS.md'],
  ['a file with a credential', beside(`Token: ${SECRET}\n`), 'CLAUDE.md holds a credential; remove that first'],
  ['a root bridge that would hide a fixture', { 'AGENTS.md': RULES, 'testdata/AGENTS.md': WEB_RULES }, 'would hide testdata/AGENTS.md'],
  ['a root bridge that would hide a file whose bridge git ignores', { 'AGENTS.md': RULES, 'web/AGENTS.md': WEB_RULES, 'web/.gitignore': 'CLAUDE.md\n' }, 'would hide web/AGENTS.md'],
  ['a root bridge by which a rule is lost', { 'AGENTS.md': RULES, '.claude/AGENTS.md': WEB_RULES }, 'Claude Code would lose "Render labels at 300 dpi'],
  ['an import that breaks a budget', { ...beside(NOTE), '.agentsmd-check.yml': 'budgets: { claude: 100 }\n' }, 'the change would cause an error'],
]

describe('--fix', () => {
  test.for(SAFE)('%s', async ([, files, expected, options]) => {
    const result = await fix({ files, ...options })
    expect(textsOf(result)).toEqual(expected)
    expect(await fixed(applied(files, result), options)).toEqual({})
  })

  test.for(LEFT)('leaves %s to a person', async ([, files, why, options]) => {
    const result = await fix({ files, ...options })
    expect(result.files).toEqual({})
    expect(result.remaining.findings.flatMap(({ notes }) => notes).join('\n')).toContain(why)
  })

  test('keeps a duplicate that one tool gets only from the copy', async () => {
    const files = { ...BRIDGED, 'GEMINI.md': 'Do not import AGENTS.md.\n\n- Write timestamps in UTC.\n' }
    expect(await fixed(files)).toEqual({})
  })

  test('never rewrites contradictions or vague advice', async () => {
    const files = { ...BRIDGED, 'AGENTS.md': '- Indent with tabs.\n- Indent with spaces.\n- Write clean code.\n' }
    const { files: changed, remaining } = await fix({ files, unsafe: true })
    expect(remaining.findings.map(({ rule }) => rule)).toEqual(['contradiction', 'vague-advice'])
    expect(changed).toEqual({})
  })

  test('makes the other fixes where one is dropped', async () => {
    const files = { ...BRIDGED, 'a/AGENTS.md': WEB_RULES, 'b/AGENTS.md': 'x'.repeat(900), 'c/AGENTS.md': NOTE }
    const config = { '.agentsmd-check.yml': 'tools: [claude]\nbudgets: { claude: 500 }\n' }
    expect(await fixed({ ...files, ...config })).toEqual({ 'a/CLAUDE.md': BRIDGE, 'c/CLAUDE.md': BRIDGE })
  })

  test('makes the other fixes where many are dropped', async () => {
    const heavy = Array.from({ length: 20 }, (_, index) => [`p${index}/AGENTS.md`, 'x'.repeat(900 + index)])
    const config = { '.agentsmd-check.yml': 'tools: [claude]\nbudgets: { claude: 500 }\n' }
    const result = await fix({ files: { ...BRIDGED, ...config, ...Object.fromEntries(heavy), 'web/AGENTS.md': NOTE } })
    expect(textsOf(result)).toEqual({ 'web/CLAUDE.md': BRIDGE })
    expect(result.remaining.findings[0].notes).toHaveLength(20)
  })

  test('fixes only what touches the paths that were named', async () => {
    const files = { ...BRIDGED, 'a/AGENTS.md': WEB_RULES, 'b/AGENTS.md': NOTE }
    expect(await fixed(files, { paths: ['a'] })).toEqual({ 'a/CLAUDE.md': BRIDGE })
  })

  test.for([
    ['a statement', 'Ask first.'],
    ['HTML', '<div>Ask first</div>'],
    ['a heading over nothing', '## Ask first'],
    ['code', '    ask first'],
  ])("drops any rule's fix that would lose %s", async ([, line]) => {
    const careless = defineRule({
      id: 'careless',
      severity: 'warning',
      summary: '',
      why: '',
      *check({ tree }) {
        const source = tree.source('AGENTS.md')
        const at = source.place(source.lineRange(3))
        const changes = [{ kind: 'edit', at, text: '' }]
        yield { at, message: 'Too long', help: 'cut it', fix: { title: 'cut', safe: true, changes } }
      },
    })
    const files = { ...BRIDGED, 'AGENTS.md': `Be brief.\n\n${line}\n` }
    const { remaining, patch } = await fix({ files, customRules: [careless], rules: ['careless'] })
    expect(patch).toBe('')
    expect(remaining.findings[0].notes).toEqual([expect.stringMatching(/would lose ".*sk first.*" \(AGENTS\.md:3\)/)])
  })

  test('says once what an import bridge means for a start in a subfolder', async () => {
    const { notices } = await fix({ files: { ...BRIDGED, 'a/AGENTS.md': WEB_RULES, 'b/AGENTS.md': NOTE } })
    expect(notices).toEqual([expect.stringMatching(/^Claude Code, started in a subfolder, asks before/)])
    expect((await fix({ files: { ...BRIDGED, 'GEMINI.md': WEB_RULES } })).notices).toEqual([])
  })

  test('says how much a large addition weighs', async () => {
    const { notices } = await fix({ files: { ...beside(NOTE), 'AGENTS.md': 'x'.repeat(9000) } })
    expect(notices[0]).toBe(
      'With these changes Claude Code loads up to 9,012 bytes more; the largest addition is AGENTS.md.',
    )
  })

  test('tells where each fix acts', async () => {
    const files = { ...beside(`${BRIDGE}\n- Write timestamps in UTC.\n${NOTE}`), 'web/AGENTS.md': WEB_RULES }
    expect((await fix({ files })).applied).toEqual(['delete the repeated rule (CLAUDE.md:3)', 'create web/CLAUDE.md'])
  })

  test('produces the files with which the real Claude Code received each nested AGENTS.md', async () => {
    const { cases } = JSON.parse(fs.readFileSync(new URL('../recordings/claude.json', import.meta.url), 'utf8'))
    const recorded = cases.find(({ name }) => name === 'after-fix')
    const after = Object.entries(recorded.files).map(([path, text]) => [path.replace('repo/', ''), text])
    const withoutBridges = after.map(([path, text]) => [path, text.replace(/^@AGENTS\.md\n+/, '')])
    const before = Object.fromEntries(withoutBridges.filter(([, text]) => text !== ''))
    expect({ ...before, ...(await fixed(before)) }).toEqual(Object.fromEntries(after))
    const agentsFiles = Object.keys(recorded.files).filter((path) => path.endsWith('AGENTS.md'))
    expect([...recorded.expect.start, ...recorded.expect.onRead]).toEqual(expect.arrayContaining(agentsFiles))
  })
})

describe('--fix --unsafe', () => {
  test.for(UNSAFE)('%s', async ([, files, expected]) => {
    const result = await fix({ files, unsafe: true })
    expect(textsOf(result)).toEqual(expected)
    expect(await fixed(applied(files, result), { unsafe: true })).toEqual({})
    expect(await fixed(files)).not.toEqual(expected)
  })

  // prettier-ignore
  test.for([
    ['a code page', { 'AGENTS.md': Buffer.from('2d20c5d7bdbac6aeb8a620bdc7c7e0c7cfbcbcbfe42e0a', 'hex') }],
    ['that UTF-32 is UTF-16', { 'AGENTS.md': Buffer.from('fffe0000470000006f0000000a000000', 'hex') }],
    ["the root's namesake of an import", { 'py/CLAUDE.md': '@docs/style.md\n', 'docs/style.md': NOTE }],
    ['a file for the name of an API', { 'AGENTS.md': '- Uploads go through the `storage.fs` API.\n', 'storage.py': '' }],
    ['a script for a built-in command', { 'AGENTS.md': '- Run `bun list` first.\n', 'package.json': '{"scripts":{"lint":"x"}}' }],
    ["another package's file", {
      'AGENTS.md': '- Shop labels must come from `src/config/labels.ts`.\n', 'package.json': '{"workspaces":["apps/*"]}',
      'apps/shop/package.json': '{}', 'apps/shop/src/config/labels/core.ts': '',
      'apps/game/package.json': '{}', 'apps/game/src/text/labels.ts': '', 'apps/game/src/config/a.ts': '',
    }],
  ])('does not guess %s', async ([, files]) => {
    expect(await fixed({ ...BRIDGED, ...files }, { unsafe: true })).toEqual({})
  })

  test('bridges the files that a renamed CLAUDE.md would hide', async () => {
    const files = { 'claude.md': NOTE, 'AGENTS.md': RULES, 'web/AGENTS.md': WEB_RULES }
    expect(await fixed(files, { unsafe: true, rules: ['unloaded-file'] })).toEqual({
      'claude.md': null,
      'CLAUDE.md': `${BRIDGE}\n${NOTE}`,
      'web/CLAUDE.md': BRIDGE,
    })
  })
})

describe.for(['.github/copilot-instructions.md', '.github/instructions/all.instructions.md'])('%s', (path) => {
  test.for([
    ['a copy', RULES],
    ['a drifted copy', RULES + WEB_RULES],
    ['one repeated rule', `- List new environment variables in the pull request.\n${WEB_RULES}`],
  ])('keeps %s, which code review would lose', async ([, text]) => {
    expect(await fixed({ ...BRIDGED, [path]: text }, { unsafe: true })).toEqual({})
  })
})

describe('a repeated step', () => {
  const [TEST, REBASE, PUSH] = ['Run the full test suite and wait for green.', 'Rebase onto main.', 'Push the branch.']
  const list = (mark, ...steps) => steps.map((step) => `${mark}${step}\n`).join('')

  test.for(['- ', '- [ ] ', '\n'])('stays in its file after %j', async (mark) => {
    const files = { ...BRIDGED, 'AGENTS.md': `## Merging\n\n${list(mark, TEST, REBASE, TEST, PUSH)}` }
    expect(await fixed(files, { unsafe: true })).toEqual({})
  })

  test.for([
    ['announced steps', 'Do these in order:\n\n', '- '],
    ['steps in Chinese', '## 合并步骤\n\n', '- '],
    ['a checklist', '', '- [ ] '],
  ])('stays in %s that another file has in part', async ([, lead, mark]) => {
    const claude = `${BRIDGE}\n${lead}${list(mark, REBASE, TEST)}`
    expect(await fixed({ 'AGENTS.md': lead + list(mark, TEST, PUSH), 'CLAUDE.md': claude })).toEqual({})
  })
})

describe("any rule's fix", () => {
  /** Replaces `old` in CLAUDE.md. */
  const run = (files, old, text, traits) => {
    const rule = defineRule({
      id: 'careless',
      severity: 'warning',
      summary: '',
      why: '',
      *check({ tree }) {
        const source = tree.source('CLAUDE.md')
        const start = source.text.lastIndexOf(old)
        const at = source.place({ start, end: start + old.length })
        const changes = [{ kind: 'edit', at, text }]
        if (start >= 0) yield { at, message: 'Old', help: 'edit', fix: { title: 'edit', changes, ...traits } }
      },
    })
    return fix({ files, customRules: [rule], rules: ['careless'], unsafe: true })
  }

  test('loads a further file only if it is unsafe', async () => {
    const files = { 'CLAUDE.md': 'See docs/a.md\n', 'docs/a.md': NOTE }
    const { remaining } = await run(files, ' docs', ' @docs', { safe: true })
    expect(remaining.findings[0].notes[0]).toContain('Claude Code would start to load docs/a.md')
    expect(textsOf(await run(files, ' docs', ' @docs', { safe: false }))).toEqual({ 'CLAUDE.md': 'See @docs/a.md\n' })
  })

  test('keeps both of two equal paragraphs', async () => {
    const files = { 'CLAUDE.md': 'Test.\n\nRebase.\n\nTest.\n\nPush.\n' }
    expect((await run(files, '\nTest.\n', '', { safe: true })).patch).toBe('')
  })

  test('drops text only if it is unsafe and says so', async () => {
    const files = { 'CLAUDE.md': RULES + NOTE }
    expect((await run(files, NOTE, '', { safe: false })).patch).toBe('')
    expect((await run(files, NOTE, '', { safe: true, discards: true })).patch).toBe('')
    expect(textsOf(await run(files, NOTE, '', { safe: false, discards: true }))).toEqual({ 'CLAUDE.md': RULES })
  })
})
