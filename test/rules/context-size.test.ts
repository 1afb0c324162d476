import { table } from '../support/table.ts'

const lines = (count) => '| 1 |\n'.repeat(count)

table('context-size', [
  ['accepts 200 lines', { 'CLAUDE.md': lines(200) }, []],
  ['counts characters, not bytes', { 'CLAUDE.md': '规'.repeat(39_000) }, []],
  ['notes 40,001 characters', { 'CLAUDE.md': 'x'.repeat(40_001) }, ['note CLAUDE.md:1 40,001 characters']],
  [
    'makes one note of many',
    { 'CLAUDE.md': lines(201), 'a/CLAUDE.md': lines(300) },
    ['note CLAUDE.md:1 1 more long file'],
  ],
  [
    'gives Cursor 500 lines',
    { '.cursor/rules/a.mdc': lines(500), '.cursor/rules/b.mdc': lines(501) },
    ['note .cursor/rules/b.mdc:1 at most 500'],
  ],
  ['leaves imported data alone', { 'CLAUDE.md': '@a.json\n', 'a.json': lines(300) }, []],
])
