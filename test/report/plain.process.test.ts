import fc from 'fast-check'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { describe, expect, test } from 'vitest'
import { markdownText, safeJson, visible, withoutCommands } from '../../src/report/plain.ts'
import { action, commandsIn } from '../support/action.ts'
import { cli } from '../support/cli.ts'
import { commit, git, repository } from '../support/folders.ts'
import { ON_WINDOWS } from '../support/platform.ts'
import { table } from '../support/samples.ts'
import { schemaErrors } from '../support/sarif.ts'

const markdown = unified()
  .use(remarkParse)
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)]
const STEERING = /(?![\n\t])[\p{Cc}\u202e]/u

const OUR_TAGS = /^(?:<!---->|<\/?(?:br|code|details|summary)>|<details><summary>[\w ]+<\/summary>)$/

/** Fails on any markup but our own headings, tables, folds and line breaks. */
function expectPlainMarkdown(text) {
  const nodes = nodesIn(markdown.parse(text))
  const ours = /^(?:root|heading|paragraph|text|table|tableRow|tableCell|strong)$/
  expect(nodes.filter(({ type, value }) => !ours.test(type) && !OUR_TAGS.test(value))).toEqual([])
  for (const { children } of nodes.filter(({ type }) => type === 'table'))
    expect(new Set(children.map((row) => row.children.length)).size).toBe(1)
  const linkedByGithub = /:\/\/|www\.|@\w|#\d|GH-\d|:\w+:/
  expect(nodes.filter(({ type, value }) => type === 'text' && linkedByGithub.test(value))).toEqual([])
}

describe('any text', () => {
  const pieces = [
    ...'\\`*_[]()<>|&#@:!~$"{}% \n\r\u001b\u009b\u202e1a错'.split(''),
    '::error',
    '##[',
    '&lt;',
    'www.',
    '://',
    'GH-',
  ]
  const anyText = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''))
  const always = (holds) => fc.assert(fc.property(anyText, holds), { seed: 5, numRuns: 500 })

  test('reads the same in a Markdown table cell', () => {
    expect.hasAssertions()
    always((text) => {
      const row = `| a | b |\n| - | - |\n| x${markdownText(text)}x | y |\n`
      expectPlainMarkdown(row)
      const texts = nodesIn(markdown.parse(row)).filter(({ type }) => type === 'text')
      expect(texts.map(({ value }) => value).join('')).toBe(`abx${visible(text)}xy`)
    })
  })

  test('forges no command in a log, and survives JSON', () => {
    expect.hasAssertions()
    always((text) => {
      const log = `${withoutCommands(`${visible(text)}::x`)}\n${safeJson(text)}`
      expect(commandsIn(log)).toEqual([])
      expect(log).not.toMatch(STEERING)
      expect(JSON.parse(safeJson(text))).toBe(text)
    })
  })
})

const PORTABLE = '##[error]forged [x](1) {0} @team #1 www.example.com'
const FORGERY = `::error::forged \u001b[2J\u009b\u202e <img src=x> | ${PORTABLE}`

/** A second commit with the forgery in folder names, a heading, an import, a quoted line and lines of its own. */
function forged() {
  const root = repository({ 'AGENTS.md': '# Shop\n' })
  const folders = ON_WINDOWS ? [PORTABLE] : [FORGERY, `a\n${FORGERY}`, `b\r${FORGERY}`]
  const heading = FORGERY.replace(/[[<]/g, '\\$&')
  const text = `${FORGERY}\n\n  ::warning::forged\n\n- Write clean code ${heading}\n\n${table(33_000)}\n# ${heading}\n`
  commit(root, {
    'CLAUDE.md': `${FORGERY} @docs/##[error]x.md @docs/gone.md\n`,
    ...Object.fromEntries(folders.map((folder) => [`${folder}/AGENTS.md`, text])),
  })
  return root
}

describe("users' text stays text", () => {
  test('in the formats for terminals and programs', () => {
    const root = forged()
    const folder = `./${ON_WINDOWS ? PORTABLE : FORGERY}`
    for (const args of [
      [],
      ['--format', 'json'],
      ['--format', 'sarif'],
      ['--format', 'markdown'],
      ['explain', folder, '--print'],
      ['explain', folder, '--print', '--format', 'json'],
      ['diff', 'HEAD~1'],
      ['diff', 'HEAD~1', '--format', 'json'],
      ['--base', `\n${FORGERY}`],
      [`--${FORGERY}`],
      ['--fix', '--unsafe'],
    ]) {
      const { stdout, stderr } = cli(root, ...args)
      expect(stdout + stderr, args.join(' ')).toContain('forged')
      expect(stdout + stderr, args.join(' ')).not.toMatch(STEERING)
      expect(commandsIn(stdout + stderr), args.join(' ')).toEqual([])
    }
  })

  test('in Markdown', () => {
    const root = forged()
    for (const args of [[], ['diff', 'HEAD~1']]) {
      const { stdout } = cli(root, ...args, '--format', 'markdown')
      expect(stdout).toContain('forged')
      expectPlainMarkdown(stdout)
    }
  })

  test("in the Action's log, summary and SARIF", () => {
    const root = forged()
    const payload = { before: git(root, 'rev-parse', 'HEAD~1') }
    const { commands, outputs, summary, sarif } = action(root, { event: 'push', payload })
    expect(commands.map(({ title }) => title)).toEqual(
      Array(Number(outputs.findings)).fill(expect.stringMatching(/^agentsmd-check: [a-z-]+$/)),
    )
    expect(commands.flatMap(({ file, message }) => [file, message]).join()).not.toMatch(STEERING)
    expectPlainMarkdown(summary)
    expect(schemaErrors(sarif)).toEqual([])
    const messages = sarif.runs[0].results.flatMap((each) => [each, ...each.relatedLocations])
    const texts = messages.map(({ message }) => message.text).join('\n')
    expect(texts).toContain('\\[x\\](1) {{0}}')
    expect(texts).not.toMatch(/\[x\]\(1\)|(?<!\{)\{0/)
  })
})
