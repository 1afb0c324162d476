// https://docs.devin.ai/desktop/cascade/memories
import type { Source } from '../../text/source.ts'
import { thousands } from '../../util/wording.ts'
import { SKILLS_ONE_DEEP } from '../add-ons/search.ts'
import { inAnyCase } from '../find-names.ts'
import { cutAtOffset } from '../layout/limits.ts'
import { loadLayout, type Cut } from '../layout/loader.ts'
import { byGlobs, byMode, modeNames, onRequest, reportNeverTriggered, TRIGGERS } from '../layout/rule-formats.ts'
import { eachOf, optional, rulesIn } from '../layout/steps.ts'
import { reportStrayFrontMatter } from '../rule-file.ts'
import type { Tool } from '../tool.ts'

const RULE_CHARACTERS = 12_000
const GLOBAL_CHARACTERS = 6000

function cutTo(source: Source, characters: number): Cut {
  const kept = Array.from(source.text.slice(0, characters * 2)).slice(0, characters)
  return cutAtOffset(source, kept.join('').length, `this file may hold ${thousands(characters)} characters`)
}

const FORMAT = byMode({
  ...TRIGGERS,
  request: [...TRIGGERS.request, 'agent'],
  globKeys: ['globs'],
  otherwise(session, source, written) {
    reportStrayFrontMatter(session, source)
    if (written === undefined) return byGlobs(source, ['globs']) ?? onRequest(source)
    reportNeverTriggered(session, source, 'trigger', `"${written}" is no trigger`, `use one of ${modeNames(TRIGGERS)}`)
    return onRequest(source)
  },
})

const IN_EACH_FOLDER = [
  rulesIn(['.devin/rules/**/*.md', '.windsurf/rules/**/*.md'], FORMAT),
  eachOf(({ tree }, folder) => inAnyCase(tree, folder, 'AGENTS.md')),
  optional(
    'read by Devin Local, not by Cascade',
    'AGENT.md',
    'AGENTS.local.md',
    'CLAUDE.md',
    '.windsurf/global_rules.md',
  ),
]

export const windsurf: Tool<'windsurf'> = {
  id: 'windsurf',
  name: 'Windsurf',
  owns: /(?:^|\/)(?:\.windsurfrules$|\.(?:windsurf|devin)\/(?:rules(?:\/|$)|global_rules\.md$))/,
  places: ['.windsurf', '.devin'],
  ownFiles: ['.windsurfrules'],
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '.codeium/windsurf/memories', steps: [eachOf('global_rules.md')] },
    root: [eachOf('.windsurfrules')],
    chain: IN_EACH_FOLDER,
    onRead: IN_EACH_FOLDER,
    limit(_, source, { personal, isRule }) {
      if (personal) return cutTo(source, GLOBAL_CHARACTERS)
      return isRule ? cutTo(source, RULE_CHARACTERS) : undefined
    },
  }),
  onConflict: 'gives them no order',
  misplaced: [
    {
      pattern: /(^|\/)(\.(?:windsurf|devin)\/rules\/.+)\.(?:mdc|txt)$/,
      because: 'reads only .md rules',
      rename: '$1$2.md',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.devin', '.windsurf', '.agents', '~/.codeium/windsurf', '~/.config/devin', '~/.agents'].map(
        (folder) => `${folder}/skills`,
      ),
      files: SKILLS_ONE_DEEP,
    },
  ],
  mentionedAs: /\bWindsurf\b|\bCascade\b|\.windsurf/,
}
