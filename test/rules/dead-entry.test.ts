import { RULE, table } from '../support/table.ts'

const config = (value, more = {}) => ({ 'opencode.json': JSON.stringify(value), 'docs/a.md': RULE, ...more })
const entry = (text, more) => config({ instructions: [text] }, more)

table('dead-entry', [
  ['suggests the moved file', entry('a.md'), ['warning opencode.json:1 did you mean "docs/a.md"?']],
  ['reports a folder', entry('docs/'), ['warning opencode.json:1 write "docs/*.md"']],
  ['reports a negation', entry('!docs/a.md'), ['warning opencode.json:1 cannot exclude']],
  ['reports a dead glob', entry('rules/**/*.md'), ['warning opencode.json:1 matches no file']],
  [
    'checks a nested config from its own folder',
    { 'web/opencode.jsonc': '{"instructions":["a.md","b.md",]}', 'web/a.md': RULE },
    ['warning web/opencode.jsonc:1 "b.md"'],
  ],
  ['accepts a file that each package brings', entry('RULES.md', { 'web/RULES.md': RULE, 'web/AGENTS.md': RULE }), []],
  [
    'accepts what it cannot see',
    config(
      { instructions: ['~/a.md', '/etc/a.md', 'https://example.com/a.md', 'local/*.md', '{env:DIR}/a.md'] },
      { '.gitignore': 'local/\n' },
    ),
    [],
  ],
  ['reports a bare reference', config({ references: { manual: 'docs' } }), ['warning opencode.json:1 write "./docs"']],
  [
    'reports a missing reference',
    config({ references: { manual: { path: './gone' } } }),
    ['warning opencode.json:1 gone does not exist'],
  ],
  [
    'accepts references to a folder and a repository',
    config({ references: { a: './docs', b: 'owner/repo', c: '../sibling' } }),
    [],
  ],
])
