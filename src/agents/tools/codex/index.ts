// https://developers.openai.com/codex/guides/agents-md
import { unique } from '../../../util/collections.ts'
import { thousands } from '../../../util/wording.ts'
import { parseYaml } from '../../../text/yaml.ts'
import { child } from '../../../tree/paths.ts'
import { joinOpenValues, withoutRepeats } from '../../add-ons/repairs.ts'
import { PERSONAL, folderScope, type Session } from '../../session.ts'
import { reportShadowed } from '../../shadow.ts'
import type { Tool } from '../../tool.ts'
import { codexConfig, fallbackNamesAtRoot } from './config.ts'
import { SKILLS_AT_ANY_DEPTH, NO_DESCRIPTION } from '../../add-ons/search.ts'

const OVERRIDE = 'AGENTS.override.md'
const NAMES = [OVERRIDE, 'AGENTS.md']

function sendPersonalFile(session: Session, home: string): void {
  for (const path of NAMES.map((name) => child(home, name))) {
    const source = session.withText(path)
    if (!source) continue
    session.send(path, source, PERSONAL)
    return
  }
}

function load(session: Session): void {
  const { tree } = session
  const home = session.personal('.codex', 'CODEX_HOME')
  if (home !== undefined) sendPersonalFile(session, home)
  const { folders, budget, fallbackNames } = codexConfig(session, home)
  const names = unique([...NAMES, ...fallbackNames])
  session.budget = budget
  const loop = folders.flatMap((folder) => session.existing(folder, names)).find((path) => tree.isLoop(path))
  let left = budget
  for (const folder of folders) {
    const [path, ...others] = session.existing(folder, names).filter((each) => tree.isFile(each))
    const source = path === undefined ? undefined : tree.source(path)
    if (path === undefined || !source) continue
    reportShadowed(session, path, source, others)
    if (loop !== undefined)
      session.skip({ path, reason: `${loop} is a link that loops, which drops every project file` })
    else if (!source.bom && !/[^\s\u0085]/.test(source.text)) session.skip({ path, reason: 'blank' })
    else if (budget === 0)
      session.skip({ path, reason: 'a project_doc_max_bytes of 0 turns project files off', cause: 'budget' })
    else if (left === 0) session.skip({ path, reason: `the ${thousands(budget)} bytes are used up`, cause: 'budget' })
    else if (source.bytes > left && !/\S/.test(source.text.slice(0, source.offsetAtByte(left)))) {
      session.skip({ path, reason: 'only blank space fits into the budget', cause: 'budget' })
    } else {
      const reason = folder === session.cwd ? 'in the start folder' : 'between the root and the start folder'
      session.send(path, source, { reason, scope: folderScope(folder), cutAt: source.bytes > left ? left : null })
      left = Math.max(0, left - source.bytes)
    }
  }
}

/** After a parse error Codex tries again, with one-line values quoted where they hold a colon or start with a sign. */
const repaired = (yaml: string): string =>
  withoutRepeats(joinOpenValues(yaml), ['name', 'description', 'metadata']).replace(
    /^([ \t]*[\w-]+):[ \t]+([^\s"'|>].*)$/gm,
    (line, key: string, value: string) =>
      /: |^[[{@`]/.test(value) && parseYaml(line).error ? `${key}: ${JSON.stringify(value)}` : line,
  )

export const codex: Tool<'codex'> = {
  id: 'codex',
  name: 'Codex',
  recorded: '0.177.3',
  owns: /(?:^|\/)(?:\.codex\/|AGENTS\.override\.md$)/,
  places: ['.codex', '.agents/skills'],
  override: OVERRIDE,
  assumed: true,
  extraNames: fallbackNamesAtRoot,
  loadsOnRead: false,
  readsAgentsMd: 'nested',
  load,
  onConflict: 'puts the nearer file last',
  agentsFilesOnly: true,
  budgetSetting: 'project_doc_max_bytes in .codex/config.toml',
  misplaced: [
    {
      pattern: /(^|\/)\.(?:codex|agents)\/AGENTS\.md$/,
      because: 'looks for AGENTS.md in the folder above',
      rename: '$1AGENTS.md',
    },
    {
      pattern: /(^|\/)(?!AGENTS\.override\.md)(?:[Aa]gents|AGENTS)[._-](?:[Oo]verrides?|OVERRIDES?)\.md$/,
      because: 'knows only the name AGENTS.override.md',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.agents/skills', '.codex/skills', '~/.agents/skills', '~/.codex/skills'],
      files: SKILLS_AT_ANY_DEPTH,
      nests: true,
      identity: 'none',
      repair: repaired,
      drops: [...NO_DESCRIPTION, 'bom', 'long-name', 'linked-file'],
      lists: 'name',
    },
    {
      kind: 'subagent',
      folders: ['.codex/agents', '~/.codex/agents'],
      files: /\.toml$/,
      declaredIn: 'config.toml',
      drops: ['unparsed', 'no-name', 'no-description', 'no-prompt'],
    },
  ],
  homeVariables: { '.codex': 'CODEX_HOME' },
  hooksIn: /(?:^|\/)\.codex\/hooks\.json$/,
  mentionedAs: /\bCodex\b|\.codex\//,
}
