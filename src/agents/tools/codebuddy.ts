// docs/en/cli/memory.md in @tencent-ai/codebuddy-code
import { bodyStartOf } from '../../markdown/front-matter.ts'
import { nameOf } from '../../tree/paths.ts'
import { thousands } from '../../util/wording.ts'
import { atImports } from '../layout/imports.ts'
import { loadLayout, type Layout } from '../layout/loader.ts'
import { byAlwaysApply, UNSCOPED, type RuleFormat } from '../layout/rule-formats.ts'
import { firstOf, rulesIn, type OnHidden } from '../layout/steps.ts'
import { fieldsOf, reportForeignScopeKey, reportStrayFrontMatter } from '../rule-file.ts'
import type { Tool } from '../tool.ts'

const OWN_NAMES = ['CODEBUDDY.md', 'CODEBUDDY.mdc']
const NAMES = [...OWN_NAMES, 'AGENTS.md', 'AGENTS.mdc']
const MAX_CHARACTERS = 40_000

const FORMAT: RuleFormat = (session, source) => {
  if (fieldsOf(source).get('enabled')?.raw === 'false') return { mode: 'never', reason: 'enabled is false' }
  reportStrayFrontMatter(session, source)
  const activation = byAlwaysApply(source, ['paths'])
  if (activation?.mode === 'request') return { mode: 'request', event: 'a request in the IDE; the CLI never sends it' }
  if (!activation) reportForeignScopeKey(session, source, ['paths'])
  return activation ?? UNSCOPED
}

const needsBridge: OnHidden = (session, by, hidden) => {
  for (const path of hidden.filter((each) => nameOf(each) === 'AGENTS.md')) {
    session.skip({ path, reason: `hidden by ${by}; add @AGENTS.md to it`, cause: 'hidden', by })
  }
}

const followImports = atImports({ hops: 4, wholeWord: true })

const LAYOUT: Layout = {
  home: {
    folder: '.codebuddy',
    variable: 'CODEBUDDY_CONFIG_DIR',
    steps: [firstOf(OWN_NAMES), rulesIn(['rules/**/*.{md,mdc}'], FORMAT)],
  },
  chain: [firstOf(NAMES, needsBridge), firstOf(NAMES.map((name) => `.codebuddy/${name}`))],
  pastGitRoot: true,
  start: [rulesIn(['.codebuddy/rules/**/*.{md,mdc}'], FORMAT), firstOf(['CODEBUDDY.local.md', 'CODEBUDDY.local.mdc'])],
  onRead: [firstOf(OWN_NAMES)],
  limit(_, { text }) {
    const length = text.length - bodyStartOf(text)
    return length > MAX_CHARACTERS ? { dropped: `it has over ${thousands(MAX_CHARACTERS)} characters` } : undefined
  },
  imports: (loader, file) => (file.when === 'start' ? followImports(loader, file) : undefined),
}

export const codebuddy: Tool<'codebuddy'> = {
  id: 'codebuddy',
  name: 'CodeBuddy Code',
  recorded: '2.192.0',
  owns: /(?:^|\/)(?:CODEBUDDY(?:\.local)?\.mdc?$|\.codebuddy\/(?:AGENTS\.md$|settings\.json$|rules(?:\/|$)))/,
  places: ['.codebuddy'],
  ownFiles: ['CODEBUDDY.md'],
  loadsOnRead: true,
  rulesAtStartOnly: true,
  readsAgentsMd: 'root',
  load: loadLayout(LAYOUT),
  imports: 'after',
  importsIn: ['CODEBUDDY.md'],
  onConflict: 'sends both, the nearer file last',
  bridge: { name: 'CODEBUDDY.md' },
  mentionedAs: /\bCodeBuddy\b|\bCODEBUDDY\.md|\.codebuddy\//,
}
