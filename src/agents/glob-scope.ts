import type { Place } from '../text/position.ts'
import { gitignoreRules } from '../tree/gitignore.ts'
import { expandBraces, globMatcher, withinPatternLimit, type PathTest } from '../tree/glob.ts'
import { child, isOutside, isWithin, nameOf } from '../tree/paths.ts'
import type { EditorDialect, Scope } from './context.ts'
import { folderScope, type Session } from './session.ts'

/** How one tool reads globs. `hint` says so to the user. */
export interface Dialect {
  hint: string
  matcher(globs: readonly string[]): PathTest
  editor?: EditorDialect
}

/** Any glob may match. `!glob` takes matches away. */
export function anyGlob(globs: readonly string[]): PathTest {
  const matchers = (negated: boolean): PathTest[] =>
    globs.filter((glob) => glob.startsWith('!') === negated).map((glob) => globMatcher(glob.replace(/^!?\.?\/|^!/, '')))
  const [wanted, unwanted] = [matchers(false), matchers(true)]
  return (path) =>
    (wanted.length === 0 || wanted.some((matches) => matches(path))) && !unwanted.some((matches) => matches(path))
}

/** For a tool whose dialect is not documented. */
export const PATH_OR_NAME: Dialect = {
  hint: 'the pattern was tried against both paths and bare file names',
  matcher(globs) {
    const matches = anyGlob(globs)
    return (path) => matches(path) || matches(nameOf(path))
  },
}

export const withoutFinalStars = (glob: string): string => glob.replace(/\/\*\*$/, '')

/** Globs that are matched as lines of a .gitignore in `base`. */
export const gitignoreStyle = (base: string): Dialect => ({
  hint: `paths are matched as in .gitignore, from ${base}, so a leading ./ never matches`,
  matcher(globs) {
    const rules = gitignoreRules(globs.flatMap((glob) => expandBraces(glob) ?? []).map(withoutFinalStars), true)
    return (path) => rules.ignores(path)
  },
})

/** The scope of a rule in `folder` whose globs are written at `at`. Globs past our limits are reported. */
export function globScope(session: Session, folder: string, globs: string[], at: Place, dialect: Dialect): Scope {
  if (withinPatternLimit(globs) < globs.length) {
    session.report({
      kind: 'unreadable',
      at,
      fault: 'glob',
      ownLimit: true,
      describe: () => `The globs of ${at.path} are past our limits, so we cannot tell which files they match`,
      help: 'use fewer wildcards and brace alternatives',
    })
    return { ...folderScope(folder), onRequest: true }
  }
  const { tree } = session
  let matcher: PathTest | undefined
  const matches = (path: string): boolean => {
    const seen = isOutside(folder) ? tree.absolute(path) : path
    if (seen === folder || !isWithin(folder, seen)) return false
    return (matcher ??= dialect.matcher(globs))(seen.slice(child(folder, '').length))
  }
  return { ...folderScope(folder), globs, pattern: { at, dialect: dialect.hint, matches, editor: dialect.editor } }
}

/** For a dialect that does not say whether a nested rule's globs start at its folder or at the root. */
export const fromFolderOrRoot = (folder: string, dialect: Dialect): Dialect => ({
  hint: dialect.hint,
  matcher(globs) {
    const matches = dialect.matcher(globs)
    return folder === '' ? matches : (path) => matches(path) || matches(child(folder, path))
  },
})
