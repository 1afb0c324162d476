import type { Project } from '../../src/project/project.ts'
import { looksLikeFile } from '../../src/references/path-syntax.ts'
import type { OnDemandFile } from '../../src/repository/repository.ts'
import { isWithin } from '../../src/tree/paths.ts'
import type { Missing } from './form.ts'
import { namesakesOf, suffixOf } from './locate.ts'
import type { Loss } from './loss.ts'
import { isLink, type PathReference } from './reference.ts'

// Skills, subagents and commands are often written for any repository, and pages for the users of this one.
// So a path in them needs more to tie it here than a path in the instructions.

/** How many of a path's folders must exist for it to be no chance. */
const DEEP = 3
const OWN_FOLDER = /^(?:\.\/)?references?\//
/** A site generator resolves these itself. */
const SITE_ADDRESS = /^\/|\.html?$/

const isSkill = ({ kind }: OnDemandFile): boolean => kind === 'skill' || kind === 'skill-page'

/** Whether a path that existed while the file named it is the one that the file means. */
export function isLossMeant(
  project: Project,
  file: OnDemandFile,
  { path, form, unsure }: PathReference,
  { removal }: Loss,
): boolean {
  if (isSkill(file) && isWithin(file.base, removal.path)) return looksLikeFile(path)
  if (file.installed || isLink(form)) return !file.installed
  const suffix = suffixOf(path)
  if (!suffix.includes('/')) return file.kind === 'page' || form === 'entry'
  return namesakesOf(project, suffix).length === 0 && (file.kind === 'page' || form !== 'code' || !unsure)
}

/** Whether a path that never existed is meant to. It has passed the test for the instructions' paths. */
export function isAbsenceMeant(
  file: OnDemandFile,
  { path, form, cited }: PathReference,
  { absence }: Missing,
): boolean {
  if (!looksLikeFile(path) || form === 'entry') return false
  const isOwn = isSkill(file) && isWithin(file.base, absence.path)
  if (isLink(form)) return file.installed ? isOwn : !SITE_ADDRESS.test(path)
  if (isOwn && (absence.anchored > 0 || OWN_FOLDER.test(path))) return cited === true || form === 'argument'
  return !file.installed && absence.anchored >= DEEP
}
