// https://kiro.dev/docs/steering/
import { loadLayout } from '../layout/loader.ts'
import { byMode, modeNames, reportNeverTriggered, UNSCOPED, type RuleFormat } from '../layout/rule-formats.ts'
import { eachOf, rulesIn } from '../layout/steps.ts'
import { fieldsOf, foreignScopeKey, reportAlwaysOn, reportStrayFrontMatter } from '../rule-file.ts'
import type { Tool } from '../tool.ts'

const MODES = { key: 'inclusion', always: 'always', globs: 'fileMatch', request: ['auto', 'manual'] }

const byInclusion = byMode({
  ...MODES,
  globKeys: ['fileMatchPattern'],
  otherwise(session, source, written) {
    reportStrayFrontMatter(session, source)
    const fields = fieldsOf(source)
    const field = fields.get('inclusion') ?? fields.get('fileMatchPattern') ?? foreignScopeKey(source, [])
    const [why, help] =
      written === undefined
        ? [`"${field?.key}" alone does not scope it`, 'write inclusion: fileMatch, with the globs in fileMatchPattern']
        : [`"${written}" is no inclusion mode`, `use one of ${modeNames(MODES)}`]
    if (field) reportAlwaysOn(session, field.at, why, help)
    return UNSCOPED
  },
})

// https://github.com/kirodotdev/Kiro/issues/11095
const FORMAT: RuleFormat = (session, source) => {
  const activation = byInclusion(session, source)
  if (activation.mode === 'globs' && activation.globs.items.length > 1 && /^[^[]/.test(activation.globs.raw)) {
    const help = `write a list: ${JSON.stringify(activation.globs.items)}`
    reportNeverTriggered(session, source, 'fileMatchPattern', 'commas do not separate patterns', help)
  }
  return activation
}

const STEERING = rulesIn(['.kiro/steering/**/*.md'], FORMAT)

export const kiro: Tool<'kiro'> = {
  id: 'kiro',
  name: 'Kiro',
  owns: /(?:^|\/)\.kiro\/steering(?:\/|$)/,
  places: ['.kiro'],
  loadsOnRead: true,
  rulesAtStartOnly: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '', steps: [STEERING] },
    start: [eachOf('AGENTS.md'), STEERING],
    onRead: [eachOf('AGENTS.md')],
  }),
  onConflict: "lets the project's steering win over the user's",
  misplaced: [{ pattern: /(^|\/)(\.kiro\/steering\/.+)\.mdc$/, because: 'reads only .md files', rename: '$1$2.md' }],
  mentionedAs: /\bKiro\b|\.kiro\//,
}
