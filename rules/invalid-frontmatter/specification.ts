import { definitionOf, countCharacters, MAX_LENGTH, textAt, type Fault } from '../../src/agents/add-ons/definition.ts'
import { describeFault, type FaultMessage } from '../../src/agents/add-ons/faults.ts'
import { NO_FRONT_MATTER } from '../../src/agents/add-ons/search.ts'
import { fieldsOf } from '../../src/agents/rule-file.ts'
import { namesOf } from '../../src/agents/tool.ts'
import { TOOLS } from '../../src/agents/all-tools.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Source } from '../../src/text/source.ts'
import { folderOf, nameOf } from '../../src/tree/paths.ts'
import { thousands } from '../../src/util/wording.ts'

const KEYS: Partial<Record<Fault, string>> = {
  unparsed: 'invalid-yaml',
  'not-first': 'no-front-matter',
  unclosed: 'no-front-matter',
  'long-name': 'bad-name',
  'spaced-name': 'bad-name',
  'list-description': 'no-description',
}

/** The name of a fault in fingerprints, which baselines hold. */
export const fingerprintKey = (fault: Fault): string => KEYS[fault] ?? fault

// https://agentskills.io/specification
const VIOLATIONS: readonly Fault[] = [
  ...NO_FRONT_MATTER,
  'unparsed',
  'no-name',
  'no-description',
  'list-description',
  'long-description',
  'long-name',
]
const NAME = /^[\p{Ll}\p{Lo}\d]+(?:-[\p{Ll}\p{Lo}\d]+)*$/u

/** The tools that were recorded to drop a skill with this fault, whether or not they are in use. */
const wouldDrop = (source: Source, fault: Fault) =>
  TOOLS.filter(({ addOns = [] }) =>
    addOns.some(
      ({ kind, drops, repair }) =>
        kind === 'skill' && drops?.includes(fault) && definitionOf(source, repair).faults.includes(fault),
    ),
  )

function* findViolations(path: string, source: Source): Iterable<FaultMessage & { key: string; notes?: string[] }> {
  const definition = definitionOf(source)
  const { name, keys, faults } = definition
  const at = (key: string) => fieldsOf(source).get(key)?.at ?? source.top
  for (const fault of faults.filter((each) => VIOLATIONS.includes(each))) {
    const wording = describeFault(fault, { kind: 'skill', path, source, definition })
    // Claude Code's own manual writes `argument-hint: [a] [b]`, which is not YAML.
    if (source.line(wording.at.line).startsWith('argument-hint: [')) continue
    yield { ...wording, key: fingerprintKey(fault), notes: [`${namesOf(wouldDrop(source, fault))} would drop it`] }
  }
  const folder = nameOf(folderOf(path))
  if (name === '' || faults.includes('long-name')) return
  if (!NAME.test(name)) {
    const why = 'its name is not lower-case letters, digits and single hyphens'
    yield { key: 'bad-name', at: at('name'), why, help: 'rename it, and its folder to match' }
  } else if (name.normalize('NFC') !== folder.normalize('NFC')) {
    const why = `its name "${name}" differs from its folder's`
    yield { key: 'other-name', at: at('name'), why, help: `write name: ${folder}, or rename the folder` }
  }
  const length = countCharacters(textAt(keys, 'compatibility'))
  if (length > MAX_LENGTH.compatibility) {
    const why = `its compatibility has ${thousands(length)} characters`
    yield { key: 'long-compatibility', at: at('compatibility'), why, help: `shorten it to ${MAX_LENGTH.compatibility}` }
  }
}

/** Where a skill that every tool in use accepts departs from the specification. */
export function specViolations({ tree, inventory }: Repository, source: Source): Report[] {
  const found = inventory.addOns.find(({ path }) => tree.realPath(path) === source.path)?.path ?? source.path
  return [...findViolations(nameOf(source.path) === 'SKILL.md' ? source.path : found, source)].map(
    ({ why, ...report }) => ({
      ...report,
      severity: 'note',
      message: `${source.path} departs from the skills specification: ${why}`,
      wholeFile: true,
      group: 'specification',
      summary: why,
    }),
  )
}
