import { describe, expect, test } from 'vitest'
import { coveredFolder } from '../../src/agents/rule-coverage.ts'
import { TOOL_IDS } from '../../src/agents/tool-id.ts'
import { explain, lint } from '../../src/index.ts'
import { formatExplainText } from '../../src/report/explain-text.ts'
import { findingsOf } from '../support/lint.ts'
import { reportsOf } from '../support/reports.ts'
import { filler, RULE, table, withFrontMatter } from '../support/table.ts'

const OTHER = '- Round half up.\n'
const BRIDGED = { 'AGENTS.md': RULE, 'CLAUDE.md': '@AGENTS.md\n' }
const SOURCE = { 'src/a.ts': '' }

/** What the tool has after it read src/a.ts: `path` at the start, `+path` on the read, `·path` if it waits, else `✗path`. */
async function loaded(tool, files) {
  const { contexts } = await explain({ files: { ...SOURCE, ...files }, tools: [tool], reads: ['src/a.ts'] })
  return [
    ...contexts[0].files.map(({ path, when }) => (when === 'read' ? '+' : '') + path),
    ...contexts[0].skipped.map(({ path, waits }) => (waits ? '·' : '✗') + path),
  ]
}

const rules = (folder, keys) =>
  Object.fromEntries(Object.entries(keys).map(([name, text]) => [`${folder}/${name}.md`, withFrontMatter(text)]))

test.for([
  ['kiro', '.kiro/steering/a.md'],
  ['codebuddy', 'CODEBUDDY.md'],
  ['codebuddy', '.codebuddy/rules/a/RULE.mdc'],
  ['trae', '.trae/rules/project_rules.md'],
  ['qoder', '.qoder/rules/a.md'],
  ['goose', '.goosehints'],
  ['junie', '.junie/guidelines.md'],
  ['warp', 'WARP.md'],
  ['kilo', '.kilocode/rules/a.md'],
  ['roo', '.roo/rules-code/a.md'],
  ['kiro', 'web/.kiro/steering/a.md'],
])('%s is in use with %s, which is linted', async ([tool, path]) => {
  expect((await lint({ files: { [path]: RULE } })).summary).toMatchObject({ tools: [tool], files: 1 })
})

test.for([
  ['amp', '.amp/settings.json'],
  ['factory', '.factory/settings.json'],
  ['aider', '.aider.conf.yml'],
])('%s is in use with %s', async ([tool, path]) => {
  expect((await lint({ files: { [path]: '{}' } })).summary.tools).toEqual([tool])
})

test('specs, wikis and namesakes put no tool in use', async () => {
  const paths = [
    '.kiro/specs/a/tasks.md',
    '.trae/documents/a.md',
    '.qoder/repowiki/a.md',
    'docs/warp.md',
    'factory/a.md',
  ]
  const { summary } = await lint({ files: Object.fromEntries(paths.map((path) => [path, RULE])) })
  expect(summary.tools).toEqual([])
})

// prettier-ignore
test.for([
  ['kiro', { 'AGENTS.md': RULE, 'src/AGENTS.md': RULE, ...rules('.kiro/steering', { a: 'title: a', b: 'inclusion: fileMatch\nfileMatchPattern: ["*.ts"]', c: 'inclusion: manual' }) },
    ['AGENTS.md', '.kiro/steering/a.md', '+src/AGENTS.md', '+.kiro/steering/b.md', '·.kiro/steering/c.md']],
  ['trae', { 'AGENTS.md': RULE, ...rules('.trae/rules', { a: 'alwaysApply: true', b: 'alwaysApply: false\nglobs: src/**', c: 'alwaysApply: false', d: 'alwaysApply: true\nscene: git_message' }) },
    ['.trae/rules/a.md', '+.trae/rules/b.md', '·.trae/rules/c.md', '·.trae/rules/d.md', '✗AGENTS.md']],
  ['qoder', { 'AGENTS.md': '@a.md\n', 'a.md': RULE, ...rules('.qoder/rules', { a: 'trigger: always_on', b: 'trigger: glob\nglob: *.ts', c: 'trigger: manual\nalwaysApply: true', d: 'paths: src/**' }) },
    ['AGENTS.md', 'a.md', '.qoder/rules/a.md', '+.qoder/rules/b.md', '+.qoder/rules/d.md', '·.qoder/rules/c.md']],
  ['amp', { 'AGENT.md': 'See @docs/*.md\n', 'CLAUDE.md': RULE, 'docs/a.md': RULE, ...rules('docs', { b: 'globs: "*.ts"', c: 'globs: "./*.ts"' }) },
    ['AGENT.md', 'docs/a.md', '+docs/b.md', '✗CLAUDE.md', '·docs/c.md']],
  ['goose', { '.goosehints': '@1.md\n', 'AGENTS.md': RULE, '1.md': '@2.md\n', '2.md': '@3.md\n', '3.md': '@4.md\n', '4.md': RULE, 'src/.goosehints': RULE },
    ['.goosehints', '1.md', '2.md', '3.md', 'AGENTS.md', '+src/.goosehints']],
  ['junie', { 'AGENTS.md': RULE, '.junie/rules/a.md': OTHER, '.junie/guidelines.md': OTHER }, ['AGENTS.md', '.junie/rules/a.md', '✗.junie/guidelines.md']],
  ['junie', { 'AGENTS.md': RULE, '.junie/AGENTS.md': OTHER }, ['.junie/AGENTS.md', '✗AGENTS.md']],
  ['warp', { 'AGENTS.md': RULE, 'WARP.md': OTHER, 'src/AGENTS.md': RULE }, ['WARP.md', '+src/AGENTS.md', '✗AGENTS.md']],
  ['roo', { 'AGENT.md': RULE, '.roo/rules/x/a.md': RULE, '.roorules': OTHER, '.roo/rules-ask/b.md': RULE },
    ['AGENT.md', '.roo/rules/x/a.md', '✗.roorules', '·.roo/rules-ask/b.md']],
])('what %s loads', async ([tool, files, expected]) => {
  expect(await loaded(tool, files)).toEqual(expected)
})

