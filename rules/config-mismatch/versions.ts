import intersects from 'semver/ranges/intersects.js'
import { projectOf, type Project } from '../../src/project/project.ts'
import type { DeclaredVersion } from '../../src/project/versions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { fileGroup } from '../../src/rule/grouping.ts'
import type { Report } from '../../src/rule/rule.ts'
import { nameOf } from '../../src/tree/paths.ts'
import { getOrInsert, groupBy } from '../../src/util/collections.ts'
import type { JudgedText } from '../shared/judged-texts.ts'
import { namesFolder, sectionUpTo } from '../shared/names-folder.ts'
import { bearingOn, lineWith } from './deciding-files.ts'
import { comparable, declarationsOf, modernVersion, subjectKey, type ComparableVersion } from './declarations.ts'
import { versionClaims, type VersionClaim } from './version-claims.ts'

export function* checkVersions(repository: Repository, text: JudgedText): Iterable<Report> {
  const { file } = text
  const project = projectOf(repository.tree)
  for (const written of repository.analyse(file, versionClaims)) {
    const name = written.names.find((each) => declarationsOf(project, subjectKey(each.text)).length > 0)
    if (!name) continue
    const key =
      subjectKey(name.text) === 'rust' && /^20\d\d$/.test(written.versions[0] ?? '') ? 'edition' : subjectKey(name.text)
    const claim = { ...written, versions: written.versions.map((version) => modernVersion(key, version)) }
    const declared = declarationsOf(project, key)
    const against = contradicted(project, text, claim, declared)
    if (!against || !isVersionOf(name.text, claim, against)) continue
    const isPlain = isPlainClaim(text, claim, against)
    const isSure = (isPlain && !isAhead(claim, against)) || wasDeclared(repository, file, claim, against)
    if (isSure) yield report(project, file, claim, name, against)
    else if (isPlain) yield { ...report(project, file, claim, name, against), severity: 'note' }
  }
}

/** Pages also tell of the past and of other software, so there only a requirement is taken at its word. */
const isPlainClaim = ({ onDemand }: JudgedText, claim: VersionClaim, { role }: ComparableVersion): boolean =>
  claim.standsAlone && (!onDemand || (onDemand.kind === 'page' && claim.orLater && role !== 'dependency'))

/** Text lags behind the code. A version that a dependency has not reached is more often a format's, or a wish. */
const isAhead = (
  { versions: [version = ''] }: VersionClaim,
  { role, floor: [major = 0] }: ComparableVersion,
): boolean => role === 'dependency' && Number.parseInt(version) > major

/** What each earlier text of a manifest declared. Every claim, and every run of an editor, asks again. */
const earlier = new WeakMap<Repository['history'], Map<string, Map<string, DeclaredVersion[]>>>()

/** Whether the file declared this very version while the sentence stood. */
function wasDeclared(
  { tree, history }: Repository,
  { path, source }: InstructionFile,
  { versions: [version], start }: VersionClaim,
  { subject, folder, path: manifest }: ComparableVersion,
): boolean {
  const byPlace = getOrInsert(earlier, history, () => new Map<string, Map<string, DeclaredVersion[]>>())
  const known = getOrInsert(byPlace, manifest, () => new Map<string, DeclaredVersion[]>())
  const declares = (text: string): boolean =>
    getOrInsert(known, text, () => projectOf(tree.with([[manifest, text]])).versionsIn(folder))
      .filter((each) => each.path === manifest && each.subject === subject)
      .flatMap((each) => comparable({ ...each, folder }))
      .some(({ floor }) => `${floor.join('.')}.`.startsWith(`${version}.`))
  const citation = { path, text: source.line(source.lineOf(start)).trim() }
  return history.lostFrom(tree, citation, [manifest], declares) !== undefined
}

/** The declaration that decides, if no other that the text may mean bears it out. */
function contradicted(
  project: Project,
  { file, home }: JudgedText,
  claim: VersionClaim,
  declared: readonly ComparableVersion[],
): ComparableVersion | undefined {
  const { nearest, below } = bearingOn(home, declared)
  const section = `${sectionUpTo(file, claim)} ${file.scope.globs?.join(' ') ?? ''}`
  // Where the nearest package sets no limit, another package's limit is that package's own.
  const isOnlySource = ({ path, role }: ComparableVersion): boolean =>
    nearest.length === 0 && (role === 'minimum' || !project.inherits(home, nameOf(path)))
  const mayBeMeant = ({ folder, role }: ComparableVersion): boolean =>
    role === 'dependency' ||
    namesFolder(
      section,
      folder,
      project.manifests.filter((manifest) => manifest.folder === folder),
    )
  const folders = groupBy(
    [...nearest, ...(below.some(isOnlySource) ? below : below.filter(mayBeMeant))],
    ({ folder }) => folder,
  )
  const verdicts = [...folders.values()].map((ofFolder) => contradictedIn(ofFolder, claim))
  return verdicts.includes(undefined) ? undefined : verdicts[0]
}

