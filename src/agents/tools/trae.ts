// https://docs.trae.ai/ide/rules
import { loadLayout } from '../layout/loader.ts'
import { byAlwaysApply, UNSCOPED, type RuleFormat } from '../layout/rule-formats.ts'
import { optional, rulesIn } from '../layout/steps.ts'
import { fieldsOf, reportStrayFrontMatter } from '../rule-file.ts'
import type { Tool } from '../tool.ts'

const SETTING = 'for users who turn that on'
const SWITCH = `read only ${SETTING}`

const FORMAT: RuleFormat = (session, source) => {
  reportStrayFrontMatter(session, source)
  if (fieldsOf(source).get('scene')?.raw === 'git_message') return { mode: 'request', event: 'a commit message' }
  return byAlwaysApply(source, ['globs']) ?? UNSCOPED
}

const RULES = rulesIn(['.trae/rules/**/*.md'], FORMAT)

export const trae: Tool<'trae'> = {
  id: 'trae',
  name: 'Trae',
  owns: /(?:^|\/)\.trae\/rules(?:\/|$)/,
  places: ['.trae'],
  loadsOnRead: true,
  load: loadLayout({
    root: [optional(SWITCH, 'CLAUDE.md', 'CLAUDE.local.md')],
    chain: [RULES, optional(SWITCH, 'AGENTS.md')],
    onRead: [RULES, optional(SWITCH, 'AGENTS.md')],
  }),
  onConflict: 'gives them no order',
  optIn: { setting: SETTING, help: 'add a rule in .trae/rules that tells the agent to read AGENTS.md', perUser: true },
  misplaced: [
    { pattern: /(^|\/)(\.trae\/rules\/.+)\.(?:mdc|txt)$/, because: 'reads only .md rules', rename: '$1$2.md' },
    {
      pattern: /(^|\/)\.trae\/((?:project_)?rules\.md)$/,
      because: 'reads rules only from .trae/rules',
      rename: '$1.trae/rules/$2',
    },
  ],
  mentionedAs: /\b(?:Trae|TRAE)\b|\.trae\//,
}