describe('what hides what', () => {
  // prettier-ignore
  table('shadowed-file', [
    ['WARP.md', { 'AGENTS.md': RULE, 'WARP.md': OTHER }, ['warning WARP.md:1 hides AGENTS.md from Warp']],
    ['a blank one, which is no error without a recording', { 'AGENTS.md': RULE, 'WARP.md': '\n' }, ['warning WARP.md:1 is blank']],
    ['a link', { 'AGENTS.md': RULE, 'WARP.md': { symlink: 'AGENTS.md' } }, []],
    ['a pointer', { 'AGENTS.md': RULE, 'WARP.md': '先阅读 AGENTS.md。\n' }, []],
    ['a pointer back', { 'AGENTS.md': 'See WARP.md.\n', 'WARP.md': RULE }, []],
    ["Junie's own AGENTS.md", { 'AGENTS.md': RULE, '.junie/AGENTS.md': `# AGENTS.md\n${OTHER}` }, ['warning .junie/AGENTS.md:1 hides AGENTS.md']],
    ["Junie's old file", { 'AGENTS.md': RULE, '.junie/guidelines.md': OTHER }, ['warning AGENTS.md:1 hides .junie/guidelines.md']],
    ['a copy', { 'AGENTS.md': RULE, '.junie/guidelines.md': RULE }, []],
    ["Roo's folder", { '.roo/rules/a.md': RULE, '.roorules': OTHER }, ['warning .roo/rules/a.md:1 hides .roorules']],
    ["two of Kilo's rules", { '.kilo/rules/a.md': RULE, '.kilocode/rules/a.md': OTHER }, ['warning .kilo/rules/a.md:1 hides .kilocode/rules/a.md']],
  ])
  // prettier-ignore
  table('missing-bridge', [
    ['CODEBUDDY.md', { ...BRIDGED, 'CODEBUDDY.md': OTHER }, ['warning CODEBUDDY.md:1 CodeBuddy Code never loads AGENTS.md']],
    ['Aider with nothing to read', { ...BRIDGED, '.aider.conf.yml': 'model: x' }, ['warning AGENTS.md:1 only if .aider.conf.yml lists it']],
    ['Aider told to read it', { ...BRIDGED, '.aider.conf.yml': 'read: AGENTS.md\n' }, []],
    ["Trae's switch", { ...BRIDGED, '.trae/rules/a.md': OTHER }, ['note AGENTS.md:1 only for users who turn that on']],
    ['a rule that points there', { ...BRIDGED, '.trae/rules/a.md': '先阅读 AGENTS.md。\n' }, []],
    ['its bridge', { ...BRIDGED, 'CODEBUDDY.md': '@AGENTS.md\n' }, []],
  ])
  // prettier-ignore
  table('unreadable-file', [
    ['a link that Factory does not follow', { '.factory/settings.json': '{}', 'AGENTS.md': { symlink: 'docs/a.md' }, 'docs/a.md': RULE }, ['warning AGENTS.md:1 does not follow symlinks']],
    ['one to a file that it reads anyway', { '.factory/settings.json': '{}', 'AGENTS.md': { symlink: 'CLAUDE.md' }, 'CLAUDE.md': RULE }, []],
  ])
})

