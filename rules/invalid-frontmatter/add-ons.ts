import type { Fault } from '../../src/agents/add-ons/definition.ts'
import { describeFault } from '../../src/agents/add-ons/faults.ts'
import type { SkillRegistration } from '../../src/agents/add-ons/registrations.ts'
import { isMeantFor } from '../../src/agents/add-ons/survey.ts'
import { linkedAsText } from '../../src/agents/bridges.ts'
import { ownerOf } from '../../src/agents/inventory.ts'
import { namesOf } from '../../src/agents/tool.ts'
import { frontMatterOf } from '../../src/markdown/front-matter.ts'
import type { OnDemandFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Fix } from '../../src/text/fix.ts'
import type { Place } from '../../src/text/position.ts'
import type { Source } from '../../src/text/source.ts'
import { parseYaml } from '../../src/text/yaml.ts'
import { folderOf } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { isPointedAt, isWanted } from '../shared/add-ons.ts'
import { specViolations, fingerprintKey } from './specification.ts'

function fixFor(fault: Fault, source: Source, at: Place): Fix | undefined {
  const { path, text } = source
  if (fault === 'bom')
    return { title: `remove the byte order mark of ${path}`, safe: true, changes: [{ kind: 'reencode', path }] }
  const line = source.line(at.line)
  const [, key, value] = /^([\w-]+): +([^\s"'|>].*?)\s*$/.exec(line) ?? []
  // An unclosed list is no text, and after " #" the author may have meant a comment.
  const isText = value !== undefined && !value.includes(' #') && (key === 'argument-hint' || !/^[[{]/.test(value))
  if (!isText || !['unparsed', 'list-hint'].includes(fault)) return undefined
  const quoted = `${key}: ${JSON.stringify(value)}`
  if (parseYaml(frontMatterOf(text)?.body.replace(line, () => quoted) ?? '').error) return undefined
  return { title: `quote ${key} in ${path}`, safe: true, changes: [{ kind: 'edit', at, text: quoted }] }
}

/** Among subagents, a file with no sign of front matter may be a page that they share. */
const isPlainPage = ({ kind, cause }: SkillRegistration): boolean => kind === 'subagent' && cause === 'no-front-matter'

/** Whether the tool gets a sound add-on of this name from another folder. */
const hasFallback = ({ registrations }: Repository, { tool, kind, name, path }: SkillRegistration): boolean =>
  registrations.some(
    (other) =>
      other.tool === tool &&
      other.kind === kind &&
      other.name === name &&
      !other.cause &&
      ownerOf(other.path) === ownerOf(path),
  )

/** `registrations` are those of the tools that reject this fault of one file. */
function faultReport(
  repository: Repository,
  fault: Fault,
  registrations: readonly [SkillRegistration, ...SkillRegistration[]],
): Report | undefined {
  const dropping = registrations.filter(({ state }) => state === 'dropped')
  const [first = registrations[0]] = dropping
  const { path, source, folder } = first
  if (isPlainPage(first) && (folderOf(path) !== folder || isPointedAt(repository, path))) return undefined
  const { at, why, help } = describeFault(fault, first)
  const tools = unique((dropping.length > 0 ? dropping : registrations).map(({ tool }) => tool))
  // A file that works in the tool for which it was written is no cause to fail a build.
  const worksInOwnTool = repository.registrations.some(
    (registration) =>
      registration.source === source &&
      !registration.cause &&
      isMeantFor(registration.tool, registration.path) &&
      repository.inventory.tools.includes(registration.tool),
  )
  const isLost =
    dropping.some((registration) => !worksInOwnTool || isMeantFor(registration.tool, registration.path)) &&
    !isPlainPage(first)
  const effect = dropping.length > 0 ? 'is dropped by' : 'is listed without a description by'
  const isLink = fault === 'linked-file' || fault === 'linked-folder'
  return {
    at: isLink ? repository.tree.topOf(path) : at,
    severity: registrations.every((registration) => hasFallback(repository, registration))
      ? 'note'
      : isLost
        ? 'error'
        : 'warning',
    certain: true,
    message: `${isLink ? path : source.path} ${effect} ${namesOf(tools)}: ${why}`,
    help,
    tools: tools.map(({ id }) => id),
    key: fingerprintKey(fault),
    wholeFile: true,
    group: `${fault} ${effect} ${tools.map(({ id }) => id).join()}`,
    summary: why,
    fix: fixFor(fault, source, at),
  }
}

const linkAsText = ({ path, source }: OnDemandFile, target: string): Report => ({
  at: source.top,
  certain: true,
  message: `${path} is a symlink that was committed as text, so tools get only the path of ${target}`,
  help: 'commit a real link, with core.symlinks set to true',
  key: 'no-front-matter',
  wholeFile: true,
  group: 'link as text',
  summary: 'holds only a path',
})

/** What keeps skills, subagents and commands from the model, and where skills merely depart from the specification. */
export function* addOnReports(repository: Repository): Iterable<Report> {
  const faulty = repository.registrations.filter(
    (registration) => typeof registration.cause === 'string' && isWanted(repository, registration),
  )
  const bySource = groupBy(faulty, ({ source }) => source)
  for (const file of repository.onDemandFiles) {
    const { kind, source, installed } = file
    if (kind === 'page' || kind === 'skill-page' || source.blank || source.garbled) continue
    const target = linkedAsText(repository.tree, source)
    const reports =
      target === undefined
        ? [...groupBy(bySource.get(source) ?? [], ({ cause }) => cause)].flatMap(([fault, registrations]) =>
            typeof fault === 'string' && fault !== 'no room'
              ? (faultReport(repository, fault, registrations) ?? [])
              : [],
          )
        : [linkAsText(file, target)]
    yield* reports
    if (reports.length === 0 && kind === 'skill' && !installed) yield* specViolations(repository, source)
  }
}
