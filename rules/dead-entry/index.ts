import { andMoreLikeIt } from '../../src/rule/grouping.ts'
import { problemReports } from '../shared/problem-reports.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { deadHooks } from './hooks.ts'

const RULE = '- Round half up.\n'

export default defineRule({
  id: 'dead-entry',
  severity: 'warning',
  summary: "An entry in a tool's settings names a missing file: a hook's script, or instructions.",
  why: `OpenCode and Kilo Code skip an \`instructions\` entry that matches no file, and Aider a \`read\` entry. A hook whose script is gone fails on every event.`,
  limits: [
    'Ignored files, submodules and the home folder need `--home`, and a URL `--fetch`.',
    "Only the script that a hook's command starts with is checked.",
  ],
  examples: [
    {
      title: 'A path that starts at the config file',
      files: { '.opencode/opencode.json': '{ "instructions": ["money.md"] }\n', '.opencode/money.md': RULE },
      findings: [
        '.opencode/opencode.json:1:20 OpenCode loads nothing for "money.md" in .opencode/opencode.json: entries start at the project, not at the config file',
      ],
    },
    {
      title: 'A hook without its script',
      files: {
        '.claude/settings.json': '{ "hooks": { "Stop": [{ "hooks": [{ "command": "sh scripts/check.sh" }] }] } }\n',
      },
      findings: [
        '.claude/settings.json:1:37 A hook of Claude Code in .claude/settings.json runs scripts/check.sh, which does not exist',
      ],
    },
    {
      title: 'A glob that matches',
      files: { 'opencode.json': '{ "instructions": ["docs/*.md"] }\n', 'docs/money.md': RULE },
      findings: [],
    },
  ],
  *check(repository) {
    for (const report of problemReports(repository, 'entry')) {
      yield { ...report, group: `${report.at.path} ${report.fault}`, summary: report.help }
    }
    yield* deadHooks(repository)
  },
  collapse: andMoreLikeIt,
})
