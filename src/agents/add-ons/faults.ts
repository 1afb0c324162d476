import type { Place } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import { parseToml } from '../../text/toml.ts'
import { folderOf, nameOf } from '../../tree/paths.ts'
import { listOf, thousands } from '../../util/wording.ts'
import { fieldsOf, yamlFrontMatter } from '../rule-file.ts'
import { countCharacters, MAX_LENGTH, type Fault } from './definition.ts'
import type { SkillRegistration } from './registrations.ts'

/** `why` follows a colon in the message. */
export interface FaultMessage {
  at: Place
  why: string
  help: string
}

function unparsed(source: Source): FaultMessage {
  const toml = source.path.endsWith('.toml') ? parseToml(source.text) : undefined
  if (toml?.error !== undefined) {
    const at = source.place(source.lineRange(Math.min(toml.line, source.lineCount)))
    return { at, why: `it is not valid TOML (${toml.error})`, help: 'fix that line' }
  }
  const yaml = yamlFrontMatter(source)
  return {
    at: yaml?.error === undefined ? source.top : yaml.at,
    why: `its front matter is not valid YAML (${yaml?.error})`,
    help: 'quote a value that holds a colon or starts with a sign; for one of several lines, write >- and indent them beneath it',
  }
}

export function describeFault(
  fault: Fault,
  {
    source,
    definition,
    path,
    kind,
    tool,
  }: Pick<SkillRegistration, 'source' | 'definition' | 'path' | 'kind'> & { tool?: SkillRegistration['tool'] },
): FaultMessage {
  if (fault === 'unparsed') return unparsed(source)
  const known = tool?.addOns?.find((search) => search.kind === kind)?.keys
  const unknown = Object.keys(definition.keys).filter((key) => !known?.includes(key))
  const name = nameOf(kind === 'skill' ? folderOf(path) : path.replace(/\.\w+$/, ''))
  const start = 'start it with name and description between two lines of ---'
  const rename = 'rename it with lower-case letters, digits and hyphens'
  const words: Record<typeof fault, [key: string | undefined, why: string, help: string]> = {
    bom: [undefined, 'a byte order mark precedes its front matter', 'save it as UTF-8 without the mark'],
    'no-front-matter': [undefined, 'it has no front matter', start],
    unclosed: [undefined, 'its front matter is never closed', 'add a line of --- after the last key'],
    'not-first': [undefined, 'its front matter does not start on the first line', start],
    'no-name': ['name', 'it has no name', `give it the name ${name}`],
    'bad-name': ['name', 'its name is not lower-case letters, digits and hyphens', rename],
    'spaced-name': ['name', 'its name contains a space', rename],
    'long-name': ['name', `its name has over ${MAX_LENGTH.name} characters`, 'shorten it'],
    'no-description': ['description', 'it has no description', 'say what it does and when to use it'],
    'list-description': ['description', 'its description is read as a list or a map', 'put it in quotes'],
    'long-description': [
      'description',
      `its description has ${thousands(countCharacters(definition.description))} characters`,
      `shorten it to ${thousands(MAX_LENGTH.description)}`,
    ],
    'list-hint': ['argument-hint', 'its argument-hint is read as a list', 'put it in quotes'],
    'no-prompt': [
      undefined,
      'it has no text to send',
      `add ${kind === 'command' ? 'prompt' : 'developer_instructions'}`,
    ],
    'unknown-key': [unknown[0], `it has ${listOf(unknown, 3)}, which the tool does not know`, 'remove that'],
    'linked-file': [undefined, 'it is a symlink', 'link its folder instead'],
    'linked-folder': [undefined, 'its folder is a symlink', 'link its SKILL.md instead'],
  }
  const [key = '', why, help] = words[fault]
  return { at: fieldsOf(source).get(key)?.at ?? source.top, why, help }
}

/** Why an add-on is not simply listed. */
export function reasonFor(registration: SkillRegistration): string {
  const { cause, state, late } = registration
  if (cause === 'no room') return 'no room is left for its description'
  if (typeof cause === 'object') return `${cause.path} has the same name, and only one is kept`
  if (cause) return describeFault(cause, registration).why
  if (state === 'by-hand') return 'sent when the user calls it'
  if (state === 'name-only') return 'only names are listed'
  return late ? 'listed after a read' : ''
}
