// https://docs.qoder.com/cli/memory, and the loader in @qoder-ai/qodercli 1.1.112
import { gitignoreStyle } from '../glob-scope.ts'
import { atImports } from '../layout/imports.ts'
import { loadLayout } from '../layout/loader.ts'
import { byAlwaysApply, byMode, TRIGGERS, UNSCOPED } from '../layout/rule-formats.ts'
import { eachOf, rulesIn } from '../layout/steps.ts'
import { foreignScopeKey, reportAlwaysOn, reportStrayFrontMatter } from '../rule-file.ts'
import type { Tool } from '../tool.ts'

const FORMAT = byMode({
  ...TRIGGERS,
  globKeys: ['glob', 'globs'],
  otherwise(session, source) {
    reportStrayFrontMatter(session, source)
    const activation = byAlwaysApply(source, ['paths'])
    const field = activation ? undefined : foreignScopeKey(source, ['paths'])
    const help = 'write trigger: glob, with the patterns in glob'
    if (field) reportAlwaysOn(session, field.at, `"${field.key}" alone does not scope it`, help)
    return activation ?? UNSCOPED
  },
})

const RULES = rulesIn(['.qoder/rules/**/*.{md,mdc}'], FORMAT, gitignoreStyle('the root'))
const AGENT_FILES = eachOf('AGENTS.md', 'AGENTS.local.md')

export const qoder: Tool<'qoder'> = {
  id: 'qoder',
  name: 'Qoder',
  owns: /(?:^|\/)\.qoder\/(?:rules(?:\/|$)|settings\.json$)/,
  places: ['.qoder'],
  loadsOnRead: true,
  rulesAtStartOnly: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '', steps: [eachOf('.qoder/AGENTS.md'), RULES] },
    // The CLI takes the rules of the git root, and the editor those of the folder that it has open.
    chain: [AGENT_FILES, RULES],
    onRead: [AGENT_FILES],
    imports: atImports({ hops: 5 }),
  }),
  imports: 'in place',
  onConflict: 'lets a rule win over AGENTS.md',
  mentionedAs: /\bQoder\b|\.qoder\//,
}
