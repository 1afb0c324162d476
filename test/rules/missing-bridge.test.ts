import { describe, expect, test } from 'vitest'
import { explain } from '../../src/index.ts'
import { BRIDGE, RULES, utf16, WEB_RULES } from '../fix/support.ts'
import { findingsOf } from '../support/lint.ts'

const NOTE = '- Use plan mode for migrations.\n'
const beside = (claude) => ({ 'AGENTS.md': RULES, 'CLAUDE.md': claude })
const nested = (rootLines = '') => ({ 'AGENTS.md': RULES + rootLines, 'CLAUDE.md': BRIDGE, 'web/AGENTS.md': WEB_RULES })

const lint = async (files, options) =>
  (await findingsOf('missing-bridge', files, options)).map(
    ({ severity, path, line, message }) => `${severity} ${path}:${line} ${message}`,
  )

const ROOT_LOST = 'Claude Code never loads AGENTS.md: it reads CLAUDE.md instead'
const WEB_LOST = 'web/AGENTS.md:1 Claude Code never loads web/AGENTS.md: it reads CLAUDE.md instead'
const FALLBACK = 'Claude Code reads AGENTS.md only as a fallback for a missing CLAUDE.md'

describe('the root file', () => {
  test.for([
    ['no import', NOTE, 1, ''],
    ['a link', `${NOTE}\nSee [the rules](AGENTS.md).\n`, 3, 'a link or a mention imports nothing'],
    ['an order to read it', 'Read AGENTS.md first.\n', 1, 'a link or a mention imports nothing'],
    ['a mention in Chinese', '# 说明\n\n请先阅读 AGENTS.md。\n', 3, 'a link or a mention imports nothing'],
    ['an import in a code span', 'See `@AGENTS.md`.\n', 1, 'in code or a comment none is followed'],
    ['an import in a fence', '```\n@AGENTS.md\n```\n', 2, 'in code or a comment none is followed'],
    ['an import in a comment', `${NOTE}\n<!-- @AGENTS.md -->\n`, 3, 'in code or a comment none is followed'],
    ['an import that touches Chinese', '请阅读@AGENTS.md\n', 1, '"读" touches the @'],
    ['a symlink committed as text', 'AGENTS.md', 1, 'a symlink that was committed as text'],
  ])('is lost with %s', async ([, claude, line, label]) => {
    expect(await lint(beside(claude))).toEqual([`error CLAUDE.md:${line} ${ROOT_LOST}`])
    expect((await findingsOf('missing-bridge', beside(claude)))[0].label).toContain(label)
  })

  test('is lost with a wrong relative path, and no other rule repeats that', async () => {
    const findings = await findingsOf(undefined, { 'AGENTS.md': RULES, '.claude/CLAUDE.md': BRIDGE })
    expect(findings).toMatchObject([
      { rule: 'missing-bridge', help: 'put @../AGENTS.md on a line of its own in .claude/CLAUDE.md' },
    ])
  })

  test('is lost although it points at CLAUDE.md, where it has rules too', async () => {
    const files = { 'AGENTS.md': 'See CLAUDE.md.\n\n- Never push to main.\n', 'CLAUDE.md': RULES }
    expect(await lint(files)).toEqual([`error CLAUDE.md:1 ${ROOT_LOST}`])
  })

  // prettier-ignore
  test.for([
    ['an import', beside(BRIDGE)],
    ['an import with notes after it', beside(`${BRIDGE}\n${NOTE}`)],
    ['an import in a Chinese sentence', beside('请遵循 @./AGENTS.md 的规定。\n')],
    ['an import by way of another file', { ...beside('@docs/all.md\n'), 'docs/all.md': '@../AGENTS.md\n' }],
    ['an import from .claude/', { 'AGENTS.md': RULES, '.claude/CLAUDE.md': '@../AGENTS.md\n' }],
    ['a symlink', beside({ symlink: 'AGENTS.md' })],
    ['a symlink the other way', { 'CLAUDE.md': RULES, 'AGENTS.md': { symlink: 'CLAUDE.md' } }],
    ['a blank CLAUDE.md', beside('\n')],
    ['a CLAUDE.md that has all its text', beside(RULES + NOTE)],
    ['Claude Code not among the tools', { ...beside(NOTE), '.agentsmd-check.yml': 'tools: [codex]\n' }],
  ])('is not missed with %s', async ([, files]) => {
    expect(await lint(files)).toEqual([])
  })

  test('is reported where it is itself a symlink committed as text', async () => {
    expect(await lint({ 'AGENTS.md': 'CLAUDE.md', 'CLAUDE.md': RULES })).toEqual([
      'error AGENTS.md:1 AGENTS.md is a symlink that was committed as text, so tools get only the name CLAUDE.md',
    ])
  })
})

