import { problemReports } from './shared/problem-reports.ts'
import { isWanted } from './shared/add-ons.ts'
import { namesOf } from '../src/agents/tool.ts'
import { trimmedBody } from '../src/markdown/front-matter.ts'
import type { Repository } from '../src/repository/repository.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import { groupBy, unique } from '../src/util/collections.ts'

/** One name in the folders of two tools is a copy for each, and a command that calls its skill loses nothing. */
function* namesTakenTwice(repository: Repository): Iterable<Report> {
  const clashes = repository.registrations.flatMap((lost) => {
    const kept = lost.cause
    if (typeof kept !== 'object' || !isWanted(repository, lost)) return []
    const isCompeting = lost.kind === kept.kind ? lost.folder === kept.folder : !/skill/i.test(lost.source.text)
    const isCopy =
      lost.definition.description === kept.definition.description ||
      trimmedBody(lost.source.text) === trimmedBody(kept.source.text)
    return isCompeting && !isCopy ? [{ lost, kept }] : []
  })
  for (const alike of groupBy(clashes, ({ lost }) => lost.source).values()) {
    const [{ lost, kept }] = alike
    const tools = unique(alike.map((clash) => clash.lost.tool))
    yield {
      at: lost.source.top,
      severity: 'warning',
      message: `${lost.path} and ${kept.path} are both named ${lost.name}, so only one is kept by ${namesOf(tools)}`,
      help: 'rename one, or delete the one that is out of date',
      related: [{ at: kept.source.top, label: 'has the same name' }],
      tools: tools.map(({ id }) => id),
      key: `name ${lost.name}`,
      wholeFile: true,
      group: lost.folder,
      summary: lost.name,
    }
  }
}

/** `copied-file` names a copy by its path. Where the two files are copies, that is the cause. */
const shadowCauses = ({ fault, at, related = [] }: Report & { fault: string }): string[] => [
  `${fault}:${at.path}`,
  ...(fault === 'first name'
    ? related.flatMap((other) => [`copy:${at.path}:${other.at.path}`, `copy:${other.at.path}:${at.path}`])
    : []),
]

export default defineRule({
  id: 'shadowed-file',
  severity: 'error',
  summary: 'A file takes the slot of another, which is then not loaded.',
  why: `Many tools take the first name that exists, so a blank \`AGENTS.override.md\` leaves Codex with nothing from its folder. An override with rules is a note. It is a warning where a file such as \`WARP.md\` hides \`AGENTS.md\`, or two rules, skills or subagents share a name.`,
  fixes: 'Deletes a blank override.',
  yieldsTo: ['copied-file'],
  examples: [
    {
      title: 'A blank override',
      files: { 'AGENTS.md': '- Store money as integer cents.\n', 'AGENTS.override.md': '\n' },
      findings: ['AGENTS.override.md:1:1 AGENTS.override.md is blank, yet it hides AGENTS.md from Codex'],
    },
    {
      title: 'An override of imports alone',
      files: { 'AGENTS.md': '- Store money as integer cents.\n', 'AGENTS.override.md': '@AGENTS.md\n' },
      findings: [
        'AGENTS.override.md:1:1 AGENTS.override.md hides AGENTS.md from Codex, and gives no rule in its place: its @paths are not expanded',
      ],
    },
    {
      title: 'An override with nothing to replace',
      files: { 'AGENTS.override.md': '- Use port 5544.\n' },
      findings: [],
    },
  ],
  *check(repository) {
    for (const report of problemReports(repository, 'shadow')) {
      yield { ...report, key: report.fault, wholeFile: true, causes: shadowCauses(report) }
    }
    yield* namesTakenTwice(repository)
  },
  collapse: andMoreLikeIt,
})
