// https://code.visualstudio.com/docs/agent-customization/custom-instructions
import { dig, isRecord } from '../../../util/collections.ts'
import { expandGlob } from '../../../tree/find-files.ts'
import { globMatcher, type PathTest } from '../../../tree/glob.ts'
import { child, isOutside } from '../../../tree/paths.ts'
import type { Tree } from '../../../tree/tree.ts'
import type { Source } from '../../../text/source.ts'
import { fieldsOf, foreignScopeKey } from '../../rule-file.ts'
import { folderScope, type Session } from '../../session.ts'
import { peekSettings } from '../../settings.ts'
import { strayFrontMatter } from '../../../markdown/front-matter.ts'

const SETTINGS = '.vscode/settings.json'
const LOCATIONS = 'chat.instructionsFilesLocations'
const NAMES_FILES = /^github\.copilot\.chat\.\w+\.instructions$/
const EDITOR_ONLY = ['.claude/CLAUDE.md', 'CLAUDE.local.md']

/** The files that the workspace settings in `folder` give to VS Code, each with the key that does so. */
export function filesInSettings(tree: Tree, folder: string): { path: string; key: string }[] {
  const settings = peekSettings(tree, child(folder, SETTINGS), 'JSONC') ?? {}
  const patternsIn = (key: string, value: unknown): unknown[] => {
    if (NAMES_FILES.test(key) && Array.isArray(value)) return value.map((item) => dig(item, 'file'))
    const places = key === LOCATIONS && isRecord(value) ? Object.keys(value).filter((place) => value[place]) : []
    return places.map((place) => (place.endsWith('.md') ? place : child(place, '**/*.instructions.md')))
  }
  return Object.entries(settings).flatMap(([key, value]) =>
    patternsIn(key, value)
      .flatMap((pattern) => (typeof pattern === 'string' ? expandGlob(tree, folder, pattern) : []))
      .flatMap((path) => (isOutside(path) ? [] : [{ path, key }])),
  )
}

/** Records the files that only VS Code reads. The CLI's own are recorded later, and replace them. */
export function holdEditorFiles(session: Session): void {
  const { tree, cwd } = session
  session.holdAll(cwd, EDITOR_ONLY, 'read by VS Code, not by the CLI')
  for (const { path, key } of filesInSettings(tree, cwd)) {
    const source = tree.source(path)
    const reason = `read by VS Code through ${key}, not by the CLI`
    const scope = { ...folderScope(cwd), onRequest: true }
    if (source) session.hold(path, source, { reason, scope, via: key === LOCATIONS ? 'name' : 'entry' })
  }
}

/** VS Code lets a pattern start in any folder, and ignores letter case. */
export function editorMatcher(globs: readonly string[]): PathTest {
  const matchers = globs.map((glob) => globMatcher(glob.toLowerCase().replace(/^(?!\/|\*\*\/)/, '**/')))
  return (path) => matchers.some((matches) => matches(path.toLowerCase()))
}

/** Reports a rule that the CLI always sends, and that VS Code has no way to attach by itself. */
export function reportUnattached(session: Session, source: Source): void {
  const fields = fieldsOf(source)
  if (['applyTo', 'paths', 'description'].some((key) => fields.has(key))) return
  if (strayFrontMatter(source.text) || foreignScopeKey(source, ['applyTo'])) return
  if (filesInSettings(session.tree, '').some(({ path, key }) => path === source.path && key !== LOCATIONS)) return
  session.report({
    kind: 'front-matter',
    at: source.top,
    fault: 'no applyTo',
    describe: (tools) => `${source.path} is always on in ${tools}, but VS Code does not attach it: it has no applyTo`,
    help: 'add front matter with applyTo: "**", or with the files that it is for',
    severity: 'note',
  })
}
