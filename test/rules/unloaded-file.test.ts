import { RULE, table, withFrontMatter } from '../support/table.ts'

const OTHER = '- Write timestamps in UTC.\n'
const NAMED_ALWAYS = {
  'AGENTS.md': 'See `.agents/rules/a.mdc`.\n',
  '.agents/rules/a.mdc': withFrontMatter('alwaysApply: true'),
}
const MISPLACED = {
  'AGENT.md': 'AGENTS.md',
  'AGENTS.MD': 'AGENTS.md',
  'AGENTS.md.txt': 'AGENTS.md',
  'web/agents.md': 'web/AGENTS.md',
  'claude.md': 'CLAUDE.md',
  '.agents/AGENTS.md': 'AGENTS.md',
  '.opencode/AGENTS.md': 'AGENTS.md',
  '.gemini/GEMINI.md': 'GEMINI.md',
  '.claude/rules/a.mdc': '.claude/rules/a.md',
  '.claude/skills/ship/skill.md': '.claude/skills/ship/SKILL.md',
  'copilot-instructions.md': '.github/copilot-instructions.md',
  '.github/copilot/copilot-instructions.md': '.github/copilot-instructions.md',
  '.github/instructions/go.md': '.github/instructions/go.instructions.md',
  '.github/go.instructions.md': '.github/instructions/go.instructions.md',
  '.cursor/rules/deep/a.md': '.cursor/rules/deep/a.mdc',
  '.clinerules/deep/a.md': '.clinerules/a.md',
  '.continue/rules/a.mdc': '.continue/rules/a.md',
  '.kiro/steering/a.mdc': '.kiro/steering/a.md',
  '.trae/project_rules.md': '.trae/rules/project_rules.md',
  '.kilocode/rules/deep/a.md': '.kilocode/rules/a.md',
}
const READ_OR_HARMLESS = [
  'docs/agents.md',
  'src/providers/gemini.md',
  '.claude/agents/agent.md',
  '.cursor/rules/README.md',
  '.clinerules/workflows/release.md',
  '.continuerules',
  '.continue/rules/a.yaml',
  '.github/instructions/a.instructions.md',
  'vendor/x/agents.md',
]

table('unloaded-file', [
  ...Object.entries(MISPLACED).map(([path, right]) => [
    `reports ${path}`,
    { [path]: RULE },
    [`warning ${path}:1 rename it to ${right}`],
  ]),
  ...['agents.override.md', 'AGENTS_override.md', 'AGENTS.overrides.md', 'AGENTS.OVERRIDE.md'].map((path) => [
    `reports ${path}`,
    { [path]: RULE },
    [`warning ${path}:1 knows only the name AGENTS.override.md`],
  ]),
  ...READ_OR_HARMLESS.map((path) => [`accepts ${path}`, { [path]: RULE }, []]),
  ['accepts a page among pages', { 'notes/agents.md': RULE, 'notes/tools.md': RULE }, []],
  ['accepts a name that a tool in use reads', { 'agents.md': RULE, '.github/copilot-instructions.md': OTHER }, []],
  ['accepts an imported file', { 'CLAUDE.md': '@.codex/AGENTS.md\n', '.codex/AGENTS.md': RULE }, []],
  [
    'reports a miscased file that only an import finds',
    { 'CLAUDE.md': '@agents.md\n', 'agents.md': RULE },
    ['warning agents.md:1 is not read by Codex and OpenCode'],
  ],
  [
    'reports a skill without its folder',
    { '.claude/skills/ship.md': RULE },
    ['warning .claude/skills/ship.md:1 only from a folder with a SKILL.md'],
  ],
  ['accepts the target of a link', { 'AGENTS.md': { symlink: '.agents/AGENTS.md' }, '.agents/AGENTS.md': RULE }, []],
  [
    'accepts a file that loaded text points at',
    { 'AGENTS.md': 'Read `.cursor/rules/a.md` first.\n', '.cursor/rules/a.md': RULE },
    [],
  ],
  [
    'offers no taken name',
    { 'AGENTS.md': OTHER, '.codex/AGENTS.md': RULE },
    ['warning .codex/AGENTS.md:1 move its text to AGENTS.md'],
  ],
  [
    'ignores a tool that the config leaves out',
    { '.cursor/rules/a.md': RULE, '.agentsmd-check.yml': 'tools: [codex]' },
    [],
  ],
  [
    'reports a rule in a shared folder',
    { 'AGENTS.md': OTHER, '.agents/rules/a.md': RULE },
    ['warning .agents/rules/a.md:1 none loads .agents/rules by itself'],
  ],
  ['accepts one that is named', { 'AGENTS.md': 'See `.agents/rules/a.md`.\n', '.agents/rules/a.md': RULE }, []],
  [
    'accepts one whose folder is ordered read',
    { 'AGENTS.md': 'Read `.ai/rules/` first.\n', '.ai/rules/a.md': RULE },
    [],
  ],
  [
    'accepts one that a link loads',
    { '.claude/rules': { symlink: '../.agents/rules' }, '.agents/rules/a.md': RULE },
    [],
  ],
  ['accepts one that a script may copy', { '.gitignore': '.cursor/\n', '.agents/rules/a.mdc': RULE }, []],
  ['notes a named one that is marked always on', NAMED_ALWAYS, ['note .agents/rules/a.mdc:1 none loads']],
  [
    'reports one that a link fails to load',
    { ...NAMED_ALWAYS, '.claude/rules': { symlink: '../.agents/rules' } },
    ['warning .agents/rules/a.mdc:1 Claude Code takes no .mdc file through .claude/rules'],
  ],
  [
    'collapses a folder',
    { '.cursor/rules/a.md': RULE, '.cursor/rules/b.md': OTHER },
    ['warning .cursor/rules/a.md:1 and 1 more file'],
  ],
])
