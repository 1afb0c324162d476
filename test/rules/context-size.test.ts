import { expect, test } from 'vitest'
import { findingsOf } from '../support/lint.ts'
import { table } from '../support/table.ts'

const lines = (count) => '| 1 |\n'.repeat(count)

table('context-size', [
  ['accepts twice the advised lines', { 'CLAUDE.md': lines(400) }, []],
  ['counts characters, not bytes', { 'CLAUDE.md': '规'.repeat(39_000) }, []],
  ['notes 40,001 characters', { 'CLAUDE.md': 'x'.repeat(40_001) }, ['note CLAUDE.md:1 40,001 characters']],
  [
    'makes one note of many',
    { 'CLAUDE.md': lines(401), 'a/CLAUDE.md': lines(500) },
    ['note CLAUDE.md:1 1 more long file'],
  ],
  [
    'gives Cursor 500 lines',
    { '.cursor/rules/a.mdc': lines(1000), '.cursor/rules/b.mdc': lines(1001) },
    ['note .cursor/rules/b.mdc:1 at most 500'],
  ],
  ['leaves imported data alone', { 'CLAUDE.md': '@a.json\n', 'a.json': lines(500) }, []],
])

const config = (text) => ({ '.agentsmd-check.yml': text })
const capped = (options) => config(`rules: { context-size: { severity: error, ${options} } }`)
const small = (files, length) =>
  Object.fromEntries(Array.from({ length: files }, (_, at) => [`.claude/rules/${at}.md`, lines(length)]))

table('context-size', [
  ['accepts a file at its cap', { 'AGENTS.md': lines(10), ...capped('maxLines: 10, maxBytes: 60') }, []],
  [
    'holds each file to both caps',
    { 'AGENTS.md': lines(11), 'a/AGENTS.md': '规'.repeat(40), ...capped('maxLines: 10, maxBytes: 100') },
    ['error AGENTS.md:1 11 lines, over its cap of 10', 'error a/AGENTS.md:1 120 bytes, over its cap of 100'],
  ],
  ['counts CRLF as LF', { 'AGENTS.md': `\ufeff${lines(10).replaceAll('\n', '\r\n')}`, ...capped('maxBytes: 60') }, []],
  ['lets a cap replace the advice', { 'CLAUDE.md': lines(500), ...capped('maxLines: 600') }, []],
  [
    'takes caps and levels from overrides',
    {
      'AGENTS.md': lines(20),
      'a/AGENTS.md': lines(20),
      'b/AGENTS.md': lines(20),
      ...config(`rules: { context-size: { severity: error, maxLines: 10 } }
overrides:
  - { files: [/AGENTS.md], rules: { context-size: { maxLines: 30 } } }
  - { files: [a], rules: { context-size: { severity: warning, maxBytes: 999 } } }`),
    },
    ['warning a/AGENTS.md:1 cap of 10', 'error b/AGENTS.md:1 cap of 10'],
  ],
  ['gives the total of many small files', small(10, 41), ['note .claude/rules/0.md:1 10 files, with 410 lines']],
  ['accepts many that are short in all', small(10, 40), []],
  ['accepts a few', small(4, 150), []],
])

test.for([
  ['rules: { context-size: { maxLines: 0 } }', 'rules.context-size.maxLines must be a whole number above 0'],
  ['rules: { context-size: { maxBytes: 12kb } }', 'rules.context-size.maxBytes must be a whole number above 0'],
  ['overrides: [{ files: [a], rules: { context-size: { maxLine: 9 } } }]', 'maxLines'],
])('refuses %s', async ([text, message]) => {
  await expect(findingsOf('context-size', { 'AGENTS.md': '', ...config(text) })).rejects.toThrow(message)
})