describe('nested files', () => {
  test.for([
    ['nothing', ''],
    ['an order about another file', '\nRead api/AGENTS.md before you change the API.\n'],
    ['an order about the root file', '\nRead AGENTS.md before you start.\n'],
    ['an order to read the root file before each change', '\nRead AGENTS.md before every change.\n'],
    ['an order about the root folder', '\nRead the AGENTS.md in the root before you start.\n'],
    ['an order to keep them up to date', '\nUpdate the nearest AGENTS.md when a command changes.\n'],
    ['an order not to read them', '\nDo not read nested AGENTS.md files.\n'],
    ['a Chinese order about the root file', '\n每个任务开始前先阅读 AGENTS.md。\n'],
    ['a Chinese order not to read them', '\n不要阅读子目录的 AGENTS.md。\n'],
  ])('are an error where the root says %s', async ([, lines]) => {
    expect(await lint(nested(lines))).toEqual([`error ${WEB_LOST}`])
  })

  test.for([
    '\nBefore you edit a package, read the nearest AGENTS.md.\n',
    '\nWhen you work in a package, read its `AGENTS.md`.\n',
    '\nFollow the AGENTS.md in each package.\n',
    '\nBefore you edit a folder, read the AGENTS.md inside it.\n',
    '\nRead the `AGENTS.md` in the folder you are editing.\n',
    "\nWhen you enter a folder, read that folder's AGENTS.md.\n",
    '\n修改某个目录前，先阅读该目录下的 AGENTS.md。\n',
    '\n修改前请先阅读对应子目录的 AGENTS.md。\n',
  ])('are a note where the root orders %j', async (lines) => {
    expect(await lint(nested(lines))).toEqual([`note ${WEB_LOST}`])
  })

  test.for([
    '\nRead `web/AGENTS.md` before you change the site.\n',
    '\nSee these guides:\n\n- [Site](web/AGENTS.md)\n',
    '\n前端规范详见 web/AGENTS.md。\n',
    '\nThe site has a web/AGENTS.md of its own.\n',
  ])('are a note where the root says %j', async (lines) => {
    expect(await lint(nested(lines))).toEqual([`note ${WEB_LOST}`])
  })

  test.for([
    ['a bridge', { 'web/CLAUDE.md': BRIDGE }],
    ['a symlink', { 'web/CLAUDE.md': { symlink: 'AGENTS.md' } }],
    ['an import from the root', { 'CLAUDE.md': `${BRIDGE}@web/AGENTS.md\n` }],
    ['a bridge that git would ignore', { '.gitignore': '*/CLAUDE.md\n' }],
    ["a skill's folder", { 'web/SKILL.md': '---\nname: web\ndescription: Site.\n---\n' }],
    ["a tool's folder or a fixture", { 'web/CLAUDE.md': BRIDGE, '.codex/AGENTS.md': NOTE, 'fixtures/AGENTS.md': NOTE }],
  ])('are fine with %s', async ([, more]) => {
    expect(await lint({ ...nested(), ...more })).toEqual([])
  })

  test('that one CLAUDE.md hides make one finding, which names them all', async () => {
    const paths = ['a', 'b', 'c', 'web'].map((folder) => `${folder}/AGENTS.md`)
    const files = { ...nested(), ...Object.fromEntries(paths.map((path) => [path, `Rules for ${path[0]}.\n`])) }
    const [{ message, related }, ...others] = await findingsOf('missing-bridge', files)
    expect(others).toEqual([])
    expect(message).toBe(
      'Claude Code never loads 4 AGENTS.md files (a/AGENTS.md, b/AGENTS.md, c/AGENTS.md and 1 more): it reads CLAUDE.md instead',
    )
    expect(related.map(({ path }) => path)).toEqual([...paths, 'CLAUDE.md'])
  })

  test('are hidden by a CLAUDE.md beside them too', async () => {
    expect(await lint({ 'AGENTS.md': RULES, 'web/AGENTS.md': WEB_RULES, 'web/CLAUDE.md': NOTE })).toEqual([
      'error web/CLAUDE.md:1 Claude Code never loads web/AGENTS.md: it reads web/CLAUDE.md instead',
    ])
  })
})

