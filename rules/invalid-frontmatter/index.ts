import { andMoreLikeIt } from '../../src/rule/grouping.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { problemReports } from '../shared/problem-reports.ts'
import { addOnReports } from './add-ons.ts'

const BODY = '\n- Round half up.\n'

export default defineRule({
  id: 'invalid-frontmatter',
  severity: 'error',
  summary: 'A rule file, skill, subagent or command is dropped, or misread, because of its front matter.',
  why: `Each tool parses front matter in its own way, and none reports a failure. Cline CLI drops a rule whose YAML is invalid, while Claude Code makes it always on.

It is an error where a tool drops the file or part of it. It is a warning where a scoped rule becomes always on or is never triggered, or a skill loses its description. A skill that only departs from the [specification](https://agentskills.io/specification) is a note. [Tools](../tools.md#skills-subagents-and-commands) lists what each one drops.`,
  fixes: 'Removes a byte order mark, and quotes a one-line value where that makes the front matter parse.',
  limits: [
    'Quoted or list `globs` in a Cursor rule are accepted, since reports on whether they work conflict.',
    'Skills, subagents and commands are judged only for tools whose handling of them was recorded.',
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
