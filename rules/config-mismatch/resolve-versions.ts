import intersects from 'semver/ranges/intersects.js'
import { projectOf, type Project } from '../../src/project/project.ts'
import { ownVersion, type DeclaredVersion } from '../../src/project/versions.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { nameOf } from '../../src/tree/paths.ts'
import { getOrInsert, groupBy } from '../../src/util/collections.ts'
import type { JudgedText } from '../shared/judged-texts.ts'
import { namesFolder, sectionUpTo } from '../shared/names-folder.ts'
import { inScope, citation } from './deciding-files.ts'
import { comparable, findDeclarations, modernVersion, subjectKey, type ComparableVersion } from './declarations.ts'
import type { OwnVersionClaim, VersionClaim } from './extract.ts'
import type { Mismatch, Resolved } from './mismatch.ts'

export interface VersionMismatch extends Mismatch<VersionClaim> {
  name: VersionClaim['names'][number]
  against: ComparableVersion
  /** All declarations of its subject. */
  declared: readonly ComparableVersion[]
}

export interface OwnVersionMismatch extends Mismatch<OwnVersionClaim> {
  manifest: string
  actual: string
}

export function resolveVersion(
  repository: Repository,
  text: JudgedText,
  written: VersionClaim,
): Resolved<VersionMismatch> | undefined {
  const project = projectOf(repository.tree)
  const name = written.names.find((each) => findDeclarations(project, subjectKey(each.text)).length > 0)
  if (!name) return undefined
  const subject = subjectKey(name.text)
  const key = subject === 'rust' && /^20\d\d$/.test(written.versions[0] ?? '') ? 'edition' : subject
  const claim = { ...written, versions: written.versions.map((version) => modernVersion(key, version)) }
  const declared = findDeclarations(project, key)
  const against = contradicted(project, text, claim, declared)
  return (
    against && {
      claim,
      name,
      against,
      declared,
      isRequirement: claim.orLater && against.role !== 'dependency',
      wasTrue: () => wasDeclared(repository, text.file, claim, against),
    }
  )
}

/** Any package that has the version confirms the text. Otherwise the nearest manifest decides. */
export function resolveOwnVersion(
  { tree, history }: Repository,
  { file, home }: JudgedText,
  claim: OwnVersionClaim,
): Resolved<OwnVersionMismatch> | undefined {
  const versioned = projectOf(tree).manifests.filter(({ path }) => ownVersion(tree, path) !== undefined)
  if (versioned.some(({ path }) => ownVersion(tree, path) === claim.version)) return undefined
  const { nearest } = inScope(home, versioned)
  const manifest = (nearest.find(({ path }) => claim.line.text.includes(nameOf(path))) ?? nearest[0])?.path
  const actual = manifest && ownVersion(tree, manifest)
  if (!manifest || !actual) return undefined
  const had = (text: string): boolean => ownVersion(tree.with([[manifest, text]]), manifest) === claim.version
  return {
    claim,
    manifest,
    actual,
    wasTrue: () => history.lostFrom(tree, citation(file, claim), [manifest], had) !== undefined,
  }
}

/** What each earlier text of a manifest declared. Every claim, and every run of an editor, asks again. */
const earlier = new WeakMap<Repository['history'], Map<string, Map<string, DeclaredVersion[]>>>()

/** Whether the file declared this very version while the sentence stood. */
function wasDeclared(
  { tree, history }: Repository,
  file: InstructionFile,
  claim: VersionClaim,
  { subject, folder, path: manifest }: ComparableVersion,
): boolean {
  const byPlace = getOrInsert(earlier, history, () => new Map<string, Map<string, DeclaredVersion[]>>())
  const known = getOrInsert(byPlace, manifest, () => new Map<string, DeclaredVersion[]>())
  const declares = (text: string): boolean =>
    getOrInsert(known, text, () => projectOf(tree.with([[manifest, text]])).versionsIn(folder))
      .filter((each) => each.path === manifest && each.subject === subject)
      .flatMap((each) => comparable({ ...each, folder }))
      .some(({ floor }) => `${floor.join('.')}.`.startsWith(`${claim.versions[0]}.`))
  return history.lostFrom(tree, citation(file, claim), [manifest], declares) !== undefined
}

/** The declaration that decides, if no other that the text may mean confirms it. */
function contradicted(
  project: Project,
  { file, home }: JudgedText,
  claim: VersionClaim,
  declared: readonly ComparableVersion[],
): ComparableVersion | undefined {
  const { nearest, below } = inScope(home, declared)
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
  const sentence = claim.line.text
  const cited = declared.filter(({ path, key }) => sentence.includes(key === 'packageManager' ? key : nameOf(path)))
  const limits = declared.filter(({ role }) => role === 'required' || role === 'minimum')
  // Any version within the limits will do, whichever one is pinned.
  const deciding = [cited, limits, declared].find((some) => some.length > 0) ?? []
  const fits = (each: ComparableVersion): boolean => claim.versions.some((version) => allows(each, version, claim))
  return deciding.some(fits) ? undefined : deciding[0]
}

function allows({ range, role }: ComparableVersion, version: string, { orLater, caret }: VersionClaim): boolean {
  // Patch levels drift without anybody minding.
  const stated = version.split('.').slice(0, 2).map(Number).join('.')
  // "Or later" is wrong where it begins below a limit, but merely loose below a pin.
  const isLimit = role === 'required' || role === 'minimum'
  if (orLater && isLimit) return intersects(`>=${stated}`, range) && intersects(`<=${stated}`, range)
  return intersects(`${orLater ? '>=' : caret ? '^' : ''}${stated}`, range)
}
