import { describeWhen } from '../../src/history/history.ts'
import { differsOnlyInSpelling } from '../../src/project/similar-names.ts'
import { isAboutOldName } from '../../src/prose/extract/exemption-cues.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Edit } from '../../src/text/fix.ts'
import { extensionOf, folderOf, foldersDownTo, nameOf, relativeTo } from '../../src/tree/paths.ts'
import { unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { markup } from './cues.ts'
import { isLink } from './extract.ts'
import { suffixOf } from './locate.ts'
import type { DeletedPath, Mention, Missing } from './resolve.ts'

export function reportMissing(mention: Mention, { place, suggestions }: Missing): Report {
  const { path, form } = mention.reference
  const { paths } = suggestions()
  const [same, other] = paths.filter((each) => differsOnlyInSpelling(each, place.path))
  return {
    ...common(mention, place.path),
    message: isLink(mention.reference) ? `The link to ${path} is broken` : `${path} does not exist`,
    notes: form === 'entry' && place.path !== suffixOf(path) ? [`Its whole path would be ${place.path}.`] : [],
    ...didYouMean(mention, place.base, paths),
    ...(same !== undefined && other === undefined && fixTo(mention, place.base, same)),
  }
}

/** Only a rename that git proves gives a fix. What stood beside the file, or resembles it, is a guess. */
export function reportDeleted(mention: Mention, deleted: DeletedPath, missing: Missing | undefined): Report {
  const { path } = mention.reference
  const [{ removal, base }, successor] = [deleted, deleted.successor()]
  const notes = removal.path === suffixOf(path) ? [] : [`Its whole path was ${removal.path}.`]
  if (!successor?.proven) {
    const guesses = unique([...(successor ? [successor.path] : []), ...(missing?.suggestions().paths ?? [])])
    const message = `${path} was removed ${describeWhen(removal)}`
    return { ...common(mention, removal.path), notes, message, ...didYouMean(mention, base, guesses) }
  }
  const spelled = spell(mention, base, successor.path)
  const happened = nameOf(successor.path) === nameOf(removal.path) ? 'moved' : 'renamed'
  const { fix } = fixTo(mention, base, successor.path)
  return {
    ...common(mention, removal.path),
    notes,
    message: `${path} was ${happened} to ${spelled} ${describeWhen(removal)}`,
    help: isRedrawn(mention, base, successor.path) ? 'move the entry to its new place' : `write ${spelled}`,
    ...(fix && { fix }),
  }
}

/** All that lay in one missing folder is one fault. */
const common = ({ project, file, reference }: Mention, path: string): Pick<Report, 'at' | 'key' | 'group'> => ({
  at: file.source.place(reference),
  key: reference.path,
  group: `path ${foldersDownTo(path).find((folder) => !project.has(folder)) ?? path}`,
})

function didYouMean(mention: Mention, base: string, paths: readonly string[]): Pick<Report, 'help' | 'summary'> {
  if (paths.length === 0) return { help: 'correct the path, or delete the mention' }
  const help = `did you mean ${listOf(
    paths.map((path) => spell(mention, base, path)),
    3,
    'or',
  )}?`
  return { help, summary: `${mention.reference.path}: ${help}` }
}

/** The entry would have to stand under another one. */
const isRedrawn = ({ reference: { form, parent } }: Mention, base: string, path: string): boolean =>
  form === 'entry' && parent !== undefined && relativeTo(base, path).startsWith('../')

function fixTo(mention: Mention, base: string, path: string): Pick<Report, 'fix'> {
  const { file, reference } = mention
  const spelled = spell(mention, base, path)
  const isAbout = (name: string): boolean => isAboutOldName(file.document, file.source.text, markup(mention), name)
  const isRenamed = nameOf(path) !== nameOf(suffixOf(reference.path)) && extensionOf(path) !== ''
  if (reference.inexact || isRedrawn(mention, base, path) || isAbout(isRenamed ? nameOf(path) : spelled)) return {}
  // It could be an argument of a command, where it would need quotes.
  if (!isLink(reference) && /\s/.test(spelled) && !/\s/.test(reference.path)) return {}
  const text = isLink(reference)
    ? spelled.replace(/[ %#?()<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    : spelled
  const changes = [...labelEdits(mention, spelled), { kind: 'edit', at: file.source.place(reference), text } as const]
  return { fix: { title: `Replace ${reference.path} with ${spelled}`, safe: false, changes } }
}

/** A link whose text is its path, or its file's name, would go on showing the old one. */
function labelEdits(mention: Mention, spelled: string): Edit[] {
  const { file, reference } = mention
  const { start } = markup(mention)
  const [, opening = '', label = ''] =
    /^(\[`?)([^`\]]+)`?\]\(/.exec(file.source.text.slice(start, reference.start)) ?? []
  const text = label === reference.path ? spelled : label === nameOf(reference.path) ? nameOf(spelled) : label
  if (!isLink(reference) || text === label) return []
  const at = file.source.place({ start: start + opening.length, end: start + opening.length + label.length })
  return [{ kind: 'edit', at, text }]
}

/** In the manner of the path that it replaces. */
function spell({ project, file, reference }: Mention, base: string, path: string): string {
  // `split` moves a broken link as it is, so it still starts from the guide's folder.
  const isMovedLink = file.partOf && isLink(reference) && !reference.path.startsWith('/')
  const [written, relative] = [reference.path, relativeTo(isMovedLink ? folderOf(file.path) : base, path)]
  const climbs = relative.startsWith('../')
  const fromRoot = relative === '' || (climbs && !isLink(reference) && !written.startsWith('../'))
  const prefix = climbs ? '' : (/^\.?\//.exec(written)?.[0] ?? '')
  return prefix + (fromRoot ? path : relative) + (/\/$|\.\w+$/.test(written) && project.tree.isFolder(path) ? '/' : '')
}