describe('other tools', () => {
  test('Gemini CLI without a bridge is a warning', async () => {
    expect(await lint({ ...beside(BRIDGE), 'GEMINI.md': NOTE })).toEqual([
      'warning GEMINI.md:1 Gemini CLI never loads AGENTS.md: it reads only GEMINI.md',
    ])
  })

  test.for([
    ['an import', { 'GEMINI.md': BRIDGE }],
    ['the name in its settings', { '.gemini/settings.json': '{"context":{"fileName":["AGENTS.md"]}}' }],
    ["only the review bot's config", { '.gemini/config.yaml': 'a: b\n' }],
  ])('Gemini CLI is fine with %s', async ([, more]) => {
    expect(await lint({ ...beside(BRIDGE), ...more })).toEqual([])
  })

  test('Codex with only a CLAUDE.md is a warning, if it is in use and gets nothing', async () => {
    expect(await lint({ 'CLAUDE.md': RULES, '.codex/config.toml': '' })).toEqual([
      'warning CLAUDE.md:1 Codex never loads CLAUDE.md: there is no AGENTS.md beside it',
    ])
    expect(await lint({ 'CLAUDE.md': RULES })).toEqual([])
    const config = 'project_doc_fallback_filenames = ["CLAUDE.md"]\n'
    expect(await lint({ 'CLAUDE.md': RULES, '.codex/config.toml': config })).toEqual([])
  })
})

