import { joinOpenValues } from '../../add-ons/repairs.ts'
import {
  disablesModel,
  NO_FRONT_MATTER,
  MARKDOWN_AT_ANY_DEPTH,
  SKILLS_AND_LOOSE_FILES,
  SKILLS_AT_ANY_DEPTH,
  NO_DESCRIPTION,
  type Search,
} from '../../add-ons/search.ts'

/** After a parse error OpenCode tries again, with each unquoted value that holds a colon as a block of text. */
const repair = (yaml: string): string =>
  joinOpenValues(yaml)
    .replaceAll('\t', '  ')
    .replace(/^(\w+):[ \t]+(?=[^\s"'|>].*:)/gm, '$1: |-\n  ')

const own = (name: string): string[] =>
  ['.opencode', '~/.config/opencode'].flatMap((base) => [`${base}/${name}s`, `${base}/${name}`])

const SHARED = ['.agents/skills', '.claude/skills', '~/.agents/skills', '~/.claude/skills']
const skills = { kind: 'skill', repair } as const
const subagents = { kind: 'subagent', folders: own('agent'), files: MARKDOWN_AT_ANY_DEPTH, repair } as const
const commands = {
  kind: 'command',
  folders: own('command'),
  files: MARKDOWN_AT_ANY_DEPTH,
  identity: 'path',
  lists: 'nothing',
} as const

export const ADD_ONS: readonly Search[] = [
  {
    ...skills,
    folders: [...own('skill'), ...SHARED],
    from: 'all above',
    files: SKILLS_AND_LOOSE_FILES,
    identity: 'path',
    drops: NO_DESCRIPTION,
    isManual: disablesModel,
  },
  {
    ...subagents,
    from: 'all above',
    identity: 'path',
    drops: ['unparsed', 'list-description'],
    isManual: ({ mode }) => mode !== 'subagent' && mode !== 'all',
  },
  { ...commands, from: 'all above' },
]

export const V1_ADD_ONS: readonly Search[] = [
  {
    ...skills,
    folders: [...SHARED, ...own('skill')],
    files: SKILLS_AT_ANY_DEPTH,
    nests: true,
    drops: [...NO_DESCRIPTION, 'no-name'],
  },
  {
    ...subagents,
    hidesDescription: [...NO_FRONT_MATTER, 'unparsed', 'no-description'],
    isManual: ({ mode }) => mode === 'primary',
  },
  commands,
]
