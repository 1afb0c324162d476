import { hasRules } from '../../src/agents/content.ts'
import type { Context } from '../../src/agents/context.ts'
import { trimmedBody } from '../../src/markdown/front-matter.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'

/** The root AGENTS.md, for a tool that reads it only when a setting says so. */
export function* optInReports({ environment, fileAt }: Repository, { tool, files }: Context): Iterable<Report> {
  const source = tool.optIn && fileAt('AGENTS.md')?.source
  if (!tool.optIn || !source || !hasRules(environment, source)) return
  const body = trimmedBody(source.text)
  const sent = files.filter(({ when }) => when === 'start')
  if (sent.some(({ source: { text } }) => text.includes('AGENTS.md') || text.includes(body))) return
  const { setting, help, perUser } = tool.optIn
  yield {
    at: source.top,
    // A tool with a guide of its own may be kept apart on purpose, and a user's setting may well be on.
    severity: perUser || sent.length > 0 ? 'note' : 'warning',
    message: `${tool.name} loads AGENTS.md only ${setting}`,
    help,
    tools: [tool.id],
    key: `${tool.id} opt-in`,
    wholeFile: true,
    causes: sent.map(({ path }) => `copy:${path}:${source.path}`),
  }
}
