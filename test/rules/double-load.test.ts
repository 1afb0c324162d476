import { RULE, table } from '../support/table.ts'

const BRIDGED = { 'AGENTS.md': RULE, 'CLAUDE.md': '@AGENTS.md\n' }
const COPILOT = { '.github/copilot-instructions.md': '- Write commit subjects in English.\n' }

table('double-load', [
  ['accepts the standard bridge', BRIDGED, []],
  ['notes it for Copilot', { ...BRIDGED, ...COPILOT }, ['note CLAUDE.md:1 Copilot CLI receives AGENTS.md twice']],
  [
    'accepts a symlink bridge for Copilot',
    { 'AGENTS.md': RULE, 'CLAUDE.md': { symlink: 'AGENTS.md' }, ...COPILOT },
    [],
  ],
  [
    'reports a Gemini bridge beside the setting',
    { 'AGENTS.md': RULE, 'GEMINI.md': '@AGENTS.md\n', '.gemini/settings.json': '{"context":{"fileName":"AGENTS.md"}}' },
    ['warning GEMINI.md:1 Gemini CLI receives AGENTS.md twice'],
  ],
  [
    'reports a nested link to the root file',
    { 'AGENTS.md': RULE, 'a/AGENTS.md': { symlink: '../AGENTS.md' } },
    ['warning AGENTS.md:1 Codex receives'],
  ],
  [
    'accepts siblings that import one file',
    { 'a/GEMINI.md': '@../x.md\n', 'b/GEMINI.md': '@../x.md\n', 'x.md': RULE },
    [],
  ],
  [
    'reports the top of a repeated chain only',
    { 'GEMINI.md': '@a.md\n@a.md\n', 'a.md': '@b.md\n', 'b.md': RULE },
    ['warning GEMINI.md:2 a.md twice: through GEMINI.md:1 and through GEMINI.md:2;'],
  ],
])