describe("text that is only in one tool's file", () => {
  const CODEX = { '.codex/config.toml': '' }
  const ONLY_CLAUDE = { ...beside(BRIDGE), 'web/CLAUDE.md': WEB_RULES }
  const POINTER = { 'AGENTS.md': '# Agents\n\nRead CLAUDE.md.\n', 'CLAUDE.md': RULES }
  const NESTED = 'web/CLAUDE.md: there is no AGENTS.md beside it'
  const NESTED_NOTE = `note web/CLAUDE.md:1 Codex and OpenCode never load ${NESTED}`
  const POINTED = 'CLAUDE.md: AGENTS.md only points at it'

  // prettier-ignore
  test.for([
    ['a nested file, with no sign of Codex', ONLY_CLAUDE, [NESTED_NOTE]],
    ['a nested file, with Codex in use', { ...ONLY_CLAUDE, ...CODEX }, [`warning web/CLAUDE.md:1 Codex never loads ${NESTED}`]],
    ['a nested file, with Kiro in use', { ...ONLY_CLAUDE, '.kiro/steering/a.md': NOTE }, [`warning web/CLAUDE.md:1 Kiro never loads ${NESTED}`]],
    ['a tool that reads CLAUDE.md too', { ...ONLY_CLAUDE, '.cursorrules': NOTE }, [NESTED_NOTE]],
    ['a tool that reads only the root', { ...ONLY_CLAUDE, '.roorules': NOTE }, [NESTED_NOTE]],
    ['a root file that names it', { ...ONLY_CLAUDE, ...CODEX, 'AGENTS.md': `${RULES}\nSee web/CLAUDE.md.\n` }, [NESTED_NOTE]],
    ['an order to read such files', { ...ONLY_CLAUDE, ...CODEX, 'AGENTS.md': `${RULES}\nRead the nearest CLAUDE.md.\n` }, [NESTED_NOTE]],
    ['a fallback name', { ...ONLY_CLAUDE, '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]' }, [`note web/CLAUDE.md:1 OpenCode never loads ${NESTED}`]],
    ['a pointer', POINTER, [`note CLAUDE.md:1 Codex and OpenCode never load ${POINTED}`]],
    ['a Chinese pointer', { ...POINTER, ...CODEX, 'AGENTS.md': '请阅读 CLAUDE.md。\n' }, [`warning CLAUDE.md:1 Codex never loads ${POINTED}`]],
    ['a blank AGENTS.md', { ...POINTER, 'AGENTS.md': '\n' }, ['note CLAUDE.md:1 Codex and OpenCode never load CLAUDE.md: there is no AGENTS.md beside it']],
    ['a tool with rules of its own and no AGENTS.md', { 'CLAUDE.md': RULES, 'web/CLAUDE.md': WEB_RULES, '.kiro/steering/a.md': NOTE }, []],
    ['a tool whose files are only in a template', { 'CLAUDE.md': RULES, 'assets/app/.roorules': NOTE }, []],
    ['a nested file of headings', { ...ONLY_CLAUDE, ...CODEX, 'web/CLAUDE.md': '# Web\n' }, []],
    ['a nested pointer to the root', { ...ONLY_CLAUDE, ...CODEX, 'web/CLAUDE.md': 'See ../AGENTS.md.\n' }, []],
    ['a template', { ...beside(BRIDGE), ...CODEX, 'templates/app/CLAUDE.md': WEB_RULES }, []],
    ['an AGENTS.md that git would ignore', { ...ONLY_CLAUDE, ...CODEX, '.gitignore': 'web/AGENTS.md\n' }, []],
    ['several files', { ...ONLY_CLAUDE, ...CODEX, 'api/CLAUDE.md': NOTE }, ['warning api/CLAUDE.md:1 Codex never loads 2 files whose text is in no AGENTS.md (api/CLAUDE.md and web/CLAUDE.md)']],
  ])('%s', async ([, files, expected]) => {
    expect(await lint(files)).toEqual(expected)
  })

  test('an import of it is left to unportable-import', async () => {
    const findings = await findingsOf(undefined, { ...POINTER, ...CODEX, 'AGENTS.md': '@CLAUDE.md\n' })
    expect(findings.map(({ rule }) => rule)).toEqual(['unportable-import'])
  })

  test('explain lists it as passed over', async () => {
    const { contexts } = await explain({ files: ONLY_CLAUDE, tools: ['codex', 'claude'] })
    expect(contexts[0].skipped).toEqual([
      { path: 'web/CLAUDE.md', reason: "another tool's file, and there is no AGENTS.md beside it" },
    ])
  })
})

describe('with no CLAUDE.md at all', () => {
  const files = { 'AGENTS.md': RULES, 'web/AGENTS.md': WEB_RULES }

  test('there is one note', async () => {
    expect(await lint(files)).toEqual([`note AGENTS.md:1 ${FALLBACK}`])
  })

  test('`always` makes it an error', async () => {
    const config = { '.agentsmd-check.yml': 'rules:\n  missing-bridge: { always: true }\n' }
    expect(await lint({ ...files, ...config })).toEqual([`error AGENTS.md:1 ${FALLBACK}`])
  })

  test('a bridge that git would ignore is not asked for', async () => {
    expect(await lint({ ...files, '.gitignore': 'CLAUDE.md\n' })).toEqual([])
  })
})

test.for([
  ['copied-file', { 'AGENTS.md': RULES + WEB_RULES, 'CLAUDE.md': RULES }],
  ['unreadable-file', beside(utf16(BRIDGE))],
])('it yields to %s', async ([rule, files]) => {
  expect((await findingsOf(undefined, files)).map((finding) => finding.rule)).toEqual([rule])
  expect(await lint(files)).toEqual([`error CLAUDE.md:1 ${ROOT_LOST}`])
})