function contradictedIn(declared: readonly ComparableVersion[], claim: VersionClaim): ComparableVersion | undefined {
  const { sentence } = claim
  // A sentence that gives the declared version too knows of the difference.
  const numbers: string[] = sentence.match(/\d+(?:\.\d+)*/g) ?? []
  if (declared.some(({ written }) => written.includes('.') && numbers.includes(written.replace(/^\D+/, ''))))
    return undefined
  const cited = declared.filter(({ path, key }) => sentence.includes(key === 'packageManager' ? key : nameOf(path)))
  const limits = declared.filter(({ role }) => role === 'required' || role === 'minimum')
  // Any version within the limits will do, whichever one is pinned.
  const deciding = [cited, limits, declared].find((some) => some.length > 0) ?? []
  const fits = (each: ComparableVersion): boolean => claim.versions.some((version) => allows(each, version, claim))
  return deciding.some(fits) ? undefined : deciding[0]
}

function allows({ range, role }: ComparableVersion, version: string, { orLater, caret }: VersionClaim): boolean {
  // Patch levels drift without anybody minding.
  const stated = version.split('.').slice(0, 2).join('.')
  // "Or later" is wrong where it begins below a limit, but merely loose below a pin.
  const isLimit = role === 'required' || role === 'minimum'
  if (orLater && isLimit) return intersects(`>=${stated}`, range) && intersects(`<=${stated}`, range)
  return intersects(`${orLater ? '>=' : caret ? '^' : ''}${stated}`, range)
}

/** Each has a client library of the same name, with versions of its own. */
const SERVERS = new Set(
  `redis valkey mongodb mysql mariadb postgres sqlite elasticsearch opensearch meilisearch typesense neo4j cassandra
  clickhouse influxdb memcached kafka nats minio consul etcd docker kubernetes ollama`.split(/\s+/),
)

/** Not a port, a count or a step that happens to follow a word that is also a package. */
function isVersionOf(
  name: string,
  { versions: [version = ''], marked }: VersionClaim,
  against: ComparableVersion,
): boolean {
  if (against.role === 'dependency' && /[A-Z]/.test(name) && SERVERS.has(subjectKey(name))) return false
  const [major = 0] = against.floor
  const stated = Number.parseInt(version)
  if (major <= 1 || against.subject === 'python') return version.includes('.') && stated <= major * 2
  // "UUID v7" and "OAuth 2" are versions of standards.
  const isProduct = /^[A-Z]{2}/.test(name) ? version.includes('.') : marked || /[A-Z]/.test(name)
  const oldest = against.subject === 'java' ? 6 : major / 2
  return (isProduct || against.role !== 'dependency') && stated <= major + 6 && stated >= oldest
}

const VERBS = { required: 'requires', minimum: 'requires at least', pinned: 'pins', dependency: 'has' }

function report(
  { tree }: Project,
  { source }: InstructionFile,
  claim: VersionClaim,
  name: { start: number },
  against: ComparableVersion,
): Report {
  const { path, key, written, role, subject, floor } = against
  const at = source.place({ start: name.start, end: claim.through })
  const stated = source
    .textAt(at)
    .replace(/\(\w+\) -|[*`"'|:：(（]+|\]\S*/g, ' ')
    .replace(/\s+/g, ' ')
  const [version = ''] = claim.versions
  const actual = floor.slice(0, version.split('.').length).join('.')
  const isMinor = role === 'dependency' && floor[0] !== 0 && Number.parseInt(version) === floor[0]
  const edit = {
    kind: 'edit',
    at: source.place({ start: claim.start, end: claim.start + version.length }),
    text: actual,
  } as const
  const isPlain =
    claim.versions.length === 1 &&
    source.textAt(edit.at) === version &&
    !/\d/.test(source.text.slice(claim.end, claim.through))
  return {
    at,
    message: `The text says "${stated}", but ${path} ${VERBS[role]} ${subject} ${written}`,
    help: `say ${actual}, or point to ${path} and leave the number out`,
    related: [{ at: lineWith(tree, path, key, written), label: `${subject} ${written}` }],
    key: `${subject} ${version}`,
    group: `${path} ${subject} ${version}`,
    ...(isMinor && { severity: 'note', group: fileGroup(source.path) }),
    ...(isPlain && { fix: { title: `Replace ${version} with ${actual}`, safe: false, changes: [edit] } }),
  }
}
