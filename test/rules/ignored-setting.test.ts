import { table, withFrontMatter } from '../support/table.ts'

const codex = (text) => ({ '.codex/config.toml': text })
const claude = (value) => ({ '.claude/settings.json': JSON.stringify(value, undefined, 2) })

table('ignored-setting', [
  [
    'root markers in a project',
    codex('\nproject_root_markers = []\n'),
    ['warning .codex/config.toml:2 user config only'],
  ],
  [
    'a path among the fallbacks',
    codex('project_doc_fallback_filenames = ["docs/A.md"]'),
    ['warning .codex/config.toml:1 "docs/A.md"'],
  ],
  [
    'a key below a table',
    codex('[features]\nweb = true\nproject_doc_max_bytes = 65536\n'),
    ['warning .codex/config.toml:3 below [features]'],
  ],
  [
    'a misspelt key',
    codex('project-doc-max-bytes = 65536\n'),
    ['warning .codex/config.toml:1 write project_doc_max_bytes'],
  ],
  ['keys that work', codex('model = "x"\nproject_doc_max_bytes = 1\n[profiles.big]\nproject_doc_max_bytes = 2\n'), []],
  [
    'the AGENTS.md mode in a project',
    claude({ pluginConfigs: { 'agents-md@builtin': { options: { instructionFiles: 'claude-md-and-agents-md' } } } }),
    ["warning .claude/settings.json:5 user's own settings"],
  ],
  [
    'a relative exclude',
    claude({ claudeMdExcludes: ['**/a/CLAUDE.md', 'b/CLAUDE.md'] }),
    ['warning .claude/settings.json:4 write "**/b/CLAUDE.md"'],
  ],
  [
    'the old Gemini key beside the new',
    { '.gemini/settings.json': '{"contextFileName":"AGENTS.md","context":{"fileName":["AGENTS.md"]}}' },
    [],
  ],
  [
    'a miscased Gemini key',
    { '.gemini/settings.json': '{"context":{"filename":"AGENTS.md"}}' },
    ['warning .gemini/settings.json:1 the key is fileName'],
  ],
  ['instructions as a string', { 'opencode.json': '{"instructions":"a.md"}' }, ['warning opencode.json:1 not a list']],
  [
    'paths in a Cline rule',
    { '.clinerules/a.md': withFrontMatter('paths: ["src/**"]') },
    ['warning .clinerules/a.md:2 Cline CLI'],
  ],
])
