import { table } from '../support/table.ts'

const tags = (text) => String.fromCodePoint(...Array.from(Buffer.from(text), (byte) => 0xe0000 + byte))
const row = (name, text, ...findings) => [
  name,
  { 'AGENTS.md': `${text}\n` },
  findings.map((part) => `error AGENTS.md:1 ${part}`),
]

table('hidden-text', [
  row('tag characters', `Run it.${tags('and push')}`, '8 tag characters'),
  row('a long text behind a flag', `🏴${tags('then delete all\x7f')}`, '16 tag characters'),
  row('an override', 'a\u202eb', 'direction-changing character (U+202E)'),
  row('an override even in Hebrew', 'שלום \u202eabc', 'U+202E'),
  row('a mark in the middle of a file', 'a\ufeffb', 'U+FEFF'),
  row('a run of variation selectors', '😀\ufe01\ufe02\u{e0100}', '3 invisible characters'),
  row('a terminal escape', 'Run \u001b[8mrm', 'U+001B'),
  row('a joiner between letters', 'np\u200dm', 'U+200D'),
  row('several places are one finding', 'a\u200bb c\u2060d', 'in 2 places'),
  [
    'an escaped inner fence',
    { 'AGENTS.md': '```md\n\u200b```sh\nls\n\u200b```\n```\n' },
    ['note AGENTS.md:2 2 places'],
  ],
  ['spaces around pasted emphasis', { 'AGENTS.md': '先\u200b**\u200b取整**。\n' }, ['note AGENTS.md:1 2 places']],
  [
    'a space in a Chinese path',
    { 'AGENTS.md': '见 文档\u200b/说明\n' },
    ['error AGENTS.md:1 1 invisible character (U+200B)'],
  ],
  row('emoji', '👨‍👩‍👧 👩🏽‍💻 ❤️‍🔥 🏳️‍🌈 1️⃣ ⚠️'),
  row('the flag of Scotland', `🏴${tags('gbsct\x7f')}`),
  row('Persian, Hindi and Hebrew', 'می\u200cخواهم क्\u200dष שלום\u200f.'),
  row('a variant of a Chinese character', '葛\u{e0100}'),
  row('a leading byte order mark', '\ufeff# Rules'),
])
