import { RULE, table } from '../support/table.ts'

const agents = (text, more = {}) => ({ 'AGENTS.md': `${text}\n`, 'docs/a.md': RULE, ...more })

table('unportable-import', [
  [
    'reports an import in a sentence',
    agents('Style: see @docs/a.md.'),
    ['warning AGENTS.md:1 only text to Codex and OpenCode'],
  ],
  [
    'leaves out a tool that gets the file',
    agents('@docs/a.md', { 'opencode.json': '{"instructions":["docs/*"]}' }),
    ['warning AGENTS.md:1 only text to Codex;'],
  ],
  [
    'reports an AGENTS.md that only imports',
    { 'AGENTS.md': '@CLAUDE.md\n', 'CLAUDE.md': RULE },
    ['warning AGENTS.md:1 relies on @CLAUDE.md'],
  ],
  ['makes one finding of a file', agents('@docs/a.md\n@b.md', { 'b.md': RULE }), ['warning AGENTS.md:1 and 1 more']],
  ['accepts an order to read', agents('Read @docs/a.md first.\n\n请先阅读 @docs/a.md 再动手'), []],
  ['accepts tools that all expand it', agents('@docs/a.md', { '.agentsmd-check.yml': 'tools: [claude]' }), []],
  ['accepts imports in CLAUDE.md', { 'CLAUDE.md': '@a.md\n', 'a.md': RULE, '.codex/config.toml': '' }, []],
  ['accepts @words without Gemini', agents('Ask @alice about @types/node.'), []],
  [
    'reports them through a bridge',
    agents('Ask @alice.', { 'GEMINI.md': '@AGENTS.md\n' }),
    ['warning AGENTS.md:1 replaced by an error comment'],
  ],
  [
    'knows that only backticks protect',
    { 'GEMINI.md': '```\n@Test\n```\n\n~~~\n@Test\n~~~\n' },
    ['warning GEMINI.md:6 @Test'],
  ],
])
