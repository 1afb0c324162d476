import { dig, isRecord } from '../../../util/collections.ts'
import { count, thousands } from '../../../util/wording.ts'
import { expandGlob } from '../../../tree/find-files.ts'
import { isGlob } from '../../../tree/glob.ts'
import { folderOf, isOutside, nameOf, relativeTo } from '../../../tree/paths.ts'
import type { Session } from '../../session.ts'
import { reportDead, type Entry, type Settings } from '../../settings.ts'

const MAX_REFERENCES = 1000

export function explainDeadEntry(
  session: Session,
  entry: Entry & { config: string },
  pattern: string,
  bases: readonly string[],
): void {
  const { tree } = session
  const dead = (why: string, help: string): void => reportDead(session, entry, why, help)
  // A user's own entry is meant for whichever project has such a file, and a variable may expand to anything.
  if (isOutside(entry.config) || /\{(?:env|file):/.test(entry.text)) return
  if (pattern.startsWith('!')) return dead('an entry cannot exclude files', 'narrow the other entries instead')
  const paths = bases.map((base) => tree.resolve(base, pattern))
  if (paths.some((path) => tree.isFolder(path))) {
    return dead('it is a folder', `write "${pattern.replace(/\/$/, '')}/*.md"`)
  }
  const configFolder = folderOf(entry.config)
  if (nameOf(configFolder).startsWith('.') && expandGlob(tree, configFolder, pattern).length > 0) {
    const meant = relativeTo(folderOf(configFolder), tree.resolve(configFolder, pattern))
    return dead('entries start at the project, not at the config file', `write "${meant}"`)
  }
  if (session.environment.home === undefined && paths.some((path) => tree.isBeyondSight(path))) return
  const sameName = isGlob(pattern) ? [] : tree.filesNamed(new Set([nameOf(pattern)]))
  // Entries also resolve from the start folder, so each package may bring its own file.
  const isPerPackage = (path: string): boolean =>
    path.endsWith(`/${pattern}`) && tree.isFile(`${path.slice(0, -pattern.length)}AGENTS.md`)
  if (sameName.some(isPerPackage)) return
  const help = sameName.length === 1 ? `did you mean "${sameName[0]}"?` : 'correct the path, or remove the entry'
  dead(isGlob(pattern) ? 'it matches no file' : 'there is no such file', help)
}

export function checkReferences(session: Session, settings: Settings): void {
  const { tree } = session
  const { references } = settings.value
  const all = Object.entries(isRecord(references) ? references : {})
  if (all.length > MAX_REFERENCES) {
    tree.notices.add(
      `${settings.path} has ${count(all.length, 'reference')}; only the first ${thousands(MAX_REFERENCES)} are checked.`,
    )
  }
  for (const [name, value] of all.slice(0, MAX_REFERENCES)) {
    const text = typeof value === 'string' ? value : dig(value, 'path')
    if (typeof text !== 'string' || text.startsWith('~') || text.includes('{')) continue
    const reference = { text, at: settings.placeOf('references', name) }
    const path = tree.resolve(folderOf(settings.path), text)
    if (typeof value === 'string' && !/^[./]/.test(text)) {
      const why = 'a value that does not start with ., / or ~ is taken for a git repository'
      // Baselines hold a hash of this fault.
      if (tree.has(path)) reportDead(session, reference, why, `write "./${text}"`, `${why} (reported, not recorded)`)
    } else if (!tree.has(path) && !tree.isBeyondSight(path) && !tree.isIgnored(path, true)) {
      reportDead(session, reference, `${path} does not exist`, 'correct the path, which starts at the config file')
    }
  }
}
