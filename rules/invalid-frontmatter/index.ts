import { andMoreLikeIt } from '../../src/rule/grouping.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { problemReports } from '../shared/problem-reports.ts'
import { addOnReports } from './add-ons.ts'

const BODY = '\n- Round half up.\n'

export default defineRule({
  id: 'invalid-frontmatter',
  severity: 'error',
  summary: 'A rule file, skill, subagent or command is dropped, or misread, because of its front matter.',
  why: `[Each tool](../tools.md) parses front matter in its own way, and none reports a failure. It is an error where a tool drops text, and a warning where a scoped rule becomes always on or never loads, or a skill loses its description. A skill that only departs from the [specification](https://agentskills.io/specification) is a note.`,
  fixes: 'Removes a byte order mark, and quotes a one-line value where that makes the front matter parse.',
  limits: [
    'Quoted or list `globs` in a Cursor rule pass, since reports on them conflict.',
    'Skills, subagents and commands are judged only for recorded tools.',
  ],
  examples: [
    {
      title: "Copilot's key in a rule for Claude Code",
      files: { '.claude/rules/money.md': `---\napplyTo: "src/**"\n---\n${BODY}` },
      findings: [
        '.claude/rules/money.md:2:1 .claude/rules/money.md is always on in Claude Code: "applyTo" does not scope it',
      ],
    },
    {
      title: 'A byte order mark before a skill',
      files: { '.agents/skills/ship/SKILL.md': `\ufeff---\nname: ship\ndescription: Use for a release.\n---\n${BODY}` },
      findings: [
        '.agents/skills/ship/SKILL.md:1:1 .agents/skills/ship/SKILL.md is dropped by Codex: a byte order mark precedes its front matter',
      ],
    },
    {
      title: "Cursor's own form",
      files: { '.cursor/rules/money.mdc': `---\nglobs: *.ts,*.tsx\n---\n${BODY}` },
      findings: [],
    },
  ],
  *check(repository) {
    for (const report of problemReports(repository, 'front-matter')) {
      yield {
        ...report,
        key: report.fault,
        wholeFile: true,
        group: `${report.fault} ${report.tools?.join()} ${report.help}`,
      }
    }
    yield* addOnReports(repository)
  },
  collapse: andMoreLikeIt,
})