describe('limits, keys and entries', () => {
  // prettier-ignore
  table('byte-budget', [
    ['CodeBuddy drops a large file', { 'CODEBUDDY.md': filler(40_001) }, ['error CODEBUDDY.md:1 it has over 40,000 characters']],
    ['and keeps one that fits', { 'CODEBUDDY.md': filler(40_000) }, []],
    ['Factory cuts', { '.factory/AGENTS.md': filler(90_000) }, ['error .factory/AGENTS.md:6147 loses the last 10,100 bytes']],
    ['a limit known at second hand is not enforced', { '.qoder/rules/a.md': filler(120_000) }, []],
  ])
  // prettier-ignore
  table('invalid-frontmatter', [
    ['a pattern without its mode', rules('.kiro/steering', { a: 'fileMatchPattern: src/**' }), ['warning .kiro/steering/a.md:2 is always on in Kiro']],
    ['a mode without its pattern', rules('.kiro/steering', { a: 'inclusion: fileMatch' }), ['warning .kiro/steering/a.md:2 it has no fileMatchPattern']],
    ['patterns joined by commas', rules('.kiro/steering', { a: 'inclusion: fileMatch\nfileMatchPattern: "a/**,b/**"' }), ['warning .kiro/steering/a.md:3 write a list: ["a/**","b/**"]']],
    ['braces and lists', rules('.kiro/steering', { a: 'inclusion: fileMatch\nfileMatchPattern: "*.{a,b}"', b: 'inclusion: fileMatch\nfileMatchPattern:\n  - a\n  - b' }), []],
    ['an unknown mode', rules('.kiro/steering', { a: 'inclusion: conditional' }), ['warning .kiro/steering/a.md:2 is no inclusion mode']],
    ["Cursor's key in Qoder", rules('.qoder/rules', { a: 'globs: src/**' }), ['warning .qoder/rules/a.md:2 "globs" alone does not scope it']],
    ["Cursor's key in CodeBuddy", rules('.codebuddy/rules', { a: 'globs: src/**' }), ['warning .codebuddy/rules/a.md:2 rename the key to "paths"']],
  ])
  // prettier-ignore
  table('dead-entry', [
    ['a file that Aider lacks', { '.aider.conf.yml': 'read:\n  - a.md\n  - b.md\n', 'a.md': RULE }, ['warning .aider.conf.yml:3 there is no such file']],
    ['a glob', { '.aider.conf.yml': 'read: docs/*.md\n', 'docs/a.md': RULE }, ['warning .aider.conf.yml:1 globs are not expanded']],
    ['a start in a subfolder', { '.aider.conf.yml': 'read: a.md\n', 'a.md': RULE, 'web/AGENTS.md': OTHER }, []],
    ["Kilo's config", { 'kilo.jsonc': '{ "instructions": ["a.md"] }' }, ['warning kilo.jsonc:1 Kilo Code loads nothing']],
  ])
})

test('explain gives an overview of many tools', async () => {
  const files = { ...BRIDGED, 'web/AGENTS.md': OTHER }
  const lines = formatExplainText(await explain({ files, tools: TOOL_IDS }), false).split('\n')
  expect(lines).toHaveLength(2 * TOOL_IDS.length + 2)
  expect([lines[1], lines[3], lines[5]]).toEqual([
    '  AGENTS.md  ✗ 1',
    '  CLAUDE.md and AGENTS.md  ✗ 1',
    '  AGENTS.md  · 1',
  ])
})

test('a finding that rests on documentation says so in a note', async () => {
  const [{ message, notes }] = await findingsOf('shadowed-file', { 'AGENTS.md': RULE, 'WARP.md': OTHER })
  expect({ message, notes }).toEqual({
    message: 'WARP.md hides AGENTS.md from Warp',
    notes: ['the behaviour of Warp is documented, not recorded'],
  })
})

describe('a tool that is not modelled', () => {
  const files = { '.amazonq/rules/a.md': RULE, '.amazonq/rules/b.md': OTHER, '.lingma/rules/a.md': RULE }

  test('gets one notice', async () => {
    expect((await lint({ files })).notices).toEqual([
      'No tool that we model reads .amazonq/rules and .lingma/rules; list it under "include" to have it checked.',
    ])
  })

  test.for(['include: ["**/rules/*.md"]', 'ignore: [.amazonq, .lingma]', 'tools: [codex]'])(
    'none with %s',
    async (config) => {
      expect((await lint({ files: { ...files, '.agentsmd-check.yml': config } })).notices).toEqual([])
    },
  )
})

test.for([
  ['.cursor/rules/a.mdc', 'alwaysApply: true', ''],
  ['src/.claude/rules/a.md', 'title: a', 'src'],
  ['.cursor/rules/a.mdc', 'globs: src/**', 'src'],
  ['.cursor/rules/a.mdc', 'globs: src/**/*', 'src'],
  ['.cursor/rules/a.mdc', 'globs: **/*', ''],
  ['.claude/rules/a.md', 'paths: web/**', 'web'],
  ['.claude/rules/a.md', 'paths: src/**', undefined],
  ['.cursor/rules/a.mdc', 'globs: src/*', undefined],
  ['.cursor/rules/a.mdc', 'globs: src/**/*.ts', undefined],
  ['.cursor/rules/a.mdc', 'globs: src/**,web/**', undefined],
  ['.cursor/rules/a.mdc', 'description: Money', undefined],
])('%s with %s covers the folder %j', async ([path, keys, folder]) => {
  const check = ({ tree, fileAt }) => [coveredFolder(tree, fileAt(path).scope)]
  const files = { ...SOURCE, 'web/src/b.ts': '', [path]: withFrontMatter(keys) }
  expect(await reportsOf({ severity: 'note', summary: 'x', why: 'x', check }, files)).toEqual([folder])
})
