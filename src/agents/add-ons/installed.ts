import { dig } from '../../util/collections.ts'
import { child, folderOf, foldersDownTo, nameOf } from '../../tree/paths.ts'
import type { Source } from '../../text/source.ts'
import type { Tree } from '../../tree/tree.ts'
import { frontMatterOf } from '../../markdown/front-matter.ts'
import { peekSettings } from '../settings.ts'
import type { AddOnKind } from './find.ts'

const LOCK_FILES = ['skills-lock.json', '.agents/.skill-lock.json']
/** What a publisher or an installer puts beside a skill. */
const INSTALLER_FILE = /^(?:licen[cs]e(?:\.\w+)?|_meta\.json|\.(?:openskills|skill-meta|source)\.json|\.clawd?hub)$/i
/** What they put in its front matter. */
const PROVENANCE =
  /^(?:author|license|homepage|repository|source):|^[ \t]+(?:author|source|generatedBy|github-repo|upstream):/m

/** Kits that write their own skills, subagents, commands and pages into a repository, and leave no mark in them. */
const KIT =
  /(?:^|\/)[._]?(?:speckit|specify|openspec|opsx|bmad|trellis|gsd|kiro|task-?master|agent-os|claude-flow|sparc|moai|gstack|gitnexus)[/._:-]/i

export const isFromKit = (path: string): boolean => KIT.test(path)

const isLocked = (tree: Tree, folder: string): boolean =>
  foldersDownTo(folderOf(folder)).some((above) =>
    LOCK_FILES.some((name) => {
      const entry = dig(peekSettings(tree, child(above, name), 'JSON'), 'skills', nameOf(folder))
      return entry !== undefined && dig(entry, 'sourceType') !== 'local'
    }),
  )

/** Whether an add-on was written for many repositories and copied into this one. */
export function isInstalled(tree: Tree, kind: AddOnKind, source: Source): boolean {
  if (isFromKit(source.path) || PROVENANCE.test(frontMatterOf(source.text)?.body ?? '')) return true
  const folder = folderOf(source.path)
  return kind === 'skill' && (tree.list(folder).some((name) => INSTALLER_FILE.test(name)) || isLocked(tree, folder))
}
