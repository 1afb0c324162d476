import type { Project } from '../../src/project/project.ts'
import { looksLikeFile } from '../../src/references/path-syntax.ts'
import type { OnDemandFile } from '../../src/repository/repository.ts'
import { isWithin } from '../../src/tree/paths.ts'
import { isFileOrFolder } from './diagram.ts'
import type { Missing } from './form.ts'
import type { Loss } from './loss.ts'
import { isLink, type PathReference } from './reference.ts'

// A path that passes these tests is a warning. Any other is a note: missing all right, but often on purpose.

/** An example or a prohibition outlives the file that it names, and a skill's samples and diagrams may name any. */
export function isSureLoss(
  { form, doubtedBy, block }: PathReference,
  loss: Loss,
  onDemand: OnDemandFile | undefined,
): boolean {
  if (onDemand && (block === 'other' || (form === 'entry' && onDemand.kind !== 'page'))) return false
  const isUsed = block === 'shell' || (form !== 'code' && form !== 'prose')
  return isUsed || doubtedBy === undefined || loss.successor !== undefined
}

/**
 * A path that never existed is as likely a placeholder or another repository's, unless something uses it or the
 * repository has what it was meant to be. `listed`: it is an entry of a listing whose other entries are there.
 */
export function isSureAbsence(
  { submodules }: Project,
  { path, form, cited }: PathReference,
  { absence, suggestions }: Missing,
  { listed, existed }: { listed: boolean; existed: boolean },
): boolean {
  if (isLink(form) || form === 'argument') return true
  // A diagram also draws the folders that are set aside for what is yet to come.
  if (form === 'entry') return existed || looksLikeFile(path) || suggestions.clear
  // It may be written from a folder that we cannot see.
  if (submodules.length > 0 && absence.anchored === 0) return false
  // People leave `src/` out of a package's paths.
  if (suggestions.paths.some((other) => `/${other.replace('/src/', '/')}`.endsWith(`/${path}`))) return false
  if (suggestions.clear) return isFileOrFolder(path)
  // A folder may be set aside for what is yet to come.
  return looksLikeFile(path) && (listed || (cited === true && absence.anchored > 0))
}

/** The same for a file that is read on request. Pages and a skill's references are often copies of other people's. */
export function isSureOnRequest(
  file: OnDemandFile,
  { path, form }: PathReference,
  missing: Missing,
  existed: boolean,
): boolean {
  if (file.installed) return false
  if (existed && isLink(form)) return true
  if (file.kind === 'page' || file.kind === 'skill-page') return false
  const { absence, suggestions } = missing
  const isOwn =
    file.kind === 'skill' && isWithin(file.base, absence.path) && (absence.anchored > 0 || !path.includes('/'))
  return existed || suggestions.clear || isOwn
}