describe('a line that forbids the bridge', () => {
  const fixable = async (files) => (await findingsOf('missing-bridge', files)).map((finding) => finding.fixable)

  test.for([
    'Do not import AGENTS.md here.',
    "Don't @-import the root\n`AGENTS.md`.",
    'Never add `@AGENTS.md` to this file.',
    `${NOTE}\n<!-- This file deliberately does not include AGENTS.md -->`,
    'AGENTS.md is deliberately not imported.',
    '不要导入 AGENTS.md。',
    '禁止在本文件中引用 `AGENTS.md`。',
  ])('is respected: %j', async (line) => {
    expect(await fixable(beside(`${line}\n`))).toEqual([null])
  })

  test.for([
    'Do not include secrets in AGENTS.md.',
    'Never import lodash, as AGENTS.md explains.',
    'AGENTS.md says: do not import from src/legacy.',
    'Do not import web/AGENTS.md.',
    'Do not add rules to AGENTS.md.',
    '不要在 AGENTS.md 中引入新规则。',
  ])('is not seen in %j', async (line) => {
    expect(await fixable(beside(`${line}\n`))).toEqual(['safe'])
  })

  test('takes a name in upper case for that file, and not for "this file"', async () => {
    expect(await fixable({ ...beside(NOTE), 'AGENTS.md': `${RULES}- Never include NOTES.MD in a release.\n` })).toEqual(
      ['safe'],
    )
  })

  test.for(['Do not create nested CLAUDE.md files.', 'Never import web/AGENTS.md.', '不要创建 CLAUDE.md。'])(
    'binds the folders beneath: %j',
    async (line) => {
      expect(await fixable(nested(`\n${line}\n`))).toEqual([null])
    },
  )
})

test.for([
  ['# Rules for Codex', NOTE, 'note'],
  ['# AGENTS.md\n\n本文件是 Codex 的入口。', NOTE, 'note'],
  ['Before you plan, read `CLAUDE.md` in full.', NOTE, 'note'],
  ['@CLAUDE.md', NOTE, 'note'],
  ['`CLAUDE.md` imports this file.', NOTE, 'error'],
  ['# Rules for Codex', 'See AGENTS.md.\n', 'error'],
  ['# Rules for Codex and other agents', NOTE, 'error'],
  ['# Rules for Codex and Claude', NOTE, 'error'],
])('weighs a file that opens with %j beside %j', async ([opening, claude, severity]) => {
  expect(await lint({ 'AGENTS.md': `${opening}\n\n${RULES}`, 'CLAUDE.md': claude })).toEqual([
    `${severity} CLAUDE.md:1 ${ROOT_LOST}`,
  ])
})

test("makes notes of a kit's versioned block and of a file among the product's assets", async () => {
  const block = `<!-- KIT:START v1.0.2 -->\n\n${RULES}\n<!-- KIT:END -->\n`
  expect(await lint({ 'AGENTS.md': block, 'CLAUDE.md': NOTE })).toEqual([`note CLAUDE.md:1 ${ROOT_LOST}`])
  const files = { 'AGENTS.md': RULES, 'CLAUDE.md': BRIDGE, 'internal/assets/base/AGENTS.md': WEB_RULES }
  expect(await findingsOf('missing-bridge', files)).toMatchObject([{ severity: 'note' }])
})

test('takes a nested set of rules for every tool for a part of the product', async () => {
  const shipped = ['.cursor/rules', '.windsurf/rules', '.kiro/steering', '.roo/rules', '.trae/rules'].map((folder) => [
    `kit/${folder}/a.md`,
    WEB_RULES,
  ])
  const findings = await lint({
    ...Object.fromEntries(shipped),
    'CLAUDE.md': RULES,
    'kit/AGENTS.md': WEB_RULES,
    'kit/.codex/config.toml': 'model = "x"\n',
    'kit/.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships a release.\n---\nTag it.\n',
  })
  expect(findings.map((line) => line.split(' ', 2).join(' '))).toEqual(['note CLAUDE.md:1', 'note kit/AGENTS.md:1'])
})
